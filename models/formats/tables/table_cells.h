#pragma once

#include "models/formats/cells/table_numbers.h"
#include "models/formats/io/delimited_text.h"

/// What a cell of a plain table holds where a value belongs.
namespace benchloupe::tables {

/// "n/a", "-" and the like, perhaps with a reason in brackets.
bool isMissingMark(const QString& cell);
/// "failed", "failed: reason", "timeout", "#DIV/0!"
std::optional<Failed> failureIn(const QString& cell);
/// PASS, or several PASS and FAIL joined by commas.
bool isPassWord(const QString& cell);

struct Suffix {
    QString unit;
    double scale = 1; ///< 1000 for "1.2k".
    QString spread;   ///< "0.3 ms" of "± 0.3 ms", which does not say what it is.
};
/// Nothing if what follows a number could change its meaning, as "-15" does.
std::optional<Suffix> splitSuffix(const QString& suffix);

/// The samples of "[21.5, 21.6]", or none.
QList<double> numbersListedIn(const QString& cell);

/// "$1,999", "649 €"
std::optional<double> priceIn(const QString& cell, DecimalMark mark);
/// The sign or code that a price or its heading has, or nothing.
QString currencyIn(const QString& text);

/// A cell without the apostrophe that keeps a spreadsheet from taking "-O2" for a formula. Empty for column
/// -1.
QString textIn(const Row& row, int column);

/// What the spellings of one name share: "Sort", "sort" and "SORT." give the same.
QString spellingKey(const QString& name);

} // namespace benchloupe::tables
