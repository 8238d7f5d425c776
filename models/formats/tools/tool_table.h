#pragma once

#include "models/formats/cells/table_numbers.h"
#include "models/formats/io/delimited_text.h"
#include "models/formats/io/source.h"
#include "models/formats/tools/tool_input.h"

namespace benchloupe::tool_input {

/// A tool's CSV, perhaps saved again by a spreadsheet. Headings match in any order, case and spacing.
class ToolTable {
public:
    /// Whether one of the first rows has all of these headings.
    static bool isIn(const Source& source, const QStringList& needed);
    /// The form in which headings are compared: lower case, without spaces and underscores.
    static QString keyOf(QString heading);

    ToolTable(const Source& source, const QStringList& needed);

    /// As ToolResults::forEachEntry(), over the rows. Repeated headings, totals and remarks are skipped.
    void forEachRow(ToolResults& results, const std::function<bool(const tables::Row& row)>& read) const;

    /// The row's cell under `heading`, or else under the first heading that starts with it.
    QString cell(const tables::Row& row, const QString& heading) const;
    std::optional<double> numberIn(const QString& cell) const;

    QStringList headings;
    QStringList linesAbove;

private:
    QStringList m_keys;
    QList<tables::Row> m_rows;
    bool m_isCutShort = false;
    tables::DecimalMark m_mark = tables::DecimalMark::Point;
};

} // namespace benchloupe::tool_input
