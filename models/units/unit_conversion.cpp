#include "models/units/unit_conversion.h"

#include "models/units/units.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

constexpr QStringView timeFamily = u"<time>";

/// In nanoseconds, or 0. A symbol's case matters ("Ms" is no millisecond), and a word's does not.
double timeTermSize(const QString& term) {
    static const QHash<QString, double> symbols = {{"ns", 1},   {"us", 1e3}, {"µs", 1e3}, {"μs", 1e3},
                                                   {"ms", 1e6}, {"s", 1e9},  {"h", 36e11}};
    static const QHash<QString, double> words = {
        {"nsec", 1},      {"nanosecond", 1},    {"usec", 1e3},  {"µsec", 1e3},   {"microsecond", 1e3},
        {"msec", 1e6},    {"millisecond", 1e6}, {"sec", 1e9},   {"second", 1e9}, {"min", 6e10},
        {"minute", 6e10}, {"hr", 36e11},        {"hour", 36e11}};
    const QString word = term.toLower();
    return symbols.value(term, words.value(word.endsWith('s') ? word.chopped(1) : word));
}

/// In bytes, or 0. "Mb" may be bits, so it is not among them.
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
    if (const double size = timeTermSize(term); size > 0) {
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

UnitSize parsedUnitSize(const QString& unit) {
    static const QRegularExpression second(R"(\bsec\b)");
    // PTS's CSV export shortens units, so both spellings are brought to one.
    const QString text = shortUnit(unit).replace("Request", "Req", Qt::CaseInsensitive).replace(second, "s");
    static const QRegularExpression divider(R"(\s*/\s*|\s+per\s+)",
                                            QRegularExpression::CaseInsensitiveOption);
    const qsizetype bracket = text.indexOf(" (");
    const QStringList terms = text.left(bracket).trimmed().split(divider);
    UnitSize size{.family = bracket < 0 ? QString() : text.mid(bracket)};
    for (qsizetype at = 0; at < terms.size(); ++at) {
        const auto [family, amount] = familyAndSizeOfTerm(terms[at]);
        size.family += at == 0 ? family : '/' + family;
        (at == 0 ? size.numerator : size.denominator) *= amount;
    }
    return size;
}

} // namespace

UnitSize unitSize(const QString& unit) {
    // A file has few units, and readers and merging ask for one per result.
    constexpr qsizetype mostRemembered = 1000;
    thread_local QHash<QString, UnitSize> known;
    if (const auto found = known.constFind(unit); found != known.cend()) {
        return *found;
    }
    if (known.size() > mostRemembered) {
        known.clear();
    }
    return *known.insert(unit, parsedUnitSize(unit));
}

std::optional<double> secondsIn(const QString& unit) {
    const UnitSize size = unitSize(unit);
    return size.family == timeFamily ? std::optional(size.numerator / 1e9) : std::nullopt;
}

Measurement convertedMeasurement(Measurement measurement, const UnitSize& from, const UnitSize& to) {
    const double up = from.numerator * to.denominator;
    const double down = from.denominator * to.numerator;
    if (up == down) {
        return measurement;
    }
    bool isFinite = true;
    const auto convert = [&](double& value) {
        value = up > down ? value * (up / down) : value / (down / up);
        isFinite = isFinite && std::isfinite(value);
    };
    if (auto* series = std::get_if<Series>(&measurement.outcome)) {
        std::for_each(series->points.begin(), series->points.end(), convert);
    } else if (auto* measured = std::get_if<Measured>(&measurement.outcome)) {
        convert(measured->value);
        std::for_each(measured->samples.begin(), measured->samples.end(), convert);
        for (auto* figure :
             {&measured->standardError, &measured->reportedMinimum, &measured->reportedMaximum}) {
            if (*figure) {
                convert(**figure);
            }
        }
        if (measured->decimals && isFinite) {
            const int shift = int(std::lround(std::log10(up / down)));
            measured->decimals = std::clamp(*measured->decimals - shift, 0, 30);
        }
    }
    if (!isFinite) {
        measurement.outcome = Failed{"The value is too large to convert to this unit."};
    }
    return measurement;
}

} // namespace benchloupe
