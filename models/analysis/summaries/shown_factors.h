#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// The factors of the shown runs and results alone, so that none of the values is a hidden one. Only those
/// that vary, and the design.
QList<Factor> shownFactors(const View& view);

} // namespace benchloupe
