#include "app/commands/command.h"
#include "models/output/delimited.h"
#include "models/output/markdown.h"
#include "models/output/terminal.h"
#include "models/output/view_json.h"
#include "models/text/phrases.h"

namespace benchloupe {
namespace {

TerminalStyle terminalStyleOf(const Streams& streams) {

    return {streams.outIsTerminal && qEnvironmentVariableIsEmpty("NO_COLOR"), streams.columns};
}

ExitStatus runShow(const Invocation& invocation, const Streams& streams) {
    const QString format = invocation.flags.value("format", "text").toLower();
    if (!QStringList{"text", "markdown", "csv", "json"}.contains(format)) {
        throw UsageError{"--format takes one of text, markdown, csv, json, not " + quoted(format) + '.'};
    }
    const View view = openFiles(invocation, streams).view;
    if (format == u"csv") {
        writeCsv(view, streams.out);
    } else if (format == u"json") {
        writeJson(view, streams.out);
    } else {
        streams.out.write(
            (format == u"text" ? terminalReport(view, terminalStyleOf(streams)) : markdownComment(view))
                .toUtf8());
    }
    return Done;
}

} // namespace

Command showCommand() {
    return {.name = "show",
            .usage = "FILE...",
            .summary = "Prints the summary and the table.",
            .flags = {{"format", "text|markdown|csv|json",
                       "The form of the output. Markdown fits a pull-request comment."}},
            .run = runShow};
}

} // namespace benchloupe
