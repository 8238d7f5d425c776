#include "models/formats/tools/tool_input.h"
#include "models/statistics/samples.h"

namespace benchloupe::criterion {
namespace {

using namespace json_input;

struct Name {
    QString group;
    QString function;
    QString value;
};

/// The amount of work in one iteration, if the benchmark declares a throughput.
struct Work {
    double amount = 0;
    QString kind; ///< "Bytes", "BytesDecimal", "Bits" or "Elements", in any case.
};

/// Drops Criterion's "new" folders if they all only copy a saved baseline. Also shortens the paths, and
/// clears the run's name if there is only "base" or "new".
void dropCopiedBaseline(QList<LoadedFile>& files) {
    QHash<QString, QList<const Result*>> saved;
    for (const LoadedFile& file : std::as_const(files)) {
        if (file.set.runs[0].name != u"new") {
            saved[file.set.results[0].name].append(&file.set.results[0]);
        }
    }
    const auto isNew = [](const LoadedFile& file) { return file.set.runs[0].name == u"new"; };
    const auto isOwn = [&](const LoadedFile& file) {
        return isNew(file) &&
               std::ranges::none_of(saved.value(file.set.results[0].name),
                                    [&](const Result* other) { return *other == file.set.results[0]; });
    };
    if (std::none_of(files.cbegin(), files.cend(), isOwn)) {
        files.removeIf(isNew);
    }
    for (LoadedFile& file : files) {
        // Shorten the path to the project's folder, which makes a better name than "target/criterion".
        static const QRegularExpression usualFolders("(?:/target)?/criterion$");
        const qsizetype depth = file.set.results[0].options.items().size() + file.set.runs[0].name.count('/');
        file.path = file.path.section('/', 0, -4 - depth).remove(usualFolders);
    }
    const QStringList names = listOf(files, [](const LoadedFile& file) { return file.set.runs[0].name; });
    if (names.count("base") == names.size() || names.count("new") == names.size()) {
        for (LoadedFile& file : files) {
            file.set.runs[0].name.clear();
        }
    }
}

void addBenchmark(const Name& name, const QList<double>& times, const QString& unit, const Work& work,
                  tool_input::ToolResults& results) {
    QList<Property> options;
    addProperty(options, "Function", name.function);
    addProperty(options, "Parameter", name.value);
    QStringList parts = {name.group, name.function, name.value};
    parts.removeAll(QString());
    Result result{.title = name.group,
                  .name = parts.join('/'),
                  .options = Options(options),
                  .metric = tool_input::costOfOneIteration(unit)};
    if (times.isEmpty()) {
        return;
    }
    results.add(result, 0, {Measured::fromSamples(times)});
    if (work.amount > 0 && unit == u"ns" && std::ranges::min(times) > 0) {
        Measured rate =
            Measured::fromSamples(listOf(times, [&](double time) { return work.amount * 1e9 / time; }));
        rate.value = work.amount * 1e9 / mean(times);
        result.metric = tool_input::throughputMetric(work.kind.toLower().remove("decimal") + "/s");
        results.add(result, 0, {rate});
    }
}

/// Marks the file as one part of a Criterion folder, and names its run after the baseline. The path has the
/// benchmark's folders and then the baseline's: "sort/small/feature/x/sample.json" has the baseline
/// "feature/x".
FileContents asPart(FileContents contents, const Source& source, const Name& name) {
    const std::optional<Source> description = source.sibling("benchmark.json");
    const QString ownFolders =
        '/' + (description ? textAt(description->json().root, "directory_name") : QString()) + '/';
    const QString folder = source.name().section('/', 0, -2);
    const qsizetype start = ('/' + folder).lastIndexOf(ownFolders);
    const QString baseline = start >= 0 ? folder.mid(start + ownFolders.size() - 1) : folder.section('/', -1);
    const auto isOfFirst = [&](const Result& result) {
        return result.name == contents.set.results.first().name;
    };
    if (std::ranges::all_of(contents.set.results, isOfFirst) && folder.contains('/')) {
        const qsizetype depth = 1 + !name.function.isEmpty() + !name.value.isEmpty() + baseline.count('/');
        contents.set.runs[0].name = baseline;
        contents.part = {"criterion " + folder.section('/', 0, -2 - depth), dropCopiedBaseline};
    }
    return contents;
}

/// The unit of the samples, which only raw.csv records. Without that file it is ns.
QString unitBeside(const Source& source) {
    const std::optional<Source> raw = source.sibling("raw.csv");
    const QList<tables::Row> rows = raw ? raw->firstRows() : QList<tables::Row>();
    const QString unit = rows.value(1).cells.value(rows.value(0).cells.indexOf("unit"));
    return unit.isEmpty() ? "ns" : unit;
}

/// Parses a throughput: {"Bytes": 1024}, or {"ElementsAndBytes": {"elements": 8, "bytes": 1024}}.
Work workIn(const Json& throughput) {
    for (const auto& [kind, amount] : membersOf(throughput)) {
        return amount.is_object() ? Work{numberAt(amount, "bytes").value_or(0), "bytes"}
                                  : Work{toNumber(amount).value_or(0), QString::fromStdString(kind)};
    }
    return {};
}

FileContents readSamples(const Source& source) {
    const Json& root = source.json().root;
    const std::optional<Source> description = source.sibling("benchmark.json");
    if (!description || source.json().isCutShort) {
        throw FileError(source.name(),
                        description ? "It is cut short, so its times cannot be matched with their iterations."
                                    : "It holds Criterion's samples, but the benchmark.json that names them "
                                      "is not beside it. Open the folder target/criterion.");
    }
    const Json& names = description->json().root;
    const QList<double> iterations = toNumbers(root.is_array() ? root[0] : member(root, "iters"));
    QList<double> times = toNumbers(root.is_array() ? root[1] : member(root, "times"));
    if (times.size() != iterations.size() || iterations.contains(0)) {
        throw FileError(source.name(), "Its times and iterations do not match.");
    }
    std::ranges::transform(times, iterations, times.begin(), std::divides());
    tool_input::ToolResults results(source);
    results.run({});
    const Name name{textAt(names, "group_id"), textAt(names, "function_id"), textAt(names, "value_str")};
    addBenchmark(name, times, unitBeside(source), workIn(member(names, "throughput")), results);
    return asPart(results.finishFile(), source, name);
}

FileContents readRawTable(const Source& source) {
    if (source.wasFound && source.sibling("sample.json")) {
        throw CompanionFile(source.name(), "It repeats the sample.json beside it.");
    }
    const tables::Table table = tables::splitTable(source.text());
    const QStringList& headings = table.rows[0].cells;
    const qsizetype timeAt =
        std::max(headings.indexOf("sample_measured_value"), headings.indexOf("sample_time_nanos"));
    const qsizetype countAt = headings.indexOf("iteration_count");
    tool_input::ToolResults results(source);
    results.run({});
    const qsizetype end = table.rows.size() - (table.lastRowIsOpen ? 1 : 0);
    QList<double> times;
    for (qsizetype at = 1; at < end; ++at) {
        const tables::Row& row = table.rows[at];
        const std::optional<double> time = parseNumber(row.at(int(timeAt)));
        const std::optional<double> count = parseNumber(row.at(int(countAt)));
        if (time && count > 0) {
            times.append(*time / *count);
        } else if (row.cells != headings) {
            results.unread(row.cells.join(','), row.line);
        }
        if (at + 1 == end || table.rows[at + 1].cells.mid(0, 3) != row.cells.mid(0, 3)) {
            const auto cell = [&](const char* heading) { return row.at(int(headings.indexOf(heading))); };
            addBenchmark({row.at(0), row.at(1), row.at(2)}, std::exchange(times, {}),
                         headings.contains("unit") ? cell("unit") : "ns",
                         {cell("throughput_num").toDouble(), cell("throughput_type")}, results);
        }
    }
    const tables::Row& first = table.rows.value(1);
    return asPart(results.finishFile(table.lastRowIsOpen), source, {first.at(0), first.at(1), first.at(2)});
}

bool holdsSamples(const Source& source) {
    const Json& root = source.json().root;
    const bool isTwoLists = root.is_array() && root.size() == 2 && root[0].is_array() && root[1].is_array();
    return hasKeys(root, {"iters", "times"}) || (source.name().endsWith("sample.json") && isTwoLists);
}

bool isRawTable(const Source& source) {
    return source.text().startsWith("group,function,value,") &&
           source.text().left(200).contains("iteration_count");
}

bool recognizes(const Source& source) {
    const Json& root = source.json().root;
    return holdsSamples(source) || isRawTable(source) || hasKeys(root, {"group_id", "function_id"}) ||
           anyHasKeys(root, {"point_estimate", "confidence_interval"}) ||
           (source.name().endsWith("tukey.json") && root.is_array());
}

FileContents read(const Source& source) {
    if (!holdsSamples(source) && !isRawTable(source)) {
        throw CompanionFile(
            source.name(),
            "It is a part of Criterion's results that holds no samples. Open the folder target/criterion.");
    }
    return isRawTable(source) ? readRawTable(source) : readSamples(source);
}

} // namespace

extern const Format format{"Criterion.rs", "*.json *.csv", recognizes, read};

} // namespace benchloupe::criterion
