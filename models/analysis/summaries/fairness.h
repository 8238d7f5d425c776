#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// How the systems of the compared runs differ, for the line that says whether the comparison is fair.
struct Fairness {
    QStringList differences; ///< "Kernel", "Scaling governor", "Compiler flags (3 results)"
    QString sentence;        ///< Names the differences, or says that there are none. Empty for one run.
    /// Two or more main parts differ, such as processor and kernel, so neither can be named as the cause.
    bool isWarning = false;
};
Fairness fairnessOf(const View& view);

} // namespace benchloupe
