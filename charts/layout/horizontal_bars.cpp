#include "charts/layout/bar_marks.h"
#include "charts/layout/layouts.h"

#include <cmath>

namespace benchloupe {
namespace {

/// Columns from left to right: names, bars, values, changes and details.
class HorizontalBars {
public:
    HorizontalBars(const BarPlot& plot, Sheet& sheet) : m_plot(plot), m_sheet(sheet) {}

    void layOut() {
        chooseColumns();
        const qsizetype count = m_plot.bars.size();
        const double natural = m_plot.isDistribution ? 34 : count <= 6 ? 32 : count <= 12 ? 27 : 23;
        m_pitch = m_sheet.stretched(natural, count, 18, 72);
        m_panel.thickness = m_pitch - 2 * std::round(m_pitch * (m_plot.legendNamesBars ? 0.05 : 0.11));
        m_panel.values = valueScale(m_plot);
        // A mark that points at the names must not touch them.
        const bool pointsLeft = m_panel.values.origin() > m_panel.values.range.low;
        m_panel.values.place(m_plotLeft + (pointsLeft ? 8 : 0), m_plotRight, 84, tickStyle(m_plot));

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
        if (m_hasValues) {
            m_panel.keys = Scale::ofPixels(top - 2, m_sheet.y);
            finishBarPanel(m_plot, m_panel, m_sheet);
            m_sheet.labelTicksBelow(m_panel.values);
        }
    }

private:
    static constexpr double gap = 14;

    StyledText nameOf(const Bar& bar) const {
        return m_plot.legendNamesBars ? m_sheet.plain(bar.group, TextStyle::LabelStrong)
                                      : barLabel(bar, m_sheet, TextStyle::Label);
    }

    template <typename TextOf>
    double widest(const TextOf& textOf) const {
        double width = 0;
        for (const Bar& bar : m_plot.bars) {
            const StyledText text = textOf(bar);
            width = std::max(width, m_sheet.type.width(text.text, text.style));
        }
        return std::ceil(width);
    }

    double heightOfNames(double room) const {
        double height = 0;
        for (const Bar& bar : m_plot.bars) {
            height += m_sheet.type.wrap(nameOf(bar), room).height;
        }
        return height;
    }

    void chooseColumns() {
        const auto column = [](double width) { return width > 0 ? width + gap : 0; };
        const double names = widest([&](const Bar& bar) { return nameOf(bar); });
        const double values = column(widest([&](const Bar& bar) { return barValue(bar, m_sheet); }));
        const double changes = column(widest([&](const Bar& bar) { return barChange(bar, m_sheet); }));
        double details = column(widest([&](const Bar& bar) { return m_sheet.muted(bar.detail); }));

        const double whole = m_sheet.width();
        const double usualRoom = std::clamp((whole - values - changes) * 0.42, 60.0, whole * 0.32);
        // Very long names get a little more where that saves lines.
        const double nameRoom =
            names > 1.9 * usualRoom && heightOfNames(usualRoom * 1.25) < 0.8 * heightOfNames(usualRoom)
                ? usualRoom * 1.25
                : usualRoom;
        m_detailsHaveColumn = whole - std::min(names, nameRoom) - values - changes - details >= whole * 0.33;
        details = m_detailsHaveColumn ? details : 0;
        m_nameWidth = 0;
        for (const Bar& bar : m_plot.bars) {
            m_nameWidth = std::max(
                m_nameWidth, names <= nameRoom ? names : m_sheet.type.wrap(nameOf(bar), nameRoom).width);
            m_hasValues = m_hasValues || bar.value;
        }
        m_plotLeft = std::ceil(m_sheet.left + m_nameWidth) + 10;
        m_changeRight = m_sheet.right - details;
        m_valueRight = m_changeRight - changes;
        m_plotRight = std::max(m_valueRight - values, m_plotLeft + 10);
    }

