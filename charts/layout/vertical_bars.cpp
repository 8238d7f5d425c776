#include "charts/layout/bar_marks.h"
#include "charts/layout/layouts.h"

#include <cmath>

namespace benchloupe {
namespace {

/// Lays out vertical bars. If they do not fit side by side with horizontal labels, they continue in further
/// rows ("bands") on the same scale.
class VerticalBars {
public:
    VerticalBars(const BarPlot& plot, Sheet& sheet)
        : m_plot(plot), m_sheet(sheet), m_scale(valueScale(plot)) {
        for (const Bar& bar : plot.bars) {
            m_widestDetail = std::max(m_widestDetail, sheet.type.width(bar.detail, TextStyle::Small));
            m_widestNote = std::max(m_widestNote, sheet.type.width(bar.note, TextStyle::Small));
        }
    }

    void layOut() {
        // Ticks are chosen for an assumed height of 220, because the real one is not known yet: it depends on
        // the number of bands, which depends on the width of the ticks' labels.
        m_scale.place(0, 220, 40, tickStyle(m_plot));
        m_left = m_sheet.left + m_sheet.widestTick(m_scale) + 8;
        const QList<qsizetype> ends = bandEnds();
        m_height = m_sheet.stretched(ends.size() > 1 ? 130 : 200, ends.size(), 70, 900);
        qsizetype first = 0;
        for (const qsizetype end : ends) {
            m_sheet.y += first > 0 ? 14 : 0;
            layOutBand(first, end);
            first = end;
        }
    }

private:
    static constexpr double groupGap = 14;

    double leastSlot() const {
        Typesetter& type = m_sheet.type;
        double least = 36;
        for (const Bar& bar : m_plot.bars) {
            const QString name =
                m_plot.legendNamesBars ? QString() : barLabel(bar, m_sheet, TextStyle::Body).text;
            const double words = std::max(
                {type.longestWord(QString(name).replace("-", "- "), TextStyle::BodyStrong),
                 type.width(name, TextStyle::Body) / 4, type.width(bar.detail, TextStyle::Small) / 1.6,
                 type.width(bar.note + bar.absence.text(), TextStyle::Small) / 5});
            least = std::max({least, type.width(barValue(bar, m_sheet)), type.width(barChange(bar, m_sheet)),
                              std::min(words, 120.0)});
        }
        return least + 8;
    }

    QList<qsizetype> bandEnds() {
        const qsizetype count = m_plot.bars.size();
        const double room = m_sheet.right - m_left;
        const bool hasGroups = count > 0 && startsGroup(m_plot, 0);
        const auto most =
            std::max<qsizetype>(1, qsizetype(room / (leastSlot() + (hasGroups ? groupGap / 2 : 0))));
        const qsizetype bands = std::max<qsizetype>(1, (count + most - 1) / most);
        const qsizetype each = hasGroups ? most : (count + bands - 1) / bands;
        QList<qsizetype> ends;
        qsizetype fullest = 1;
        for (qsizetype first = 0; first < count; first = ends.last()) {
            const qsizetype limit = std::min(first + each, count);
            qsizetype end = limit;
            while (end > first && end < count && !startsGroup(m_plot, end)) {
                --end;
            }
            end = end > first ? end : limit;
            while (end > first + 1 && end < count && m_plot.bars[end].isDetail()) {
                --end;
            }
            ends.append(end);
            fullest = std::max(fullest, ends.last() - first);
        }
        m_slot = room / double(fullest);
        return ends;
    }

    /// The width for each bar. Grouped bars get slightly less, which leaves a gap between groups.
    double slotWidth(qsizetype groupSize, bool isGrouped) const {
        const double close = m_slot - groupGap / double(std::max<qsizetype>(groupSize, 2));
        return isGrouped ? std::min(close, 150.0) : m_slot;
    }

