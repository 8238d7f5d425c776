#pragma once

#include "charts/kinds/chart_ref.h"
#include "models/wording/headline.h"

namespace benchloupe {

/// The contents of the Overview tab. They can be computed on any thread.
struct Overview {
    struct Chart {
        ChartRef ref;
        ChartSpec spec;
    };

    Headline headline;

    QList<Chart> charts;
};

/// The caller must draw at most `rows` rows of each chart, since later ones may lack their texts.
Overview overviewOf(const View& view, int rows);
ChartSpec chartInOverview(const View& view, ChartRef chart, int rows);

} // namespace benchloupe
