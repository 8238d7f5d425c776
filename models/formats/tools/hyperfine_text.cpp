#include "models/formats/io/delimited_text.h"
#include "models/formats/io/markdown_tables.h"
#include "models/formats/tools/tool_input.h"
#include "models/formats/tools/tool_table.h"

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

/// False if the last benchmark is cut short.
bool readConsole(const QStringList& lines, Json& entries) {
    static const QRegularExpression command(R"(^\s*+Benchmark #?\d++: (.*)$)");
    static const QRegularExpression time(
        R"(^\s*+Time \((?:mean|abs) [^)]*+\):\s++([\d.]++) (\S?s)\s(?:\S++\s++([\d.]++) (\S?s))?)");
    static const QRegularExpression range(
        R"(^\s*+Range \(min [^)]*+\):\s++([\d.]++) (\S?s) \S++\s++([\d.]++) (\S?s)\s++(\d++) runs)");
    std::optional<QString> name;
    for (const QString& line : lines) {
        QRegularExpressionMatch match;
        if (line.contains(command, &match)) {
            name = match.captured(1).trimmed();
        } else if (line.contains(time, &match) && name) {
            entries.push_back(
                {{"command", std::exchange(name, std::nullopt).value_or(QString()).toStdString()}});
            put(entries.back(), "mean", secondsIn(match.captured(1), match.captured(2)));
            put(entries.back(), "stddev", secondsIn(match.captured(3), match.captured(4)));
        } else if (line.contains(range, &match) && !entries.empty()) {
            put(entries.back(), "min", secondsIn(match.captured(1), match.captured(2)));
            put(entries.back(), "max", secondsIn(match.captured(3), match.captured(4)));
            entries.back()["runs"] = match.captured(5).toInt();
        } else if (line.contains("Ignoring non-zero exit code") && !entries.empty()) {
            entries.back()["failed"] = true;
        }
    }
    return !name;
}

const QStringList csvHeadings = {"command", "mean", "stddev", "user", "system"};

bool readCsv(const Source& source, Json& entries) {
    const tool_input::ToolTable table(source, csvHeadings);
    for (const tables::Row& row : table.rows) {
        Json entry = {{"command", table.cell(row, "command").toStdString()}};
        for (const char* figure : {"mean", "stddev", "min", "max"}) {
            put(entry, figure, table.numberIn(table.cell(row, figure)));
        }
        for (const QString& heading : table.headings) {
            if (heading.startsWith("parameter_", Qt::CaseInsensitive)) {
                entry["parameters"][heading.section('_', 1).toStdString()] =
                    table.cell(row, heading).toStdString();
            }
        }
        if (!entry.contains("mean")) {
            throw FileError(source.name(), "This row of hyperfine's summary has no mean.", row.line);
        }
        entries.push_back(entry);
    }
    return !table.isCutShort;
}

bool readMarkdown(const Source& source, Json& entries) {
    for (const tables::Grid& grid : tables::markdownTables(source.text())) {
        const QString heading = grid.table.rows.value(0).at(1);
        const QString unit = heading.section('[', 1).section(']', 0, 0);
        for (const tables::Row& row :
             heading.startsWith("Mean [") ? grid.table.rows.mid(1) : QList<tables::Row>()) {
            if (row.width() < 4) {
                return false;
            }
            Json entry = {{"command", row.at(0).remove('`').toStdString()}};
            put(entry, "mean", secondsIn(row.at(1).section(' ', 0, 0), unit));
            put(entry, "stddev", secondsIn(row.at(1).section(' ', 2), unit));
            put(entry, "min", secondsIn(row.at(2), unit));
            put(entry, "max", secondsIn(row.at(3), unit));
            entries.push_back(entry);
        }
    }
    return true;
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
    Json entries = Json::array();

    const bool isWhole = isConsole(source)    ? readConsole(tool_input::consoleLines(source), entries)
                         : isMarkdown(source) ? readMarkdown(source, entries)
                                              : readCsv(source, entries);
    FileContents contents =
        tool_input::readAsJson(hyperfine::format, source, {{"results", entries}}, !isWhole);
    const auto warn = [&](const QString& sentence) {
        contents.set.notes.append({NoteKind::Conditions, sentence, {}, source.name()});
    };
    if (!isConsole(source)) {
        warn(
            "This summary lacks the number of runs, so it allows no verdict. Use hyperfine's --export-json.");
    }
    if (json_input::anyHasKeys(entries, {"failed"})) {
        warn("The times include executions that exited with an error.");
    }
    return contents;
}

} // namespace

extern const Format format{"hyperfine text, CSV and Markdown", "*.txt *.csv *.md", recognizes, read};

} // namespace benchloupe::hyperfine_text
