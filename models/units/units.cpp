#include "models/units/units.h"

#include <QHash>
#include <QRegularExpression>

namespace benchloupe {
namespace {

QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

QString timeWords() {
    return "(?:(?:nano|micro|milli)[- ]?)?sec(?:ond)?s?|[nuµμm]secs?|[nuµμm]?s|"
           "min(?:ute)?s?|h(?:ou)?rs?|h|days?";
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

QString displayUnit(const QString& unit) {
    const qsizetype bar = unit.indexOf('|');
    return bar < 0 ? unit : unit.left(bar).trimmed();
}

bool isRateUnit(const QString& unit) {
    static const QRegularExpression perTime = anyCase(R"((?:/\s*|(?<!\p{L})per[\s_-]))"
                                                      "(?:" +
                                                      timeWords() + ")(?!\\p{L})");
    static const QRegularExpression rateWords = wholeWords(
        "[kmgt]?(?:fps|bps|iops|tps|qps|rps|tpm|nopm|mips|flops?|ops|lups|pps|hz)|throughput|bandwidth");
    return hasWord(displayUnit(unit), perTime) || hasWord(numerator(unit), rateWords);
}

bool isTimeUnit(const QString& unit) {
    static const QRegularExpression words =
        wholeWords(timeWords() + "|time|latency|duration|elapsed|runtime");
    return !isRateUnit(unit) && hasWord(numerator(unit), words);
}

Direction inferDirection(const QString& unit) {
    static const QRegularExpression costs = wholeWords(
        "watts?|w|joules?|j|k?wh|celsius|clocks|cycles|alloc(?:ation)?s?|errors?|miss(?:es)?|faults|failures|"
        "retries|collisions|drops|stalls");
    static const QRegularExpression gains =
        wholeWords("scores?|points|pts|marks?|rating|speedup|speed|performance");
    static const QRegularExpression bytesPerOperation =
        anyCase(R"(^(?:[kmg]i?)?b(?:ytes)?\s*(?:/|per )\s*op$)");
    static const QRegularExpression perCost = anyCase(R"((?:/\s*|\bper )(?:watt|w|joule|dollar)$)");
    if (hasWord(unit, perCost)) {
        return isTimeUnit(unit) ? Direction::None : Direction::Higher;
    }
    // Simulations count their own time in ns: "ns/day" is a speed, and "days/ns" what a step costs.
    static const QRegularExpression timePerSimulatedTime =
        anyCase("^(?:" + timeWords() + R"()\s*(?:/|per )\s*ns$)");
    if (hasWord(displayUnit(unit), timePerSimulatedTime)) {
        return Direction::Lower;
    }
    const bool isCost = hasWord(numerator(unit), costs);
    if (isRateUnit(unit)) {
        // Errors per second may be better either way.
        return isCost ? Direction::None : Direction::Higher;
    }
    const bool isGain = hasWord(unit, gains);
    const bool isLoss = isCost || isTimeUnit(unit) || hasWord(unit, bytesPerOperation);
    return isGain == isLoss ? Direction::None : isGain ? Direction::Higher : Direction::Lower;
}

QString directionWords(Direction direction) {
    return direction == Direction::Higher  ? QStringLiteral("higher is better")
           : direction == Direction::Lower ? QStringLiteral("lower is better")
                                           : QString();
}

QString shortUnit(const QString& unit) {
    static const QList<std::pair<QRegularExpression, QString>> replacements = {
        {anyCase(R"(\b(?:Total|Average) )"), ""},
        {anyCase("Frames Per Second"), "FPS"},
        {anyCase(R"((?: Per |/)Sec(?:ond)?\b)"), "/s"},
        {anyCase(R"( Per Minute\b)"), "/min"},
        {anyCase(R"(\b(?:Nano-?seconds|nsec|ns)\b)"), "ns"},
        {anyCase(R"(\b(?:Micro-?seconds|usec|us)\b)"), "µs"},
        {anyCase(R"(\b(?:Milli-?seconds|msec)\b)"), "ms"},
        {anyCase(R"(\bSeconds\b)"), "s"},
        {anyCase(R"((?: Per |/)Op(?:eration)?\b)"), "/op"},
        {anyCase(" Per "), "/"},
        {anyCase(" - Latency$"), " latency"},
        {anyCase(R"(^Requests\b)"), "requests"},
        {anyCase(R"(^Rows\b)"), "rows"},
    };
    // A file has few units, and a summary chart asks for one per result.
    constexpr qsizetype mostRemembered = 1000;
    thread_local QHash<QString, QString> known;
    if (const auto found = known.constFind(unit); found != known.cend()) {
        return *found;
    }
    if (known.size() > mostRemembered) {
        known.clear();
    }
    QString shortened = displayUnit(unit);
    for (const auto& [pattern, replacement] : replacements) {
        shortened.replace(pattern, replacement);
    }
    return *known.insert(unit, shortened);
}

} // namespace benchloupe
