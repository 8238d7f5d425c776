#pragma once

#include <QString>

#include <optional>

namespace benchloupe {

/// The amount that an option's value names: "16", "16 Threads", "4KB" (4096), "1.5M" or "500 ms" (0.5).
std::optional<double> optionAmount(const QString& value);

/// Whether any value is clearly a resolution. Beside "1080p", "4K" means 2160 lines and not 4,000.
bool namesResolutions(const QStringList& values);

/// Sorts by amount or resolution: "512K" before "1M", "1080p" before "1440p" before "4K". Other text goes
/// last.
void sortBySize(QStringList& values);

} // namespace benchloupe
