#pragma once

#include "charts/layout/sheet.h"
#include "charts/spec/plots.h"

namespace benchloupe {

/// The x coordinates of the columns of a horizontal bar chart, from left to right.
struct BarColumns {
    double nameWidth = 0;
    double nameRight = 0;
    double priceRight = 0;
    double plotLeft = 0;
    double plotRight = 0;
    /// The right edge of the values' column, or with figuresFollowBars, of the room for values.
    double valueRight = 0;
    double changeRight = 0;
    bool detailsHaveColumn = false;
    bool figuresFollowBars = false; ///< Values are printed at each bar's end instead of in a column.
    /// Names go above their bars, because beside them they would leave too little width.
    bool namesStandAbove = false;
};

BarColumns barColumns(const BarPlot& plot, Sheet& sheet);

/// The label to the left of a bar: its own name, or its group's if the legend names the bars.
StyledText rowName(const BarPlot& plot, const Bar& bar, const Sheet& sheet);

} // namespace benchloupe
