#pragma once

#include <QString>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace benchloupe {

/// A finite number in the C locale ("-12.5", "1e3"), with nothing but white space around it.
std::optional<double> parseNumber(std::string_view text);
std::optional<double> parseNumber(const QString& text);
/// Parses a list of numbers. Empty items are skipped. Items that are not numbers are counted in `rejected`.
QList<double> parseNumbers(std::string_view text, char separator, int& rejected);
/// How many decimal places a number was written with; none where it has an exponent.
std::optional<int> writtenDecimals(std::string_view text);

/// The shortest text that reads back as the same number, for machine formats.
QString exactNumber(double value);
void appendExactNumber(std::string& text, double value);

/// Formats a number for display: "2,824,130", "383.71", "0.00041". It shows at most the written `decimals`,
/// and fewer for large numbers, but never rounds a non-zero value to 0.
QString displayNumber(double value, std::optional<int> decimals = std::nullopt);
/// Reformats `texts`, the display forms of `values`, to one number of decimals: "1.5" and "2.25" become
/// "1.50" and "2.25". They stay as they are if the values differ by a factor of over a million.
QStringList withEvenDecimals(const QList<double>& values, QStringList texts);

/// "1.057"
QString displayRatio(double ratio);
/// A fraction as "5.7%", with a true minus sign when negative.
QString displayPercent(double fraction);
/// As displayPercent(), but a tiny share reads "0.03%" or "<0.01%", and not "0.0%".
QString displaySpread(double share);
/// A fraction as "+5.7%" or "−5.7%".
QString displayChange(double fraction);
/// "1.41×", "1.004×", "12.5×", "0.083×"
QString timesText(double ratio);

/// How ratios are written. One chart or column keeps to one way.
enum class Notation : std::uint8_t { Percent, Multiple };
/// Chooses multiples once a value grows tenfold, because few readers understand +1,200% as 13×.
Notation notationOfValues(double largestRatio);
/// A value over its baseline's, as "+10.5%" or "13.0×". The sign does not say whether that is good.
QString valueChangeText(double ratio, Notation notation);

/// "4 h 29 min", "45 s"
QString displayDuration(double seconds);

} // namespace benchloupe
