#include "models/units/unit_meaning.h"

#include "models/text/phrases.h"
#include "models/units/time_units.h"
#include "models/units/unit.h"

#include <QHash>
#include <QRegularExpression>

namespace benchloupe {
namespace {

QString timeWords() {
    return timeUnitPattern() + "|days?";
}

/// What stands before the first "/" or "per".
QString numerator(const QString& unit) {
    static const QRegularExpression divider = anyCasePattern(R"(/|[\s_-]per[\s_-])");
    return displayUnit(unit).section(divider, 0, 0);
}

QRegularExpression wholeWords(const QString& alternatives) {
    return anyCasePattern("(?<![\\p{L}'])(?:" + alternatives + ")(?!\\p{L})");
}

} // namespace

bool namesRate(const QString& unit) {
    static const QRegularExpression perTime = anyCasePattern(R"((?:/\s*|(?<!\p{L})per[\s_-]))"
                                                             "(?:" +
                                                             timeWords() + ")(?!\\p{L})");
    static const QRegularExpression rateWords = wholeWords(
        "[kmgt]?(?:fps|bps|iops|tps|qps|rps|tpm|nopm|mips|flops?|ops|lups|pps|hz)|throughput|bandwidth");
    return displayUnit(unit).contains(perTime) || numerator(unit).contains(rateWords);
}

bool namesTimeTaken(const QString& unit) {
    static const QRegularExpression words =
        wholeWords(timeWords() + "|time|latency|duration|elapsed|runtime");
    return !namesRate(unit) && numerator(unit).contains(words);
}

Direction directionOfUnit(const QString& unit) {
    // These words rule out a guess: more minutes of battery are better, and a deviation in ms is not a time
    // taken.
    static const QRegularExpression doubts =
        wholeWords("battery|life(?:time)?|uptime|endurance|mtbf|mttf|real[- ]?time factor|rtf|x real[- "
                   "]?time|free|available|idle|saved|"
                   "std(?:dev)?|stdev|deviation|variance|perplexity|penalty");
    static const QRegularExpression costs = wholeWords(
        "(?:milli|kilo)?watts?|[mk]?w|(?:milli|kilo)?joules?|[muk]?j|k?wh|celsius|dba|clocks|ticks|"
        "cycles|alloc(?:ation)?s?|errors?|miss(?:es)?|faults|"
        "crash(?:es)?|stutters|hitches|pauses|restarts|exceptions|failures|retries|collisions|drops|dropped|"
        "stalls|switches|interrupts|timeouts|loss|"
        "dollars?|usd|cost|price");
    static const QRegularExpression waits =
        wholeWords("time|latency|duration|elapsed|delay|jitter|lag|rtt|ttft");
    static const QRegularExpression gains = wholeWords(
        "scores?|points|pts|marks?|rating|speedup|speed|performance|figure of merit|fom|accuracy|psnr|ssim");
    static const QRegularExpression bytesPerOperation =
        anyCasePattern(R"(^(?:[kmg]i?)?b(?:ytes)?\s*(?:/|per )\s*op$)");
    static const QRegularExpression memory = anyCasePattern(
        R"((?<!\p{L})(?:memory|mem|rss|heap)(?!\p{L}).*(?<!\p{L})(?:[kmg]i?b|bytes)(?!\p{L}))");
    static const QRegularExpression perCost =
        anyCasePattern(R"((?:/\s*|\bper )(?:watt|w|joule|j|dollar|cycle|clock)$)");
    // Simulations measure simulated time in ns: "ns/day" is a speed, and "days/ns" is a time taken.
    static const QRegularExpression timePerSimulatedTime =
        anyCasePattern("^(?:" + timeWords() + R"()\s*(?:/|per )\s*ns$)");

    static const QRegularExpression currency(R"(\p{Sc})");

    const bool isCost = numerator(unit).contains(costs) || numerator(unit).contains(currency);
    if (unit.contains(doubts)) {
        return Direction::Unstated;
    }
    if (unit.contains(perCost)) {
        return namesTimeTaken(unit) || isCost ? Direction::Unstated : Direction::Higher;
    }
    if (displayUnit(unit).contains(timePerSimulatedTime)) {
        return Direction::Lower;
    }
    const bool isWait = numerator(unit).contains(waits);
    if (namesRate(unit)) {
        // Not every rate is better when higher. Examples: "errors/s", "latency at 100 req/s".
        return isCost || isWait ? Direction::Unstated : Direction::Higher;
    }
    const bool isGain = unit.contains(gains);
    const bool isLoss =
        isCost || isWait || namesTimeTaken(unit) || unit.contains(bytesPerOperation) || unit.contains(memory);
    return isGain == isLoss ? Direction::Unstated : isGain ? Direction::Higher : Direction::Lower;
}

Direction directionOfName(const QString& name, const QString& unit) {
    static const QRegularExpression losses =
        anyCasePattern(R"(^(?:(?:failed|dropped|lost|rejected) \p{L}+s|errors|failures|timeouts|retries)$)");
    static const QRegularExpression endurance = wholeWords("battery (?:life|run ?time)|uptime");
    return name.contains(losses) && namesRate(unit)           ? Direction::Lower
           : name.contains(endurance) && namesTimeTaken(unit) ? Direction::Higher
                                                              : Direction::Unstated;
}

bool namesCost(const QString& words) {
    static const QRegularExpression costs =
        wholeWords("(?:[kmgt]i?)?b|(?:kilo|mega|giga)?bytes|alloc(?:ation)?s?|memory|rss|heap|(?:milli|kilo)?"
                   "watts?|[mk]?w|"
                   "(?:milli|kilo)?joules?|[muk]?j|k?wh|power|energy|celsius|temperature|dollars?|usd");
    static const QRegularExpression currency(R"(\p{Sc})");
    return !namesTimeTaken(words) && !namesRate(words) &&
           (numerator(words).contains(costs) || numerator(words).contains(currency));
}

std::optional<double> wattsPerUnit(const QString& unit) {
    static const QHash<QString, double> sizes = {{"W", 1},     {"watt", 1},          {"watts", 1},
                                                 {"mW", 1e-3}, {"milliwatts", 1e-3}, {"kW", 1e3}};
    const double size = sizes.value(unit.size() > 2 ? unit.toLower() : unit);
    return size > 0 ? std::optional(size) : std::nullopt;
}

QString betterWord(Direction direction) {
    return direction == Direction::Higher  ? QStringLiteral("higher")
           : direction == Direction::Lower ? QStringLiteral("lower")
                                           : QString();
}

QString directionWords(Direction direction) {
    return isDirected(direction) ? betterWord(direction) + " is better" : QString();
}

} // namespace benchloupe
