#pragma once

#include "models/items/option_picks.h"

namespace benchloupe {

/// One drop-down list above the plot.
struct PlotControl {
    QString label;
    QList<OptionPick> picks;
    bool isLeftOver = false; ///< It sets something that the plot does not draw, such as a spare factor.
};

/// The drop-down lists for the view's plot, without those that offer no choice.
QList<PlotControl> plotControlsOf(const View& view);

QList<OptionPick> statisticPicks(const View& view);
/// The entries of "Relative to": the smallest kept value of each numeric factor.
QList<OptionPick> relativePicks(const View& view);

} // namespace benchloupe
