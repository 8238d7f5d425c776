#pragma once

#include "charts/kinds/chart_ref.h"

#include <functional>

namespace benchloupe {

/// Lower-case words joined by hyphens, safe in a name on any disk and in a URL. May be empty.
QString fileSlug(const QString& text);
/// Whether Windows reserves the name, like "con" or "nul". Exports avoid these names on every system.
bool isDeviceNameOnWindows(const QString& slug);

/// A file name without its ending for each chart: "redis-test-get", "redis-test-get_per-watt",
/// "summary_geometric-mean". The names are distinct, also where case is ignored. They follow from the whole
/// result set, so filters and order do not change them.
QStringList chartNames(const View& published, const QList<ChartRef>& charts);

/// The path with "-2", "-3" and so on before its ending: the first for which `isFree` holds.
QString numberedPath(const QString& path, const std::function<bool(const QString&)>& isFree);

} // namespace benchloupe
