#include "models/units/time_units.h"

#include <QHash>
#include <QStringList>

#include <array>

namespace benchloupe {
namespace {

struct TimeUnit {
    double nanoseconds;
    const char* symbols;
    const char* words; ///< In the singular. A hyphen may also be a space, or be left out.
};

constexpr std::array<TimeUnit, 6> timeUnits = {{
    {1, "ns nanos", "nsec nano-sec nano-second"},
    {1e3, "us µs μs micros", "usec µsec μsec micro-sec micro-second"},
    {1e6, "ms millis", "msec milli-sec milli-second"},
    {1e9, "s", "sec second"},
    {6e10, "", "min minute"},
    {36e11, "h", "hr hour"},
}};

QStringList spellings(const char* list) {
    return QString(list).split(' ', Qt::SkipEmptyParts);
}

} // namespace

double nanosecondsIn(const QString& term) {
    static const auto sizes = [] {
        std::pair<QHash<QString, double>, QHash<QString, double>> bySymbolAndWord;
        for (const TimeUnit& unit : timeUnits) {
            for (const QString& symbol : spellings(unit.symbols)) {
                bySymbolAndWord.first.insert(symbol, unit.nanoseconds);
            }
            for (QString word : spellings(unit.words)) {
                bySymbolAndWord.second.insert(word.remove('-'), unit.nanoseconds);
                bySymbolAndWord.second.insert(word + 's', unit.nanoseconds);
            }
        }
        return bySymbolAndWord;
    }();
    return sizes.first.value(term, sizes.second.value(term.toLower().remove('-')));
}

QString timeUnitPattern() {
    QStringList alternatives;
    for (const TimeUnit& unit : timeUnits) {
        for (QString word : spellings(unit.words)) {
            alternatives.append(word.replace("-", "[- ]?") + "s?");
        }
        alternatives += spellings(unit.symbols);
    }
    return alternatives.join('|');
}

} // namespace benchloupe
