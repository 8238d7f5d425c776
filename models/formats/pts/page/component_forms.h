#pragma once

#include <QList>
#include <QStringList>

namespace benchloupe::page {

struct ComponentCell {
    qsizetype row = 0;
    QString value;
};

/// The names that can head a row of the system table.
QStringList componentNames();

/// Splits the run-together values of a system table, using how each kind of component usually begins and
/// ends: "16GB500GB Acme SSD" gives a Memory and a Disk. The text has the first run's values in row order,
/// then each value in which a later run differs from the run before it. Spaced text is cut only at its line
/// breaks or, if it has none, at its spaces.
QList<ComponentCell> splitComponents(const QString& text, const QStringList& rows, bool isSpaced);

/// Where the first processor's name begins, or -1.
qsizetype findProcessor(const QString& text);

} // namespace benchloupe::page
