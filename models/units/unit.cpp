#include "models/units/unit.h"

#include "models/text/phrases.h"
#include "models/units/time_units.h"
#include "models/units/unit_meaning.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

constexpr QStringView timeFamily = u"<time>";

QString briefUnit(const QString& unit) {
    static const QList<std::pair<QRegularExpression, QString>> replacements = {
        {anyCasePattern(R"(\b(?:Total|Average) )"), ""},
        {anyCasePattern("Frames Per Second"), "FPS"},
        {anyCasePattern(R"((?: Per |/)Sec(?:ond)?\b)"), "/s"},
        {anyCasePattern(R"( Per Minute\b)"), "/min"},
        {anyCasePattern(R"(\b(?:Nano-?seconds|nsec|ns)\b)"), "ns"},
        {anyCasePattern(R"(\b(?:Micro-?seconds|usec|us)\b)"), "µs"},
        {anyCasePattern(R"(\b(?:Milli-?seconds|msec)\b)"), "ms"},
        {anyCasePattern(R"(\bSeconds\b)"), "s"},
        {anyCasePattern(R"((?: Per |/)Op(?:eration)?\b)"), "/op"},
        {anyCasePattern(" Per "), "/"},
        {anyCasePattern(" - Latency$"), " latency"},
        {anyCasePattern(R"(^Requests\b)"), "requests"},
        {anyCasePattern(R"(^Rows\b)"), "rows"},
    };
    QString brief = displayUnit(unit);
    for (const auto& [pattern, replacement] : replacements) {
        brief.replace(pattern, replacement);
    }
    return brief;
}

/// The size of a term such as "KiB" in bytes, or 0. "Mb" is not accepted, as it may mean bits.
double byteTermSize(const QString& term) {
    static const QHash<QString, double> symbols = {
        {"B", 1},     {"kB", 1e3},     {"KB", 1e3},     {"MB", 1e6},     {"GB", 1e9},
        {"TB", 1e12}, {"KiB", 0x1p10}, {"MiB", 0x1p20}, {"GiB", 0x1p30}, {"TiB", 0x1p40}};
    static const QHash<QString, double> words = {
        {"byte", 1}, {"kilobyte", 1e3}, {"megabyte", 1e6}, {"gigabyte", 1e9}};
    const QString word = term.toLower();
    return symbols.value(term, words.value(word.endsWith('s') ? word.chopped(1) : word));
}

std::pair<QString, double> familyAndSizeOfTerm(const QString& term) {
    if (const double size = nanosecondsIn(term); size > 0) {
        return {timeFamily.toString(), size};
    }
    if (const double size = byteTermSize(term); size > 0) {
        return {"<bytes>", size};
    }
    if (QStringList{"req", "reqs"}.contains(term, Qt::CaseInsensitive)) {
        return {"req", 1};
    }
    // Short words keep their case, which may be all that tells "mW" from "MW".
    static const QRegularExpression longWord("\\p{L}{5}");
    return {term.contains(longWord) ? term.toLower() : term, 1};
}

Unit parsedUnit(const QString& text) {
    Unit unit{.text = text,
              .brief = briefUnit(text),
              .isTime = namesTimeTaken(text),
              .isRate = namesRate(text),
              .direction = directionOfUnit(text)};
    static const QRegularExpression second(R"(\bsec\b)");
    static const QRegularExpression divider = anyCasePattern(R"(\s*/\s*|\s+per\s+)");
    // PTS's CSV export abbreviates units. Abbreviating here too makes both spellings match.
    const QString plain =
        QString(unit.brief).replace("Request", "Req", Qt::CaseInsensitive).replace(second, "s");
    const qsizetype bracket = plain.indexOf(" (");
    const QStringList terms = plain.left(bracket).trimmed().split(divider);
    unit.family = bracket < 0 ? QString() : plain.mid(bracket);
    for (qsizetype at = 0; at < terms.size(); ++at) {
        const auto [family, amount] = familyAndSizeOfTerm(terms[at]);
        unit.family += at == 0 ? family : '/' + family;
        (at == 0 ? unit.numerator : unit.denominator) *= amount;
    }
    return unit;
}

/// "ns" of "ns/op" and of "ns (CPU)".
QString amountOf(const QString& unit) {
    return unit.section('/', 0, 0).section(" (", 0, 0);
}

/// Picks the unit that suits the magnitude. Each of `units` is 1,000 times the one before, and the magnitude
/// is given in units[step].
UnitScale scaleForMagnitude(const QStringList& units, int step, double magnitude,
                            const UnitScale& unchanged) {
    const int wanted =
        std::clamp(step + int(std::floor(std::log10(magnitude) / 3)), 0, int(units.size()) - 1);
    if (wanted == step) {
        return unchanged;
    }
    return {std::pow(1000.0, step - wanted),
            units[wanted] + unchanged.unit.mid(amountOf(unchanged.unit).size())};
}

} // namespace

Unit Unit::of(const QString& text) {
    constexpr qsizetype mostRemembered = 1000;
    thread_local QHash<QString, Unit> known;
    if (const auto found = known.constFind(text); found != known.cend()) {
        return *found;
    }
    if (known.size() > mostRemembered) {
        known.clear();
    }
    return *known.insert(text, parsedUnit(text));
}

bool Unit::equals(const Unit& other) const {
    return family == other.family && numerator * other.denominator == other.numerator * denominator;
}

double Unit::converted(double value, const Unit& to) const {
    const double up = numerator * to.denominator;
    const double down = denominator * to.numerator;
    // Divide by 1,000 instead of multiplying by 0.001, which is not exact as a double.
    return up > down ? value * (up / down) : value / (down / up);
}

std::optional<double> Unit::seconds() const {
    return family == timeFamily ? std::optional(numerator / 1e9) : std::nullopt;
}

UnitScale Unit::readableScale(double typicalValue) const {
    UnitScale unchanged{1, text};
    const double magnitude = std::abs(typicalValue);
    if (!std::isnormal(magnitude) || (magnitude >= 0.1 && magnitude < 10'000)) {
        return unchanged;
    }
    const QString amount = amountOf(text);
    const QString per = text.mid(amount.size()).section(" (", 0, 0);
    const bool isPlain = per.isEmpty() || per == u"/op";
    const bool isSymbol = amount.size() <= 2 || text == u"sec/op";
    if (const double size = nanosecondsIn(amount); isPlain && isSymbol && size > 0 && size <= 1e9) {
        return scaleForMagnitude({"ns", "µs", "ms", "s"}, int(std::lround(std::log10(size) / 3)), magnitude,
                                 unchanged);
    }
    if ((isPlain || per == u"/s") && (amount == u"B" || amount == u"bytes")) {
        return scaleForMagnitude({"B", "kB", "MB", "GB", "TB"}, 0, magnitude, unchanged);
    }
    return unchanged;
}

QString displayUnit(const QString& unit) {
    const qsizetype bar = unit.indexOf('|');
    return bar < 0 ? unit : unit.left(bar).trimmed();
}

} // namespace benchloupe
