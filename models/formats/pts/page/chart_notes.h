#pragma once

#include "models/formats/pts/page/page.h"

/// The words in and under a chart, which are the same in a page's text and in its HTML.
namespace benchloupe::page {

/// Stores the compiler flags and extremes from the note inside a bar, such as "-O3 - MIN: 90 / MAX: 120".
void applyBarNote(const QString& note, Measurement& measurement);

/// Stores a chart's footnotes, given without their numbers: "(CXX) g++ options: -O3" for every bar, or
/// "Old: text" for one. Call this before applyBarNote(), which appends to the flags that a footnote sets.
void applyFootnotes(const QStringList& footnotes, Chart& chart);

/// Adds a failure for each run that `after`, the text below the chart, reports as in
/// "Old: The test quit with a non-zero exit status."
void addFailures(const QString& after, const QStringList& runs, Chart& chart);

/// The mean with its extremes, for each "Min: 9 / Avg: 10 / Max: 11" in the text.
QList<Measured> parseBoxLabels(const QString& text);
/// A mean with its extremes. Nothing unless all three are numbers and minimum <= mean <= maximum.
std::optional<Measured> meanBetween(const QString& minimum, const QString& mean, const QString& maximum);

} // namespace benchloupe::page
