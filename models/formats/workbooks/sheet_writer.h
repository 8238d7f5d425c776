#pragma once

#include "models/formats/cells/table_numbers.h"
#include "models/formats/io/grid.h"
#include "models/formats/io/member.h"

#include <pugixml.hpp>

#include <QMap>
#include <QSet>

namespace benchloupe::tables {

/// The XML parts of a workbook.
struct WorkbookParts {
    QList<loading::Member> members;
    QString file;
    std::optional<DecimalMark> decimal;

    /// Its elements lack their namespace prefixes, which writers choose freely. Empty if there is no such
    /// part. Throws FileError.
    pugi::xml_document parsed(const QString& path) const;
};

/// Gathers the cells of a workbook's sheets, within a limit for them all. Throws FileError past it.
class SheetWriter {
public:
    explicit SheetWriter(QString file) : m_file(std::move(file)) {}
    void startSheet(const QString& name);
    /// Rows come in order, counted from 1, and columns from 0.
    void put(qint64 line, qint64 column, const QString& text);
    /// For a cell that the workbook stores as text. A number in it is written as in any other table, so that
    /// "23.100" is 23100 beside "1.234,5".
    void putText(qint64 line, qint64 column, const QString& text);
    /// What the author has hidden is left out. Call these before putting its cells.
    void hideRows(qint64 first, qint64 last) { m_hiddenRows = {first, last}; }
    void hideColumns(qint64 first, qint64 last) { m_hiddenColumns.insert(last, first); }
    /// A cell that reaches down to another line. A unit there holds for each of those rows; names are taken
    /// from the row above in any table. Call it before putting the cell.
    void merge(qint64 line, qint64 column, qint64 lastLine) { m_mergedTo.insert({line, column}, lastLine); }
    /// `mark` is the one that the user chose, if any.
    QList<Grid> finish(std::optional<DecimalMark> mark);

private:
    QString m_file;
    QList<Grid> m_sheets;
    DecimalMarkFinder m_marks;
    QList<std::array<qsizetype, 3>> m_typedNumbers; ///< The sheet, row and column of each.
    qint64 m_cells = 0;
    std::pair<qint64, qint64> m_hiddenRows;
    QMap<qint64, qint64> m_hiddenColumns; ///< The first column of each range, by its last.
    QSet<qint64> m_rowsLeftOut;
    QSet<qint64> m_columnsLeftOut;
    QHash<std::pair<qint64, qint64>, qint64> m_mergedTo;
    QMap<qint64, std::pair<qint64, QString>> m_mergedUnits; ///< By column: its last line, and its text.
};

/// To the 15 digits that spreadsheets keep.
QString cellNumberText(double value);

QList<Grid> excelSheets(const WorkbookParts& parts);
QList<Grid> openDocumentSheets(const WorkbookParts& parts);

} // namespace benchloupe::tables
