#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// A group of tests that PTS defines.
struct Suite {
    QString id; ///< "pts/database"
    QString title;
    int size = 0;
};

struct SuiteCount {
    QString title;
    int tests = 0; ///< Distinct tests of the file that belong to it.
};

const QList<Suite>& knownSuites();

/// The result's suites, as ascending indexes into knownSuites(). A result without an identifier, as in PTS's
/// exports, is looked up by its title.
QList<int> suitesOf(const Result& result);

} // namespace benchloupe
