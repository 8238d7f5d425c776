#include "models/output/text_table.h"

#include "models/analysis/facts/comparison.h"
#include "models/analysis/summaries/summaries.h"
#include "models/analysis/summaries/systems.h"
#include "models/statistics/single_runs.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/count_words.h"
#include "models/wording/gap_words.h"
#include "models/wording/headline_title.h"
#include "models/wording/view_words.h"

namespace benchloupe {

void TextTable::dropLastColumnIfEmpty() {
    if (std::ranges::all_of(rows, [](const Row& row) { return row.entries.last().text.isEmpty(); })) {
        columns.removeLast();
        for (Row& row : rows) {
            row.entries.removeLast();
        }
    }
}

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

QString whyNoTable(const View& view, qsizetype results) {
    constexpr qsizetype mostCells = 1'000'000;
    return view.runs.size() * results > mostCells
               ? QString("There are too many runs and results for one table. Hide some to see it.")
               : QString();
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

TextTable rankingTable(const View& view) {
    if (view.isAboutOnePair() || view.comparedRun < 0) {
        return {};
    }
    TextTable table{{{"Run"}, {"Overall", true}, {"Results"}, {"95% interval"}}};
    const GapWords words(view);
    bool isAnyUnclear = false;
    for (const RunIndex run : view.geomean ? ranked(view, view.runs.allIndexes()) : view.runs.allIndexes()) {
        const std::optional<Ratio> ratio = view.geomean ? view.geomean->ratios[run] : std::nullopt;
        const std::optional<Interval> interval =
            ratio && view.runs[run].isCompared() ? ratio->interval : std::nullopt;
        const bool isUnclear = interval && interval->contains(1);
        isAnyUnclear = isAnyUnclear || isUnclear;
        table.rows.append({{{runName(view, run)},
                            {view.runs[run].isBaseline ? "baseline"
                             : ratio                   ? words.alone(ratio->ratio) + (isUnclear ? " ?" : "")
                                                       : QString()},
                            {runCountsText(view, run)},
                            {interval ? words.range(*interval) : QString()}}});
    }
    table.dropLastColumnIfEmpty();
    table.legend = "Each run against " + baselineWords(view) + (isAnyUnclear ? ". ? could be noise." : ".");
    return table;
}

QStringList countLines(const View& view) {
    if (!view.isAboutOnePair()) {
        return {};
    }
    const QString counts = runCountsText(view, view.comparedRun);
    return nonEmptyTexts({counts.isEmpty() ? counts : runName(view, view.comparedRun) + ": " + counts + '.',
                          otherMetricsSentence(view, view.comparedRun)});
}

QStringList summaryLines(const View& view, const Headline& headline) {
    QStringList lines = countLines(view)
                        << (headline.systems.isWarning ? QString() : headline.systems.sentence);
    if (const QString shown = tableDisclosure(view); !shown.isEmpty()) {
        lines.append("Showing " + shown + '.');
    }
    return nonEmptyTexts(lines);
}

QStringList findingLines(const Headline& headline) {
    return listOf(headline.findings, [](const Finding& one) { return findingSymbol(one) + ' ' + one.text; });
}

TextTable runAgainTable(const View& view) {
    TextTable table{
        {{"Result"}, {"Run"}, {"Has", true}, {"Likely to settle it", true}, {"Enough in any case", true}}};
    const auto countText = [](std::optional<int> count) {
        return count ? displayNumber(*count) : "over " + displayNumber(mostSamplesNeeded);
    };
    for (const RunAgain& again : whatToRunAgain(view)) {
        const QString name = view.result(again.row).name;
        const bool isPlain = name.isEmpty() || view.factsOf(again.row).role != MetricRole::Performance;
        table.rows.append(
            {{{isPlain ? resultWords(view, again.row) : name},
              {view.runs[again.run].name},
              {counted(again.count, again.needsWholeRuns ? "run"
                                    : again.areRepeats   ? "repeat"
                                                         : "sample")},
              {again.needsWholeRuns ? counted(recommendedRepeats, "repeat") : countText(again.needed.likely)},
              {again.needsWholeRuns ? "unknown" : countText(again.needed.enough)}}});
    }
    table.legend = table.rows.isEmpty()
                       ? "No shown result is unclear for want of samples or repeats."
                       : "The counts are for each run, the baseline too. “Likely to settle it” assumes that "
                         "the difference is as large as it now seems. “Enough in any case” does not assume "
                         "that. A repeat is the whole run again.";
    return table;
}

} // namespace benchloupe
