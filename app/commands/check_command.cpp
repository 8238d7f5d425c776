#include "app/commands/command.h"
#include "models/analysis/facts/comparison.h"
#include "models/analysis/summaries/summaries.h"
#include "models/output/terminal.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/sentences.h"

namespace benchloupe {
namespace {

/// What has no ratio is no regression, but a green check must not hide it.
void tellOfUncheckedResults(const View& view, RunIndex run, const Streams& streams) {
    QStringList lacking;
    QStringList acrossZero;
    for (const RowIndex row : view.rows.indexes()) {
        const Result& result = view.result(row);
        const Measurement& before = result.measurements[view.runs[view.runs[run].baseline].position];
        const Measurement& after = result.measurements[view.runs[run].position];
        if (before.succeeded() && !after.succeeded()) {
            lacking.append(result.label());
        } else if (before.measured() != nullptr && after.measured() != nullptr &&
                   result.metric.hasDirection()) {
            const bool isHigher = result.metric.direction == Direction::Higher;
            const double smaller = (isHigher ? after : before).measured()->value;
            if (smaller <= 0 && smaller < (isHigher ? before : after).measured()->value) {
                acrossZero.append(
                    result.label() + ", from " + displayNumber(before.measured()->value) + " to " +
                    (displayNumber(after.measured()->value) + ' ' + result.metric.unit).trimmed());
            }
        }
    }
    const QString name = view.runs[run].name;
    if (!lacking.isEmpty()) {
        streams.tell("note: " + name + " lacks or failed " + counted(lacking.size(), "result") +
                     " that its baseline has: " + listed(lacking) + '.');
    }
    for (const QString& result : std::as_const(acrossZero)) {
        streams.tell("note: " + name +
                     " measured worse where a value of zero or less allows no test: " + result + '.');
    }
}

/// Why no comparison had a verdict.
QString whyNothingWasTested(const View& view, int untested) {
    const RunIndex chosen = view.runNamed(view.options.comparedRun);
    if (view.runs.size() < 2) {
        return "it takes two runs.";
    }
    if (chosen >= 0 && !view.runs[chosen].isCompared()) {
        return quoted(view.options.comparedRun) + " is not compared with a baseline.";
    }
    return view.rows.isEmpty() ? "the filters hide every result."
           : untested > 0      ? "no result has two or more samples, or an SE and N, on both sides."
                               : "no shown result has a direction and a positive value on both sides.";
}

ExitStatus runCheck(const Invocation& invocation, const Streams& streams) {
    const View view = openFiles(invocation, streams).view;
    const RunIndex chosen = view.runNamed(view.options.comparedRun);
    // What a filter hides by outcome was tested all the same.
    ViewOptions unselected = view.options;
    unselected.hideUnclear = unselected.hideLittleChange = false;
    unselected.onlyVerdict = VerdictFilter::Any;
    unselected.winner.clear();
    const View all = derive(view.set, unselected, &view);

    int tested = 0;
    int untested = 0;
    int worse = 0;
    QStringList regressions;
    for (const RunIndex run : view.runs.indexes()) {
        if (!view.runs[run].isCompared() || (chosen >= 0 && run != chosen)) {
            continue;
        }
        const VerdictCounts counts = verdictsOf(all, all.runNamed(view.runs[run].name));
        tested += testedCount(counts);
        worse += counts[Verdict::Worse];
        untested += counts[Verdict::Untested];
        for (const RowIndex row : view.rows.indexes()) {
            if (const std::optional<Comparison> comparison = view.comparison(row, run);
                comparison && comparison->verdict == Verdict::Worse) {
                regressions.append(terminalText("worse " + displayChange(comparison->change()) + "  " +
                                                resultSentence(view, row, run)) +
                                   '\n');
            }
        }
        tellOfUncheckedResults(view, run, streams);
    }
    if (tested == 0) {
        throw FileError(listed(invocation.files, 3),
                        "Nothing could be tested: " + whyNothingWasTested(all, untested));
    }
    const qsizetype hidden = worse - regressions.size();
    const QString summary =
        (regressions.isEmpty() ? "No regression" : counted(regressions.size(), "regression")) + " against " +
        view.baselineName() + " in " + counted(tested, "tested comparison") +
        (untested > 0 ? "; " + counted(untested, "more has", "more have") + " no spread." : ".") +
        (hidden > 0 ? " A filter lets " + counted(hidden, "worse result") + " pass." : QString());
    streams.out.write((regressions.join(QString()) + terminalText(summary) + '\n').toUtf8());
    return regressions.isEmpty() ? Done : FoundRegression;
}

} // namespace

Command checkCommand() {
    return {.name = "check",
            .usage = "FILE...",
            .summary = "Lists the results whose verdict is worse, and fails if there are any.",
            .run = runCheck};
}

} // namespace benchloupe
