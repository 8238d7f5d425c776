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

    /// Parses one part, and strips its elements' namespace prefixes, which vary between writers. The document
    /// is empty if there is no such part. Throws FileError.
    pugi::xml_document parsed(const QString& path) const;
};

/// Collects the cells of a workbook's sheets. Throws FileError if together they exceed limits::workbookCells.
class SheetWriter {
public:
    explicit SheetWriter(QString file) : m_file(std::move(file)) {}
    void startSheet(const QString& name);
    /// Adds a cell. Lines count from 1 and must come in order; columns count from 0. A number in a cell
    /// stored as text may use either decimal mark, which finish() decides: "23.100" is 23100 beside
    /// "1.234,5".
    void put(qint64 line, qint64 column, const QString& text, bool isText);
    /// Hidden rows and columns are left out. Call these before putting their cells.
    void hideRows(qint64 first, qint64 last) { m_hiddenRows = {first, last}; }
    void hideColumns(qint64 first, qint64 last) { m_hiddenColumns.insert(last, first); }
    /// Declares a cell that is merged down to `lastLine`. Call before putting the cell. Only a unit is copied
    /// to the rows below, since the table reader fills in merged names itself.
    void merge(qint64 line, qint64 column, qint64 lastLine) { m_mergedTo.insert({line, column}, lastLine); }
    /// Returns the sheets that have cells. `mark` is the decimal mark that the user chose, if any.
    QList<Grid> finish(std::optional<DecimalMark> mark);

private:
    void store(qint64 line, qint64 column, const QString& text);

    QString m_file;
    QList<Grid> m_sheets;
    DecimalMarkFinder m_marks;
    /// The sheet, row and column of each number stored as text.
    QList<std::array<qsizetype, 3>> m_typedNumbers;
    qint64 m_cells = 0;
    std::pair<qint64, qint64> m_hiddenRows;
    QMap<qint64, qint64> m_hiddenColumns; ///< The first column of each range, by its last.
    QSet<qint64> m_rowsLeftOut;
    QSet<qint64> m_columnsLeftOut;
    QHash<std::pair<qint64, qint64>, qint64> m_mergedTo;
    /// By column: the last line and the text of a merged unit.
    QMap<qint64, std::pair<qint64, QString>> m_mergedUnits;
};

/// Formats a number to the 15 significant digits that spreadsheets keep.
QString cellNumberText(double value);

QList<Grid> excelSheets(const WorkbookParts& parts);
QList<Grid> openDocumentSheets(const WorkbookParts& parts);

} // namespace benchloupe::tables
