#include "charts/spec/plots.h"

#include <QDateTime>
#include <QLocale>
#include <QTimeZone>

#include <algorithm>
#include <cmath>

namespace benchloupe {

QString Absence::heading() const {
    static const QStringList headings = {"",          "Not run",        "Failed",
                                         "Not shown", "Not normalized", "No baseline in this group"};
    return kind == Kind::Words ? reason : headings[int(kind)];
}

QString Absence::text() const {
    return kind == Kind::Words || reason.isEmpty() ? heading() : heading() + ": " + reason;
}

void Extent::add(double value) {
    if (std::isnan(value)) {
        return;
    }
    value = std::clamp(value, -largestOnAxis, largestOnAxis);
    m_interval = m_interval ? Interval{std::min(m_interval->low, value), std::max(m_interval->high, value)}
                            : Interval{value, value};
}

Interval spanOf(const BarPlot& plot) {
    if (plot.wholeSpan) {
        return *plot.wholeSpan;
    }
    Extent extent;
    const auto add = [&](double value) {
        if (!plot.isLogarithmic || value > 0) {
            extent.add(value);
        }
    };
    for (const Bar& bar : plot.bars) {
        if (bar.value) {
            add(*bar.value);
        }
        if (bar.value && bar.whisker) {
            // A wide whisker must not push the axis of positive amounts below zero.
            const bool staysPositive = *bar.value >= 0 && plot.axisUnit == AxisUnit::Number;
            add(staysPositive ? std::max(bar.whisker->low, 0.0) : bar.whisker->low);
            add(bar.whisker->high);
        }
        if (bar.box) {
            add(bar.box->minimum);
            add(bar.box->maximum);
        }
    }
    if (plot.reference) {
        add(*plot.reference);
    }
    return extent.interval();
}

Interval spanOfSeries(const LinePlot& plot) {
    const bool isTimed =
        std::ranges::any_of(plot.lines, [](const Line& line) { return !line.positions.isEmpty(); });
    Interval span = isTimed ? Interval{0, 0.01} : Interval{1, 2};
    for (const Line& line : plot.lines) {
        span.high = std::max(span.high, line.positions.isEmpty() ? double(isTimed ? 0 : line.values.size())
                                                                 : line.positions.last());
    }
    return span;
}

QList<AxisTick> historyTicks(const HistoryPlot& plot, Interval shown, int count) {
    QList<AxisTick> ticks;
    const double least = (shown.high - shown.low) / std::max(count, 1);
    if (!plot.isDated) {
        for (qsizetype at = 0; at < plot.positions.size(); ++at) {
            if (shown.contains(plot.positions[at]) &&
                (ticks.isEmpty() || plot.positions[at] - ticks.last().position >= least)) {
                const QString& name = plot.names[at];
                ticks.append({plot.positions[at], name.size() > 16 ? "…" + name.right(15) : name});
            }
        }
        return ticks;
    }
    constexpr double day = 86'400;
    const auto firstOf = [](std::initializer_list<int> steps, double atLeast) {
        const auto* found = std::ranges::find_if(steps, [=](int step) { return step >= atLeast; });
        return found != steps.end() ? *found : 0;
    };
    const int minutes =
        firstOf({1, 5, 15, 30, 60, 180, 360, 720, 1440, 2880, 5760, 10'080, 20'160}, least / 60);
    const int months = std::max(firstOf({1, 2, 3, 6}, least / (30 * day)),
                                least > 180 * day ? 12 * int(std::ceil(least / (365 * day))) : 0);
    const QDate first = QDateTime::fromSecsSinceEpoch(qint64(shown.low), QTimeZone::utc()).date();
    QDateTime tick(minutes > 0 ? first : QDate(first.year(), 1, 1), QTime(0, 0), QTimeZone::utc());
    const QString form = minutes == 0     ? (months < 12 ? "MMM yyyy" : "yyyy")
                         : minutes < 1440 ? "d MMM HH:mm"
                                          : "d MMM yyyy";
    for (; tick.isValid() && double(tick.toSecsSinceEpoch()) <= shown.high;
         tick = minutes > 0 ? tick.addSecs(60LL * minutes) : tick.addMonths(months)) {
        if (const auto position = double(tick.toSecsSinceEpoch()); position >= shown.low) {
            ticks.append({position, QLocale::c().toString(tick, form)});
        }
    }
    return ticks;
}

ScatterAxis ScatterAxis::zoomed(double from, double to, double factor, const ScatterAxis& whole) const {
    constexpr double deepestZoom = 1e4;
    const auto straightened = [&](const std::optional<Interval>& ends) {
        const Interval known = ends.value_or(Interval{1, 2});
        return isLogarithmic ? Interval{std::log(known.low), std::log(known.high)} : known;
    };
    const auto [low, high] = straightened(range);
    const auto [least, most] = straightened(whole.range);
    if (high - low >= (most - least) * factor) {
        return whole;
    }
    const double length = std::max((high - low) / factor, (most - least) / deepestZoom);
    const double start = std::clamp(low + from * (high - low) - to * length, least, most - length);
    return {isLogarithmic ? Interval{std::exp(start), std::exp(start + length)}
                          : Interval{start, start + length},
            isLogarithmic, ticks};
}

} // namespace benchloupe
