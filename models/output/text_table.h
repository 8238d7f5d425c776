#pragma once

#include "models/analysis/view/shown_result.h"
#include "models/wording/headline.h"

namespace benchloupe {

/// A table as people read it, ready for a terminal, Markdown, HTML or a PDF. All text is plain.
struct TextTable {
    struct Column {
        QString heading;
        bool isNumeric = false;
        RunIndex run = -1; ///< The run that it is about; -1 for a column that names the row.
        QString group;     ///< That of its run.
    };
    struct Entry {
        QString text;
        std::optional<Verdict> verdict;
        int tailLength = 0; ///< Of the spread or the verdict's sign after a number.
    };
    struct Row {
        QList<Entry> entries;
        bool isSummary = false;
    };
    QList<Column> columns;
    QList<Row> rows;
    QString legend; ///< What its signs mean.
};

/// "Redis: GET"
QString rowLabel(const ShownResult& result);
/// "↑ Requests Per Second"
QString unitLabel(const ShownResult& result);
/// "↑ " or "↓ " or nothing.
QString directionArrow(Direction direction);

/// Why a table of so many of the view's results is of no use outside a CSV file, or nothing.
QString whyNoTable(const View& view, qsizetype results);
TextTable systemTable(const View& view);
/// What the runs share is said once. A few runs have a column each for the rest, and many a list of how each
/// differs from the usual.
QList<TextTable> systemTablesForPrint(const View& view);

struct TitledTable {
    QString title;
    TextTable table;
};
/// The summaries and efficiency results that the options switch on, for outputs that have no charts.
QList<TitledTable> summaryTables(const View& view);

/// Each run's place, with its counts. It has no rows where the view is about one pair.
TextTable rankingTable(const View& view);
/// The counts of that one pair: "new: 5 better, 0 worse, 25 unclear."
QStringList countLines(const View& view);
/// What stands under the findings: those counts, what else differs between the systems, and what is hidden.
QStringList summaryLines(const View& view, const Headline& headline);
/// "✗ Redis (GET) is 12.0% lower with new."
QStringList findingLines(const Headline& headline);

/// The unclear results, with the samples that would settle each.
TextTable runAgainTable(const View& view);

} // namespace benchloupe
