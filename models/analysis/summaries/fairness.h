#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// What else differs between the runs that are compared with each other.
struct Fairness {
    QStringList differences; ///< "Kernel", "Scaling governor", "Compiler flags (3 results)"
    QString sentence;        ///< Names them, or says that the systems are the same; empty for one run.
    /// Two or more main parts differ, such as processor and kernel, so neither can be named as the cause.
    bool isWarning = false;
};
Fairness fairnessOf(const View& view);

} // namespace benchloupe
