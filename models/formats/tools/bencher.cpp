#include "models/formats/tools/tool_input.h"

namespace benchloupe::bencher {
namespace {

using namespace json_input;

/// The file has no units, but those of Bencher's own measures are fixed.
Metric metricOf(const QString& measure) {
    static const QHash<QString, Metric> builtIn = {
        {"latency", {"latency", "ns", Direction::Lower, false, MetricRole::Performance}},
        {"throughput", {"throughput", "ops/s", Direction::Higher, false, MetricRole::Performance}},
        {"build-time", {"build time", "s", Direction::Lower, false, MetricRole::Performance}},
        {"file-size", {"file size", "bytes", Direction::Lower, false, MetricRole::Cost}}};
    return builtIn.value(measure.toLower(), {measure, measure});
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
        for (const auto& measure : measures.items()) {
            const QString title = QString::fromStdString(name);
            if (const std::optional<double> value = numberAt(measure.value(), "value");
                value && isWhole(measure.value())) {
                results.add(results.result({.title = title,
                                            .name = title,
                                            .metric = metricOf(QString::fromStdString(measure.key()))}),
                            run, {Measured{*value}});
                if (measure.value().size() > 1) {
                    results.noteAbout(
                        NoteKind::LeftOut,
                        "The file does not say what its bounds mean, so they were not used, for", title);
                }
            }
        }
    }
    return results.finishFile(source.json().isCutShort);
}

} // namespace

extern const Format format{"Bencher Metric Format", "*.json", recognizes, read, Format::Syntax::Json};

} // namespace benchloupe::bencher
