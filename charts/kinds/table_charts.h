#pragma once

#include "charts/kinds/chart_ref.h"
#include "models/output/text_table.h"

namespace benchloupe {

/// The result table as a chart: of these rows, or with none of all.
ChartRef tableChart(const View& view, const QList<RowIndex>& rows = {});

/// A table as the pages of a report print it, without its legend.
ChartSpec ruledChart(const TextTable& table);

} // namespace benchloupe
