#pragma once

#include "models/formats/io/table_choices.h"
#include "models/formats/tables/table_headings.h"
#include "models/units/metric.h"

#include <QString>

namespace benchloupe::tables {

// These functions look for keywords within a heading or a name, for use when the whole text is not a known
// heading. Pass `words` through headingWords() first.

/// The hint for a column of text: "cpu model" gives Run, and "image file" gives Test.
Hint hintOfLabelWords(const QString& words);
/// The hint for a column of numbers: "peak memory" gives Metric, and "num rows" gives Parameter.
Hint hintOfNumberWords(const QString& words);

/// Whether the words name something measured, such as "peak memory" or "p99 latency".
bool namesMeasure(const QString& words);
/// Whether the words only say which part or statistic of a measure is meant: "read", "p99", "total".
bool onlyQualifies(const QString& words);
/// The statistic that the words name, such as "median" or "p99". Empty if there is none.
QString statisticIn(const QString& words);
/// Whether the heading is as common over runs as over tests: "algorithm", "scenario".
bool mayHeadEither(const QString& words);

/// Whether the name is one that people give to a run: "baseline", "after".
bool isUsualRunName(const QString& words);
/// As isUsualRunName(), but also accepts makers, languages and systems: "intel", "rust", "linux".
bool soundsLikeRun(const QString& words);
/// Whether the words name an operation, a kind of input or a size: "insert", "sorted", "4k".
bool soundsLikeWorkload(const QString& words);
/// Whether the words name an operation, a benchmark or a measure: "insert", "bm parse", "p99 latency".
bool namesOperation(const QString& words);
/// Whether most of the names have one operation in them, as "linear_search" and "binary_search" do.
bool shareOperation(const QStringList& names);
/// Whether most of the names end in one word, as "Heap sort" and "MergeSort" do.
bool shareLastWord(const QStringList& names);
/// Whether the words name a size or length. "file size" could be an input or a measured output.
bool namesAmountOfData(const QString& words);
/// Whether the words can name a time or rate that a test is given, such as "duration" or "target load".
bool mayNameInput(const QString& words);
/// Whether the words name a bound that was set, such as "limit" or "budget".
bool namesLimit(const QString& words);
/// Whether the heading is "Metric" or the like, whose cells name metrics such as "Latency" and "Memory".
bool namesColumnOfMetrics(const QString& words);
/// The role that the manual (docs/spreadsheets.md) promises for this heading, if it lists the heading.
std::optional<ColumnRole> roleInManual(const QString& words);
/// Whether most of the names are those of input files, such as "a.json".
bool areFileNames(const QStringList& names);
/// Whether the text is a size, such as "1024", "4K", "1080p", "n=100" or "8 threads".
bool isSizeName(const QString& text);

/// A metric with the direction and role that its name and unit imply.
Metric metricCalled(const QString& name, const QString& unit);

/// Whether a column with this heading holds revisions of code.
bool namesCommits(const QString& heading);

/// Whether the words name a comparison of figures, as "speedup" and "ratio" do and "error" does not.
bool comparesFigures(const QString& words);

} // namespace benchloupe::tables
