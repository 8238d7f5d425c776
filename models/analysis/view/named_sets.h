#pragma once

#include "models/analysis/view/text_filter.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// A group of results that the user named, such as Gaming.
struct NamedSet {
    QString name;
    QString terms;
};

/// Parses ViewOptions::sets, keeping their order. Entries with the same name are merged.
QList<NamedSet> namedSets(const ViewOptions& options);

/// Comma-separated terms that match the workloads of these rows and no others. Each is the test's title if
/// that matches nothing else, or otherwise a workloadTerm().
QString termsForRows(const View& view, const QList<RowIndex>& rows);

/// Those of `positions` that belong to the set, in the same order.
QList<ResultPosition> membersAmong(const View& view, const NamedSet& set, QList<ResultPosition> positions);

/// Each named set with its number of tests in the file, in the form that suites are listed in.
QList<SuiteCount> setCounts(const View& view);

} // namespace benchloupe
