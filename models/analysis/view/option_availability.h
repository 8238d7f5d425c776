#pragma once

#include "models/analysis/options/option_table.h"
#include "models/analysis/view/named_sets.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// Why the option can change nothing in this view, as a sentence, or nothing if it can.
QString whyUnavailable(const View& view, const ViewOption& option);
QString whyUnavailable(const View& view, BarLabel label);
/// What is wrong with the runs, suites and terms that the options name, as a sentence, or nothing. The sets
/// are those that may be named in place of a suite.
QString unknownNameProblem(const View& view, const QList<NamedSet>& sets = {});

} // namespace benchloupe
