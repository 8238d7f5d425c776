#include "charts/layout/layouts.h"

#include <cmath>
#include <numeric>

namespace benchloupe {
namespace {

class GridLayout {
public:
    GridLayout(const GridPlot& plot, Sheet& sheet, const QList<Ink>& keys, bool isCompact)
        : m_plot(plot), m_sheet(sheet), m_keys(keys), m_keyRoom(keys.isEmpty() ? 0 : 26),
          m_isCompact(isCompact) {
        chooseColumns();
    }

    qsizetype blocks() const { return m_blockEnds.size(); }

    void layOut() {
        m_pitch = isLineLegend() || isRuled()
                      ? 21
                      : m_sheet.stretched(m_isCompact ? 22 : 25, m_plot.rows.size() * blocks(), 20, 48);
        qsizetype first = 0;
        for (const qsizetype end : std::as_const(m_blockEnds)) {
            m_sheet.y += first > 0 ? 14 : 0;
            layOutBlock(std::exchange(first, end), end);
        }
        m_sheet.scene.blockEnds = m_blockEnds;
    }

private:
    /// Whether the table is the legend of a line chart. Its figures are then right-aligned and its cells
    /// untinted.
    bool isLineLegend() const { return !m_keys.isEmpty(); }
    bool isRuled() const { return !m_plot.ruled.isEmpty(); }

    void chooseColumns() {
        const auto count = std::max<qsizetype>(m_plot.columns.size(), 1);
        const double least = isRuled() ? 110 : leastColumnWidth();
        const double share =
            std::clamp(1 - double(count) * least / m_sheet.width(), m_isCompact ? 0.24 : 0.3, 0.55);
        double nameWidth = 0;
        for (const GridRow& row : m_plot.rows) {
            m_names.append(m_sheet.type.wrap(
                {m_sheet.plain(row.label,
                               row.detail.isEmpty() || isRuled() ? TextStyle::Body : TextStyle::BodyStrong),
                 m_sheet.muted(row.detail, TextStyle::Body)},
                m_sheet.width() * share - m_keyRoom - 13));
            nameWidth = std::max(nameWidth, m_names.last().width);
        }
        m_cellsLeft = std::ceil(m_sheet.left + m_keyRoom + nameWidth) + 12;
        const double room = m_sheet.right - m_cellsLeft;
        if (isRuled()) {
            fitRuledColumns(room);
            return;
        }
        const auto most = std::max<qsizetype>(1, qsizetype(room / least));
        const qsizetype blockCount = (count + most - 1) / most;
        const qsizetype perBlock = (count + blockCount - 1) / blockCount;
        for (qsizetype first = 0; first < count; first += perBlock) {
            m_blockEnds.append(std::min(first + perBlock, m_plot.columns.size()));
        }
        const double widest = isLineLegend() ? 120.0 : count > 1 || m_plot.isText ? room : 220.0;
        m_widths.fill(std::floor(std::min(room / double(perBlock), std::max(m_widestCell, widest))), count);
    }

    /// Splits a ruled table into blocks of the columns that fit `room` with their text wrapped. A block's
    /// spare width goes first to the columns that wrap, then equally to all.
    void fitRuledColumns(double room) {
        Typesetter& type = m_sheet.type;
        QList<double> unwrapped;
        for (qsizetype column = 0; column < m_plot.columns.size(); ++column) {
            double cells = 0;
            for (const GridRow& row : m_plot.rows) {
                cells = std::max(cells, type.width(cellText(row.cells.at(column))));
            }
            const double heading = type.width(m_plot.columns[column], TextStyle::BodyStrong);
            const double word = type.longestWord(m_plot.columns[column], TextStyle::BodyStrong);
            m_widths.append(std::max(std::min(cells, m_plot.ruled[column].isNumeric ? 190.0 : 130.0),
                                     std::min(std::max(word, heading / 4), 120.0)) +
                            cellPadding() + 5);
            unwrapped.append(std::max(cells, heading) + cellPadding() + 5);
        }
        for (qsizetype first = 0; first < m_widths.size(); first = m_blockEnds.last()) {
            qsizetype end = first + 1;
            for (qsizetype next = end; next <= m_widths.size() && widthOf(first, next) <= room; ++next) {
                end = next == m_widths.size() || m_plot.ruled[next].shares <= m_plot.ruled[end].shares ? next
                                                                                                       : end;
            }
            const double spare = room - widthOf(first, end);
            const double wanted = std::accumulate(&unwrapped[first], &unwrapped[first] + (end - first), 1.0) -
                                  widthOf(first, end);
            for (qsizetype column = first; column < end; ++column) {
                m_widths[column] +=
                    (unwrapped[column] - m_widths[column]) * std::clamp(spare / wanted, 0.0, 1.0) +
                    std::max(spare - wanted, 0.0) / double(end - first);
            }
            m_blockEnds.append(end);
        }
    }

