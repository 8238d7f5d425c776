#pragma once

#include <QString>

/// Inputs of any size. Each function writes the same figures every time, and returns the path it was given.
namespace benchloupe::bench {

/// Makes the file's folder too.
QString saved(const QString& path, const QByteArray& contents);

/// MangoHud captures of 20,000 frames. Each game is played five times on each of four cards.
QString madeCaptures(const QString& folder, int captures);
/// A github-action-benchmark history of 500 results, with a step in every seventh.
QString madeHistory(const QString& path, int runs);
/// A github-action-benchmark history of 30 commits, with five results in each suite.
QString madeSuites(const QString& path, int suites);
/// A folder of dated files, each with ten Go benchmarks.
QString madeNights(const QString& folder, int nights);
/// The folders old and new, each with one file for each Go benchmark.
QString madeParts(const QString& folder, int benchmarks);
/// A table of 60 dates, with a column for each test.
QString madeWideTable(const QString& path, int tests);
/// A table of 20 runs, with a row for each of 10 samples.
QString madeLongTable(const QString& path, int rows);
/// A PTS file with 2.5 results for each run. Each result has one value.
QString madeManyRuns(const QString& path, int runs);
/// A table of 5 tools by 8 numbers of threads by 10 sizes, 10 times each. Every 4,000 rows add a level.
QString madeStudy(const QString& path, int rows);
/// A JMeter log with 20 labels.
QString madeRequestLog(const QString& path, int requests);

} // namespace benchloupe::bench
