#pragma once

#include "models/formats/pts/page/page.h"

/// The words in and under a chart, which are the same in a page's text and in its HTML.
namespace benchloupe::page {

/// "-O3 - MIN: 90 / MAX: 120": a run's own flags, and the extremes that the benchmark reported.
void applyBarNote(const QString& note, Measurement& measurement);

/// Footnotes without their numbers. Apply them before the notes of the bars.
void applyFootnotes(const QStringList& footnotes, Chart& chart);

/// Adds the runs that `after`, the text below the chart, reports as "name: why it failed".
void addFailures(const QString& after, const QStringList& runs, Chart& chart);

/// The mean with its extremes, for each "Min: 9 / Avg: 10 / Max: 11" in the text.
QList<Measured> parseBoxLabels(const QString& text);
/// Nothing unless they are numbers in that order.
std::optional<Measured> meanBetween(const QString& minimum, const QString& mean, const QString& maximum);

} // namespace benchloupe::page
