#include "charts/layout/bar_columns.h"
#include "charts/layout/bar_marks.h"
#include "charts/layout/layouts.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace benchloupe {
namespace {

class HorizontalBars {
public:
    HorizontalBars(const BarPlot& plot, Sheet& sheet)
        : m_plot(plot), m_sheet(sheet), m_columns(barColumns(plot, sheet)) {}

    void layOut() {
        const qsizetype count = m_plot.bars.size();
        const qsizetype rows = count - std::ranges::count_if(m_plot.bars, &Bar::isDetail);
        const double natural = m_plot.isDistribution ? 34 : rows <= 6 ? 32 : rows <= 12 ? 27 : 23;
        m_pitch = m_sheet.stretched(natural, rows, m_columns.figuresFollowBars ? 20 : 18, 72);
        m_panel.thickness = m_pitch - 2 * std::round(m_pitch * (m_plot.legendNamesBars ? 0.05 : 0.11));
        m_panel.values = valueScale(m_plot);
        // Bars that extend to the left need a gap, so that they do not touch the names.
        const bool pointsLeft = m_panel.values.origin() > m_panel.values.range.low;
        m_panel.values.place(m_columns.plotLeft + (pointsLeft ? 8 : 0), m_columns.plotRight, 84,
                             tickStyle(m_plot));
        const bool hasAxis = (m_plot.hasAxis && !m_columns.figuresFollowBars) || m_plot.isLogarithmic;
        if (!hasAxis) {
            m_panel.values.ticks.clear();
        }

        const double top = m_sheet.y;
        for (qsizetype first = 0; first < count;) {
            qsizetype end = first + 1;
            while (end < count && !startsGroup(m_plot, end)) {
                ++end;
            }
            m_sheet.y += first > 0 ? 12 : 0;
            layOutGroup(first, end);
            first = end;
        }
        m_sheet.y += 2;
        if (std::ranges::none_of(m_plot.bars, [](const Bar& bar) { return bar.value.has_value(); })) {
            return;
        }
        m_panel.keys = Scale::ofPixels(top - 2, m_sheet.y);
        if (hasAxis || pointsLeft || !m_columns.figuresFollowBars) {
            finishBarPanel(m_plot, m_panel, m_sheet);
        } else {
            m_sheet.scene.panels.append(m_panel);
        }
        if (hasAxis) {
            m_sheet.labelTicksBelow(m_panel.values);
        }
    }

private:
    TextBlock nameBeside(const Bar& bar) const {
        return m_columns.namesStandAbove
                   ? TextBlock()
                   : m_sheet.type.wrap(rowName(m_plot, bar, m_sheet), m_columns.nameWidth, Qt::AlignRight);
    }

    void layOutGroup(qsizetype first, qsizetype end) {
        const Bar& head = m_plot.bars[first];
        if (!head.group.isEmpty() && (!m_plot.legendNamesBars || m_columns.namesStandAbove)) {
            m_sheet.paragraph(m_sheet.plain(head.group, TextStyle::LabelStrong));
            m_sheet.y += 2;
        }
        const TextBlock name = m_plot.legendNamesBars ? nameBeside(head) : TextBlock();
        const double spare = std::ceil(std::max(0.0, name.height - double(end - first) * m_pitch) / 2);
        const double top = m_sheet.y;
        m_sheet.y += spare;
        for (qsizetype index = first; index < end;) {
            const qsizetype next = std::find_if_not(m_plot.bars.begin() + index + 1,
                                                    m_plot.bars.begin() + end, std::mem_fn(&Bar::isDetail)) -
                                   m_plot.bars.begin();
            layOutRun(m_plot.bars[index], m_plot.bars.mid(index + 1, next - index - 1));
            index = next;
        }
        m_sheet.y += spare;
        m_sheet.putUpTo(name, m_columns.nameRight, (top + m_sheet.y) / 2);
    }

