#include "models/units/unit_scale.h"

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

/// "ns" of "ns/op" and of "ns (CPU)".
QString amountOf(const QString& unit) {
    return unit.section('/', 0, 0).section(" (", 0, 0);
}

/// `ladder` lists units that are a thousand times apart, of which the value is in number `step`.
UnitScale climbLadder(const QStringList& ladder, int step, double magnitude, const UnitScale& unchanged) {
    const int wanted =
        std::clamp(step + int(std::floor(std::log10(magnitude) / 3)), 0, int(ladder.size()) - 1);
    if (wanted == step) {
        return unchanged;
    }
    return {std::pow(1000.0, step - wanted),
            ladder[wanted] + unchanged.unit.mid(amountOf(unchanged.unit).size())};
}

} // namespace

UnitScale readableScale(const QString& unit, double typicalValue) {
    UnitScale unchanged{1, unit};
    const double magnitude = std::abs(typicalValue);
    if (!std::isnormal(magnitude) || (magnitude >= 0.1 && magnitude < 10'000)) {
        return unchanged;
    }
    static const QHash<QString, int> timeSteps = {{"ns", 0}, {"us", 1}, {"µs", 1},
                                                  {"μs", 1}, {"ms", 2}, {"s", 3}};
    const QString amount = amountOf(unit);
    const QString per = unit.mid(amount.size()).section(" (", 0, 0);
    const bool isPlain = per.isEmpty() || per == u"/op";
    if (isPlain && (timeSteps.contains(amount) || unit == u"sec/op")) {
        return climbLadder({"ns", "µs", "ms", "s"}, timeSteps.value(amount, 3), magnitude, unchanged);
    }
    if ((isPlain || per == u"/s") && (amount == u"B" || amount == u"bytes")) {
        return climbLadder({"B", "kB", "MB", "GB", "TB"}, 0, magnitude, unchanged);
    }
    return unchanged;
}

} // namespace benchloupe