    void layOutBand(qsizetype first, qsizetype end) {
        const bool hasChanges =
            std::ranges::any_of(m_plot.bars, [](const Bar& bar) { return !bar.changeText.isEmpty(); });
        const double top = m_sheet.y;
        const double ceiling = top + (hasChanges ? 36 : 20);
        Panel panel{.valuesRunAcross = false, .values = m_scale};
        panel.keys = Scale::ofPixels(m_left, m_sheet.right);
        panel.values.from = ceiling + m_height;
        panel.values.to = ceiling;
        panel.thickness =
            2 * std::round(std::min(slotWidth(2, !m_plot.bars[first].group.isEmpty()) * 0.4, 55.0));
        m_sheet.labelTicksLeftOf(panel.values, m_left - 8);

        struct Group {
            QString name;
            double centre;
            double width;
        };
        QList<Group> groups;
        QList<std::pair<QRectF, const Bar*>> columns;
        double bottom = panel.values.from;
        for (qsizetype start = first; start < end;) {
            qsizetype stop = start + 1;
            while (stop < end && !startsGroup(m_plot, stop)) {
                ++stop;
            }
            const auto size = double(stop - start);
            const Group group{m_plot.bars[start].group, m_left + (double(start - first) + size / 2) * m_slot,
                              size * m_slot};
            const double slot = slotWidth(stop - start, !group.name.isEmpty());
            for (qsizetype index = start; index < stop; ++index) {
                const double centre = group.centre + (double(index - start) + 0.5 - size / 2) * slot;
                bottom = std::max(bottom, layOutColumn(m_plot.bars[index], centre, slot, panel));
                columns.append({QRectF(centre - slot / 2, top, slot, 0), &m_plot.bars[index]});
            }
            groups.append(group);
            start = stop;
        }
        for (auto& [rect, bar] : columns) {
            rect.setBottom(bottom + 2);
            m_sheet.scene.hits.append({rect, bar->target});
            if (bar->isHighlighted) {
                m_sheet.highlight(rect, bar->ink);
            }
        }
        m_sheet.y = bottom + 2;
        for (const Group& group : groups) {
            const TextBlock name = m_sheet.type.wrap(m_sheet.plain(group.name, TextStyle::LabelStrong),
                                                     group.width - 8, Qt::AlignHCenter);
            m_sheet.putCentred(name, group.centre, bottom + 4);
            m_sheet.y = std::max(m_sheet.y, bottom + 4 + name.height);
        }
        finishBarPanel(m_plot, panel, m_sheet);
    }

    /// The lines of a bar's note. If any bar's note is too wide, all are split at their commas, so that
    /// corresponding figures line up.
    static QStringList linesOf(QString text, bool allFit) {
        return allFit ? QStringList{text} : text.replace(" · ", ", ").split(", ");
    }

    /// Lays out one bar with its texts. Returns the y of the bottom of the text below it.
    double layOutColumn(const Bar& bar, double centre, double slot, Panel& panel) {
        if (bar.value) {
            addBarMarks(m_plot, bar, std::round(centre), panel, m_sheet);
            const double peak = std::max({*bar.value, bar.whisker ? bar.whisker->high : *bar.value,
                                          bar.box ? bar.box->maximum : *bar.value,
                                          m_plot.isDistribution ? *bar.value : panel.values.origin()});
            double above = std::floor(panel.values.pixel(peak)) - 4;
            for (const StyledText& text : {barValue(bar, m_sheet), barChange(bar, m_sheet)}) {
                const TextBlock block = m_sheet.type.line(text);
                above -= block.height;
                m_sheet.putCentred(block, centre, above);
            }
        }
        double below = panel.values.from + 8;
        const StyledText name =
            m_plot.legendNamesBars ? StyledText() : barLabel(bar, m_sheet, TextStyle::Body);
        const QStringList details =
            linesOf(bar.detail, m_widestDetail <= slot - 6) + linesOf(bar.note, m_widestNote <= slot - 6);
        QList<StyledText> texts{name, m_sheet.muted(bar.price), m_sheet.plain(bar.callout, TextStyle::Small)};
        for (const QString& text : details + QStringList{bar.absence.text()}) {
            texts.append(m_sheet.muted(text));
        }
        for (const StyledText& text : texts) {
            const TextBlock block = m_sheet.type.wrap(text, slot - 6, Qt::AlignHCenter);
            m_sheet.putCentred(block, centre, below);
            below += block.height;
        }
        return below;
    }

    const BarPlot& m_plot;
    Sheet& m_sheet;
    Scale m_scale;
    double m_widestDetail = 0;
    double m_widestNote = 0;
    double m_left = 0;
    double m_slot = 0;
    double m_height = 0;
};

} // namespace

void layOutVerticalBars(const BarPlot& plot, Sheet& sheet) {
    VerticalBars(plot, sheet).layOut();
}

} // namespace benchloupe
