#pragma once

#include <QList>
#include <QSet>
#include <QStringList>

#include <functional>

namespace benchloupe::page {

/// The values of a bar chart as they run together: "38883690938" is N = 3, 88836 and 90938. All the values
/// have the same number of decimals.
struct JoinedValues {
    QString text;
    bool startsWithCount = false; ///< An N of at least 2 comes first.
    bool isSpaced = false;
    double step = 0; ///< Of the axis, which the longest bar has to fit.
    int fewest = 0;  ///< The fewest and most bars that the chart can have.
    int most = 0;
    bool statesCountOfTwo = false; ///< Another bar has N = 2.
};

/// One way to read JoinedValues: the leading N (0 if there is none) and the value of each bar.
struct Split {
    int count = 0;
    QStringList values;
};

struct Splits {
    QList<Split> found;     ///< Smallest N first.
    bool isComplete = true; ///< False if there were too many to list.
};

using ValueFilter = std::function<bool(int bar, const QString& value)>;

Splits splitFigures(const JoinedValues& figures, const ValueFilter& accepts = {});

/// For each bar, the values that it can have. This stays small even when there are too many splits to list.
QList<QSet<QString>> possibleValues(const JoinedValues& figures);

/// The splits for which PTS would have drawn exactly this axis, or all of them if none qualifies.
QList<Split> bestFitting(const QList<Split>& splits, double step);

} // namespace benchloupe::page
