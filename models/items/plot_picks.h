#pragma once

#include "models/items/option_picks.h"

namespace benchloupe {

/// One drop-down list above the plot.
struct PlotControl {
    QString label;
    QList<OptionPick> picks;
    bool isLeftOver = false; ///< It holds a factor that the plot does not draw.
};

/// Those that have something to choose from.
QList<PlotControl> plotControlsOf(const View& view);

QList<OptionPick> statisticPicks(const View& view);
/// The smallest value of each numeric factor.
QList<OptionPick> relativePicks(const View& view);

} // namespace benchloupe
