#pragma once

#include "models/analysis/view/shown_result.h"
#include "models/wording/headline.h"

namespace benchloupe {

/// A table as people read it, ready for a terminal, Markdown, HTML or a PDF. All text is plain.
struct TextTable {
    struct Column {
        QString heading;
        bool isNumeric = false;
        RunIndex run = -1; ///< The column's run; -1 for a column that names the row.
        QString group;     ///< The group of that run.
    };
    struct Entry {
        QString text;
        std::optional<Verdict> verdict;
        int tailLength = 0; ///< The length of the suffix after a number, such as " ±1.5%" or " ✓".
    };
    struct Row {
        QList<Entry> entries;
        bool isSummary = false;
    };
    QList<Column> columns;
    QList<Row> rows;
    QString legend; ///< Explains the table's symbols.

    void dropLastColumnIfEmpty();
};

/// "Redis: GET"
QString rowLabel(const ShownResult& result);
/// "↑ Requests Per Second"
QString unitLabel(const ShownResult& result);
/// "↑ " or "↓ " or nothing.
QString directionArrow(Direction direction);

/// A message if a table of that many results would be too large to show (over a million cells), or else
/// empty.
QString whyNoTable(const View& view, qsizetype results);
TextTable systemTable(const View& view);
/// The systems as up to two tables, one of them for what the runs share. With up to four runs, the other has
/// a column per run. With more, it lists how each run differs from the majority.
QList<TextTable> systemTablesForPrint(const View& view);

struct TitledTable {
    QString title;
    TextTable table;
};
/// The summaries and efficiency results that the options switch on, for outputs that have no charts.
QList<TitledTable> summaryTables(const View& view);

/// The runs from best to worst, with their counts of verdicts. It has no rows if the view is about one pair.
TextTable rankingTable(const View& view);
/// The counts of verdicts if the view is about one pair: "new: 5 better, 0 worse, 25 unclear."
QStringList countLines(const View& view);
/// The lines below the findings: countLines(), what else differs between the systems, and what is hidden.
QStringList summaryLines(const View& view, const Headline& headline);
/// "✗ Redis (GET) is 12.0% lower with new."
QStringList findingLines(const Headline& headline);

/// The unclear results, with the samples that would settle each.
TextTable runAgainTable(const View& view);

} // namespace benchloupe
