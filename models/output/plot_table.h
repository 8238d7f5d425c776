#pragma once

#include "models/analysis/explore/plot_data.h"
#include "models/output/text_table.h"

namespace benchloupe {

/// A row for each point.
TextTable plotTable(const PlotData& plot);

} // namespace benchloupe
