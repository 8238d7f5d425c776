#include "app/commands/command.h"
#include "models/output/delimited.h"
#include "models/output/long_csv.h"
#include "models/output/markdown.h"
#include "models/output/terminal.h"
#include "models/output/text_table.h"
#include "models/output/view_json.h"

namespace benchloupe {
namespace {

ExitStatus runShow(const Invocation& invocation, const Streams& streams) {
    const QString format = chosenFormat(invocation, {"text", "markdown", "csv", "csv-long", "json"});
    const bool listsUnclear = invocation.flags.contains("run-again");
    if (listsUnclear && (format.startsWith("csv") || format == u"json")) {
        throw UsageError{"--run-again prints text or Markdown. JSON always has samples_needed."};
    }
    const View view = openFiles(invocation, streams).view;
    if (listsUnclear) {
        streams.out.write(
            (format == u"text" ? terminalTable(runAgainTable(view)) : markdownTable(runAgainTable(view)))
                .toUtf8());
    } else if (format == u"csv") {
        writeCsv(view, streams.out);
    } else if (format == u"csv-long") {
        writeLongCsv(view, streams.out);
    } else if (format == u"json") {
        writeJson(view, streams.out);
    } else {
        const TerminalStyle style{streams.outIsTerminal && qEnvironmentVariableIsEmpty("NO_COLOR"),
                                  streams.columns > 0 ? std::max(streams.columns, 60) : pipedWidth};
        streams.out.write((format == u"text" ? terminalReport(view, style) : markdownComment(view)).toUtf8());
    }
    return Done;
}

} // namespace

Command showCommand() {
    return {.name = "show",
            .usage = "FILE...",
            .summary = "Prints the summary and the table.",
            .examples = {"results.xml", "old.json new.json --format markdown",
                         "results.xml --baseline stock --hide-noisy"},
            .mainFlags = {"format", "run-again"},
            .flags = {{"format", "text|markdown|csv|csv-long|json",
                       "The form of the output. Markdown fits a pull-request comment."},
                      {"run-again", "",
                       "Lists only the unclear results, with the samples that would settle each."}},
            .run = runShow};
}

} // namespace benchloupe
