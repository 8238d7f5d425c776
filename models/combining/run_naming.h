#pragma once

#include <QSet>
#include <QStringList>

namespace benchloupe {

/// For each path, the part that tells it from the others: "old" and "new" for old.json and new.json, and
/// also for old/out.json and new/out.json. No label contains ": ", which would group runs.
QStringList fileLabels(const QStringList& paths);

/// What the labels of repeats share: "linux" for "linux-1" and "linux-2". The first, if they share nothing.
QString commonLabel(const QStringList& labels);

/// Returns the first of "name", "name (2)", "name (3)", ... that is not in `taken`, and adds it to `taken`.
QString takeFreeName(const QString& name, QSet<QString>& taken);

} // namespace benchloupe
