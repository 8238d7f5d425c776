#include "models/units/amount.h"

#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

#include <cmath>

namespace benchloupe {
namespace {

/// The height in pixels of a resolution such as "1080p", "2560x1440" or "4K".
std::optional<double> heightOf(const QString& value) {
    static const QRegularExpression resolution =
        anyCasePattern(R"(^(?:(\d{3,4})p|\d{3,5} ?[x×] ?(\d{3,4})|(\d)K)\b)");
    const QRegularExpressionMatch match = resolution.match(value);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return match.capturedLength(3) == 0 ? match.captured(match.lastCapturedIndex()).toDouble()
           : match.captured(3) == u"2"  ? 1440
                                        : match.captured(3).toDouble() * 540;
}

} // namespace

std::optional<double> optionAmount(const QString& value) {
    static const QRegularExpression amount(
        R"(^(\d{1,3}(?:,\d{3})+|\d{1,18}(?:\.\d{1,18})?)( ?)([A-Za-zµ]*)$)");
    static const QRegularExpression prefixed("^([kKMGT])(?:(i?[Bb])|Hz|bps|bits?)?$");
    const QRegularExpressionMatch match = amount.match(value.trimmed());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const double number = match.captured(1).remove(u',').toDouble();
    const QString unit = match.captured(3);
    if (const std::optional<double> seconds = Unit::of(unit).seconds()) {
        return number * *seconds;
    }
    if (const QRegularExpressionMatch prefix = prefixed.match(unit); prefix.hasMatch()) {
        const auto power = double(QStringLiteral("KMGT").indexOf(prefix.captured(1).toUpper()) + 1);
        return number * std::pow(prefix.captured(2).isEmpty() ? 1000 : 1024, power);
    }
    // A number joined to unknown letters, as in "1080p" or "3D", is a name and not an amount.
    const bool isName =
        match.capturedLength(2) == 0 && !unit.isEmpty() && unit.toUpper() != u"B" && unit != u"Hz";
    return isName ? std::nullopt : std::optional(number);
}

bool namesResolutions(const QStringList& values) {
    return std::ranges::any_of(values,
                               [](const QString& value) { return heightOf(value) && !optionAmount(value); });
}

void sortBySize(QStringList& values) {
    const bool byHeight = namesResolutions(values);

    QHash<QString, double> sizes;
    for (const QString& value : std::as_const(values)) {
        sizes.insert(value, (byHeight ? heightOf(value) : optionAmount(value)).value_or(HUGE_VAL));
    }
    std::ranges::stable_sort(values, [&](const QString& left, const QString& right) {
        return sizes.value(left) != sizes.value(right) ? sizes.value(left) < sizes.value(right)
                                                       : naturalLess(left, right);
    });
}

} // namespace benchloupe
