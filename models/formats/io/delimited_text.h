#pragma once

#include <QStringList>

#include <string_view>

/// Splits CSV, TSV and the like into cells, whatever they mean.
namespace benchloupe::tables {

struct Row {
    int line = 0;
    /// The number of cells as written, padding included.
    int writtenWidth = 0;
    /// Trimmed, and without the empty cells that pad the row's end.
    QStringList cells;

    int width() const { return int(cells.size()); }
    QString at(int column) const { return cells.value(column); }
};

} // namespace benchloupe::tables

// Lets QList move rows with memcpy when it grows, which matters for a million rows.
Q_DECLARE_TYPEINFO(benchloupe::tables::Row, Q_RELOCATABLE_TYPE);

namespace benchloupe::tables {

struct Table {
    char delimiter = ',';
    QList<Row> rows; ///< Without the empty ones.
    /// No line end follows the last row, so it may be cut short.
    bool lastRowIsOpen = false;
    /// The text ends between quotation marks, so the last cell is cut short.
    bool endsInsideQuotes = false;
};

/// Finds the delimiter (comma, semicolon, tab or bar; a `sep=` line decides) and splits the text.
Table splitTable(const QByteArray& text);
/// Splits a part of a file, such as one table of a README, with a known delimiter.
Table splitTable(std::string_view text, char delimiter, int firstLine);
/// Splits only the first 100 rows, which is enough to recognise a format.
Table splitTableStart(const QByteArray& text);

/// The text without terminal escape sequences and NULs, and with plain spaces for no-break ones.
QString withoutEscapes(QString text);

} // namespace benchloupe::tables
