#pragma once

#include "models/analysis/view/text_filter.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// A group of results that the user named, such as Gaming.
struct NamedSet {
    QString name;
    QString terms;
};

/// In the order given. A name that comes twice has the terms of both.
QList<NamedSet> namedSets(const ViewOptions& options);

/// Terms that match the workloads of these rows and no others: titles where they will do, or else keys.
QString termsForRows(const View& view, const QList<RowIndex>& rows);

/// The positions that match, in their order.
QList<ResultPosition> membersAmong(const View& view, const NamedSet& set, QList<ResultPosition> positions);

/// With how many of the file's tests each has, as suites are listed.
QList<SuiteCount> setCounts(const View& view);

} // namespace benchloupe
