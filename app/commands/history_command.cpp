#include "app/commands/command.h"
#include "models/files/file_error.h"
#include "models/output/history_report.h"
#include "models/text/phrases.h"

namespace benchloupe {
namespace {

ExitStatus runHistory(const Invocation& invocation, const Streams& streams) {
    const QString format = chosenFormat(invocation, {"text", "markdown", "json"});
    const OpenedFiles opened = openHistory(invocation, streams);
    const View& view = opened.view;
    if (!view.history) {
        throw FileError(listed(invocation.files),
                        "A history needs six or more runs of one machine, and " +
                            (view.runs.size() < fewestPointsForSteps
                                 ? "these files hold " + QString::number(view.runs.size()) + '.'
                                 : "these are of different ones."));
    }
    if (!opened.orderDoubt.isEmpty()) {
        streams.tell("note: " + opened.orderDoubt);
    }
    if (QStringList others = view.history->timeline.machines;
        others.removeAll(view.history->timeline.machine) > 0) {
        streams.tell("note: --machine shows the history of " + listed(others) + '.');
    }
    streams.out.write(
        format == u"json"
            ? historyJson(view)
            : historyReport(view, format == u"text" ? ReportForm::Text : ReportForm::Markdown).toUtf8());
    return Done;
}

} // namespace

Command historyCommand() {
    return {.name = "history",
            .usage = "FILE...",
            .summary = "Lists the steps of dated runs, by commit.",
            .examples = {"nightly/"},
            .mainFlags = {"format"},
            .flags = {{"format", "text|markdown|json", "The form of the output."}},
            .run = runHistory};
}

} // namespace benchloupe
