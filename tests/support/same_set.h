#pragma once

#include "models/formats/native/benchloupe_writer.h"
#include "models/formats/saving.h"

#include <QHash>

namespace benchloupe::testing {

/// What a composite.xml carries of a set: all but the logs, with ids that count from 0.
inline ResultSet asInComposite(ResultSet set) {
    set.logs.clear();
    QHash<int, ResultId> ids;
    for (const RunPosition at : set.runs.indexes()) {
        set.runs[at].id = RunId(int(at));
    }
    for (const ResultPosition at : set.results.indexes()) {
        ids.insert(int(set.results[at].id), ResultId(int(at)));
        set.results[at].id = ResultId(int(at));
    }
    for (Result& result : set.results) {
        result.parent = result.parent ? std::optional(ids.value(int(*result.parent))) : std::nullopt;
    }
    return set;
}

/// Empty for equal sets, and otherwise a hint of where they differ.
inline QString differenceOf(const ResultSet& actual, const ResultSet& expected) {
    if (actual == expected) {
        return {};
    }
    const QByteArrayList left = toBenchloupe({actual}).split('\n');
    const QByteArrayList right = toBenchloupe({expected}).split('\n');
    for (qsizetype at = 0; at < std::max(left.size(), right.size()); ++at) {
        if (left.value(at) != right.value(at)) {
            return "\nfound    " + left.value(at).left(700) + "\nexpected " + right.value(at).left(700);
        }
    }
    return "The sets differ in something that the .benchloupe format does not write.";
}

} // namespace benchloupe::testing

#define COMPARE_SETS(actual, expected)                                                                       \
    do {                                                                                                     \
        const QString difference = benchloupe::testing::differenceOf(actual, expected);                      \
        QVERIFY2(difference.isEmpty(), qUtf8Printable(difference));                                          \
    } while (false)
