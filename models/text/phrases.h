#pragma once

#include <QStringList>

namespace benchloupe {

/// "1 run", "2,000 runs"
QString counted(qint64 count, const QString& singular, const QString& plural = {});
/// "a", "a and b", "a, b and c"; past `most` items, "a, b and 3 more".
QString listed(const QStringList& items, int most = 3);
/// A name between quotation marks.
QString quoted(const QString& name);
/// "file:line: sentence", without the file or the line where there is none.
QString located(const QString& file, int line, const QString& sentence);
/// The case-folded terms of a comma-separated list, without empty ones.
QStringList termsOf(const QString& text);
qsizetype distinctCount(const QStringList& texts);
/// The start of a text's SHA-1, in hexadecimal.
QString shortDigest(const QString& text, int length = 6);

/// A regular expression for the text as a whole word, so that "a" is not found in "bar".
QString wholeWordPattern(const QString& word);
QRegularExpression anyCasePattern(const QString& pattern);

/// Order in which "Threads: 2" comes before "Threads: 16", ignoring case.
bool naturalLess(const QString& left, const QString& right);

/// Shortens names for a narrow column: a start that all share becomes "…", if it has 12 characters or more.
QStringList withoutSharedStart(QStringList names);

/// Joins the words into a command line, quoted so that a shell neither splits nor expands any of them.
QString shellText(const QStringList& words);

} // namespace benchloupe
