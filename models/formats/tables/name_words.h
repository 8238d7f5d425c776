#pragma once

#include "models/formats/tables/table_headings.h"
#include "models/units/metric.h"

#include <QString>

namespace benchloupe::tables {

// What single words of a heading or a name suggest, where the whole is not a known heading. `words` are as
// headingWords() gives them.

/// For a column of text: "cpu model" may head runs, and "image file" tests.
Hint hintOfLabelWords(const QString& words);
/// For a column of numbers.
Hint hintOfNumberWords(const QString& words);

/// "peak memory", "p99 latency"
bool namesMeasure(const QString& words);
/// Whether the words only say which part or statistic of a measure is meant: "read", "p99", "total".
bool onlyQualifies(const QString& words);
/// Whether people head runs with it as readily as tests: "algorithm", "scenario".
bool mayHeadEither(const QString& words);

/// Whether the name is one that people give to a run: "baseline", "after".
bool isUsualRunName(const QString& words);
/// Also makers, languages and systems.
bool soundsLikeRun(const QString& words);
/// An operation, a kind of input or a size.
bool soundsLikeWorkload(const QString& words);
/// "1024", "4K", "1080p", "n=100", "8 threads"
bool isSizeName(const QString& text);

/// A metric with the direction and role that its name and unit imply.
Metric metricCalled(const QString& name, const QString& unit);

/// Whether a column with this heading holds revisions of code.
bool namesCommits(const QString& heading);

} // namespace benchloupe::tables
