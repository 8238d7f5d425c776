#include "models/formats/io/markdown_tables.h"
#include "models/formats/tools/tool_input.h"
#include "models/formats/tools/tool_table.h"

#include <QMap>

namespace benchloupe::llama_bench {
namespace {

using namespace json_input;

/// One test. The fields have the keys of llama-bench's JSON, whichever format was read.
struct Entry {
    QMap<QString, QString> fields;
    QList<double> samples;

    QString operator[](const QString& key) const { return fields.value(key); }
};

Entry entryOfJson(const Json& object) {
    Entry entry{.samples = toNumbers(member(object, "samples_ts"))};
    for (const auto& [key, value] : membersOf(object)) {
        entry.fields[QString::fromStdString(key)] =
            value.is_boolean() ? QString::number(value == true ? 1 : 0) : toText(value);
    }
    return entry;
}

/// Matches results, and also the error messages that 2>&1 mixes into the output, since an error means that a
/// test is missing.
const QRegularExpression looksLikeResult(R"(\d ± \d|"avg_ts"|^\S++ error: |^\|.*\| *+(?:pp|tg)\d)");

/// Reads a JSON array or JSON Lines, skipping the log messages in between.
QList<Entry> entriesInJson(const Source& source, tool_input::ToolResults& results) {
    QByteArray json;
    results.forEachLine(source.text(), looksLikeResult, [&](const QString& line) {
        const QString start = line.trimmed().left(1);
        const bool isJson = QString("[]{},\"").contains(start) || start.front().isDigit();
        json += (isJson ? line.toUtf8() : QByteArray()) + '\n';
        // With -oe md, a table repeats the JSON.
        return isJson || start == u"|";
    });
    QList<Entry> entries;
    for (std::optional<Source> document = Source(source.name(), json); document;
         document = document->nextDocument()) {
        const Parsed& parsed = document->json();
        parsed.refuseIfFaulty(source.name());
        results.markCutShortIf(parsed.isCutShort);
        const Json objects = parsed.root.is_array() ? parsed.root : Json::array({parsed.root});
        results.forEachEntry(objects, [&](const Json& object) {
            if (object.contains("avg_ts")) {
                entries.append(entryOfJson(object));
            }
            return object.contains("avg_ts");
        });
    }
    return entries;
}

const QStringList csvHeadings = {"avg_ts", "stddev_ts", "model_type"};

QList<Entry> entriesInCsv(const Source& source, tool_input::ToolResults& results) {
    const tool_input::ToolTable table(source, csvHeadings);
    QList<Entry> entries;
    table.forEachRow(results, [&](const tables::Row& row) {
        if (table.cell(row, "avg_ts").isEmpty()) {
            return false;
        }
        Entry& entry = entries.emplace_back();
        for (int column = 0; column < table.headings.size(); ++column) {
            entry.fields[table.headings[column].toLower()] = row.at(column);
        }
        return true;
    });
    return entries;
}

void putCell(Entry& entry, const QString& heading, const QString& cell) {
    static const QHash<QString, QString> keys = {
        {"model", "model_type"}, {"size", "model_size"},    {"params", "model_n_params"},
        {"backend", "backends"}, {"ngl", "n_gpu_layers"},   {"threads", "n_threads"},
        {"fa", "flash_attn"},    {"mmap", "use_mmap"},      {"sm", "split_mode"},
        {"ts", "tensor_split"},  {"nkvo", "no_kv_offload"}, {"dev", "devices"}};
    static const QRegularExpression test(R"(^(?:pp ?(\d++))?\+?(?:tg ?(\d++))?(?: @ d(\d++))?$)");
    if (heading == u"t/s") {
        entry.fields["avg_ts"] = cell.section(' ', 0, 0);
        entry.fields["stddev_ts"] = cell.section(' ', 2);
    } else if (const QRegularExpressionMatch match = test.match(cell);
               heading == u"test" && match.hasMatch()) {
        entry.fields["n_prompt"] = match.captured(1);
        entry.fields["n_gen"] = match.captured(2);
        entry.fields["n_depth"] = match.captured(3);
    } else {
        entry.fields[keys.value(heading, heading)] = cell;
    }
}

/// Reads Markdown tables, with the devices logged above each table and the build below it.
QList<Entry> entriesInMarkdown(const Source& source, tool_input::ToolResults& results) {
    static const QRegularExpression device(R"((?:Device \d++:|ggml_vulkan: \d++ =) ([^,|\n]*+))");
    static const QRegularExpression build(R"(^build: (\w++) \((\d++)\))");
    QHash<int, QString> titleAtLine;
    for (const tables::Grid& grid : tables::markdownTables(source.text())) {
        titleAtLine.insert(grid.table.rows.value(0).line, grid.title);
    }
    QList<Entry> entries;
    QStringList devices;
    QStringList headings;
    Entry table;
    qsizetype firstOfTable = 0;
    results.forEachLine(source.text(), looksLikeResult, [&](const QString& line) {
        QRegularExpressionMatch match;
        if (line.contains(device, &match)) {
            devices.append(match.captured(1).trimmed());
        } else if (line.contains(build, &match)) {
            for (; firstOfTable < entries.size(); ++firstOfTable) {
                entries[firstOfTable].fields.insert(
                    {{"build_commit", match.captured(1)}, {"build_number", match.captured(2)}});
            }
        }
        const QString row = line.trimmed();
        const QStringList cells = row.startsWith('|') && row.endsWith('|')
                                      ? tables::splitTable(row.toStdString(), '|', 1).rows.value(0).cells
                                      : QStringList();
        if (cells.contains("t/s")) {
            headings = cells;
            firstOfTable = entries.size();
            table.fields = {{"section", titleAtLine.value(results.line(), table["section"])},
                            {"gpu_info", std::exchange(devices, {}).join(", ")}};
            return true;
        }
        if (cells.isEmpty() || cells.size() != headings.size()) {
            results.markCutShortIf(results.isInOpenLine() && row.startsWith('|'));
            return false;
        }
        Entry& entry = entries.emplace_back(table);
        for (qsizetype column = 0; column < headings.size(); ++column) {
            putCell(entry, headings[column], cells[column]);
        }
        return true;
    });
    return entries;
}

bool isSetting(const QString& key) {
    static const QRegularExpression other(
        "^(?:build_|avg_|stddev_|samples_|model_(?:type|size|n_params)$|(?:cpu_info|gpu_info|backends|n_"
        "prompt|n_gen|n_depth|test_time|test|section)$)");
    return !key.contains(other);
}

/// The fields that may name a run, best first.
const QStringList facetKeys = {"section", "gpu_info", "cpu_info", "backends", "build_number"};

/// The settings that differ between tests of one model.
QSet<QString> variedSettings(const QList<Entry>& entries) {
    QHash<QString, const Entry*> firstOfModel;
    QHash<QStringList, const Entry*> firstOfRun;
    QSet<QString> varied;
    for (const Entry& entry : entries) {
        const QStringList run =
            listOf(facetKeys + QStringList{"model_type"}, [&](const QString& key) { return entry[key]; });
        const Entry* first = *firstOfModel.insert(run.last(), firstOfModel.value(run.last(), &entry));
        const Entry* sibling = *firstOfRun.insert(run, firstOfRun.value(run, &entry));
        for (const QString& key : entry.fields.keys() + sibling->fields.keys()) {
            // A table omits settings that have their default, so within a run a missing key is a difference.
            // Between runs it does not count, as each backend has its own columns.
            if (isSetting(key) && ((*sibling)[key] != entry[key] ||
                                   (first->fields.contains(key) && entry.fields.contains(key) &&
                                    (*first)[key] != entry[key]))) {
                varied.insert(key);
            }
        }
    }
    return varied;
}

Result resultOf(const Entry& entry, const QSet<QString>& varied, bool hasDepths) {
    QStringList parts;
    if (entry["n_prompt"].toInt() > 0) {
        parts.append("pp" + entry["n_prompt"]);
    }
    if (entry["n_gen"].toInt() > 0) {
        parts.append("tg" + entry["n_gen"]);
    }
    const QString test = parts.isEmpty() ? entry["test"] : parts.join('+');
    const int depth = entry["n_depth"].toInt();
    QList<Property> options = {{"Test", test}};
    if (hasDepths) {
        options.append({"Depth", QString::number(depth)});
    }
    for (const auto& [key, value] : entry.fields.asKeyValueRange()) {
        if (varied.contains(key)) {
            addProperty(options, key, value);
        }
    }
    return {.title = entry["model_type"].isEmpty() ? "llama-bench" : entry["model_type"],
            .name = depth > 0 ? test + " @ d" + QString::number(depth) : test,
            .options = Options(options),
            .metric = {"rate", "tokens/s", Direction::Higher, false, MetricRole::Performance}};
}

void describe(Run& run, const Entry& entry, const QSet<QString>& varied) {
    addProperty(run.hardware, "Processor", entry["cpu_info"]);
    addProperty(run.hardware, "Graphics", entry["gpu_info"]);
    addProperty(run.software, "Backend", entry["backends"]);
    addProperty(run.software, "llama.cpp build", entry["build_number"]);
    run.commit = entry["build_commit"];
    run.time = Timestamp::parse(entry["test_time"]);
    for (const auto& [key, value] : entry.fields.asKeyValueRange()) {
        if (isSetting(key) && !varied.contains(key) && key != u"model_filename") {
            addProperty(run.details, key, value);
        }
    }
}

/// The function that reads the source's format, or null if the source is not from llama-bench.
auto layoutOf(const Source& source) {
    static const QRegularExpression key(R"("avg_ts" *+:)");
    static const QRegularExpression headings =
        tool_input::linePattern(R"(^\| *+model *+\|.*\| *+test *+\| *+t/s *+\|)");
    return source.ends().contains(key)                        ? &entriesInJson
           : source.ends().contains(headings)                 ? &entriesInMarkdown
           : tool_input::ToolTable::isIn(source, csvHeadings) ? &entriesInCsv
                                                              : nullptr;
}

bool recognizes(const Source& source) {
    return layoutOf(source) != nullptr;
}

FileContents read(const Source& source) {
    tool_input::ToolResults results(source);
    const auto layout = layoutOf(source);
    QList<Entry> entries = layout == nullptr ? QList<Entry>() : layout(source, results);
    for (Entry& entry : entries) {
        // Keep only the file's name, as the user's folders are private.
        entry.fields["model_filename"] = entry["model_filename"].replace('\\', '/').section('/', -1);
    }
    const QSet<QString> varied = variedSettings(entries);
    const bool hasDepths =
        std::ranges::any_of(entries, [](const Entry& entry) { return entry["n_depth"].toInt() > 0; });

    QStringList labels;
    QList<QStringList> facets;
    for (const Entry& entry : std::as_const(entries)) {
        labels.append(resultOf(entry, varied, hasDepths).label());
        facets.append(listOf(facetKeys, [&](const QString& key) { return entry[key]; }));
    }
    const QStringList runs = tool_input::runNamesFrom(labels, facets);
    for (qsizetype at = 0; at < entries.size(); ++at) {
        const Entry& entry = entries[at];
        if (!results.hasRun(runs[at])) {
            describe(results.runAt(results.run(runs[at])), entry, varied);
        }
        const std::optional<double> mean = parseNumber(entry["avg_ts"].replace(',', '.'));
        const Outcome outcome =
            !entry.samples.isEmpty() ? Measured::fromSamples(entry.samples)
            : mean ? Outcome(tool_input::fromSummary(*mean, parseNumber(entry["stddev_ts"].replace(',', '.')),
                                                     std::nullopt))
                   : Failed{"The file gives no rate."};
        results.add(results.result(resultOf(entry, varied, hasDepths)), results.run(runs[at]), {outcome});
    }
    if (layout != &entriesInJson) {
        results.note(NoteKind::Conditions, "This table lacks the number of repetitions, so it allows no "
                                           "verdict. Run llama-bench with -o json.");
    }
    results.isOpenEnded = !source.json().root.is_array() && !source.ends().contains("\nbuild: ");
    return results.finishFile();
}

} // namespace

extern const Format format{"llama-bench", "*.json *.jsonl *.csv *.md *.log", recognizes, read};

} // namespace benchloupe::llama_bench
