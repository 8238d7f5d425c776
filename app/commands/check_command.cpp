#include "app/commands/check_doubts.h"
#include "app/commands/command.h"
#include "models/analysis/facts/comparison.h"
#include "models/analysis/view/published_view.h"
#include "models/analysis/view/view_tables.h"
#include "models/output/gate_report.h"
#include "models/output/history_report.h"
#include "models/output/markdown.h"
#include "models/output/terminal.h"
#include "models/results/metric_roles.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"

namespace benchloupe {
namespace {

/// Prints a note for each result that got worse where a value is zero or negative. Such a result cannot be
/// tested, and a passing check must not hide it.
void noteUntestableLosses(const View& view, RunIndex run, const Streams& streams) {
    for (const RowIndex row : view.rows.indexes()) {
        const Result& result = view.result(row);
        const Measured* before = view.measurement(row, view.runs[run].baseline).measured();
        const Measured* after = view.measurement(row, run).measured();
        if (before == nullptr || after == nullptr || !result.metric.hasDirection() ||
            view.zeroChange(row, run).value_or(ZeroChange()).verdict != Verdict::Untested ||
            view.factsOf(row).role == MetricRole::Info || view.factsOf(row).role == MetricRole::Detail) {
            continue;
        }
        const bool isHigher = result.metric.direction == Direction::Higher;
        if (const double smaller = (isHigher ? after : before)->value;
            smaller <= 0 && smaller < (isHigher ? before : after)->value) {
            streams.tell("note: " + view.runs[run].name +
                         " measured worse where a value of zero or less allows no test: " + result.label() +
                         ", from " + displayNumber(before->value) + " to " +
                         (displayNumber(after->value) + ' ' + result.metric.unit).trimmed() + '.');
        }
    }
}

GateRules rulesFrom(const Invocation& invocation) {
    GateRules rules{.against = invocation.flags.value("against")};
    if (invocation.flags.contains("against") &&
        (rules.against.isEmpty() || !invocation.flags.contains("history"))) {
        throw UsageError{"--against takes a run, and needs --history. To compare two runs, use --baseline."};
    }
    if (invocation.flags.contains("fail-on")) {
        rules.failOn.clear();
        const QStringList words = termsOf(invocation.allValues["fail-on"].join(','));
        for (const QString& word : words.isEmpty() ? QStringList{QString()} : words) {
            if (!problemWords.contains(word)) {
                throw UsageError{"--fail-on takes any of worse, failed, missing, suspect and unclear, not " +
                                 quoted(word) + '.'};
            }
            rules.failOn.append(Problem(problemWords.indexOf(word)));
        }
    }
    if (invocation.flags.contains("strict")) {
        rules.failOn += {Problem::Worse, Problem::Failed, Problem::Missing};
    }
    for (const QString& text : invocation.allValues["threshold"]) {
        const qsizetype sign = text.lastIndexOf('=');
        const std::optional<double> percent = parseNumber(text.mid(sign + 1).remove('%'));
        if (!percent || *percent < 0) {
            throw UsageError{"--threshold takes terms and a percentage, such as time=5, not " + quoted(text) +
                             '.'};
        }
        const QString terms = text.left(std::max<qsizetype>(sign, 0));
        rules.thresholds.append({terms == u"*" ? QString() : terms.trimmed(), *percent});
    }
    return rules;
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
    return view.tables->resultsOfAnyOutcome.isEmpty() ? "the filters hide every result."
           : untested > 0 && view.hasStatistic
               ? "there are too few samples or repeats for an error of the " + view.options.statistic +
                     ". Leave out --statistic, or measure more."
           : untested > 0 ? "no result has two or more samples, or a standard error and a count, in both "
                            "runs. Repeat each run five times, and check the two folders."
                          : "no shown result has a direction and a positive value in both runs.";
}

/// The exit status of a check: 1 for a regression, else 2 if there are doubts (which it prints), else 3 if
/// repeats are needed, else 0.
ExitStatus statusOf(bool fails, const QStringList& doubts, bool wantsRepeats, const Streams& streams) {
    for (const QString& doubt : fails ? QStringList() : doubts) {
        streams.tell("The check cannot pass. " + doubt);
    }
    return fails ? FoundRegression : !doubts.isEmpty() ? Trouble : wantsRepeats ? WantsRepeats : Done;
}

/// Checks the newest run of a history, on each machine that measured the newest commit or only on the one
/// that --machine names.
ExitStatus checkHistory(const Invocation& invocation, const OpenedFiles& opened, const GateRules& rules,
                        const QString& format, const Streams& streams) {
    const View& view = opened.view;
    if (view.history && !opened.orderDoubt.isEmpty()) {
        throw FileError(listed(invocation.files), opened.orderDoubt);
    }
    const QStringList machines = view.history && view.options.machine.isEmpty()
                                     ? view.history->timeline.newestMachines
                                     : QStringList();
    QList<View> views =
        machines.isEmpty() ? QList{view} : listOf(viewsOfMachines(view.whole(), machines), publishedView);
    views.removeIf([](const View& one) { return !one.history; });
    const QStringList doubts = doubtsOfHistory(opened, views);
    HistoryCheck all;
    for (const View& one : std::as_const(views)) {
        const HistoryCheck check = checkNewestRun(one, rules);
        all = {all.lines + check.lines, all.tested + check.tested, all.fails || check.fails};
    }
    if (view.rows.isEmpty()) {
        throw FileError(listed(invocation.files), "Nothing could be tested: the filters hide every result.");
    }
    if (all.tested == 0 && !all.fails && (doubts.isEmpty() || views.isEmpty())) {
        const qsizetype runs = views.isEmpty() ? std::min(view.runs.size(), fewestPointsForSteps - 1)
                                               : views.first().history->timeline.runs.size();
        throw FileError(listed(invocation.files),
                        QString("Nothing could be tested: it takes %1 runs of one machine with a result "
                                "whose direction is known")
                                .arg(fewestRunsForGate) +
                            (runs >= fewestRunsForGate ? ", the newest among them."
                             : views.isEmpty() && runs < view.runs.size()
                                 ? ", and these are of different ones."
                                 : ", and the history has " + counted(runs, "run") + '.'));
    }
    for (const QString& doubt : doubts) {
        all.lines.prepend("In doubt: " + doubt);
    }
    for (const QString& line : format == u"json" ? QStringList() : all.lines) {
        streams.out.write(
            (format == u"text" ? terminalParagraph(line, 2) : "- " + markdownText(line) + '\n').toUtf8());
    }
    if (format == u"json") {
        streams.out.write(historyCheckJson(views, all.lines, !all.fails && doubts.isEmpty()));
    }
    return statusOf(all.fails, doubts, false, streams);
}

ExitStatus checkPairs(const Invocation& invocation, const OpenedFiles& opened, const GateRules& rules,
                      const QString& format, const Streams& streams) {
    const View view = withFirstArgumentAsBaseline(opened, invocation.files);
    for (const RunIndex run : view.comparedRuns()) {
        noteUntestableLosses(view, run, streams);
    }
    Gate gate = gateOf(view, rules);
    gate.doubts = doubtsOfPairs(opened, view, invocation.files);
    // A tested count of allocations must not pass a time that doubled untested.
    if (gate.tested > 0 && gate.testedPerformance == 0 &&
        std::ranges::any_of(gate.untestedLosses, [&](const Gate::Entry& loss) {
            return view.factsOf(loss.row).role == MetricRole::Performance;
        })) {
        gate.doubts.append("No performance result could be tested: " +
                           whyNothingWasTested(view, gate.untested));
    }
    if (gate.tested == 0 && !gate.fails() && gate.doubts.isEmpty()) {
        throw FileError(listed(invocation.files),
                        "Nothing could be tested: " + whyNothingWasTested(view, gate.untested));
    }
    streams.out.write(format == u"json"
                          ? gateJson(view, gate)
                          : (format == u"text" ? gateText(view, gate) : gateMarkdown(view, gate)).toUtf8());
    return statusOf(gate.fails(), gate.doubts, gate.wantsRepeats, streams);
}

ExitStatus runCheck(const Invocation& invocation, const Streams& streams) {
    // Validates the flags first, so that a mistake is reported before a large file is read.
    const QString format = chosenFormat(invocation, {"text", "markdown", "json"});
    const GateRules rules = rulesFrom(invocation);
    const bool isOfHistory = invocation.flags.contains("history");
    Invocation withKeys = invocation;
    withKeys.loadSettings.givesKeys = true;
    const OpenedFiles opened = (isOfHistory ? openHistory : openFiles)(withKeys, streams);
    for (const GateRules::Threshold& threshold : rules.thresholds) {
        if (const QStringList idle = threshold.idleTerms(*opened.view.whole().set); !idle.isEmpty()) {
            throw UsageError{"--threshold applies to nothing with " + quoted(idle.first()) +
                             ": no metric has that in its name or unit, and no test has that name."};
        }
    }
    return (isOfHistory ? checkHistory : checkPairs)(invocation, opened, rules, format, streams);
}

} // namespace

Command checkCommand() {
    return {
        .name = "check",
        .usage = "BASE NEW",
        .summary = "Fails on a regression or a failure. Each of the two is a file, or a folder of repeats.",
        .examples = {"base/ pr/", "base/ pr/ --threshold time=5 --format markdown", "nightly/ --history"},
        .mainFlags = {"threshold", "format", "strict", "fail-on", "history"},
        .flags = {{"fail-on", "LIST",
                   "What fails the check: any of worse, failed, missing, suspect and unclear, with commas. "
                   "The default is worse,failed."},
                  {"history", "",
                   "Judges the newest run against the noise of those before it. A suspect result counts as "
                   "unclear."},
                  {"against", "RUN",
                   "With --history, also fails where the latest level is worse than that at this run by more "
                   "than the threshold, however slowly it got there."},
                  {"strict", "", "Fails on worse, failed and missing."},
                  {"threshold", "TERMS=PERCENT",
                   "Lets a change of up to that much pass, in the metrics with a term in their name or unit, "
                   "and in the tests whose whole name is a term."},
                  {"format", "text|markdown|json",
                   "The form of the output. Markdown fits a pull-request comment."}},
        .run = runCheck};
}

} // namespace benchloupe
