#include "models/formats/tools/tool_input.h"

namespace benchloupe::criterion {
namespace {

using namespace json_input;

struct Name {
    QString group;
    QString function;
    QString value;
};

/// "new" is a copy of the baseline that was saved last.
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
        // The project's folder says more than "target/criterion".
        static const QRegularExpression usualFolders("(?:/target)?/criterion$");
        file.path =
            file.path.section('/', 0, -4 - file.set.results[0].options.items().size()).remove(usualFolders);
    }
    if (std::ranges::all_of(files, [&](const LoadedFile& file) {
            return file.set.runs[0].name == files[0].set.runs[0].name;
        })) {
        for (LoadedFile& file : files) {
            QString& name = file.set.runs[0].name;
            name = name == u"base" || name == u"new" ? QString() : name;
        }
    }
}

void addBenchmark(const Name& name, const QList<double>& times, const QString& unit,
                  tool_input::ToolResults& results) {
    QList<Property> options;
    addProperty(options, "Function", name.function);
    addProperty(options, "Parameter", name.value);
    QStringList parts = {name.group, name.function, name.value};
    parts.removeAll(QString());
    const Result result{.title = name.group,
                        .name = parts.join('/'),
                        .options = Options(options),
                        .metric = tool_input::timeMetric(unit)};
    if (!times.isEmpty()) {
        results.add(results.result(result), 0, {Measured::fromSamples(times)});
    }
}

/// The folders above a file are those of its name and its baseline.
FileContents asPart(FileContents contents, const Source& source, qsizetype nameDepth) {
    if (contents.set.results.size() == 1 && source.name().count('/') > 1) {
        contents.set.runs[0].name = source.name().section('/', -2, -2);
        contents.part = {"criterion " + source.name().section('/', 0, -3 - nameDepth), dropCopiedBaseline};
    }
    return contents;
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
    addBenchmark(name, times, "ns", results);
    return asPart(results.finishFile(false), source, 1 + !name.function.isEmpty() + !name.value.isEmpty());
}

FileContents readRawTable(const Source& source) {
    if (source.name().contains('/') && source.sibling("sample.json")) {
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
            throw FileError(source.name(),
                            "This row of Criterion's samples lacks its time or its iterations.", row.line);
        }
        if (at + 1 == end || table.rows[at + 1].cells.mid(0, 3) != row.cells.mid(0, 3)) {
            addBenchmark({row.at(0), row.at(1), row.at(2)}, std::exchange(times, {}),
                         headings.contains("unit") ? row.at(int(headings.indexOf("unit"))) : "ns", results);
        }
    }
    const tables::Row& first = table.rows.value(1);
    return asPart(results.finishFile(table.lastRowIsOpen), source,
                  1 + !first.at(1).isEmpty() + !first.at(2).isEmpty());
}

bool isListOfLists(const Json& root, size_t size) {
    return root.is_array() && root.size() == size &&
           std::all_of(root.begin(), root.end(), [](const Json& one) { return one.is_array(); });
}

bool holdsSamples(const Source& source) {
    return hasKeys(source.json().root, {"iters", "times"}) ||
           (source.name().endsWith("sample.json") && isListOfLists(source.json().root, 2));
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
