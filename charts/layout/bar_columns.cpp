#include "charts/layout/bar_columns.h"

#include "charts/layout/bar_marks.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

class ColumnFitter {
public:
    ColumnFitter(const BarPlot& plot, Sheet& sheet)
        : m_plot(plot), m_bars(plot.wholeBars.isEmpty() ? plot.bars : plot.wholeBars), m_sheet(sheet),
          m_names(widest([&](const Bar& bar) { return rowName(plot, bar, sheet); })),
          m_prices(column(widest([&](const Bar& bar) { return sheet.muted(bar.price); }))) {}

    BarColumns full() const {
        const double values = column(widest([&](const Bar& bar) { return barValue(bar, m_sheet); }));
        const double changes = column(widest([&](const Bar& bar) { return barChange(bar, m_sheet); }));
        const double details = column(widest([&](const Bar& bar) { return m_sheet.muted(bar.detail); }));
        const double whole = m_sheet.width();
        const double usualRoom = std::clamp((whole - values - changes - m_prices) * 0.42, 60.0, whole * 0.32);
        // Very long names get 25% more width if that saves over a fifth of their lines.
        const double nameRoom =
            m_names > 1.9 * usualRoom && heightOfNames(usualRoom * 1.25) < 0.8 * heightOfNames(usualRoom)
                ? usualRoom * 1.25
                : usualRoom;
        BarColumns columns = withNamesIn(nameRoom);
        columns.detailsHaveColumn =
            whole - std::min(m_names, nameRoom) - m_prices - values - changes - details >= whole * 0.33;
        columns.changeRight = m_sheet.right - (columns.detailsHaveColumn ? details : 0);
        columns.valueRight = columns.changeRight - changes;
        columns.plotRight = std::max(columns.valueRight - values, columns.plotLeft + 10);
        return columns;
    }

    BarColumns clean() const {
        constexpr double leastShareOfBars = 0.62;
        double before = 0;
        double after = 0;
        const double changes =
            m_plot.changesHaveColumn
                ? column(widest([&](const Bar& bar) { return barChange(bar, m_sheet); })) + 10
                : 0;
        for (const Bar& bar : m_bars) {
            double& room = bar.value < 0.0 && bar.value ? before : after;
            room = std::max(room, std::ceil(widthOf(barValue(bar, m_sheet)) +
                                            (changes > 0 ? 0 : column(widthOf(barChange(bar, m_sheet))))) +
                                      7);
        }
        const double nameRoom = m_sheet.width() - leastShareOfBars * (m_sheet.right + m_sheet.left) - before -
                                after - m_prices - 10;
        const bool areCramped =
            m_names > nameRoom && (nameRoom < 60 || std::ranges::any_of(m_bars, [&](const Bar& bar) {
                                       const StyledText name = rowName(m_plot, bar, m_sheet);
                                       return m_sheet.type.longestWord(name.text, name.style) > nameRoom ||
                                              m_sheet.type.wrap(name, nameRoom).pieces.size() > 2;
                                   }));
        BarColumns columns = areCramped ? BarColumns{.plotLeft = m_sheet.left, .namesStandAbove = true}
                                        : withNamesIn(nameRoom);
        columns.figuresFollowBars = true;
        columns.plotLeft += before;
        columns.valueRight = m_sheet.right - changes;
        columns.plotRight = std::max(columns.valueRight - after, columns.plotLeft + 10);
        return columns;
    }

private:
    static double column(double width) { return width > 0 ? width + 14 : 0; }
    double widthOf(const StyledText& text) const { return m_sheet.type.width(text); }

    template <typename TextOf>
    double widest(const TextOf& textOf) const {
        double width = 0;
        for (const Bar& bar : m_bars) {
            width = std::max(width, bar.isDetail() && m_plot.nestsDetails ? 0 : widthOf(textOf(bar)));
        }
        return std::ceil(width);
    }

    double heightOfNames(double room) const {
        double height = 0;
        for (const Bar& bar : m_bars) {
            height += m_sheet.type.wrap(rowName(m_plot, bar, m_sheet), room).height;
        }
        return height;
    }

    BarColumns withNamesIn(double room) const {
        BarColumns columns{.nameWidth = m_names <= room ? m_names : 0};
        for (const Bar& bar : m_names <= room ? QList<Bar>() : m_bars) {
            columns.nameWidth =
                std::max(columns.nameWidth, m_sheet.type.wrap(rowName(m_plot, bar, m_sheet), room).width);
        }
        columns.nameRight = std::ceil(m_sheet.left + columns.nameWidth);
        columns.priceRight = columns.nameRight + m_prices;
        columns.plotLeft = columns.priceRight + 10;
        return columns;
    }

    const BarPlot& m_plot;
    const QList<Bar>& m_bars;
    Sheet& m_sheet;
    double m_names;
    double m_prices;
};

} // namespace

BarColumns barColumns(const BarPlot& plot, Sheet& sheet) {
    const ColumnFitter fitter(plot, sheet);
    return sheet.isClean && !plot.isDistribution ? fitter.clean() : fitter.full();
}

StyledText rowName(const BarPlot& plot, const Bar& bar, const Sheet& sheet) {
    return plot.legendNamesBars ? sheet.plain(bar.group, TextStyle::LabelStrong)
                                : barLabel(bar, sheet, TextStyle::Label);
}

} // namespace benchloupe
