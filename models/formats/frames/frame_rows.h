#pragma once

#include "models/formats/io/source.h"

#include <QStringList>

#include <string_view>
#include <vector>

namespace benchloupe {

/// The rows below a capture's headings, read one at a time. A folder of captures has millions, of which few
/// columns matter, so no cell is copied.
class FrameRows {
public:
    /// Looks among the first lines for headings that have each of these names, in any case.
    FrameRows(const Source& source, const QStringList& needed);

    bool hasHeadings() const { return !m_headings.isEmpty(); }
    /// The position of the first of these names that is a heading, or -1. Call before next(), which splits
    /// rows only as far as the columns asked for.
    int column(const QStringList& names);
    /// The cells of the lines above the headings.
    const QList<QStringList>& preamble() const { return m_preamble; }
    /// For data without headings: moves the row taken for headings, and the next, into the preamble, and uses
    /// `headings` instead.
    void assumeHeadings(const QStringList& headings);

    /// Advances to the next row, and returns false at the end. A truncated last row is skipped. Throws
    /// FileError if commas serve as both delimiter and decimal mark.
    bool next();
    std::string_view cell(int column) const {
        return column >= 0 && size_t(column) < m_cells.size() ? m_cells[size_t(column)] : std::string_view();
    }
    std::optional<double> number(int column) const;
    /// The current row's cell under any heading, even one not passed to column(). Slow.
    QString text(const QString& heading) const;
    /// All cells of the current row. Slow.
    QStringList texts() const { return textsOf(m_row); }
    int line() const { return m_line; }
    bool isCutShort() const { return m_isCutShort; }

private:
    void refuseIfTooWide() const;
    std::string_view takeLine();
    QStringList textsOf(std::string_view line) const;

    const Source& m_source;
    std::string_view m_rest;
    std::string_view m_row;
    QStringList m_headings;
    QList<QStringList> m_preamble;
    std::vector<std::string_view> m_cells;
    size_t m_wanted = 1;
    char m_delimiter = ',';
    int m_line = 0;
    int m_rowCount = 0;
    bool m_isCutShort = false;
};

} // namespace benchloupe
