#pragma once

#include "models/formats/cells/unit_words.h"
#include "models/formats/io/delimited_text.h"

#include <cstdint>

/// What the words of a plain table's headings suggest. The cells below have the last say.
namespace benchloupe::tables {

enum class Hint : std::uint8_t {
    Unknown,
    Test,
    Name,   ///< Could head the tests, or anything else.
    Either, ///< Heads runs as readily as tests: "Algorithm". Only a column's profile has this hint.
    Run,
    Version,
    Options,
    Parameter,     ///< One option, such as the number of threads.
    Specification, ///< A figure that describes a thing, and is never a result: "MHz", "Year".
    Unit,
    Better,
    Status,
    Value,  ///< A word that says nothing of what was measured: "Result", "Mean".
    Metric, ///< A word that does: "Time", "Throughput".
    Error,  ///< The standard error.
    Deviation,
    Count,
    Summary, ///< Of samples or of other columns: "Min", "Total".
    Derived, ///< Compares the values: "Change", "Rank".
    Repeat,  ///< Numbers the repeats.
    Date,
    Price,
    Remark,
};

struct Heading {
    QString text;
    Label label;   ///< With a unit that ends the heading, as in "time_ms", taken off.
    QString words; ///< The label's name in lower case, with spaces between its words.
    Hint hint = Hint::Unknown;
    /// What follows a "±" in the cells, where the heading says so: Error or Deviation.
    Hint plusMinus = Hint::Unknown;

    bool isMeasure() const { return hint == Hint::Value || hint == Hint::Metric; }
};

Heading readHeading(const QString& text);
/// "baseName" and "Base_name" both give "base name".
QString headingWords(const QString& text);
Hint hintOfWords(const QString& words);

/// Whether people count repeats with the word: "Trial", "run".
bool isRepeatWord(const QString& text);
/// Whether a row of that name sums up the others.
bool isTotalLabel(const QString& text);

/// What stands for a heading in a table that has none: "Column (2)".
QString placeholderHeading(int number);
bool isPlaceholderHeading(const QString& text);

/// Whether the row starts as the headings of Benchloupe's own CSV do.
bool isOwnHeader(const Row& row);

} // namespace benchloupe::tables
