#pragma once

#include "models/formats/pts/page_text/chart_text.h"
#include "models/formats/pts/page_text/result_table.h"

namespace benchloupe::page {

/// The runs of a page.
struct Roster {
    QStringList runs;
    /// With names like "A: B", the charts show the groups in a legend and the halves as labels.
    QStringList groups;
    QStringList halves;
    QList<TableReading> tables;
    /// The labels, where they cannot be split and the runs are numbered instead.
    QString unsplitLabels;
    QString note;
};

/// `listed` are the names that the page gives one by one, and `preamble` is the text before the charts.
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
