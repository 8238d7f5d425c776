#include "models/units/unit_meaning.h"

#include "models/units/time_units.h"
#include "models/units/unit.h"

#include <QRegularExpression>

namespace benchloupe {
namespace {

QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

QString timeWords() {
    return timeUnitPattern() + "|days?";
}

/// What stands before the first "/" or "per".
QString numerator(const QString& unit) {
    static const QRegularExpression divider = anyCase(R"(/|[\s_-]per[\s_-])");
    return displayUnit(unit).section(divider, 0, 0);
}

bool hasWord(const QString& text, const QRegularExpression& words) {
    return words.match(text).hasMatch();
}

QRegularExpression wholeWords(const QString& alternatives) {
    return anyCase("(?<![\\p{L}'])(?:" + alternatives + ")(?!\\p{L})");
}

} // namespace

bool namesRate(const QString& unit) {
    static const QRegularExpression perTime = anyCase(R"((?:/\s*|(?<!\p{L})per[\s_-]))"
                                                      "(?:" +
                                                      timeWords() + ")(?!\\p{L})");
    static const QRegularExpression rateWords = wholeWords(
        "[kmgt]?(?:fps|bps|iops|tps|qps|rps|tpm|nopm|mips|flops?|ops|lups|pps|hz)|throughput|bandwidth");
    return hasWord(displayUnit(unit), perTime) || hasWord(numerator(unit), rateWords);
}

bool namesTimeTaken(const QString& unit) {
    static const QRegularExpression words =
        wholeWords(timeWords() + "|time|latency|duration|elapsed|runtime");
    return !namesRate(unit) && hasWord(numerator(unit), words);
}

Direction directionOfUnit(const QString& unit) {
    static const QRegularExpression costs = wholeWords(
        "watts?|w|joules?|j|k?wh|celsius|clocks|cycles|alloc(?:ation)?s?|errors?|miss(?:es)?|faults|failures|"
        "retries|collisions|drops|stalls");
    static const QRegularExpression gains =
        wholeWords("scores?|points|pts|marks?|rating|speedup|speed|performance");
    static const QRegularExpression bytesPerOperation =
        anyCase(R"(^(?:[kmg]i?)?b(?:ytes)?\s*(?:/|per )\s*op$)");
    static const QRegularExpression perCost = anyCase(R"((?:/\s*|\bper )(?:watt|w|joule|dollar)$)");
    if (hasWord(unit, perCost)) {
        return namesTimeTaken(unit) ? Direction::Unstated : Direction::Higher;
    }
    // Simulations count their own time in ns: "ns/day" is a speed, and "days/ns" what a step costs.
    static const QRegularExpression timePerSimulatedTime =
        anyCase("^(?:" + timeWords() + R"()\s*(?:/|per )\s*ns$)");
    if (hasWord(displayUnit(unit), timePerSimulatedTime)) {
        return Direction::Lower;
    }
    const bool isCost = hasWord(numerator(unit), costs);
    if (namesRate(unit)) {
        // Errors per second may be better either way.
        return isCost ? Direction::Unstated : Direction::Higher;
    }
    const bool isGain = hasWord(unit, gains);
    const bool isLoss = isCost || namesTimeTaken(unit) || hasWord(unit, bytesPerOperation);
    return isGain == isLoss ? Direction::Unstated : isGain ? Direction::Higher : Direction::Lower;
}

QString directionWords(Direction direction) {
    return direction == Direction::Higher  ? QStringLiteral("higher is better")
           : direction == Direction::Lower ? QStringLiteral("lower is better")
                                           : QString();
}

} // namespace benchloupe
