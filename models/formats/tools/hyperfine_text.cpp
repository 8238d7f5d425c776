#include "models/formats/io/delimited_text.h"
#include "models/formats/io/markdown_tables.h"
#include "models/formats/tools/tool_input.h"
#include "models/formats/tools/tool_table.h"
#include "models/text/phrases.h"

namespace benchloupe::hyperfine {
extern const Format format;
}

namespace benchloupe::hyperfine_text {
namespace {

using json_input::Json;
using tool_input::secondsIn;

void put(Json& entry, const char* key, std::optional<double> value) {
    if (value) {
        entry[key] = *value;
    }
}

/// Returns the entries of each execution of hyperfine. Its numbering starts again at "Benchmark 1".
QList<Json> readConsole(const Source& source, tool_input::ToolResults& results) {
    QList<Json> executions;
    Json entries = Json::array();
    static const QRegularExpression looksLikeResult(
        R"(\bTime \((?:mean|abs)|\bRange \(min|Benchmark #?\d++: |^Error: )");
    static const QRegularExpression processor(R"(\[User: ([\d.]++) (\S?s), System: ([\d.]++) (\S?s)\])");
    static const QRegularExpression command(R"(^\s*+Benchmark #?(\d++): (.*)$)");
    static const QRegularExpression time(
        R"(^\s*+Time \((?:mean|abs) [^)]*+\):\s++([\d.]++) (\S?s)\s(?:\S++\s++([\d.]++) (\S?s))?)");
    static const QRegularExpression range(
        R"(^\s*+Range \(min [^)]*+\):\s++([\d.]++) (\S?s) \S++\s++([\d.]++) (\S?s)\s++(\d++) runs)");
    std::optional<QString> name;
    int nameLine = 0;
    const auto addEntry = [&]() -> Json& {
        entries.push_back({{"command", std::exchange(name, std::nullopt).value_or(QString()).toStdString()}});
        return entries.back();
    };
    results.forEachLine(source.text(), looksLikeResult, [&](const QString& line) {
        QRegularExpressionMatch match;
        if (line.contains(command, &match)) {
            if (name) {
                results.unread(*name, nameLine);
            }
            if (match.captured(1) == u"1" && !entries.empty()) {
                executions.append(std::exchange(entries, Json::array()));
            }
            name = match.captured(2).trimmed();
            nameLine = results.line();
        } else if (line.contains(time, &match) && name && secondsIn(match.captured(1), match.captured(2))) {
            Json& entry = addEntry();
            put(entry, "mean", secondsIn(match.captured(1), match.captured(2)));
            put(entry, "stddev", secondsIn(match.captured(3), match.captured(4)));
            match = processor.match(line);
            put(entry, "user", secondsIn(match.captured(1), match.captured(2)));
            put(entry, "system", secondsIn(match.captured(3), match.captured(4)));
        } else if (line.contains(range, &match) && !entries.empty() && !name) {
            put(entries.back(), "min", secondsIn(match.captured(1), match.captured(2)));
            put(entries.back(), "max", secondsIn(match.captured(3), match.captured(4)));
            entries.back()["runs"] = match.captured(5).toInt();
        } else if (line.contains("Ignoring non-zero exit code") && !entries.empty()) {
            entries.back()["error"] = "Executions exited with an error.";
            results.noteAbout(NoteKind::Conditions,
                              "The times include executions that exited with an error, for",
                              quoted(json_input::textAt(entries.back(), "command")));
        } else if (line.startsWith("Error: ") && name) {
            Json& entry = addEntry();
            entry["error"] = (line.mid(7).section(". ", 0, 0) + '.').toStdString();
        } else {
            return false;
        }
        return true;
    });
    results.markCutShortIf(name.has_value());
    if (executions.isEmpty() || !entries.empty()) {
        executions.append(entries);
    }
    return executions;
}

const QStringList csvHeadings = {"command", "mean", "stddev", "user", "system"};

void readCsv(const Source& source, Json& entries, tool_input::ToolResults& results) {
    const tool_input::ToolTable table(source, csvHeadings);
    table.forEachRow(results, [&](const tables::Row& row) {
        Json entry = {{"command", table.cell(row, "command").toStdString()}};
        for (const char* figure : {"mean", "stddev", "min", "max", "user", "system"}) {
            put(entry, figure, table.numberIn(table.cell(row, figure)));
        }
        for (const QString& heading : table.headings) {
            if (heading.startsWith("parameter_", Qt::CaseInsensitive)) {
                entry["parameters"][heading.section('_', 1).toStdString()] =
                    table.cell(row, heading).toStdString();
            }
        }
        const bool isSound = entry.contains("mean") && !table.cell(row, "command").isEmpty();
        if (isSound) {
            entries.push_back(entry);
        }
        return isSound;
    });
}

void readMarkdown(const Source& source, Json& entries, tool_input::ToolResults& results) {
    for (const tables::Grid& grid : tables::markdownTables(source.text())) {
        const QString heading = grid.table.rows.value(0).at(1);
        const QString unit = heading.section('[', 1).section(']', 0, 0);
        for (const tables::Row& row :
             heading.startsWith("Mean [") ? grid.table.rows.mid(1) : QList<tables::Row>()) {
            if (row.width() < 4 && row.line > source.text().count('\n')) {
                results.markCutShort();
                continue;
            }
            Json entry = {{"command", row.at(0).remove('`').toStdString()}};
            put(entry, "mean", secondsIn(row.at(1).section(' ', 0, 0), unit));
            put(entry, "stddev", secondsIn(row.at(1).section(' ', 2), unit));
            put(entry, "min", secondsIn(row.at(2), unit));
            put(entry, "max", secondsIn(row.at(3), unit));
            entry.contains("mean") ? entries.push_back(entry)
                                   : results.unread(row.cells.join(" | "), row.line);
        }
    }
}

bool isConsole(const Source& source) {
    static const QRegularExpression time =
        tool_input::linePattern(R"(^\h*+Time \((?:mean \S+ \S+|abs \S+)\):)");
    return source.ends().contains(time);
}

bool isMarkdown(const Source& source) {
    static const QRegularExpression headings = tool_input::linePattern(R"(^\| *+Command *+\| *+Mean \[)");
    return source.ends().contains(headings);
}

bool recognizes(const Source& source) {
    return isConsole(source) || isMarkdown(source) || tool_input::ToolTable::isIn(source, csvHeadings);
}

FileContents read(const Source& source) {
    tool_input::ToolResults results(source);
    QList<Json> executions(1, Json::array());
    if (isConsole(source)) {
        executions = readConsole(source, results);
    } else {
        (isMarkdown(source) ? readMarkdown : readCsv)(source, executions.first(), results);
        results.note(
            NoteKind::Conditions,
            "This summary lacks the number of runs, so it allows no verdict. Use hyperfine's --export-json.");
    }
    results.isOpenEnded = isConsole(source) && !source.ends().contains("\nSummary");
    return results.finishAs(hyperfine::format, listOf(executions, [](const Json& entries) {
                                return Json{{"results", entries}};
                            }));
}

} // namespace

extern const Format format{"hyperfine text, CSV and Markdown", "*.txt *.csv *.md", recognizes, read};

} // namespace benchloupe::hyperfine_text
