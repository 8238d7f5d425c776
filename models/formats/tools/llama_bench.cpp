#include "models/formats/io/markdown_tables.h"
#include "models/formats/tools/tool_input.h"
#include "models/formats/tools/tool_table.h"

#include <QMap>

namespace benchloupe::llama_bench {
namespace {

using namespace json_input;

/// One test, with the keys of llama-bench's JSON whatever the layout.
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

/// An array, or an object on each line.
QList<Entry> entriesInJson(const Source& source, bool& isCutShort) {
    QList<Entry> entries;
    for (std::optional<Source> document = source; document; document = document->nextDocument()) {
        const Parsed& parsed = document->json();
        parsed.refuseIfFaulty(source.name());
        isCutShort = parsed.isCutShort;
        for (const Json& object : parsed.root.is_array() ? parsed.root : Json::array({parsed.root})) {
            if (hasKeys(object, {"avg_ts"}) && isWhole(object)) {
                entries.append(entryOfJson(object));
            }
        }
    }
    return entries;
}

const QStringList csvHeadings = {"avg_ts", "stddev_ts", "model_type"};

QList<Entry> entriesInCsv(const Source& source, bool& isCutShort) {
    const tool_input::ToolTable table(source, csvHeadings);
    isCutShort = table.isCutShort;
    QList<Entry> entries;
    for (const tables::Row& row : table.rows) {
        Entry& entry = entries.emplace_back();
        for (int column = 0; column < table.headings.size(); ++column) {
            entry.fields[table.headings[column].toLower()] = row.at(column);
        }
    }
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

/// The devices are logged above each table, and the build below it.
QList<Entry> entriesInMarkdown(const Source& source, bool& isCutShort) {
    static const QRegularExpression device(R"((?:Device \d++:|ggml_vulkan: \d++ =) ([^,|\n]*+))");
    static const QRegularExpression build(R"(^build: (\w++) \((\d++)\))");
    const QStringList lines = tool_input::consoleLines(source);
    QList<Entry> entries;
    for (const tables::Grid& grid : tables::markdownTables(source.text())) {
        const tables::Row headings = grid.table.rows.value(0);
        if (!headings.cells.contains("t/s")) {
            continue;
        }
        QStringList devices;
        for (int above = headings.line - 2; above >= 0 && !lines.value(above).startsWith('|'); --above) {
            if (const QRegularExpressionMatch match = device.match(lines.value(above)); match.hasMatch()) {
                devices.prepend(match.captured(1).trimmed());
            }
        }
        const QRegularExpressionMatch built = build.match(lines.value(grid.table.rows.last().line + 1));
        for (const tables::Row& row : grid.table.rows.mid(1)) {
            isCutShort = row.line == lines.size() && !lines.last().trimmed().endsWith('|');
            if (isCutShort || row.cells == headings.cells) {
                continue;
            }
            Entry entry{{{"section", grid.title},
                         {"gpu_info", devices.join(", ")},
                         {"build_commit", built.captured(1)},
                         {"build_number", built.captured(2)}}};
            for (int column = 0; column < headings.width(); ++column) {
                putCell(entry, headings.at(column), row.at(column));
            }
            entries.append(entry);
        }
    }
    return entries;
}

bool isSetting(const QString& key) {
    static const QRegularExpression other(
        "^(?:build_|avg_|stddev_|samples_|model_(?:type|size|n_params)$|(?:cpu_info|gpu_info|backends|n_"
        "prompt|n_gen|n_depth|test_time|test|section)$)");
    return !key.contains(other);
}

/// The settings that differ between tests of one model.
QSet<QString> variedSettings(const QList<Entry>& entries) {
    QHash<QString, const Entry*> firstOfModel;
    QSet<QString> varied;
    for (const Entry& entry : entries) {
        const Entry* first =
            *firstOfModel.insert(entry["model_type"], firstOfModel.value(entry["model_type"], &entry));
        for (const auto& [key, value] : entry.fields.asKeyValueRange()) {
            if (isSetting(key) && first->fields.contains(key) && (*first)[key] != value) {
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

/// Null if it is none of llama-bench's layouts.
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
    bool isCutShort = false;
    const auto layout = layoutOf(source);
    QList<Entry> entries = layout == nullptr ? QList<Entry>() : layout(source, isCutShort);
    for (Entry& entry : entries) {
        // The folders are the user's own affair.
        entry.fields["model_filename"] = entry["model_filename"].replace('\\', '/').section('/', -1);
    }
    const QSet<QString> varied = variedSettings(entries);
    const bool hasDepths =
        std::ranges::any_of(entries, [](const Entry& entry) { return entry["n_depth"].toInt() > 0; });
    const QStringList facetKeys = {"section", "gpu_info", "cpu_info", "backends", "build_number"};
    QStringList labels;
    QList<QStringList> facets(facetKeys.size());
    for (const Entry& entry : std::as_const(entries)) {
        labels.append(resultOf(entry, varied, hasDepths).label());
        for (qsizetype at = 0; at < facetKeys.size(); ++at) {
            facets[at].append(entry[facetKeys[at]]);
        }
    }
    const QStringList runs = tool_input::runNamesFrom(labels, facets);
    tool_input::ToolResults results(source);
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
    return results.finishFile(isCutShort);
}

} // namespace

extern const Format format{"llama-bench", "*.json *.jsonl *.csv *.md *.log", recognizes, read};

} // namespace benchloupe::llama_bench
