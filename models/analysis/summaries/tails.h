#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// A result whose worst samples differ clearly between two runs, while its median does not.
struct MovedTail {
    RowIndex row;
    QString statistic; ///< "p99", or "p1" where higher is better. With fewer samples, "p95" or "p5".
    double median = 0;
    double value = 0;
    double reference = 0;
};

/// The shown performance result whose tail differs most between the two runs, if any qualifies.
std::optional<MovedTail> movedTail(const View& view, RunIndex run, RunIndex reference);

} // namespace benchloupe
