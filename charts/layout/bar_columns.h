#pragma once

#include "charts/layout/sheet.h"
#include "charts/spec/plots.h"

namespace benchloupe {

/// Where the parts of a row of horizontal bars stand, from left to right.
struct BarColumns {
    double nameWidth = 0;
    double nameRight = 0;
    double priceRight = 0;
    double plotLeft = 0;
    double plotRight = 0;
    double valueRight = 0; ///< Where figures follow the bars, the end of the room for them.
    double changeRight = 0;
    bool detailsHaveColumn = false;
    bool figuresFollowBars = false; ///< They stand at each bar's end, and there is no axis.
    bool namesStandAbove = false;   ///< Beside the bars, they would leave those too little room.
};

BarColumns barColumns(const BarPlot& plot, Sheet& sheet);

/// What stands to the left of the bar.
StyledText rowName(const BarPlot& plot, const Bar& bar, const Sheet& sheet);

} // namespace benchloupe
