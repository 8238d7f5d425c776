#include "models/output/history_report.h"

#include "models/analysis/summaries/history_gate.h"
#include "models/files/file_error.h"
#include "models/output/json_fields.h"
#include "models/output/markdown.h"
#include "models/output/terminal.h"

#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/history_words.h"
#include "models/wording/view_words.h"

#include <QRegularExpression>

#include <cmath>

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

/// Adds a line for each of lossesOfNewestRun(). Returns how many of them are regressions.
int checkLostResults(const View& view, const GateRules& rules, HistoryCheck& check) {
    int regressions = 0;
    for (const auto& [kind, row, lastMeasured] : lossesOfNewestRun(view)) {
        const QString subject = resultWords(view, row);
        if (kind == NewestLoss::Kind::Failed) {
            const bool hasValue =
                view.result(row).measurements[view.history->timeline.runs.last()].succeeded();
            check.lines.append("Failed: " + subject + (hasValue ? ", in some samples." : "."));
            check.fails = check.fails || rules.failsOn(Problem::Failed);
        } else if (kind == NewestLoss::Kind::Missing) {
            check.lines.append("Missing: " + subject + ", which was last measured in " +
                               view.set->runs[lastMeasured].name +
                               ". If it was renamed, say so with --rename-test.");
            check.fails = check.fails || rules.failsOn(Problem::Missing);
        } else {
            check.lines.append(
                "Regression: " + subject +
                (kind == NewestLoss::Kind::FellToZero ? " fell to zero." : " rose from zero."));
            ++regressions;
        }
    }
    return regressions;
}

/// The place of the latest run that `wanted` names by its name, its day or its commit. Throws if there is
/// none.
qsizetype placeOfRun(const View& view, const QString& wanted) {
    static const QRegularExpression hash("^[0-9a-f]{7,}$");
    for (qsizetype place = view.history->timeline.runs.size() - 1; place >= 0; --place) {
        // A file may have its commit only in its name: "2026-03-04_77de68d.txt".
        if (const Run& run = runInHistory(view, place);
            run.name == wanted || run.time.day() == wanted || isoDayOfRun(view, place) == wanted ||
            runWords(view, place) == wanted || (wanted.size() >= 7 && run.commit.startsWith(wanted)) ||
            (wanted.contains(hash) && run.name.contains(wanted))) {
            return place;
        }
    }
    throw FileError({}, "--against takes the name, day or commit of a run, such as " +
                            quoted(runInHistory(view, 0).name) + ", and this history has no " +
                            quoted(wanted) + ": " + timelineWords(view) + '.');
}

/// Adds a line for each overrun, and one for what could not be compared. Returns how many exceed their
/// threshold.
int checkBudget(const View& view, const Budget& budget, const GateRules& rules, HistoryCheck& check) {
    int overruns = 0;
    for (const auto& [row, place, loss] : budget.overruns) {
        const bool isAllowed = std::isfinite(loss) && rules.allows(view.result(row), std::exp(-loss));
        overruns += isAllowed ? 0 : 1;
        check.lines.append(
            (isAllowed ? "Within the threshold: " : "Over budget: ") + resultWords(view, row) + ", " +
            (std::isfinite(loss) ? sizeWords(view, row, loss) + " than at " : "which was zero at ") +
            runWords(view, place) + '.');
    }
    if (!budget.uncompared.isEmpty()) {
        check.lines.append(
            "Not measured both at the budget's run and lately: " +
            listed(listOf(budget.uncompared, [&](RowIndex row) { return resultWords(view, row); })) +
            ". If a test was renamed, say so with --rename-test.");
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
        const auto [verdict, deviation, isGlaring] = historyOfRow(view, row).newest;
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
        } else if (isGlaring && !rules.allows(view.result(row), std::exp(-deviation))) {
            check.lines.append("Not judged yet: " + change +
                               " Earlier runs strayed as far, so it takes a second such run to fail.");
        }
    }
    const Budget standing =
        rules.against.isEmpty() ? Budget() : budgetAgainst(view, placeOfRun(view, rules.against));
    const int overruns = checkBudget(view, standing, rules, check);
    check.fails = check.fails || (regressions + overruns > 0 && rules.failsOn(Problem::Worse)) ||
                  (suspects > 0 && rules.failsOn(Problem::Suspect));
    const QString budget = rules.against.isEmpty() ? QString()
                           : overruns > 0 ? counted(overruns, "result is", "results are") + " over budget. "
                           : regressions > 0               ? QString()
                           : standing.uncompared.isEmpty() ? "Every result is within budget. "
                                                           : "The other results are within budget. ";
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
