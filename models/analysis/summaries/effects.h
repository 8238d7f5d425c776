#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// One value of a design factor against the factor's baseline, with all else equal.
struct Effect {
    QString factor; ///< "compiler", or "compiler and linker" for two that always change together.
    bool isNamed = true;
    QString value;
    QString against;
    Ratio ratio;
    int pairs = 0;

    /// Where it is clearly a gain with one value of another factor, and clearly a loss with another.
    struct Reversal {
        QString gainWith;
        double gain = 1;
        QString lossWith;
        double loss = 1;
    };
    std::optional<Reversal> reversal;
};

/// Over the shown runs and voting results, the factor that matters most first. Empty unless two or more
/// design factors vary.
QList<Effect> effectsOf(const View& view);

/// The run's value of each design factor, or an empty one.
QList<Property> designOf(const View& view, RunIndex run);

/// The factors of the shown runs and results alone, so that none of the values is a hidden one. Only those
/// that vary, and the design.
QList<Factor> shownFactors(const View& view);

} // namespace benchloupe
