#pragma once

#include <QStringList>

#include <functional>

namespace benchloupe::bench {

double millisecondsOf(const std::function<void()>& work);
/// The nearest rank: 0.5 gives the median.
double percentile(QList<double> values, double share);

struct ProgramCost {
    double milliseconds = 0;
    double megabytes = 0; ///< Peak resident memory.
};
/// The medians of several executions, with standard output thrown away. An error ends the benchmark.
ProgramCost costOf(const QStringList& command, int repeats = 5, const std::function<void()>& before = {});

/// A line of a Markdown table. The figure is a miss where it is above the target.
void report(const QString& work, double figure, const QString& unit, double target = 0);
/// A line that ends in both costs and their ratios. A cost without memory leaves that out.
void reportGrowth(const QStringList& firstCells, const ProgramCost& small, const ProgramCost& large);
void printHeading(const QStringList& cells);
void printRow(const QStringList& cells);

} // namespace benchloupe::bench
