#pragma once

#include "models/formats/cells/table_numbers.h"
#include "models/formats/io/delimited_text.h"
#include "models/formats/io/source.h"
#include "models/formats/tools/tool_input.h"

namespace benchloupe::tool_input {

/// A tool's CSV, perhaps as a spreadsheet saved it again: headings count in any order, case and spacing.
class ToolTable {
public:
    /// Whether one of the first rows has all of these headings.
    static bool isIn(const Source& source, const QStringList& needed);
    /// Lower case, without spaces and underscores.
    static QString keyOf(QString heading);

    ToolTable(const Source& source, const QStringList& needed);

    /// As ToolResults::forEachEntry(), over the rows but for repeated headings, totals and remarks.
    void forEachRow(ToolResults& results, const std::function<bool(const tables::Row& row)>& read) const;

    /// Under the first heading that begins so, unless one is just that.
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
