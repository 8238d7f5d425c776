#pragma once

#include "charts/kinds/chart_ref.h"
#include "models/output/text_table.h"

namespace benchloupe {

/// The result table as a chart, with only `rows`, or with every row if that is empty.
ChartRef tableChart(const View& view, const QList<RowIndex>& rows = {});

/// A TextTable as a chart in the ruled style of a report's pages. The table's legend is not included.
ChartSpec ruledChart(const TextTable& table);

} // namespace benchloupe