    void layOutRun(const Bar& bar, const QList<Bar>& details) {
        const double top = m_sheet.y;
        const qsizetype hitsAbove = m_sheet.scene.hits.size();
        layOutRow(bar, m_plot.nestsDetails ? details : QList<Bar>());
        for (const Bar& detail : m_plot.nestsDetails ? QList<Bar>() : details) {
            const double detailTop = m_sheet.y;
            layOutRow(detail, {});
            m_sheet.scene.hits.append(
                {{m_sheet.left, detailTop, m_sheet.width(), m_sheet.y - detailTop}, detail.target});
        }
        m_sheet.y += details.isEmpty() || m_plot.nestsDetails ? 0 : 5;
        const QRectF row(m_sheet.left - 6, top, m_sheet.width() + 12, m_sheet.y - top);
        if (bar.isHighlighted) {
            m_sheet.highlight(row, m_sheet.isClean ? Ink() : bar.ink);
        }
        m_sheet.scene.hits.insert(hitsAbove, {row, bar.target});
    }

    /// Draws the detail bars inside `bar`. Returns the texts ("1% low 48") of those whose value did not fit
    /// inside.
    QStringList nestDetails(const Bar& bar, const QList<Bar>& details, double middle) {
        const Scale& scale = m_panel.values;
        QStringList unplaced;
        for (qsizetype index = 0; index < details.size(); ++index) {
            const Bar& detail = details[index];
            if (!detail.value) {
                continue;
            }
            const QColor colour = inkColour(detail.ink, m_sheet.theme);
            m_panel.bars.append({middle, *detail.value, colour});
            const TextBlock figure =
                m_sheet.type.line({detail.valueText, TextStyle::Small, legibleOn(colour)});
            const double right =
                scale.pixel(std::min(*detail.value, bar.whisker ? bar.whisker->low : *detail.value)) - 6;
            if (right - figure.width >= scale.pixel(details.value(index + 1).value.value_or(0)) + 4) {
                m_sheet.putUpTo(figure, right, middle);
            } else {
                unplaced.append(detail.metric + ' ' + detail.valueText);
            }
        }
        return unplaced;
    }

    /// Places the bar's value and change. Returns the x at which the free space after the bar begins.
    double putFigures(const Bar& bar, double middle) {
        const TextBlock value = m_sheet.type.line(barValue(bar, m_sheet));
        const TextBlock change = m_sheet.type.line(barChange(bar, m_sheet));
        const Interval ends = bar.whisker.value_or(Interval{*bar.value, *bar.value});
        const double after =
            m_panel.values.pixel(std::max({ends.high, *bar.value, m_panel.values.origin()})) + 7;
        const double changeRoom = change.width > 0 && !m_plot.changesHaveColumn ? change.width + 10 : 0;
        if (!m_columns.figuresFollowBars) {
            m_sheet.putUpTo(value, m_columns.valueRight, middle);
            m_sheet.putUpTo(change, m_columns.changeRight, middle);
            return after;
        }
        const double start = *bar.value >= 0 ? after
                                             : m_panel.values.pixel(std::min(ends.low, *bar.value)) - 7 -
                                                   value.width - changeRoom;
        m_sheet.putFrom(value, start, middle);
        m_sheet.putFrom(change,
                        m_plot.changesHaveColumn ? m_sheet.right - change.width : start + value.width + 10,
                        middle);
        return std::max(after, start + value.width + changeRoom + 10);
    }

    double endOfFreeRoom() const {
        return m_columns.figuresFollowBars ? m_columns.valueRight : m_columns.plotRight;
    }

    /// Places the user's callout after the bar, joined by a short line, or below the bar if it does not fit.
    /// Returns the x at which the free space then begins.
    double putCallout(const Bar& bar, QPointF after, double below) {
        constexpr double leader = 22;
        const StyledText words = m_sheet.plain(bar.callout, TextStyle::Body);
        const TextBlock line = m_sheet.type.line(words);
        if (line.pieces.isEmpty()) {
            return after.x();
        }
        if (after.x() + leader + line.width <= endOfFreeRoom()) {
            m_sheet.rule(after - QPointF(3, 0), after + QPointF(leader - 6, 0), m_sheet.theme.axis);
            m_sheet.putFrom(line, after.x() + leader, after.y());
            return after.x() + leader + line.width + 10;
        }
        const double left = m_columns.plotLeft + leader;
        const TextBlock block = m_sheet.type.wrap(words, m_sheet.right - left);
        const double top = std::max(below, m_sheet.y - 2);
        m_sheet.rule({left - 14, below}, {left - 14, top + 8}, m_sheet.theme.axis);
        m_sheet.rule({left - 14, top + 8}, {left - 5, top + 8}, m_sheet.theme.axis);
        m_sheet.put(block, left, top);
        m_sheet.y = top + block.height + 4;
        return after.x();
    }

