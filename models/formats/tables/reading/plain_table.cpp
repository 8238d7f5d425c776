#include "models/formats/io/format.h"
#include "models/formats/io/json_records.h"
#include "models/formats/io/markdown_tables.h"
#include "models/formats/tables/header_rows.h"
#include "models/formats/tables/reading/table_reading.h"
#include "models/formats/workbooks/workbook.h"

#include <QRegularExpression>

namespace benchloupe::plain_table {
namespace {

FileContents readOrAsk(const Source& source) {
    tables::TableReading reading = tables::readTables(source);
    const tables::TableFile file{source.name(),     source.bytes(), reading.choices, {},
                                 source.encoding(), reading.summary};
    if (!reading.problem.isEmpty()) {
        throw tables::TableQuestion(file, reading.problem, reading.line, reading.readings,
                                    reading.headings());
    }
    reading.contents.tables = {file};
    return std::move(reading.contents);
}

bool recognizesTable(const Source& source) {
    static const QRegularExpression markup(R"(^\s*(?:\{|<[?!\w]|\[\s*[\[{"\d]))");
    if (tables::isWorkbook(source.bytes()) || tables::holdsRecords(source) ||
        std::ranges::any_of(tables::markdownTables(source.text().left(1 << 20)),
                            [](const tables::Grid& grid) {
                                return std::ranges::any_of(grid.table.rows, tables::hasNumber);
                            })) {
        return true;
    }
    if (markup.match(QString::fromUtf8(source.text().left(256))).hasMatch()) {
        return false;
    }
    const QList<tables::Row>& rows = source.firstRows();
    const qsizetype withNumbers =
        std::ranges::count_if(rows, [](const tables::Row& row) { return row.width() > 1 && hasNumber(row); });
    const qsizetype header = tables::findHeader(rows);
    return (header >= 0 && hasHeading(rows[header], {tables::Hint::Test})) ||
           (withNumbers > 0 && withNumbers * 4 >= rows.size()) ||
           (!source.choices.columns.isEmpty() && !rows.isEmpty());
}

} // namespace

extern const Format format = {"Table or workbook", "*.csv *.tsv *.txt *.md *.xlsx *.ods *.json *.jsonl",
                              recognizesTable, readOrAsk};

} // namespace benchloupe::plain_table
