#pragma once

#include "models/analysis/options/option_table.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// Why the option can change nothing in this view, as a sentence, or nothing if it can.
QString whyUnavailable(const View& view, const ViewOption& option);
/// What is wrong with the runs and suites that the options name, as a sentence, or nothing.
QString unknownNameProblem(const View& view);

} // namespace benchloupe
