#pragma once

#include "models/formats/tools/tool_input.h"

namespace benchloupe::recipes {

/// What one execution of one test gave.
struct LoadTest {
    struct Figure {
        Metric metric;
        std::optional<Measured> measured; ///< None where the test broke off before it had one.
    };

    QString title;
    QList<Property> options;
    QList<Figure> figures;
    std::optional<double> failed; ///< Requests.
    std::optional<double> total;
    QString error; ///< Why all of it failed.
    int line = 0;
    bool hasOneMetric = false; ///< Its tool gives no other, so its results need no option to tell them apart.
};

/// Adds them to the file's one run. A test in which more than 1% of the requests failed has failed, and its
/// figures go into the reason. Tests that differ only in their query strings stay apart.
void addLoadTests(tool_input::ToolResults& results, const QList<LoadTest>& tests);

/// Without query strings, the user and password of an address, and whatever follows a word such as "token".
QString withoutSecrets(QString text);
/// "50 of 225 requests failed (22.22%)"
QString failureWords(const LoadTest& test);
/// "70.18 ms"
QString figureWords(const LoadTest::Figure& figure);

} // namespace benchloupe::recipes
