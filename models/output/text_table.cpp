#include "models/output/text_table.h"

#include "models/analysis/facts/comparison.h"
#include "models/analysis/summaries/losses.h"
#include "models/analysis/summaries/summaries.h"
#include "models/analysis/summaries/systems.h"
#include "models/analysis/view/shown_result.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/headline.h"
#include "models/wording/sentences.h"
#include "models/wording/view_words.h"

#include <QSet>

namespace benchloupe {
namespace {

QString intervalText(const std::optional<Interval>& interval) {
    return interval ? changeIntervalText(*interval) : QString();
}

QList<TextTable::Column> resultColumns(const View& view) {
    QList<TextTable::Column> columns = {{"Result"}, {"Unit"}};
    for (const RunIndex run : view.runs.indexes()) {
        QStringList headings = {view.runs[run].name};
        if (view.options.detailedTable) {
            headings << "n"
                     << "SD"
                     << "Normalized";
        }
        if (view.runs[run].isCompared()) {
            headings << "Change";
            if (view.options.detailedTable) {
                headings << "95% interval"
                         << "p"
                         << "q";
            }
        }
        for (const QString& heading : std::as_const(headings)) {
            columns.append({heading, true, run, view.runs[run].group});
        }
    }
    return columns;
}

void appendMeasurement(TextTable::Row& row, const View& view, const ShownResult& result, RunIndex run) {
    const Cell& cell = result.cells[run];
    const Measured* measured = cell.measurement.measured();
    const bool hasSpread = measured != nullptr && measured->standardError && measured->value != 0;
    const QString spread =
        hasSpread ? " ±" + displaySpread(std::abs(*measured->standardError / measured->value)) : QString();
    row.entries.append({.text = cellText(result, run) + spread, .tailLength = int(spread.size())});
    const std::optional<Comparison>& comparison = cell.comparison;
    if (view.options.detailedTable) {
        const std::optional<double> deviation =
            measured != nullptr ? measured->standardDeviation() : std::nullopt;
        const bool isReference = view.runs[run].isBaseline && measured != nullptr && measured->value > 0 &&
                                 result.metric.hasDirection() && result.kind == ResultKind::Bar;
        row.entries.append(
            {measured != nullptr && measured->count > 0 ? QString::number(measured->count) : QString()});
        row.entries.append({deviation ? displayNumber(*deviation) : QString()});
        row.entries.append({comparison    ? displayRatio(comparison->ratio)
                            : isReference ? displayRatio(1)
                                          : QString()});
    }
    if (!view.runs[run].isCompared()) {
        return;
    }
    const std::optional<Verdict> verdict = verdictIn(cell);
    row.entries.append(verdict
                           ? TextTable::Entry{(changeText(cell) + ' ' + verdictSymbol(*verdict)).trimmed(),
                                              verdict, verdict == Verdict::Untested ? 0 : 2}
                           : TextTable::Entry{});
    if (view.options.detailedTable) {
        row.entries.append({comparison ? intervalText(comparison->interval) : QString()});
        for (const std::optional<double>& probability :
             {comparison ? comparison->p : std::nullopt, comparison ? comparison->q : std::nullopt}) {
            row.entries.append({probability ? QString::number(*probability, 'g', 2) : QString()});
        }
    }
}

/// Explains the signs that the table has.
QString resultLegend(const View& view, const QList<TextTable::Row>& rows) {
    QSet<Direction> arrows;
    bool hasSpread = false;
    VerdictCounts verdicts;
    for (const TextTable::Row& row : rows) {
        arrows.insert(row.entries[1].arrow);
        for (const TextTable::Entry& entry : row.entries) {
            hasSpread = hasSpread || (entry.tailLength > 0 && !entry.verdict);
            if (entry.verdict) {
                ++verdicts[*entry.verdict];
            }
        }
    }
    const auto sentenceOf = [](const QList<std::pair<bool, QString>>& signs) {
        QStringList used;
        for (const auto& [isUsed, meaning] : signs) {
            if (isUsed) {
                used.append(meaning);
            }
        }
        return used.isEmpty() ? QString() : used.join(", ") + '.';
    };
    const QString ofValues = sentenceOf({{arrows.contains(Direction::Higher), "↑ higher is better"},
                                         {arrows.contains(Direction::Lower), "↓ lower is better"},
                                         {hasSpread, "± standard error"}});
    const QString ofChanges = sentenceOf(
        {{verdicts[Verdict::Better] > 0, "▲ better"},
         {verdicts[Verdict::Worse] > 0, "▼ worse"},
         {verdicts[Verdict::Same] > 0, "= same within " + exactNumber(view.options.marginPercent) + '%'},
         {verdicts[Verdict::Unclear] > 0, "? unclear"}});
    if (!hasAnyVerdict(verdicts)) {
        return ofValues;
    }
    return ofValues + " Change is against " + baselineWords(view) + ", and positive is better" +
           (ofChanges.isEmpty() ? "." : ": " + ofChanges) +
           (verdicts[Verdict::Untested] > 0 ? " An unmarked change has no spread to be tested by." : "");
}

} // namespace

QString rowLabel(const ShownResult& result) {
    return result.shortOptions.isEmpty() ? result.title : result.title + ": " + result.shortOptions;
}

QString directionArrow(Direction direction) {
    return direction == Direction::Higher ? "↑ " : direction == Direction::Lower ? "↓ " : "";
}

QString unitLabel(const ShownResult& result) {
    return (directionArrow(result.metric.direction) + result.unitText() +
            (result.kind == ResultKind::Series ? ", mean" : ""))
        .trimmed();
}

TextTable::Row geomeanRow(const View& view) {
    TextTable::Row row{{{"Geometric mean of " + counted(view.geomean->positions.size(), "result")}, {}},
                       true};
    const QList<std::optional<Ratio>> shown = shownRatios(view, *view.geomean);
    for (const RunIndex run : view.runs.indexes()) {
        const std::optional<Ratio>& ratio = view.geomean->ratios[run];
        row.entries.append({shown[run] ? displayRatio(shown[run]->ratio) : QString()});
        if (view.options.detailedTable) {
            row.entries.append(
                QList<TextTable::Entry>{{}, {}, {ratio ? displayRatio(ratio->ratio) : QString()}});
        }
        if (view.runs[run].isCompared()) {
            row.entries.append({displayChange(ratio->change())});
            if (view.options.detailedTable) {
                row.entries.append(QList<TextTable::Entry>{{intervalText(ratio->interval)}, {}, {}});
            }
        }
    }
    return row;
}

QString whyNoTable(const View& view, qsizetype results) {
    constexpr qsizetype mostCells = 1'000'000;
    return view.runs.size() * results > mostCells
               ? QString("There are too many runs and results for one table. Hide some to see it.")
               : QString();
}

TextTable resultTable(const View& view, const std::optional<QList<RowIndex>>& rows) {
    TextTable table{resultColumns(view)};
    if (!rows && view.options.geomean && view.geomean) {
        table.rows.append(geomeanRow(view));
    }
    bool anyByRank = false;
    for (const RowIndex index : rows.value_or(view.allRows())) {
        const ShownResult result = shownResult(view, index);
        const bool isByRank = std::ranges::any_of(
            result.cells, [](const Cell& cell) { return cell.comparison && cell.comparison->isByRank; });
        anyByRank = anyByRank || isByRank;
        TextTable::Row row{{{rowLabel(result) + (isByRank ? " †" : "")},
                            {.text = unitLabel(result), .arrow = result.metric.direction}}};
        for (const RunIndex run : view.runs.indexes()) {
            appendMeasurement(row, view, result, run);
        }
        table.rows.append(row);
    }
    table.legend = resultLegend(view, table.rows) +
                   (anyByRank ? " † A sample lies far off, so the change is the median shift." : "");
    return table;
}

TextTable systemTable(const View& view) {
    TextTable table{{{"System"}}};
    for (const RunIndex run : view.runs.indexes()) {
        table.columns.append({view.runs[run].name, false, run});
    }
    for (const SystemRow& fact : systemRows(view)) {
        TextTable::Row row{{{fact.differs ? fact.name + " (differs)" : fact.name}}};
        for (const QString& value : fact.values) {
            row.entries.append({value});
        }
        table.rows.append(row);
    }
    return table;
}

QStringList verdictLines(const View& view) {
    const auto compared = std::count_if(view.runs.begin(), view.runs.end(),
                                        [](const ViewRun& run) { return run.isCompared(); });
    QStringList lines;
    for (const RunIndex run : view.runs.indexes()) {
        const VerdictCounts counts = verdictsOf(view, run);
        if (!hasAnyVerdict(counts)) {
            continue;
        }
        // "0 worse" would reassure falsely where nothing could be tested.
        const bool anyTested = testedCount(counts) > 0;
        QStringList parts;
        for (const Verdict verdict : allVerdicts) {
            if (counts[verdict] > 0 || (anyTested && isRealDifference(verdict))) {
                parts.append(verdictCountText(view, verdict, counts[verdict]));
            }
        }
        const QString mean = view.geomean ? " (" + displayChange(view.geomean->ratios[run]->change()) +
                                                " against " + view.baselineName() + ')'
                                          : QString();
        lines.append(
            (compared > 1 ? view.runs[run].name + (view.isGrouped() ? QString() : mean) + ": " : QString()) +
            parts.join(", "));
    }
    return lines;
}

QStringList summaryLines(const View& view) {
    QStringList lines = verdictLines(view) << fairnessOf(view).sentence;
    if (const QString shown = tableDisclosure(view); !shown.isEmpty()) {
        lines.append("Showing " + shown + '.');
    }
    lines.removeAll(QString());
    return lines;
}

QStringList findingLines(const Headline& headline) {
    QStringList lines;
    for (const Finding& finding : headline.findings) {
        lines.append(findingSymbol(finding) + ' ' + finding.text);
    }
    return lines;
}

TextTable runAgainTable(const View& view) {
    TextTable table{{{"Result"}, {"Run"}, {"Has", true}, {"Likely to settle it", true}, {"Enough", true}}};
    const auto countText = [](std::optional<int> count) {
        return count ? displayNumber(*count) : "over " + displayNumber(mostSamplesNeeded);
    };
    for (const RunAgain& again : whatToRunAgain(view)) {
        const QString name = view.result(again.row).name;
        const bool isPlain = name.isEmpty() || view.factsOf(again.row).role != MetricRole::Performance;
        table.rows.append({{{isPlain ? resultWords(view, again.row) : name},
                            {view.runs[again.run].name},
                            {counted(again.count, again.areRepeats ? "repeat" : "sample")},
                            {countText(again.needed.likely)},
                            {countText(again.needed.enough)}}});
    }
    table.legend = table.rows.isEmpty() ? "No shown result is unclear for want of samples."
                                        : "Counts are for each side, the baseline too. Likely takes the "
                                          "difference to be what it now seems; enough does not.";
    return table;
}

} // namespace benchloupe
