#pragma once

#include "models/formats/io/format.h"

namespace benchloupe::table_testing {

/// Reads as the program does, choosing the format by content. Throws FileError.
FileContents readText(const QByteArray& text);
/// The message with which the text is refused, or nothing.
QString refusalOf(const QByteArray& text);
/// "Title version (options) [unit] direction: run=value ..." for each result, a line each.
QString outline(const ResultSet& set);
/// The outline of what is read, or the refusal.
QString outlineOf(const QByteArray& text);
QString notesOf(const QByteArray& text);

} // namespace benchloupe::table_testing
