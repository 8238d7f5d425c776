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

/// Cuts the values of a system table apart by how each kind of component usually begins and ends. The
/// first run's values come in the order of the rows, and then those in which a later run differs from the
/// one before it. If the text has line breaks, they are the only cuts.
QList<ComponentCell> splitComponents(const QString& text, const QStringList& rows, bool isSpaced);

/// Where the first processor's name begins, or -1.
qsizetype findProcessor(const QString& text);

} // namespace benchloupe::page
