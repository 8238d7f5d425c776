#pragma once

#include "charts/kinds/chart_ref.h"
#include "models/wording/headline.h"

namespace benchloupe {

/// All that the Overview says of a view. It can be worked out on any thread.
struct Overview {
    struct Chart {
        ChartRef ref;
        ChartSpec spec;
    };

    Headline headline;

    QList<Chart> charts;
};

/// Of each chart, no more than `rows` rows may be drawn.
Overview overviewOf(const View& view, int rows);
ChartSpec chartInOverview(const View& view, ChartRef chart, int rows);

} // namespace benchloupe
