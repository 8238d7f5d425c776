#pragma once

#include "models/formats/pts/page_text/chart_text.h"
#include "models/formats/pts/page_text/result_table.h"

namespace benchloupe::page {

/// The runs of a page.
struct Roster {
    QStringList runs;
    /// For runs named "A: B", the groups ("A") that charts show in a legend, and the halves ("B") that they
    /// show as labels.
    QStringList groups;
    QStringList halves;
    QList<TableReading> tables;
    /// The labels' text if it could not be split into names. The runs are then numbered.
    QString unsplitLabels;
    QString note;
};

/// Works out the names of the runs. `listed` holds those that the page lists one by one, if any, and
/// `preamble` is the text before the charts.
Roster findRoster(const QList<ChartText>& charts, const ResultTable& table, const QStringList& listed,
                  const QString& preamble);

struct Labels {
    qsizetype start = -1;      ///< In the chart's head; -1 if they were not found.
    QStringList runs;          ///< Empty for a grouped chart.
    bool isTransposed = false; ///< The groups are the labels.
};

Labels findLabels(const ChartText& chart, const Roster& roster);

JoinedValues figuresOf(const ChartText& chart, int fewest, int most);

} // namespace benchloupe::page
