#pragma once

#include "models/formats/tools/tool_input.h"

namespace benchloupe::recipes {

/// The figures of one execution of one test.
struct LoadTest {
    struct Figure {
        Metric metric;
        std::optional<Measured> measured; ///< None where the test broke off before it had one.
    };

    QString title;
    QList<Property> options;
    QList<Figure> figures;
    std::optional<double> failed; ///< The number of failed requests, out of `total`.
    std::optional<double> total;
    QString error; ///< Set if the whole test failed.
    int line = 0;
    bool hasOneMetric = false; ///< The tool reports one metric only, so no option is needed to name it.
};

/// Adds the tests to the file's single run. A test fails if over 1% of its requests failed, and its figures
/// are then quoted in the reason. Tests that differ only in their query strings stay separate.
void addLoadTests(tool_input::ToolResults& results, const QList<LoadTest>& tests);

/// Removes likely secrets: query strings, the user and password of a URL, and whatever follows a word such as
/// "token".
QString withoutSecrets(QString text);
/// Describes the failures: "50 of 225 requests failed (22.22%)".
QString failureWords(const LoadTest& test);
/// Formats a figure: "70.18 ms".
QString figureWords(const LoadTest::Figure& figure);

} // namespace benchloupe::recipes
