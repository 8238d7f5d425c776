#pragma once

#include <QString>

namespace benchloupe::tables {

/// Translates a lower-case word that is common in the headings of benchmark tables: "zeit" gives "time", and
/// "мс" gives "ms". Any other word is returned unchanged. Units and directions are recognised in English.
QString inEnglish(const QString& word);

} // namespace benchloupe::tables
