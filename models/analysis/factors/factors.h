#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// Something that tells runs or results apart.
struct Factor {
    enum class Kind : std::uint8_t {
        Run,
        Design,    ///< What the runs were meant to vary: a table's column, or a part of their names.
        FirstWord, ///< The first word of run names, often a maker. Only used if there is no Design factor.
        Recorded,  ///< Hardware, software, date and commit.
        Test,
        Class, ///< The part before the last dot in titles such as "Kryo.encode" and "Gson.encode".
        Option
    };

    Kind kind = Kind::Design;
    QString name;        ///< As typed: "compiler", "part2".
    bool isNamed = true; ///< False for a part of the run names, such as "part2", until the user names it.
    QStringList values;
    /// By the position of the run or the result, an index into `values`, or -1 for none.
    QList<int> valueOf;
    bool isNumeric = false;
    QString option; ///< The original name, if `name` got a suffix to avoid a clash with another factor.
    /// For the factor "run", the heading of the table column that names the runs. It works as an alias.
    QString heading;

    /// A result's title without this factor's part of it.
    QString titleWithout(const QString& title) const;
    bool isOfRuns() const { return kind < Kind::Test; }
    /// The name to display. An unnamed factor is shown by its first values: "gcc, clang".
    QString label() const;
    QString optionName() const { return option.isEmpty() ? name : option; }
    /// "4K" for "Resolution=4K". None for a pair that is about another factor.
    std::optional<QString> valueInPair(const QString& pair) const;
    /// The index in `values`, or -1. Ignores case, and compares a numeric factor's values as numbers.
    qsizetype placeOfValue(const QString& value) const;
    /// The entry of `valueOf` for a measurement: that of its run, or that of its result.
    int valueIndex(int run, int result) const { return valueOf[isOfRuns() ? run : result]; }
    QString valueAt(int position) const { return values.value(valueOf[position]); }
};

struct Factors {
    explicit Factors(const ResultSet& set);

    /// Finds a factor by its name or heading, ignoring case, or by its label. Null if there is none.
    const Factor* named(const QString& name) const;
    /// The factors of that kind that have two or more values.
    QList<const Factor*> ofKind(Factor::Kind kind) const;

    QList<Factor> all; ///< "run" comes first.
};

} // namespace benchloupe
