#include "models/formats/tools/tool_input.h"

namespace benchloupe::rust_console {
namespace {

using tool_input::linePattern;

const QRegularExpression criterionLine =
    linePattern(R"(^(.*?)(?<! ) *+time: ++\[([\d.]++) (\S?s) ([\d.]++) (\S?s) ([\d.]++) (\S?s)\])");

const QRegularExpression libtestLine =
    linePattern(R"(^ *+test (.+?)(?<! ) ++\.\.\. bench: ++([\d,.]++) (\S++) \(\+/- [\d,.]++\))");

struct Timing {
    QString name;
    QString target; ///< The program that Cargo ran.
    Measured measured;
    QString unit;
};

/// Criterion joins group, function and parameter with slashes, which each of them may hold too.
Result resultNamed(const QString& name) {
    QStringList parts = name.split('/');
    QList<Property> options;
    if (parts.size() > 2 || (parts.size() == 2 && parseNumber(parts.last()))) {
        options.append({"Parameter", parts.takeLast()});
    }
    if (parts.size() > 1) {
        options.prepend({"Function", parts.takeLast()});
    }
    return {.title = parts.join('/'), .name = name, .options = Options(options)};
}

/// The outer figures bound a 95% interval.
Measured estimateIn(const QRegularExpressionMatch& match) {
    const auto nanoseconds = [&](int group) {
        return 1e9 * tool_input::secondsIn(match.captured(group), match.captured(group + 1)).value_or(0);
    };
    return {.value = nanoseconds(4), .standardError = std::abs(nanoseconds(6) - nanoseconds(2)) / (2 * 1.96)};
}

QList<Timing> timingsIn(const QStringList& lines) {
    static const QRegularExpression running(R"(^ *+Running .*[/\\]([^/\\]+)-[0-9a-f]{16})");
    static const QRegularExpression collecting(R"(: Collecting (\d++) samples)");
    static const QRegularExpression outliers(R"(^Found \d++ outliers among (\d++) measurements)");
    QList<Timing> timings;
    QString target;
    int count = 0;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        QRegularExpressionMatch match;
        if (lines[at].contains(criterionLine, &match)) {
            // A long name has a line of its own.
            const QString name = match.captured(1).isEmpty() ? lines.value(at - 1) : match.captured(1);
            timings.append({name.trimmed(), target, estimateIn(match), "ns"});
            timings.last().measured.count = std::exchange(count, 0);
        } else if (lines[at].contains(libtestLine, &match)) {
            if (const std::optional<Measured> median = parseMeasured(match.captured(2).remove(','))) {
                timings.append({match.captured(1), target, *median, match.captured(3)});
            }
        } else if (lines[at].contains(collecting, &match)) {
            count = match.captured(1).toInt();
        } else if (lines[at].contains(outliers, &match) && !timings.isEmpty() &&
                   timings.last().measured.standardError) {
            timings.last().measured.count = match.captured(1).toInt();
        } else if (lines[at].contains(running, &match)) {
            target = match.captured(1);
        }
    }
    return timings;
}

bool recognizes(const Source& source) {
    return (source.ends().contains("time:") && source.ends().contains(criterionLine)) ||
           (source.ends().contains("bench:") && source.ends().contains(libtestLine));
}

FileContents read(const Source& source) {
    const QStringList lines = tool_input::consoleLines(source);
    const QList<Timing> timings = timingsIn(lines);
    QHash<QString, QSet<QString>> targets;
    for (const Timing& timing : timings) {
        targets[timing.name].insert(timing.target);
    }
    tool_input::ToolResults results(source);
    const RunPosition run = results.run({});
    for (const Timing& timing : timings) {
        Result result = resultNamed(timing.name);
        result.metric = tool_input::timeMetric(timing.unit);
        if (targets[timing.name].size() > 1) {
            result.options = result.options.with({"Target", timing.target});
        }
        if (!timing.measured.standardError) {
            results.noteAbout(
                NoteKind::Conditions,
                "What follows “+/-” is no error of the median, so a verdict needs the run repeated, for",
                timing.name);
        } else if (timing.measured.count == 0) {
            results.noteAbout(
                NoteKind::Conditions,
                "The text lacks the number of samples, which the folder target/criterion has, for",
                timing.name);
        }
        results.add(results.result(result), run, {timing.measured});
    }
    const QString& last = lines.last();
    return results.finishFile((last.contains("time:") || last.contains("bench:")) &&
                              !last.contains(criterionLine) && !last.contains(libtestLine));
}

} // namespace

extern const Format format{"Criterion.rs and libtest text", "*.txt *.log", recognizes, read};

} // namespace benchloupe::rust_console
