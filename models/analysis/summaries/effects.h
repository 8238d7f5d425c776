#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// The effect of something that was varied between runs, with all else equal: gcc against clang.
struct Effect {
    QString factor;      ///< "compiler", or "compiler and linker" for two that always change together.
    bool isNamed = true; ///< False for a made-up name such as "part2", which is not shown.
    QString value;
    QString against;
    Ratio ratio;
    int pairs = 0;

    /// Set if the effect is a clear gain at one value of another factor, and a clear loss at a different
    /// value.
    struct Reversal {
        QString gainWith;
        double gain = 1;
        QString lossWith;
        double loss = 1;
    };
    std::optional<Reversal> reversal;
};

/// The effects over the shown runs and View::voters, with the factor that matters most first. Empty unless
/// two or more design factors vary.
QList<Effect> effectsOf(const View& view);

/// The name of each design factor with the run's value, which is empty if it has none.
QList<Property> designOf(const View& view, RunIndex run);

/// The factors computed from the shown runs and results alone, so that no hidden value appears. Factors with
/// only one value are left out, except for design factors.
QList<Factor> shownFactors(const View& view);

} // namespace benchloupe
