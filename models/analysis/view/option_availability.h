#pragma once

#include "models/analysis/options/option_table.h"
#include "models/analysis/view/named_sets.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// A sentence that says why the option would have no effect in this view. Empty if it is available.
QString whyUnavailable(const View& view, const ViewOption& option);
QString whyUnavailable(const View& view, BarLabel label);
/// An error message if the options name a run, suite, factor or machine that does not exist; otherwise empty.
/// `sets` are the named sets that are accepted in place of a suite.
QString unknownNameProblem(const View& view, const QList<NamedSet>& sets = {});

} // namespace benchloupe
