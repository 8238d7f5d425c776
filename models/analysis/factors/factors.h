#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// Something that tells runs or results apart.
struct Factor {
    enum class Kind : std::uint8_t {
        Run,
        Design,    ///< What the runs were meant to vary: a table's column, or a part of their names.
        FirstWord, ///< Of names that have no other shape in common, such as a maker.
        Recorded,  ///< Hardware, software, date and commit.
        Test,
        Class, ///< What stands before the last point of titles such as "Kryo.encode" and "Gson.encode".
        Option
    };

    Kind kind = Kind::Design;
    QString name;        ///< As typed: "compiler", "part2".
    bool isNamed = true; ///< False for a part of the names, until the user names it.
    QStringList values;
    /// By the position of the run or the result, an index into `values`, or -1 for none.
    QList<int> valueOf;
    bool isNumeric = false;
    QString option;  ///< Its name among a result's options, where another factor has that name.
    QString heading; ///< Of the table's column that names the runs, which is a second name of "run".

    /// A result's title without this factor's part of it.
    QString titleWithout(const QString& title) const;
    bool isOfRuns() const { return kind < Kind::Test; }
    /// Its name, or else some of its values: "gcc, clang".
    QString label() const;
    QString optionName() const { return option.isEmpty() ? name : option; }
    /// "4K" for "Resolution=4K". None for a pair that is about another factor.
    std::optional<QString> valueInPair(const QString& pair) const;
    /// In any case, or as another spelling of its number. -1 if it has no such value.
    qsizetype placeOfValue(const QString& value) const;
    QString valueAt(int position) const { return values.value(valueOf[position]); }
};

struct Factors {
    explicit Factors(const ResultSet& set);

    /// Ignoring case, also by its label. Null if there is none.
    const Factor* named(const QString& name) const;
    /// Those with two or more values.
    QList<const Factor*> ofKind(Factor::Kind kind) const;

    QList<Factor> all; ///< "run" comes first.
};

} // namespace benchloupe
