#pragma once

#include "models/output/result_table.h"

#include <QFontMetrics>

class QPainter;

namespace benchloupe {

struct Colours;

/// How the table sets a cell's text. Measuring and painting are together so that they cannot disagree.
class CellStyle {
public:
    static constexpr int padding = 10;

    explicit CellStyle(const QFont& font);

    int rowHeight(int detailLines) const;
    int widthOf(const TableCell& cell, TableColumn::Kind kind, bool isSummary = false) const;
    /// The text only. A number is never cut short: where it lacks room, it is set smaller.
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
