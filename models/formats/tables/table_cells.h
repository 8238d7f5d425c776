#pragma once

#include "models/formats/cells/table_numbers.h"
#include "models/formats/io/delimited_text.h"

/// Parses the cells of a plain table: missing values, failures, units, spreads and prices.
namespace benchloupe::tables {

/// Whether the cell is empty or says "n/a", "-" or the like, perhaps with a reason in brackets.
bool isMissingMark(const QString& cell);
/// The failure that a cell reports, such as "failed", "failed: reason", "timeout" or "#DIV/0!".
std::optional<Failed> failureIn(const QString& cell);
/// PASS, or several PASS and FAIL joined by commas.
bool isPassWord(const QString& cell);

struct Suffix {
    QString unit;
    double scale = 1; ///< 1000 for "1.2k".
    QString spread;   ///< The "0.3 ms" of "± 0.3 ms". Only the heading can say whether it is an SE or an SD.
};
/// Parses the text after a number into unit, multiplier and spread. Fails for any other text, since that
/// could change the number's meaning, as the "-15" of "10-15" does.
std::optional<Suffix> splitSuffix(const QString& suffix);

/// Splits "5.1–5.2 ns" into "5.1 ns" and "5.2 ns". Empty unless the ends are within a tenth, so that either
/// can stand for the range.
QStringList endsOfNarrowRange(const QString& text);
/// Splits "a (b)", "a [b]", "a / b", "a · b", "a, b" or a narrow range into a and b. Empty for any other
/// text.
QStringList twoPartsOf(const QString& text);

/// The samples of "[21.5, 21.6]" or "21.5, 21.6, 21.4", or none.
QList<double> numbersListedIn(const QString& cell);

/// The amount of a price such as "$1,999" or "649 €".
std::optional<double> priceIn(const QString& cell, DecimalMark mark);
/// The currency sign or code in a price or heading, such as "€" or "USD". Empty if there is none.
QString currencyIn(const QString& text);

/// A cell without the apostrophe that keeps a spreadsheet from taking "-O2" for a formula. Empty for column
/// -1.
QString textIn(const Row& row, int column);

/// A key that is equal for different spellings of one name, such as "Sort", "sort" and "SORT.".
QString spellingKey(const QString& name);

} // namespace benchloupe::tables
