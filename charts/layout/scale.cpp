#include "charts/layout/scale.h"

#include "models/text/number_text.h"

#include <cmath>

namespace benchloupe {
namespace {

// Far smaller than any real measurement, yet large enough that dividing by it does not overflow.
constexpr double smallestOnAxis = 1e-150;

double roundStep(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double multiple : {1.0, 2.0, 5.0}) {
        if (multiple * power >= least) {
            return multiple * power;
        }
    }
    return 10 * power;
}

/// Formats a tick with just enough decimals for `step`: a step of 0.05 gives "0.10".
QString steppedNumber(double value, double step) {
    const int decimals = std::max(0, -int(std::floor(std::log10(step) + 1e-9)));
    const double magnitude = std::abs(value);
    const QString sign = value < 0 ? QStringLiteral("−") : QString();
    if (decimals > 9 || magnitude >= 1e15) {
        return sign + QString::number(magnitude, 'g', 12);
    }
    const QString digits = QString::number(magnitude, 'f', decimals);
    const QString whole = digits.section(u'.', 0, 0);
    return sign + displayNumber(whole.toDouble(), 0) + digits.mid(whole.size());
}

QString tickLabel(double value, double step, double largest, TickStyle style) {
    if (style == TickStyle::Change || style == TickStyle::Lead) {
        const QString digits =
            value == 0 ? QStringLiteral("0") : steppedNumber(std::abs(value) * 100, step * 100);
        const bool isSigned = style == TickStyle::Change && value != 0;
        return (isSigned ? QString(value > 0 ? u'+' : u'−') : QString()) + digits + u'%';
    }
    if (value == 0) {
        return QStringLiteral("0");
    }
    for (const auto& [size, suffix] : {std::pair{1e12, u'T'}, {1e9, u'B'}, {1e6, u'M'}, {1e3, u'K'}}) {
        if (largest >= std::max(size, 1e4) && largest < 1e15 && step >= size / 100) {
            return steppedNumber(value / size, step / size) + suffix;
        }
    }
    return steppedNumber(value, step);
}

QList<AxisTick> linearTicks(Interval range, double count, TickStyle style) {
    double step = roundStep((range.high - range.low) / count);
    if (style == TickStyle::Whole) {
        step = std::max(step, 1.0);
    }
    const double first = std::ceil(range.low / step - 1e-9);
    const double last = std::floor(range.high / step + 1e-9);
    if (last <= first && count < 4) {
        return linearTicks(range, count + 1, style);
    }
    const double largest = std::max(std::abs(first), std::abs(last)) * step;
    QList<AxisTick> ticks;
    for (int index = 0; index <= int(last - first); ++index) {
        const double value = (first + index) * step;
        ticks.append({value, tickLabel(value, step, largest, style)});
    }
    return ticks;
}

QList<AxisTick> logarithmicTicks(Interval range, double count) {
    const double decades = std::log10(range.high) - std::log10(range.low);
    if (decades < 0.8) {
        QList<AxisTick> ticks = linearTicks(range, count, TickStyle::Number);
        // Bars start at a power of ten, which a reader would take for zero if it had no label.
        const double power = std::pow(10.0, std::round(std::log10(range.low)));
        if (power == range.low && (ticks.isEmpty() || ticks.first().position > power * 1.01)) {
            ticks.prepend({power, tickLabel(power, power, range.high, TickStyle::Number)});
        }
        return ticks;
    }
    const QList<double> multiples =
        count >= 2.6 * decades || decades < 2 ? QList<double>{1, 2, 5} : QList<double>{1};
    const int stride = std::max(1, int(std::ceil(decades / count / 1.5)));
    QList<AxisTick> ticks;
    for (int exponent = int(std::floor(std::log10(range.low))); exponent <= std::log10(range.high) + 1e-9;
         exponent += stride) {
        const double power = std::pow(10.0, exponent);
        for (const double multiple : multiples) {
            const double value = multiple * power;
            if (value >= range.low * (1 - 1e-9) && value <= range.high * (1 + 1e-9)) {
                ticks.append({value, tickLabel(value, power, value, TickStyle::Number)});
            }
        }
    }
    return ticks;
}

Interval positiveSpan(Interval span) {
    const double low = std::clamp(span.low, smallestOnAxis * 1e30, largestOnAxis / 1e30);
    return {low, std::clamp(span.high, low, largestOnAxis / 1e30)};
}

} // namespace

Scale Scale::forBars(Interval span, bool isLogarithmic) {
    if (isLogarithmic) {
        span = positiveSpan(span);
        return {.range = {std::pow(10.0, std::floor(std::log10(span.low / 1.3))), span.high},
                .isLogarithmic = true};
    }
    const Interval range{std::min(span.low, 0.0), std::max(span.high, 0.0)};
    return {.range = range.high - range.low < smallestOnAxis ? Interval{0, 1} : range};
}

Scale Scale::around(Interval span, bool isLogarithmic) {
    if (isLogarithmic) {
        span = positiveSpan(span);
        const double room = std::max(std::pow(span.high / span.low, 0.04), 1.001);
        return {.range = {span.low / room, span.high * room}, .isLogarithmic = true};
    }
    const double magnitude = std::max(std::abs(span.low), std::abs(span.high));
    if (magnitude < smallestOnAxis) {
        return {};
    }
    const double length = span.high - span.low;
    const double room = length > magnitude * 1e-9 ? length * 0.05 : magnitude * 0.05;
    return {.range = {span.low >= 0 ? std::max(span.low - room, 0.0) : span.low - room, span.high + room}};
}

Scale Scale::ofPixels(double from, double to) {
    const auto [low, high] = std::minmax(from, to);
    return {.range = {low, high}, .from = low, .to = high};
}

void Scale::place(double newFrom, double newTo, double spacing, TickStyle style) {
    from = newFrom;
    to = newTo;
    const double count = std::clamp(std::abs(to - from) / spacing, 1.0, 10.0);
    ticks = isLogarithmic ? logarithmicTicks(range, count) : linearTicks(range, count, style);
}

double Scale::pixel(double value) const {
    const double share = isLogarithmic
                             ? std::log(clamped(value) / range.low) / std::log(range.high / range.low)
                             : (clamped(value) - range.low) / (range.high - range.low);
    return from + share * (to - from);
}

} // namespace benchloupe