    double widthOf(qsizetype first, qsizetype end) const {
        return std::accumulate(m_widths.begin() + first, m_widths.begin() + end, 0.0);
    }

    double cellPadding() const { return m_isCompact ? 4 : 8; }

    StyledText cellText(const GridCell& cell) const {
        const bool isQuiet =
            !isLineLegend() && !m_plot.isText && !cell.isPlain && cell.tone == 0 && !cell.isStrong;
        const QColor colour = isQuiet ? m_sheet.theme.mutedText : m_sheet.theme.text;
        if (!m_isCompact) {
            return {cell.text, cell.isStrong ? TextStyle::BodyStrong : TextStyle::Body, colour};
        }
        // A narrow column has room for the figure alone: "+19.0% ✓" becomes "+19.0".
        return {m_plot.isInPercent ? cell.text.section(u'%', 0, 0) : cell.text,
                cell.isStrong ? TextStyle::SmallStrong : TextStyle::Small, colour};
    }

    /// A rotated column heading, wrapped to the shortest length at which its lines fit within `thickness`.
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
            const bool spans = row.cells.size() < m_plot.columns.size();
            for (const GridCell& cell : row.cells) {
                m_widestCell =
                    std::max(m_widestCell, spans ? 0 : type.width(cellText(cell)) + 1.5 * cellPadding());
            }
        }
        return std::ceil(std::max(least + cellPadding(), std::min(m_widestCell, 170.0))) + 1;
    }

    void putInColumn(const TextBlock& text, qsizetype first, qsizetype column, double top) {
        const double spare = m_widths[column] - text.width;
        const double indent = alignment(column) == Qt::AlignLeft    ? cellPadding()
                              : alignment(column) == Qt::AlignRight ? spare - (isRuled() ? 4 : 0)
                                                                    : spare / 2;
        m_sheet.put(text, m_cellsLeft + widthOf(first, column) + indent, top);
    }

    Qt::Alignment alignment(qsizetype column) const {
        const bool isText = isRuled() ? !m_plot.ruled[column].isNumeric : m_plot.isText;
        return isText ? Qt::AlignLeft : isLineLegend() || isRuled() ? Qt::AlignRight : Qt::AlignHCenter;
    }

    void layOutTurnedHeadings(qsizetype first, qsizetype end) {
        const TextBlock corner = m_sheet.type.wrap(m_sheet.muted(m_plot.isInPercent ? "In percent" : ""),
                                                   m_cellsLeft - m_sheet.left - 4);
        QList<TextBlock> headings;
        double height = corner.height;
        for (qsizetype column = first; column < end; ++column) {
            headings.append(turnedHeading(m_plot.columns[column], m_widths[column] - cellPadding()));
            height = std::max(height, std::ceil(headings.last().width));
        }
        m_sheet.y += height;
        m_sheet.put(corner, m_sheet.left, m_sheet.y - corner.height);
        for (qsizetype place = 0; place < headings.size(); ++place) {
            m_sheet.putTurned(headings[place], m_cellsLeft + (double(place) + 0.5) * m_widths[first],
                              m_sheet.y);
        }
    }

    void layOutLevelHeadings(qsizetype first, qsizetype end) {
        QList<TextBlock> headings;
        double height = 0;
        for (qsizetype column = first; column < end; ++column) {
            const QString& name = m_plot.columns[column];
            headings.append(m_sheet.type.wrap(isLineLegend() ? m_sheet.muted(name, TextStyle::Body)
                                                             : m_sheet.plain(name, TextStyle::BodyStrong),
                                              m_widths[column] - cellPadding(), alignment(column)));
            height = std::max(height, headings.last().height);
        }
        m_sheet.y += height;
        for (qsizetype place = 0; place < headings.size(); ++place) {
            putInColumn(headings[place], first, first + place, m_sheet.y - headings[place].height);
        }
    }

