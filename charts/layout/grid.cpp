#include "charts/layout/layouts.h"

#include <cmath>

namespace benchloupe {
namespace {

class GridLayout {
public:
    GridLayout(const GridPlot& plot, Sheet& sheet, const QList<Ink>& keys, bool isCompact)
        : m_plot(plot), m_sheet(sheet), m_keys(keys), m_keyRoom(keys.isEmpty() ? 0 : 26),
          m_isCompact(isCompact) {
        chooseColumns();
    }

    qsizetype blocks() const { return m_blocks; }

    void layOut() {
        m_pitch =
            isKey() ? 21 : m_sheet.stretched(m_isCompact ? 22 : 25, m_plot.rows.size() * m_blocks, 20, 48);
        for (qsizetype first = 0; first < m_plot.columns.size() || first == 0; first += m_columnsPerBlock) {
            m_sheet.y += first > 0 ? 14 : 0;
            layOutBlock(first, std::min(first + m_columnsPerBlock, m_plot.columns.size()));
        }
    }

private:
    /// Below lines, the table is their legend: its figures stand flush right on no tint.
    bool isKey() const { return !m_keys.isEmpty(); }

    void chooseColumns() {
        const auto count = std::max<qsizetype>(m_plot.columns.size(), 1);
        const double least = leastColumnWidth();
        const double share =
            std::clamp(1 - double(count) * least / m_sheet.width(), m_isCompact ? 0.24 : 0.3, 0.55);
        double nameWidth = 0;
        for (const GridRow& row : m_plot.rows) {
            m_names.append(m_sheet.type.wrap(
                {m_sheet.plain(row.label, row.detail.isEmpty() ? TextStyle::Body : TextStyle::BodyStrong),
                 m_sheet.muted(row.detail, TextStyle::Body)},
                m_sheet.width() * share - m_keyRoom - 13));
            nameWidth = std::max(nameWidth, m_names.last().width);
        }
        m_cellsLeft = std::ceil(m_sheet.left + m_keyRoom + nameWidth) + 12;
        const double room = m_sheet.right - m_cellsLeft;
        const auto most = std::max<qsizetype>(1, qsizetype(room / least));
        m_blocks = (count + most - 1) / most;
        m_columnsPerBlock = (count + m_blocks - 1) / m_blocks;
        m_columnWidth = std::floor(std::min(room / double(m_columnsPerBlock),
                                            std::max(m_widestCell, isKey()                      ? 120.0
                                                                   : count > 1 || m_plot.isText ? room
                                                                                                : 220.0)));
    }

    double cellPadding() const { return m_isCompact ? 4 : 8; }

    StyledText cellText(const GridCell& cell) const {
        const bool isQuiet = !isKey() && !m_plot.isText && !cell.isPlain && cell.tone == 0 && !cell.isStrong;
        const QColor colour = isQuiet ? m_sheet.theme.mutedText : m_sheet.theme.text;
        if (!m_isCompact) {
            return {cell.text, cell.isStrong ? TextStyle::BodyStrong : TextStyle::Body, colour};
        }
        return {m_plot.isInPercent ? QString(cell.text).remove(u'%') : cell.text,
                cell.isStrong ? TextStyle::SmallStrong : TextStyle::Small, colour};
    }

    /// As short as `thickness` allows.
    TextBlock turnedHeading(const QString& name, double thickness) const {
        TextBlock block;
        for (const double length : {110, 140, 180, 240}) {
            block = m_sheet.type.wrap(m_sheet.plain(name, TextStyle::SmallStrong), length);
            if (block.height <= thickness &&
                m_sheet.type.longestWord(name, TextStyle::SmallStrong) <= length) {
                break;
            }
        }
        return block;
    }

    double leastColumnWidth() {
        Typesetter& type = m_sheet.type;
        double least = m_isCompact ? 28 : 40;
        for (const QString& column : m_plot.columns) {
            const double level = std::max(type.longestWord(column, TextStyle::BodyStrong),
                                          type.width(column, TextStyle::BodyStrong) / 3.2);
            least =
                std::max(least, m_isCompact ? turnedHeading(column, 0).height : std::min(level, 110.0) + 4);
        }
        for (const GridRow& row : m_plot.rows) {
            for (const GridCell& cell : row.cells) {
                const StyledText text = cellText(cell);
                const bool spans = row.cells.size() < m_plot.columns.size();
                m_widestCell = std::max(m_widestCell,
                                        spans ? 0 : type.width(text.text, text.style) + 1.5 * cellPadding());
            }
        }
        return std::ceil(std::max(least + cellPadding(), std::min(m_widestCell, 170.0))) + 1;
    }

    void putInColumn(const TextBlock& text, qsizetype place, double top) {
        const double left = m_cellsLeft + double(place) * m_columnWidth;
        const double spare = m_columnWidth - text.width;
        m_sheet.put(text, left + (m_plot.isText ? cellPadding() : isKey() ? spare : spare / 2), top);
    }

    TextBlock columnText(const StyledText& text) const {
        return m_sheet.type.wrap(text, m_columnWidth - cellPadding(), alignment());
    }

