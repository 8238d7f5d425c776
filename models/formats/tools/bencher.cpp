#include "models/formats/tools/tool_input.h"

namespace benchloupe::bencher {
namespace {

using namespace json_input;

/// The file has no units, but those of Bencher's own measures are fixed. It may give a measure's name, such
/// as "File Size", or its slug, "file-size".
Metric metricOf(const QString& measure) {
    const auto less = [](const char* name, const char* unit, MetricRole role) {
        return Metric{name, unit, Direction::Lower, false, role};
    };
    static const QHash<QString, Metric> builtIn = {
        {"latency", less("latency", "ns", MetricRole::Performance)},
        {"throughput", {"throughput", "ops/s", Direction::Higher, false, MetricRole::Performance}},
        {"bytes-throughput", {"bytes throughput", "B/s", Direction::Higher, false, MetricRole::Performance}},
        {"build-time", less("build time", "s", MetricRole::Performance)},
        {"cycles", less("cycles", "cycles", MetricRole::Performance)},
        {"estimated-cycles", less("estimated-cycles", "estimated-cycles", MetricRole::Performance)},
        {"instructions", less("instructions", "instructions", MetricRole::Performance)},
        {"cpu-time", less("CPU time", "ns (CPU)", MetricRole::Detail)},
        {"file-size", less("file size", "bytes", MetricRole::Cost)},
        {"allocated", less("allocated", "bytes", MetricRole::Cost)},
        {"allocations", less("allocations", "allocations", MetricRole::Cost)},
        {"total-bytes", less("total bytes", "bytes (total)", MetricRole::Cost)},
        {"maximum-bytes", less("maximum bytes", "bytes (peak)", MetricRole::Cost)}};
    return builtIn.value(measure.toLower().replace(' ', '-'), {measure, measure});
}

bool recognizes(const Source& source) {
    const Json& root = source.json().root;
    if (!root.is_object() || root.empty() || !root.front().is_object() || root.front().empty()) {
        return false;
    }
    return std::ranges::all_of(root.front(), [](const Json& measure) {
        return member(measure, "value").is_number() &&
               measure.size() == 1 + measure.count("lower_value") + measure.count("upper_value");
    });
}

FileContents read(const Source& source) {
    tool_input::ToolResults results(source);
    const RunPosition run = results.run({});
    for (const auto& [name, measures] : membersOf(source.json().root)) {
        const QString title = QString::fromStdString(name);
        for (const auto& [measure, figures] : membersOf(measures)) {
            if (const std::optional<double> value = numberAt(figures, "value"); value && isWhole(figures)) {
                results.add(
                    {.title = title, .name = title, .metric = metricOf(QString::fromStdString(measure))}, run,
                    {Measured{*value}});
                if (figures.size() > 1) {
                    results.setAside("The file does not say what its bounds mean, so they were not used, for",
                                     title);
                }
            } else if (isWhole(measures)) {
                results.unread(title + ": " + QString::fromStdString(measure));
            }
        }
    }
    return results.finishFile(source.json().isCutShort);
}

} // namespace

extern const Format format{"Bencher Metric Format", "*.json", recognizes, read, Format::Syntax::Json};

} // namespace benchloupe::bencher
