#include "models/text/number_text.h"

#include <QLocale>
#include <QVarLengthArray>

// Apple's standard library has no from_chars for doubles.
#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>
#include <cmath>

namespace benchloupe {
namespace {

constexpr char16_t minusSign = u'−';

std::string_view withoutSpace(std::string_view text) {
    const auto isSpace = [](char one) { return one == ' ' || one == '\t' || one == '\n' || one == '\r'; };
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

QString withThousands(double magnitude, int decimals) {
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    // Nudge the value up: the double nearest to 284.715 lies just below it, and readers expect 284.72.
    return english.toString(std::nextafter(magnitude, 2 * magnitude), 'f', decimals);
}

/// How many decimals show `digit` significant digits: 4 for two digits of 0.0041.
int placeOfDigit(double magnitude, int digit) {
    return std::max(0, digit - 1 - int(std::floor(std::log10(magnitude))));
}

} // namespace

std::optional<double> parseNumber(std::string_view text) {
    text = withoutSpace(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

std::optional<double> parseNumber(const QString& text) {
    QVarLengthArray<char, 64> narrow(text.size());
    std::ranges::transform(text, narrow.begin(), &QChar::toLatin1);
    return parseNumber(std::string_view(narrow.data(), size_t(narrow.size())));
}

QList<double> parseNumbers(std::string_view text, char separator, int& rejected) {
    QVarLengthArray<double, 64> numbers;
    while (!text.empty()) {
        // Fast path: parsing a plain number also finds the end of its item, with no search for the separator.
        double plain = 0;
        const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), plain);
        auto length = size_t(end - text.data());
        if (error == std::errc() && (length == text.size() || *end == separator) && std::isfinite(plain)) {
            numbers.append(plain);
        } else {
            length = std::min(text.find(separator), text.size());
            if (const std::optional<double> number = parseNumber(text.substr(0, length))) {
                numbers.append(*number);
            } else if (!withoutSpace(text.substr(0, length)).empty()) {
                ++rejected;
            }
        }
        text.remove_prefix(std::min(text.size(), length + 1));
    }
    // Unlike its constructors, QList::resize throws when memory runs out.
    QList<double> list;
    list.reserve(numbers.size());
    list.resize(numbers.size());
    std::ranges::copy(numbers, list.data());
    return list;
}

std::optional<int> writtenDecimals(std::string_view text) {
    text = withoutSpace(text);
    if (std::ranges::any_of(text, [](char one) { return one == 'e' || one == 'E'; })) {
        return std::nullopt;
    }
    const size_t point = text.find('.');
    return point == std::string_view::npos ? 0 : int(std::min<size_t>(text.size() - point - 1, 30));
}

void appendExactNumber(std::string& text, double value) {
    std::array<char, 64> buffer{};
    const double magnitude = std::abs(value);
    const bool plain = magnitude == 0 || (magnitude >= 1e-7 && magnitude < 1e17);
    const char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value,
                                    plain ? std::chars_format::fixed : std::chars_format::scientific)
                          .ptr;
    text.append(buffer.data(), size_t(end - buffer.data()));
}

QString exactNumber(double value) {
    std::string text;
    appendExactNumber(text, value);
    return QString::fromStdString(text);
}

QString displayNumber(double value, std::optional<int> decimals) {
    const double magnitude = std::abs(value);
    if (magnitude == 0) {
        return QString::number(0.0, 'f', std::clamp(decimals.value_or(0), 0, 2));
    }
    const QString sign = value < 0 ? QString(QChar(minusSign)) : QString();
    if (magnitude < 1e-7 || magnitude >= 1e15 || !std::isfinite(value)) {
        return sign + QString::number(magnitude, 'g', 4);
    }
    int places = 0;
    if (decimals) {
        const int needed = magnitude >= 10'000 ? 0 : std::max(2, placeOfDigit(magnitude, 4));
        places = std::clamp(*decimals, 0, needed);
        // Rounding to the written place must not turn a small figure into 0.
        if (magnitude < 0.95 * std::pow(10.0, -places)) {
            places = placeOfDigit(magnitude, 2);
        }
    } else if (magnitude != std::floor(magnitude)) {
        places = placeOfDigit(magnitude, 4);
        // Add no trailing zeros: 0.00041 must not become 0.0004100.
        const QString exact = exactNumber(magnitude);
        places = std::min(places, int(exact.size() - exact.indexOf('.') - 1));
    }
    return sign + withThousands(magnitude, places);
}

QStringList withEvenDecimals(const QList<double>& values, QStringList texts) {
    double smallest = HUGE_VAL;
    double largest = 0;
    int places = 0;
    int fewestPlaces = INT_MAX;
    for (qsizetype at = 0; at < values.size(); ++at) {
        smallest = values[at] == 0 ? smallest : std::min(smallest, std::abs(values[at]));
        largest = std::max(largest, std::abs(values[at]));
        places = std::max(places, int(texts[at].section('.', 1).size()));
        fewestPlaces = std::min(fewestPlaces, int(texts[at].section('.', 1).size()));
    }
    if (largest == 0 || smallest < 1e-7 || largest >= 1e15 || largest > smallest * 1e6) {
        return texts;
    }
    // Limit the added digits: next to 9.123, a figure shown as 53.83 must not become 53.832.
    places = std::min(places, std::max(placeOfDigit(smallest, 3), fewestPlaces));
    for (qsizetype at = 0; at < values.size(); ++at) {
        texts[at] = (values[at] < 0 ? QString(QChar(minusSign)) : QString()) +
                    withThousands(std::abs(values[at]), places);
    }
    return texts;
}

QString displayRatio(double ratio) {
    return ratio >= 0.1 && ratio < 100 ? QString::number(ratio, 'f', 3) : displayNumber(ratio);
}

QString displayPercent(double fraction) {
    const double percent = std::abs(fraction) * 100;
    // A fall of 99.97% must not be rounded to −100.0%, which would mean that nothing is left.
    const int decimals = fraction < -0.999 && fraction > -1 ? std::min(placeOfDigit(100 - percent, 1), 6) : 1;
    // An exact half, as in 107.05 against 100, must round up even if the division came out slightly low.
    constexpr double slack = 1e-11;
    const QString digits =
        percent >= 1000 ? displayNumber(percent, 0) : withThousands(percent + slack, decimals);
    return (fraction < 0 && digits != u"0.0" ? QString(QChar(minusSign)) : QString()) + digits + '%';
}

QString displaySpread(double share) {
    return share == 0        ? "0%"
           : share < 0.00005 ? "<0.01%"
           : share < 0.0005  ? QString::number(share * 100, 'f', 2) + '%'
                             : displayPercent(share);
}

QString displayChange(double fraction) {
    const QString percent = displayPercent(fraction);
    return fraction > 0 && percent != u"0.0%" ? '+' + percent : percent;
}

QString timesText(double ratio) {
    const int decimals = std::abs(ratio - 1) < 0.1 ? 3 : ratio < 9.995 ? 2 : ratio < 99.95 ? 1 : 0;
    return (ratio < 0.1 ? displayNumber(ratio, placeOfDigit(std::max(ratio, 1e-30), 2))
                        : displayNumber(ratio, decimals)) +
           "×";
}

Notation notationOfValues(double largestRatio) {
    return largestRatio >= 10 ? Notation::Multiple : Notation::Percent;
}

QString valueChangeText(double ratio, Notation notation) {
    return notation == Notation::Multiple ? timesText(ratio) : displayChange(ratio - 1);
}

QString displayDuration(double seconds) {
    if (seconds < 59.5) {
        return (seconds < 1 ? displayNumber(seconds, 2) : QString::number(seconds, 'f', 0)) + " s";
    }
    const auto minutes = qint64(std::round(std::min(seconds, 1e15) / 60));
    QStringList parts;
    for (const auto& [amount, name] :
         {std::pair{minutes / 1440, " d"}, {minutes / 60 % 24, " h"}, {minutes % 60, " min"}}) {
        if (amount > 0) {
            parts.append(QString::number(amount) + name);
        }
    }
    return parts.join(' ');
}

} // namespace benchloupe