    Qt::Alignment alignment() const {
        return m_plot.isText ? Qt::AlignLeft : isKey() ? Qt::AlignRight : Qt::AlignHCenter;
    }

    void layOutTurnedHeadings(qsizetype first, qsizetype end) {
        const TextBlock corner = m_sheet.type.wrap(m_sheet.muted(m_plot.isInPercent ? "In percent" : ""),
                                                   m_cellsLeft - m_sheet.left - 4);
        QList<TextBlock> headings;
        double height = corner.height;
        for (qsizetype column = first; column < end; ++column) {
            headings.append(turnedHeading(m_plot.columns[column], m_columnWidth - cellPadding()));
            height = std::max(height, std::ceil(headings.last().width));
        }
        m_sheet.y += height;
        m_sheet.put(corner, m_sheet.left, m_sheet.y - corner.height);
        for (qsizetype place = 0; place < headings.size(); ++place) {
            m_sheet.putTurned(headings[place], m_cellsLeft + (double(place) + 0.5) * m_columnWidth,
                              m_sheet.y);
        }
    }

    void layOutLevelHeadings(qsizetype first, qsizetype end) {
        QList<TextBlock> headings;
        double height = 0;
        for (qsizetype column = first; column < end; ++column) {
            const QString& name = m_plot.columns[column];
            headings.append(columnText(isKey() ? m_sheet.muted(name, TextStyle::Body)
                                               : m_sheet.plain(name, TextStyle::BodyStrong)));
            height = std::max(height, headings.last().height);
        }
        m_sheet.y += height;
        for (qsizetype place = 0; place < headings.size(); ++place) {
            putInColumn(headings[place], place, m_sheet.y - headings[place].height);
        }
    }

    void layOutBlock(qsizetype first, qsizetype end) {
        if (m_isCompact) {
            layOutTurnedHeadings(first, end);
        } else {
            layOutLevelHeadings(first, end);
        }
        m_sheet.y += 4;
        if (isKey()) {
            m_sheet.rule({m_sheet.left, m_sheet.y - 2},
                         {m_cellsLeft + double(end - first) * m_columnWidth, m_sheet.y - 2},
                         m_sheet.theme.grid);
        }
        for (qsizetype row = 0; row < m_plot.rows.size(); ++row) {
            layOutRow(row, first, end);
        }
    }

    void layOutRow(qsizetype index, qsizetype first, qsizetype end) {
        const GridRow& row = m_plot.rows[index];
        const bool spans = row.cells.size() < m_plot.columns.size();
        const QList<GridCell> cells = spans ? row.cells : row.cells.mid(first, end - first);
        const double width = m_columnWidth * double(spans ? end - first : 1);
        QList<TextBlock> texts;
        double height = std::max(m_pitch, m_names[index].height + 4);
        for (const GridCell& cell : cells) {
            texts.append(m_sheet.type.wrap(cellText(cell), width - cellPadding() * (m_plot.isText ? 2 : 1),
                                           alignment()));
            height = std::max(height, texts.last().height + (m_plot.isText ? 8 : 4));
        }
        const double middle = m_sheet.y + height / 2;
        if (isKey()) {
            const QColor colour = inkColour(m_keys[index], m_sheet.theme);
            m_sheet.scene.patches.append({{m_sheet.left, std::round(middle) - 1, 20, 2}, colour});
            m_sheet.marker({m_sheet.left + 10, std::round(middle)}, m_keys[index].slot, colour);
        }
        m_sheet.putFrom(m_names[index], m_sheet.left + m_keyRoom, middle);
        m_sheet.scene.hits.append(
            {{m_sheet.left, m_sheet.y, m_cellsLeft - m_sheet.left, height}, row.target});
        for (qsizetype place = 0; place < texts.size(); ++place) {
            const GridCell& cell = cells[place];
            const QRectF rect(m_cellsLeft + double(place) * m_columnWidth, m_sheet.y, width, height);
            if (!isKey()) {
                m_sheet.scene.backdrops.append(
                    {rect.adjusted(1, 1, -1, -1), toneColour(cell.tone, m_sheet.theme)});
            }
            putInColumn(texts[place], place, middle - texts[place].height / 2);
            m_sheet.scene.hits.append({rect, cell.target});
        }
        m_sheet.y += height;
    }

    const GridPlot& m_plot;
    Sheet& m_sheet;
    const QList<Ink>& m_keys;
    double m_keyRoom;
    bool m_isCompact; ///< Narrow columns of small figures, under headings that read upward.
    qsizetype m_blocks = 1;
    qsizetype m_columnsPerBlock = 1;
    QList<TextBlock> m_names;
    double m_widestCell = 0;
    double m_cellsLeft = 0;
    double m_columnWidth = 0;
    double m_pitch = 0;
};

} // namespace

void layOutGrid(const GridPlot& plot, Sheet& sheet, const QList<Ink>& keys) {
    GridLayout roomy(plot, sheet, keys, false);
    if (roomy.blocks() > 1 && keys.isEmpty() && !plot.isText) {
        if (GridLayout compact(plot, sheet, keys, true); compact.blocks() < roomy.blocks()) {
            compact.layOut();
            return;
        }
    }
    roomy.layOut();
}

} // namespace benchloupe
