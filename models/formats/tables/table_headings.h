#pragma once

#include "models/formats/cells/unit_words.h"
#include "models/formats/io/delimited_text.h"

#include <cstdint>

/// Interprets the headings of a plain table. The result is only a hint, which the column's cells can
/// override.
namespace benchloupe::tables {

enum class Hint : std::uint8_t {
    Unknown,
    Test,
    Name,   ///< Could head the tests, or anything else.
    Either, ///< As common over runs as over tests: "Algorithm". Set only by guess/profile.cpp.
    Run,
    Version,
    Options,
    Parameter,     ///< One option, such as the number of threads.
    Specification, ///< A figure that describes a thing, and is never a result: "MHz", "Year".
    Unit,
    Better,
    Status,
    Value,  ///< A value, without saying what was measured: "Result", "Mean".
    Metric, ///< A value that says what was measured: "Time", "Throughput".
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
    Label label;   ///< Name, unit and direction: "time_ms" has the name "time" and the unit "ms".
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

/// Whether the word is commonly used to number repeats: "Trial", "run".
bool isRepeatWord(const QString& text);
/// Whether a row of that name sums up the others.
bool isTotalLabel(const QString& text);

/// The heading given to a column of a table without headings: "Column (2)".
QString placeholderHeading(int number);
bool isPlaceholderHeading(const QString& text);

/// Whether the row starts as the headings of Benchloupe's own CSV do.
bool isOwnHeader(const Row& row);

} // namespace benchloupe::tables
