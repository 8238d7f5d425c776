#include "ui/pages/table/cell_style.h"

#include "ui/theme/colours.h"

#include <QPainter>

#include <algorithm>

namespace benchloupe {
namespace {

QColor inkOfCell(const TableCell& cell, TableColumn::Kind kind, const Colours& colours) {
    if (cell.verdict) {
        return verdictColour(*cell.verdict, colours.theme);
    }
    return cell.isFailure || kind == TableColumn::Kind::Unit ? colours.muted : colours.text;
}

} // namespace

CellStyle::CellStyle(const QFont& font)
    : m_plain(font), m_bold(scaledFont(font, 1, QFont::DemiBold)), m_small(scaledFont(font, 0.86)) {}

int CellStyle::rowHeight(int detailLines) const {
    return m_plain.metrics.height() + detailLines * m_small.metrics.height() + 11;
}

const CellStyle::Face& CellStyle::faceOf(const TableCell& cell, TableColumn::Kind kind,
                                         bool isSummary) const {
    return isSummary || kind == TableColumn::Kind::Result || isRealDifference(cell.verdict) ? m_bold
                                                                                            : m_plain;
}

int CellStyle::suffixWidth(const TableCell& cell, TableColumn::Kind kind) const {
    if (kind == TableColumn::Kind::Change) {
        // Every verdict symbol gets the same width, so that the figures line up.
        return m_plain.metrics.height() + 1;
    }
    // Reserve at least a typical width: digits vary in width, and the values before the suffix must line up.
    const int usual = m_small.metrics.horizontalAdvance(QStringLiteral("±4.4%"));
    return cell.suffix.isEmpty() ? 0 : std::max(usual, m_small.metrics.horizontalAdvance(cell.suffix)) + 4;
}

int CellStyle::widthOf(const TableCell& cell, TableColumn::Kind kind, bool isSummary) const {
    int width = faceOf(cell, kind, isSummary).metrics.horizontalAdvance(cell.text) + suffixWidth(cell, kind);
    for (const QString& line : cell.details) {
        width = std::max(width, m_small.metrics.horizontalAdvance(line));
    }
    return width + 2 * padding + 1;
}

void CellStyle::paint(QPainter& painter, const QRect& rect, const TableCell& cell, TableColumn::Kind kind,
                      const Colours& colours, bool isSummary) const {
    const bool isNumeric = kind == TableColumn::Kind::Value || kind == TableColumn::Kind::Change;
    const int right = rect.x() + rect.width() - padding;
    const int room = rect.width() - 2 * padding;
    const auto write = [&](const QString& text, const Face& face, int end, int baseline) {
        const int available = room - (right - end);
        const int width = face.metrics.horizontalAdvance(text);
        const bool isFigure = isNumeric && std::ranges::any_of(text, [](QChar one) { return one.isDigit(); });
        painter.setFont(face.font);
        if (width <= available) {
            painter.drawText(isNumeric ? end - width : end - available, baseline, text);
        } else if (isFigure && available > width / 2) {
            painter.setFont(scaledFont(face.font, 0.95 * available / width, face.font.weight()));
            painter.drawText(end - painter.fontMetrics().horizontalAdvance(text), baseline, text);
        } else {
            painter.drawText(end - available, baseline,
                             isFigure ? "…" : face.metrics.elidedText(text, Qt::ElideMiddle, available));
        }
    };

    const Face& face = faceOf(cell, kind, isSummary);
    const int height = m_plain.metrics.height() + int(cell.details.size()) * m_small.metrics.height();
    int baseline = rect.y() + (rect.height() - height) / 2 + m_plain.metrics.ascent();
    const bool isValue = kind == TableColumn::Kind::Value;
    int suffix = suffixWidth(cell, kind);
    if (isValue && suffix > 0 && face.metrics.horizontalAdvance(cell.text) + suffix > room) {
        suffix = 0;
    }
    painter.setPen(inkOfCell(cell, kind, colours));
    const bool isBrief = !cell.briefText.isEmpty() && face.metrics.horizontalAdvance(cell.text) > room;
    write(isBrief ? cell.briefText : cell.text, face, right - suffix, baseline);
    if (isValue) {
        painter.setPen(colours.muted);
    }
    if (suffix > 0 && !cell.suffix.isEmpty()) {
        write(cell.suffix, isValue ? m_small : m_plain, right, baseline);
    }
    painter.setPen(colours.muted);
    baseline += m_plain.metrics.descent() + m_small.metrics.ascent();
    for (const QString& line : cell.details) {
        write(line, m_small, right, baseline);
        baseline += m_small.metrics.height();
    }
}

} // namespace benchloupe
