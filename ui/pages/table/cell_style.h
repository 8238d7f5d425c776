#pragma once

#include "models/output/result_table.h"

#include <QFontMetrics>

class QPainter;

namespace benchloupe {

struct Colours;

/// Measures and paints the text of a table cell. Both are in one class so that they cannot disagree.
class CellStyle {
public:
    static constexpr int padding = 10;

    explicit CellStyle(const QFont& font);

    int rowHeight(int detailLines) const;
    int widthOf(const TableCell& cell, TableColumn::Kind kind, bool isSummary = false) const;
    /// Paints the text, but no background. A number is never partly elided: it is drawn smaller, or as "…" if
    /// it has half the room that it needs or less.
    void paint(QPainter& painter, const QRect& rect, const TableCell& cell, TableColumn::Kind kind,
               const Colours& colours, bool isSummary = false) const;

private:
    struct Face {
        explicit Face(const QFont& chosen) : font(chosen), metrics(chosen) {}
        QFont font;
        QFontMetrics metrics;
    };

    const Face& faceOf(const TableCell& cell, TableColumn::Kind kind, bool isSummary) const;
    int suffixWidth(const TableCell& cell, TableColumn::Kind kind) const;

    Face m_plain;
    Face m_bold;
    Face m_small;
};

} // namespace benchloupe
