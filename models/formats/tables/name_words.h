#pragma once

#include "models/formats/io/table_choices.h"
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
/// "insert", "decode json", "p99 latency", "BM_Parse"
bool namesOperation(const QString& words);
/// Whether most of the names have one operation in them, as "linear_search" and "binary_search" do.
bool shareOperation(const QStringList& names);
/// "file size", which may be what a program was given or what it made.
bool namesAmountOfData(const QString& words);
/// "Metric", over cells such as "Latency" and "Memory".
bool namesColumnOfMetrics(const QString& words);
/// The role of a label with one of the headings that docs/spreadsheets.md lists.
std::optional<ColumnRole> roleInManual(const QString& words);
/// "1024", "4K", "1080p", "n=100", "8 threads"
bool isSizeName(const QString& text);

/// A metric with the direction and role that its name and unit imply.
Metric metricCalled(const QString& name, const QString& unit);

/// Whether a column with this heading holds revisions of code.
bool namesCommits(const QString& heading);

/// "Speedup" and "Ratio" do, and "Error" does not.
bool comparesFigures(const QString& words);

} // namespace benchloupe::tables