    void layOutBlock(qsizetype first, qsizetype end) {
        if (m_isCompact) {
            layOutTurnedHeadings(first, end);
        } else {
            layOutLevelHeadings(first, end);
        }
        m_sheet.y += 4;
        const auto rule = [&](double y, const QColor& colour) {
            m_sheet.rule({m_sheet.left, y}, {m_cellsLeft + widthOf(first, end), y}, colour);
        };
        if (isLineLegend() || isRuled()) {
            rule(m_sheet.y - 2, isLineLegend() ? m_sheet.theme.grid : m_sheet.theme.mutedText);
        }
        for (qsizetype row = 0; row < m_plot.rows.size(); ++row) {
            layOutRow(row, first, end);
            if (isRuled()) {
                rule(m_sheet.y, m_sheet.theme.grid);
            }
        }
    }

    void layOutRow(qsizetype index, qsizetype first, qsizetype end) {
        const GridRow& row = m_plot.rows[index];
        const bool spans = row.cells.size() < m_plot.columns.size();
        const QList<GridCell> cells = spans ? row.cells : row.cells.mid(first, end - first);
        const auto widthAt = [&](qsizetype place) {
            return spans ? widthOf(first, end) : m_widths[first + place];
        };
        QList<TextBlock> texts;
        double height = std::max(m_pitch, m_names[index].height + 4);
        for (const GridCell& cell : cells) {
            texts.append(m_sheet.type.wrap(cellText(cell),
                                           widthAt(texts.size()) - cellPadding() * (m_plot.isText ? 2 : 1),
                                           alignment(first + texts.size())));
            height = std::max(height, texts.last().height + (m_plot.isText ? 8 : 4));
        }
        const double middle = m_sheet.y + height / 2;
        if (isLineLegend()) {
            const QColor colour = inkColour(m_keys[index], m_sheet.theme);
            m_sheet.scene.patches.append({{m_sheet.left, std::round(middle) - 1, 20, 2}, colour});
            m_sheet.marker({m_sheet.left + 10, std::round(middle)}, m_keys[index].slot, colour);
        }
        m_sheet.putFrom(m_names[index], m_sheet.left + m_keyRoom, middle);
        m_sheet.scene.hits.append(
            {{m_sheet.left, m_sheet.y, m_cellsLeft - m_sheet.left, height}, row.target});
        for (qsizetype place = 0; place < texts.size(); ++place) {
            const GridCell& cell = cells[place];
            const QRectF rect(m_cellsLeft + widthOf(first, first + place), m_sheet.y, widthAt(place), height);
            if (!isLineLegend() && (!isRuled() || cell.tone != 0)) {
                m_sheet.scene.backdrops.append(
                    {rect.adjusted(1, 1, -1, -1), toneColour(cell.tone, m_sheet.theme)});
            }
            putInColumn(texts[place], first, first + place, middle - texts[place].height / 2);
            m_sheet.scene.hits.append({rect, cell.target});
        }
        m_sheet.y += height;
    }

    const GridPlot& m_plot;
    Sheet& m_sheet;
    const QList<Ink>& m_keys;
    double m_keyRoom;
    bool m_isCompact; ///< Narrow columns of small figures, under headings that read upward.
    QList<qsizetype> m_blockEnds;
    QList<double> m_widths;
    QList<TextBlock> m_names;
    double m_widestCell = 0;
    double m_cellsLeft = 0;
    double m_pitch = 0;
};

} // namespace

void layOutPlot(const GridPlot& plot, Sheet& sheet, const QList<Ink>& keys) {
    GridLayout roomy(plot, sheet, keys, false);
    if (roomy.blocks() > 1 && keys.isEmpty() && !plot.isText && plot.ruled.isEmpty()) {
        if (GridLayout compact(plot, sheet, keys, true); compact.blocks() < roomy.blocks()) {
            compact.layOut();
            return;
        }
    }
    roomy.layOut();
}

} // namespace benchloupe
