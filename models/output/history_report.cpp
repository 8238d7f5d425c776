#include "models/output/history_report.h"

#include "models/output/json_fields.h"
#include "models/output/markdown.h"
#include "models/output/terminal.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/history_words.h"
#include "models/wording/view_words.h"

#include <cmath>

namespace benchloupe {
namespace {

using HistoryJson = nlohmann::ordered_json;

HistoryJson stepJson(const Step& step) {
    return {
        {"run", step.index}, {"first", step.first}, {"last", step.last}, {"change", std::expm1(-step.size)}};
}

HistoryJson wholeHistoryJson(const View& view) {
    const Timeline& timeline = view.history->timeline;
    const HistoryHeadline headline = historyHeadlineOf(view);
    HistoryJson root = {
        {"headline", {{"title", headline.title.toStdString()}, {"detail", headline.detail.toStdString()}}},
        {"along", timeline.along.toStdString()}};
    putKnown(root, "machine", timeline.machine);
    for (qsizetype place = 0; place < timeline.runs.size(); ++place) {
        const Run& run = runInHistory(view, place);
        HistoryJson object = {{"name", run.name.toStdString()}};
        putKnown(object, "date", run.time.text);
        putKnown(object, "commit", run.commit);
        root["runs"].push_back(object);
    }
    root["results"] = HistoryJson::array();
    for (const RowIndex row : view.rows.indexes()) {
        const ResultHistory& history = historyOfRow(view, row);
        HistoryJson object = namingJson(view, row, unnormalizedResult(view, row));
        object["steps"] = HistoryJson::array();
        for (const Step& step : history.steps) {
            object["steps"].push_back(stepJson(history.inRuns(step)));
            if (history.added.contains(step.index)) {
                object["steps"].back()["added"] = true;
            }
        }
        object["gate"] = gateVerdictWords[int(history.newest.verdict)].toStdString();
        root["results"].push_back(object);
    }
    root["events"] = HistoryJson::array();
    for (const HistoryEvent& event : eventsOf(view)) {
        HistoryJson object = {{"run", event.run},
                              {"first", event.before + 1},
                              {"last", event.last},
                              {"also_changed", HistoryJson::array()}};
        for (const HistoryEvent::Member& member : event.members) {
            object["steps"].push_back(
                {{"result", int(member.row)}, {"step", member.step}, {"change", std::expm1(-member.size)}});
        }
        for (const QString& change : event.alsoChanged) {
            object["also_changed"].push_back(change.toStdString());
        }
        putKnown(object, "note", event.note);
        root["events"].push_back(object);
    }
    return root;
}

} // namespace

TextTable eventTable(const View& view) {
    TextTable table{{{"When"}, {"What changed"}, {"Most of all"}, {"Remarks"}}};
    bool hasRemarks = false;
    for (const HistoryEvent& event : eventsOf(view)) {
        table.rows.append({{{eventTitle(view, event)},
                            {eventSummary(view, event)},
                            {resultWords(view, event.members.first().row)},
                            {eventRemarks(event).join(". ")}}});
        hasRemarks = hasRemarks || !eventRemarks(event).isEmpty();
    }
    if (!hasRemarks) {
        table.columns.removeLast();
        for (TextTable::Row& row : table.rows) {
            row.entries.removeLast();
        }
    }
    return table;
}

QString historyReport(const View& view, ReportForm form) {
    const bool isText = form == ReportForm::Text;
    const auto line = [&](const QString& text) { return isText ? terminalText(text) : markdownText(text); };
    const HistoryHeadline headline = historyHeadlineOf(view);
    QString report = (isText ? "" : "### ") + line(headline.title) + (isText ? "\n" : "\n\n") +
                     line((headline.detail + ' ' + timelineWords(view) + '.').trimmed()) + '\n';
    for (const HistoryEvent& event : eventsOf(view)) {
        report += '\n' +
                  (isText ? line(eventTitle(view, event)) : "**" + line(eventTitle(view, event)) + "**") +
                  ": " + line(eventSummary(view, event)) + (isText ? "\n" : "\n\n");
        QStringList items = eventRemarks(event);
        constexpr qsizetype mostNamed = 8;
        for (const HistoryEvent::Member& member : event.members.mid(0, mostNamed)) {
            items.append(markedSizeWords(view, member.row, member.size) + ": " +
                         resultWords(view, member.row));
        }
        if (event.members.size() > mostNamed) {
            items.append("and " + displayNumber(double(event.members.size() - mostNamed)) + " more");
        }
        for (const QString& item : std::as_const(items)) {
            report += (isText ? "  " : "- ") + line(item) + '\n';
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
    int regressions = 0;
    int suspects = 0;
    for (const RowIndex row : std::as_const(rows)) {
        const ResultHistory& history = historyOfRow(view, row);
        const auto [verdict, deviation] = history.newest;
        const QString change =
            resultWords(view, row) + ", " + sizeWords(view, row, deviation) + " against its latest level.";
        check.tested += verdict == GateVerdict::Untested ? 0 : 1;
        if (history.runs.last() == newest - 1) {
            const bool hasFailed =
                view.result(row).measurements[view.history->timeline.runs.last()].failed() != nullptr;
            check.lines.append((hasFailed ? "Failed: " : "Missing: ") + resultWords(view, row) +
                               ", which the run before has.");
            check.fails =
                check.fails || rules.failOn.contains(hasFailed ? Problem::Failed : Problem::Missing);
        } else if (verdict >= GateVerdict::Suspect &&
                   rules.allows(view.result(row), std::expm1(-deviation))) {
            check.lines.append("Within the threshold: " + change);
        } else if (verdict == GateVerdict::Regression) {
            ++regressions;
            check.lines.append("Regression: " + change);
        } else if (verdict == GateVerdict::Suspect) {
            ++suspects;
            check.lines.append("Suspect: " + change);
        }
    }
    check.fails = check.fails || (regressions > 0 && rules.failOn.contains(Problem::Worse)) ||
                  (suspects > 0 && rules.failOn.contains(Problem::Unclear));
    check.lines.append((regressions > 0 ? counted(regressions, "regression") : "No regression") + " in " +
                       datedRunWords(view, newest).replace(" · ", ", ") + ", in " +
                       counted(check.tested, "tested result") + " (" + timelineWords(view) + ")." +
                       (suspects > 0 ? ' ' + counted(suspects, "result is", "results are") +
                                           " suspect: run it again, and add that run."
                                     : QString()));
    return check;
}

QByteArray historyCheckJson(const QList<View>& views, bool passed) {
    HistoryJson root = {{"passed", passed}};
    for (const View& view : views) {
        root["histories"].push_back(wholeHistoryJson(view));
    }
    return printedJson(root);
}

} // namespace benchloupe