    /// Places a note inside its bar or after it. Returns false if it fits in neither place.
    bool putNoteInLine(const Bar& bar, const QString& note, bool isBarFree, QPointF after) {
        if (m_plot.isDistribution || (m_plot.reference && !m_columns.figuresFollowBars) || *bar.value < 0) {
            return false;
        }
        const Scale& scale = m_panel.values;
        const double width = m_sheet.type.width(note, TextStyle::Small);
        const double start = scale.pixel(scale.origin()) + 7;
        if (isBarFree && start + width + 6 <=
                             scale.pixel(std::min(bar.whisker ? bar.whisker->low : *bar.value, *bar.value))) {
            const QColor colour = legibleOn(barColour(bar.ink, bar.isPale, m_sheet.theme));
            m_sheet.putFrom(m_sheet.type.line({note, TextStyle::Small, colour}), start, after.y());
            return true;
        }
        if (after.x() + width <= endOfFreeRoom()) {
            m_sheet.putFrom(m_sheet.type.line(m_sheet.muted(note)), after.x(), after.y());
            return true;
        }
        return false;
    }

    void layOutRow(const Bar& bar, const QList<Bar>& nested) {
        const TextBlock name = m_plot.legendNamesBars ? TextBlock() : nameBeside(bar);
        if (m_columns.namesStandAbove && !m_plot.legendNamesBars) {
            const TextBlock above = m_sheet.type.wrap(
                {rowName(m_plot, bar, m_sheet), m_sheet.muted(bar.price, TextStyle::Label)}, m_sheet.width());
            m_sheet.put(above, m_sheet.left, m_sheet.y + 3);
            m_sheet.y += above.height + 2;
        }
        const double textLeft = m_columns.plotLeft + 7;
        const TextBlock absence =
            m_sheet.type.wrap(m_sheet.muted(bar.absence.text(), TextStyle::Body), m_sheet.right - textLeft);
        const double thickness = bar.isDetail() ? 10 : m_panel.thickness;
        const double height = bar.isDetail() ? std::max({16.0, name.height, absence.height}) + 2
                                             : std::max(m_pitch, std::max(name.height, absence.height) + 6);
        const double middle = m_sheet.y + std::floor((height - thickness) / 2) + thickness / 2;
        m_sheet.putUpTo(name, m_columns.nameRight, middle);
        m_sheet.putUpTo(m_sheet.type.line(m_sheet.muted(m_columns.namesStandAbove ? QString() : bar.price)),
                        m_columns.priceRight, middle);
        m_sheet.putFrom(absence, textLeft, middle);
        m_sheet.y += height;
        if (!bar.value) {
            return;
        }

        addBarMarks(m_plot, bar, middle, m_panel, m_sheet);
        QStringList notes = nestDetails(bar, nested, middle) << bar.note;
        const double rowBottom = m_sheet.y;
        const double after = putCallout(bar, {putFigures(bar, middle), middle}, middle + thickness / 2);
        if (m_columns.detailsHaveColumn) {
            m_sheet.putUpTo(m_sheet.type.line(m_sheet.muted(bar.detail)), m_sheet.right, middle);
        } else {
            notes.prepend(bar.detail);
        }
        const QString note = joinedWords(notes);
        if (!note.isEmpty() &&
            !putNoteInLine(bar, note, nested.isEmpty() && !bar.isDetail(), {after, middle})) {
            const TextBlock below = m_sheet.type.wrap(m_sheet.muted(note), m_sheet.right - textLeft);
            const double noteTop =
                m_sheet.y > rowBottom ? m_sheet.y - 2 : std::ceil(middle + std::max(thickness / 2, 7.0)) + 1;
            m_sheet.put(below, textLeft, noteTop);
            m_sheet.y = std::max(m_sheet.y, noteTop + below.height + 2);
        }
    }

    const BarPlot& m_plot;
    Sheet& m_sheet;
    BarColumns m_columns;
    Panel m_panel;
    double m_pitch = 0;
};

} // namespace

void layOutHorizontalBars(const BarPlot& plot, Sheet& sheet) {
    HorizontalBars(plot, sheet).layOut();
}

} // namespace benchloupe
