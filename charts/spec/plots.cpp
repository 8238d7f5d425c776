#include "charts/spec/plots.h"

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

void Extent::add(const std::optional<Interval>& interval) {
    if (interval) {
        add(interval->low);
        add(interval->high);
    }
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

} // namespace benchloupe