    void layOutGroup(qsizetype first, qsizetype end) {
        const Bar& head = m_plot.bars[first];
        if (!m_plot.legendNamesBars) {
            if (!head.group.isEmpty()) {
                m_sheet.paragraph(m_sheet.plain(head.group, TextStyle::LabelStrong));
                m_sheet.y += 2;
            }
            for (qsizetype index = first; index < end; ++index) {
                const Bar& bar = m_plot.bars[index];
                layOutRow(bar, m_sheet.type.wrap(nameOf(bar), m_nameWidth, Qt::AlignRight));
            }
            return;
        }
        const TextBlock name = m_sheet.type.wrap(nameOf(head), m_nameWidth, Qt::AlignRight);
        const double spare = std::ceil(std::max(0.0, name.height - double(end - first) * m_pitch) / 2);
        const double top = m_sheet.y;
        m_sheet.y += spare;
        for (qsizetype index = first; index < end; ++index) {
            layOutRow(m_plot.bars[index], {});
        }
        m_sheet.y += spare;
        m_sheet.putUpTo(name, m_plotLeft - 10, (top + m_sheet.y) / 2);
    }

    /// Puts a note inside its bar or after it, if it fits there.
    bool putNoteInLine(const Bar& bar, const QString& note, double middle) {
        if (m_plot.isDistribution || m_plot.reference || *bar.value < 0) {
            return false;
        }
        const Scale& scale = m_panel.values;
        const Interval ends = bar.whisker.value_or(Interval{*bar.value, *bar.value});
        const double width = m_sheet.type.width(note, TextStyle::Small);
        const double start = scale.pixel(scale.origin()) + 7;
        if (start + width + 6 <= scale.pixel(std::min(ends.low, *bar.value))) {
            const QColor colour = legibleOn(barColour(bar.ink, bar.isPale, m_sheet.theme));
            m_sheet.putFrom(m_sheet.type.line({note, TextStyle::Small, colour}), start, middle);
            return true;
        }
        const double after = scale.pixel(std::max(ends.high, *bar.value)) + 7;
        if (after + width <= m_plotRight) {
            m_sheet.putFrom(m_sheet.type.line(m_sheet.muted(note)), after, middle);
            return true;
        }
        return false;
    }

    void layOutRow(const Bar& bar, const TextBlock& name) {
        const double top = m_sheet.y;
        const double textRoom = m_sheet.right - m_plotLeft - 7;
        const TextBlock absence =
            m_sheet.type.wrap(m_sheet.muted(bar.absence.text(), TextStyle::Body), textRoom);
        const double height = std::max(m_pitch, std::max(name.height, absence.height) + 6);
        const double middle = top + std::floor((height - m_panel.thickness) / 2) + m_panel.thickness / 2;
        m_sheet.putUpTo(name, m_plotLeft - 10, middle);
        m_sheet.putFrom(absence, m_plotLeft + 7, middle);
        m_sheet.y += height;

        if (bar.value) {
            addBarMarks(m_plot, bar, middle, m_panel, m_sheet);
            m_sheet.putUpTo(m_sheet.type.line(barValue(bar, m_sheet)), m_valueRight, middle);
            m_sheet.putUpTo(m_sheet.type.line(barChange(bar, m_sheet)), m_changeRight, middle);
            QStringList notes{bar.note};
            if (m_detailsHaveColumn) {
                m_sheet.putUpTo(m_sheet.type.line(m_sheet.muted(bar.detail)), m_sheet.right, middle);
            } else {
                notes.prepend(bar.detail);
            }
            notes.removeAll(QString());
            const QString note = notes.join(" · ");
            if (!note.isEmpty() && !putNoteInLine(bar, note, middle)) {
                const TextBlock below = m_sheet.type.wrap(m_sheet.muted(note), textRoom);
                const double noteTop = std::ceil(middle + m_panel.thickness / 2) + 1;
                m_sheet.put(below, m_plotLeft + 7, noteTop);
                m_sheet.y = std::max(m_sheet.y, noteTop + below.height + 2);
            }
        }
        const QRectF row(m_sheet.left - 6, top, m_sheet.width() + 12, m_sheet.y - top);
        if (bar.isHighlighted) {
            m_sheet.highlight(row, bar.ink);
        }
        m_sheet.scene.hits.append({row, bar.target});
    }

    const BarPlot& m_plot;
    Sheet& m_sheet;
    Panel m_panel;
    double m_pitch = 0;
    double m_nameWidth = 0;
    double m_plotLeft = 0;
    double m_plotRight = 0;
    double m_valueRight = 0;
    double m_changeRight = 0;
    bool m_detailsHaveColumn = true;
    bool m_hasValues = false;
};

} // namespace

void layOutHorizontalBars(const BarPlot& plot, Sheet& sheet) {
    HorizontalBars(plot, sheet).layOut();
}

} // namespace benchloupe
