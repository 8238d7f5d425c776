#pragma once

#include <QStringList>

namespace benchloupe {

/// For names of one shape, such as "boxA/gcc-O2", a list of values for each part that varies. Empty unless
/// two or more parts vary across each other and together tell the names apart.
QList<QStringList> varyingParts(const QStringList& names);

/// The first word of each name, if some share it and some do not.
QStringList firstWords(const QStringList& names);

} // namespace benchloupe
