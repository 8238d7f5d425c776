#include "models/output/history_report.h"

#include "models/analysis/summaries/losses.h"
#include "models/analysis/view/view_tables.h"
#include "models/files/file_error.h"
#include "models/output/json_fields.h"
#include "models/output/markdown.h"
#include "models/output/terminal.h"
#include "models/statistics/samples.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/history_words.h"
#include "models/wording/view_words.h"

#include <cmath>

#include <QSet>

namespace benchloupe {
namespace {

Json stepJson(const Step& step) {
    return {
        {"run", step.index}, {"first", step.first}, {"last", step.last}, {"change", std::expm1(-step.size)}};
}

Json wholeHistoryJson(const View& view) {
    const Timeline& timeline = view.history->timeline;
    const HistoryHeadline headline = historyHeadlineOf(view);
    Json root = {{"headline", {{"title", headline.title}, {"detail", headline.detail}}},
                 {"along", timeline.along}};
    putKnown(root, "machine", timeline.machine);
    for (qsizetype place = 0; place < timeline.runs.size(); ++place) {
        const Run& run = runInHistory(view, place);
        Json object = {{"name", run.name}};
        putKnown(object, "date", run.time.text);
        putKnown(object, "commit", run.commit);
        root["runs"].push_back(object);
    }
    root["results"] = Json::array();
    for (const RowIndex row : view.rows.indexes()) {
        const ResultHistory& history = historyOfRow(view, row);
        Json object = namingJson(view, row, exactAbsoluteResult(view, row));
        object["steps"] = Json::array();
        for (const Step& step : history.steps) {
            object["steps"].push_back(stepJson(history.inRuns(step)));
            if (history.added.contains(step.index)) {
                object["steps"].back()["added"] = true;
            }
        }
        for (const auto& [key, changes] :
             {std::pair{"drifts", &history.drifts}, {"episodes", &history.episodes}}) {
            object[key] = Json::array();
            for (const Step& change : *changes) {
                object[key].push_back({{"first", history.runs[change.first]},
                                       {"last", history.runs[change.last]},
                                       {"change", std::expm1(-change.size)}});
            }
        }
        object["gate"] = gateVerdictWords[int(history.newest.verdict)];
        root["results"].push_back(object);
    }
    root["events"] = Json::array();
    for (const HistoryEvent& event : eventsOf(view)) {
        Json object = {{"run", event.run},
                       {"first", event.before + 1},
                       {"last", event.last},
                       {"also_changed", event.alsoChanged}};
        for (const HistoryEvent::Member& member : event.members) {
            object["steps"].push_back(
                {{"result", int(member.row)}, {"step", member.step}, {"change", std::expm1(-member.size)}});
        }
        putKnown(object, "note", event.note);
        root["events"].push_back(object);
    }
    return root;
}

/// Adds a line for each workload that failed in the newest run, fell to zero, or is missing although a recent
/// run has it. A renamed benchmark is thus reported as missing until its new name has enough runs to be
/// tested. Returns how many fell to zero.
int checkLostResults(const View& view, const GateRules& rules, HistoryCheck& check) {
    const QList<RunPosition> runs = view.history->timeline.earlierRuns + view.history->timeline.runs;
    const QList<RunPosition> earlier =
        runs.first(runs.size() - 1).last(std::min<qsizetype>(runs.size() - 1, fewestRunsForGate));
    QSet<int> named;
    int zeros = 0;
    for (const RowIndex row : view.rows.indexes()) {
        const Result& result = view.result(row);
        const Measurement& own = result.measurements[runs.last()];
        const auto latest = std::find_if(earlier.rbegin(), earlier.rend(), [&](RunPosition run) {
            return result.measurements[run].succeeded() &&
                   !view.tables->shown->at(view.rows[row], run).isZero;
        });
        const bool wasThere = latest != earlier.rend();
        // A failure is not reported if all the recent runs failed at least as badly.
        const bool hasFailed =
            failureOf(own) != Failure::None && !std::ranges::all_of(earlier, [&](RunPosition run) {
                return failureOf(result.measurements[run]) >= failureOf(own);
            });
        const bool isZero = wasThere && result.metric.direction == Direction::Higher &&
                            view.tables->shown->at(view.rows[row], runs.last()).isZero;
        const bool isMissing = wasThere && own.isMissing() && view.factsOf(row).role != MetricRole::Info;
        if (view.isChild(row) || !(hasFailed || isZero || isMissing) ||
            named.contains(view.factsOf(row).workload)) {
            continue;
        }
        named.insert(view.factsOf(row).workload);
        const QString subject = resultWords(view, row);
        if (hasFailed) {
            check.lines.append("Failed: " + subject + (own.succeeded() ? ", in some samples." : "."));
        } else if (isZero) {
            check.lines.append("Regression: " + subject + " fell to zero.");
            ++zeros;
        } else {
            check.lines.append("Missing: " + subject + ", which was last measured in " +
                               view.set->runs[*latest].name +
                               ". If it was renamed, say so with --rename-test.");
        }
        check.fails =
            check.fails || (!isZero && rules.failsOn(hasFailed ? Problem::Failed : Problem::Missing));
    }
    return zeros;
}

/// How much worse the result is now than at `point`, as a log ratio of the fitted levels. A rise too slow to
/// be found as a drift still counts, if each of the newest eight runs is worse than each of the eight from
/// `point` on.
double lossSince(const ResultHistory& history, qsizetype point) {
    constexpr qsizetype runs = 8;
    const double ofLevels = history.levels.last() - history.levels[point];
    if (point + 2 * runs > history.points.size() ||
        history.levels[point + runs - 1] != history.levels[point]) {
        return ofLevels;
    }
    const QList<double> then = history.points.mid(point, runs);
    const QList<double> now = history.points.last(runs);
    return std::ranges::min(now) > std::ranges::max(then) ? std::max(ofLevels, median(now) - median(then))
                                                          : ofLevels;
}

/// Adds a line for each result that is worse than at the run given by --against, however slowly it got there.
/// Returns how many exceed their threshold.
int checkBudget(const View& view, const GateRules& rules, HistoryCheck& check) {
    qsizetype place = view.history->timeline.runs.size() - 1;
    for (; place >= 0; --place) {
        if (const Run& run = runInHistory(view, place);
            run.name == rules.against || run.time.day() == rules.against ||
            isoDayOfRun(view, place) == rules.against || runWords(view, place) == rules.against ||
            (rules.against.size() >= 7 && run.commit.startsWith(rules.against))) {
            break;
        }
    }
    if (place < 0) {
        throw FileError({}, "--against takes the name, day or commit of a run, such as " +
                                quoted(runInHistory(view, 0).name) + ", and this history has no " +
                                quoted(rules.against) + ": " + timelineWords(view) + '.');
    }
    int overruns = 0;
    for (const RowIndex row : countedInHistory(view)) {
        const ResultHistory& history = historyOfRow(view, row);
        // A result that first appeared after that run is compared with its own first level.
        const qsizetype point =
            std::max<qsizetype>(std::ranges::upper_bound(history.runs, place) - history.runs.begin() - 1, 0);
        if (const double loss = lossSince(history, point);
            history.runs.last() >= view.history->timeline.runs.size() - 5 &&
            loss > view.history->rules().margin) {
            const bool isAllowed = rules.allows(view.result(row), std::exp(-loss));
            overruns += isAllowed ? 0 : 1;
            check.lines.append((isAllowed ? "Within the threshold: " : "Over budget: ") +
                               resultWords(view, row) + ", " + sizeWords(view, row, loss) + " than at " +
                               runWords(view, history.runs[point]) + '.');
        }
    }
    return overruns;
}

} // namespace

TextTable eventTable(const View& view) {
    TextTable table{{{"When"}, {"What changed"}, {"Most of all"}, {"Remarks"}}};
    for (const HistoryEvent& event : allEventsOf(view)) {
        table.rows.append({{{eventTitle(view, event)},
                            {eventSummary(view, event)},
                            {resultWords(view, event.members.first().row)},
                            {eventRemarks(event).join(". ")}}});
    }
    table.dropLastColumnIfEmpty();
    return table;
}

QString historyReport(const View& view, ReportForm form) {
    const bool isText = form == ReportForm::Text;
    const auto line = [&](const QString& text) {
        return isText ? terminalParagraph(text).chopped(1) : markdownText(text);
    };
    const HistoryHeadline headline = historyHeadlineOf(view);
    QString report = (isText ? "" : "### ") + line(headline.title) + (isText ? "\n" : "\n\n") +
                     line((headline.detail + ' ' + timelineWords(view) + '.').trimmed()) + '\n';
    for (const HistoryEvent& event : allEventsOf(view)) {
        report +=
            '\n' + (isText ? terminalParagraph(eventTitle(view, event) + ": " + eventSummary(view, event), 2)
                           : "**" + line(eventTitle(view, event)) + "**: " + line(eventSummary(view, event)) +
                                 "\n\n");
        QStringList items = eventRemarks(event);
        constexpr qsizetype mostNamed = 8;
        for (const HistoryEvent::Member& member : event.members.mid(0, mostNamed)) {
            const ResultHistory& history = historyOfRow(view, member.row);
            items.append(changeWords(view, member.row,
                                     history.inRuns(changesOf(history, event.kind)[member.step]),
                                     event.kind) +
                         ": " + resultWords(view, member.row));
        }
        if (event.members.size() > mostNamed) {
            items.append("and " + displayNumber(double(event.members.size() - mostNamed)) + " more");
        }
        for (const QString& item : std::as_const(items)) {
            report += isText ? "  " + terminalParagraph(item, 4, pipedWidth - 2) : "- " + line(item) + '\n';
        }
    }
    return report;
}

QByteArray historyJson(const View& view) {
    return printedJson(wholeHistoryJson(view));
}

HistoryCheck checkNewestRun(const View& view, const GateRules& rules) {
    HistoryCheck check;
    const qsizetype newest = view.history->timeline.runs.size() - 1;
    QList<RowIndex> rows = countedInHistory(view);
    std::ranges::stable_sort(rows, std::greater(), [&](RowIndex row) {
        const NewestRun& run = historyOfRow(view, row).newest;
        return std::pair(run.verdict, run.deviation);
    });
    int regressions = checkLostResults(view, rules, check);
    int suspects = 0;
    for (const RowIndex row : std::as_const(rows)) {
        const auto [verdict, deviation] = historyOfRow(view, row).newest;
        const QString change =
            resultWords(view, row) + ", " + sizeWords(view, row, deviation) + " against its latest level.";
        check.tested += verdict == GateVerdict::Untested ? 0 : 1;
        if (verdict >= GateVerdict::Suspect && rules.allows(view.result(row), std::exp(-deviation))) {
            check.lines.append("Within the threshold: " + change);
        } else if (verdict == GateVerdict::Regression) {
            ++regressions;
            check.lines.append("Regression: " + change);
        } else if (verdict == GateVerdict::Suspect) {
            ++suspects;
            check.lines.append("Suspect: " + change);
        }
    }
    const int overruns = rules.against.isEmpty() ? 0 : checkBudget(view, rules, check);
    check.fails = check.fails || (regressions + overruns > 0 && rules.failsOn(Problem::Worse)) ||
                  (suspects > 0 && rules.failsOn(Problem::Suspect));
    const QString budget = rules.against.isEmpty() ? QString()
                           : overruns > 0 ? counted(overruns, "result is", "results are") + " over budget. "
                           : regressions > 0 ? QString()
                                             : "Every result is within budget. ";
    // Otherwise the last line of a check that fails on a failed benchmark would only say "No regression".
    const QString outcome = check.fails && regressions + overruns == 0 ? "The check fails. " : "";
    check.lines.append(outcome + budget +
                       (regressions > 0 ? counted(regressions, "regression")
                        : overruns > 0  ? "No sudden regression"
                                        : "No regression") +
                       " in " + datedRunWords(view, newest).replace(" · ", ", ") + ", in " +
                       counted(check.tested, "tested result") + " (" + timelineWords(view) + ")." +
                       (suspects > 0 ? ' ' + counted(suspects, "result is", "results are") +
                                           " suspect: run it again, and add that run."
                                     : QString()));
    return check;
}

QByteArray historyCheckJson(const QList<View>& views, const QStringList& lines, bool passed) {
    Json root = {{"passed", passed}, {"summary", lines.join('\n')}, {"unread", unreadJson(views.first())}};
    for (const View& view : views) {
        root["histories"].push_back(wholeHistoryJson(view));
    }
    return printedJson(root);
}

} // namespace benchloupe
