#pragma once

#include "charts/kinds/chart_ref.h"

namespace benchloupe {

/// The result table as a chart: of these rows, or with none of all.
ChartRef tableChart(const View& view, const QList<RowIndex>& rows = {});

} // namespace benchloupe
