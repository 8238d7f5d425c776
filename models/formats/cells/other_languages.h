#pragma once

#include <QString>

namespace benchloupe::tables {

/// The English for a word that is common in the headings of benchmark tables: "Zeit" in lower case is "time",
/// and "мс" is "ms". Any other word stays as it is. A table's shape needs no words, but its units and
/// directions do.
QString inEnglish(const QString& word);

} // namespace benchloupe::tables
