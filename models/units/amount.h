#pragma once

#include <QString>

#include <optional>

namespace benchloupe {

/// The amount that an option's value names: "16", "16 Threads", "4KB" (4096), "1.5M" or "500 ms" (0.5).
std::optional<double> optionAmount(const QString& value);

/// The order of sizes: "512K" before "1M", and "1080p" before "1440p" before "4K". Other words follow.
void sortBySize(QStringList& values);

} // namespace benchloupe
