#include "models/formats/tools/tool_input.h"
#include "models/units/unit.h"

#include <cmath>

namespace benchloupe::rust_console {
namespace {

using tool_input::linePattern;

/// Matches "name time: [1.1 ms 1.2 ms 1.3 ms]": the lower bound, the estimate and the upper bound.
const QRegularExpression criterionLine = linePattern(
    R"(^(.*?)(?<! ) *+(time|thrpt): ++\[([\d.]++) ++(\S++) ++([\d.]++) ++(\S++) ++([\d.]++) ++([^\s\]]++)\])");
const QRegularExpression libtestName = linePattern(R"(^ *+test (.+?)(?<! ) ++\.\.\.(?: |$)(.*))");
const QRegularExpression libtestFigures =
    linePattern(R"(bench: ++([\d,.]++) (\S++) \(\+/- [\d,.]++\)(?: = (\d++) MB/s)?)");

struct Timing {
    QString name;
    QString target; ///< The program that Cargo ran.
    Outcome outcome;
    QString unit;
    std::optional<Measured> throughput;
    QString throughputUnit;
};

/// Splits Criterion's "group/function/parameter". This is a guess, as each part may contain slashes too.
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

/// Converts to a unit without a prefix (or to ns), as Criterion picks one for each figure: "1.5 Kelem/s" is
/// 1,500 elements/s.
std::pair<double, QString> inPlainUnit(double value, const QString& unit) {
    static const QRegularExpression counted("^([KMG]?)(elem/s|b/s|cycles)$");
    if (const QRegularExpressionMatch match = counted.match(unit); match.hasMatch()) {
        return {value * std::pow(1000, QStringList{"", "K", "M", "G"}.indexOf(match.captured(1))),
                match.captured(2).replace("elem", "elements").replace("b/", "bits/")};
    }
    for (const char* plain : {"ns", "bytes/s"}) {
        if (Unit::of(unit).family == Unit::of(plain).family) {
            return {Unit::of(unit).converted(value, Unit::of(plain)), plain};
        }
    }
    return unit == u"ps" ? std::pair(value / 1000, QString("ns")) : std::pair(value, unit);
}

class ConsoleReader {
public:
    ConsoleReader(const Source& source, tool_input::ToolResults& results) : m_results(results) {
        static const QRegularExpression looksLikeResult(
            R"(\b(?:time|thrpt): ++\[(?![^\]]*%)|\bbench: |^ *+test \S.* \.\.\.|^error(?:\[\w++\])?: (?:could not compile|bench failed))");
        results.isOpenEnded = true;
        results.forEachLine(source.text(), looksLikeResult, [this](const QString& line) {
            const bool isTaken = readCriterion(line) || readLibtest(line) || readRemark(line);
            m_lineAbove = line.trimmed().isEmpty() ? m_lineAbove : line.trimmed();
            return isTaken;
        });
        results.markCutShortIf(m_waitingLine > 0);
    }

    QList<Timing> timings;

private:
    bool readCriterion(const QString& line) {
        QRegularExpressionMatch match;
        if (!line.contains(criterionLine, &match)) {
            return false;
        }
        const auto figure = [&](int group) {
            return inPlainUnit(match.captured(group).toDouble(), match.captured(group + 1));
        };
        // The outer figures bound a 95% interval.
        const auto [value, unit] = figure(5);
        Measured measured{.value = value,
                          .standardError = std::abs(figure(7).first - figure(3).first) / (2 * 1.96),
                          .count = std::exchange(m_count, 0)};
        if (figure(3).second != unit || figure(7).second != unit ||
            unit.contains(QChar::ReplacementCharacter)) {
            return false;
        }
        if (match.captured(2) == u"time") {
            // A long name has a line of its own, and other output can follow that.
            const QString name = !match.captured(1).isEmpty() ? match.captured(1).trimmed()
                                 : m_running.isEmpty()        ? m_lineAbove
                                                              : m_running;
            timings.append({name, m_target, measured, unit});
            m_running.clear();
            m_waitingLine = 0;
        } else if (Measured* time = latestEstimate()) {
            measured.count = time->count;
            timings.last().throughput = measured;
            timings.last().throughputUnit = unit;
        }
        return true;
    }

    /// Reads "test NAME ... bench: 123 ns/iter". If the benchmark prints something, the figures are on a
    /// later line.
    bool readLibtest(const QString& line) {
        QRegularExpressionMatch match;
        const bool isNamed = line.contains(libtestName, &match);
        const QString rest = (isNamed ? match.captured(2) : line).trimmed();
        if (isNamed) {
            start(match.captured(1), line);
        } else if (m_running.isEmpty()) {
            return false;
        }
        if (rest.contains(libtestFigures, &match) && parseNumber(match.captured(1).remove(','))) {
            timings.append({m_running, m_target,
                            parseMeasured(match.captured(1).remove(',')).value_or(Measured()),
                            match.captured(2), parseMeasured(match.captured(3)), "MB/s"});
        } else if (rest == u"FAILED" || (isNamed && rest.startsWith("FAILED"))) {
            timings.append({m_running, m_target, Failed{"The benchmark failed."}, "ns/iter"});
        } else if (rest != u"ok" && !rest.startsWith("ignored")) { // "ok" and "ignored" are ordinary tests.
            return isNamed;
        }
        m_running.clear();
        m_waitingLine = 0;
        return true;
    }

    bool readRemark(const QString& line) {
        static const QRegularExpression running(R"(^ *+Running .*[/\\]([^/\\]+)-[0-9a-f]{16})");
        static const QRegularExpression progress(
            R"(^Benchmarking (.+): (?:Warming up|Analyzing|Collecting (\d++) samples))");
        static const QRegularExpression outliers(R"(^Found \d++ outliers among (\d++) measurements)");
        QRegularExpressionMatch match;
        if (line.contains(progress, &match)) {
            start(match.captured(1), line);
            m_count = match.hasCaptured(2) ? match.captured(2).toInt() : m_count;
        } else if (line.contains(outliers, &match) && latestEstimate() != nullptr) {
            latestEstimate()->count = match.captured(1).toInt();
            if (timings.last().throughput) {
                timings.last().throughput->count = latestEstimate()->count;
            }
        } else if (line.contains(running, &match)) {
            m_target = match.captured(1);
        } else if (line.startsWith("test result:")) {
            start({}, line);
            m_results.isOpenEnded = false;
        } else if (line.startsWith("thread 'main'") && line.contains(" panicked at") &&
                   !m_running.isEmpty()) {
            timings.append({std::exchange(m_running, {}), m_target, Failed{line}, "ns"});
            m_waitingLine = 0;
        } else {
            // Cargo's "bench failed" needs no note if a failure has been recorded already.
            return line.startsWith("error: bench failed") &&
                   std::ranges::any_of(timings, [](const Timing& one) {
                       return std::holds_alternative<Failed>(one.outcome);
                   });
        }
        return true;
    }

    /// Starts waiting for the figures of `name`. If the previous benchmark gave none, reports it as unread.
    void start(const QString& name, const QString& line) {
        if (m_waitingLine > 0 && name != m_running) {
            m_results.unread(m_waitingText, m_waitingLine);
        }
        m_running = name;
        m_waitingText = line;
        m_waitingLine = name.isEmpty() ? 0 : m_results.line();
        m_results.isOpenEnded = true;
    }

    Measured* latestEstimate() {
        Measured* measured = timings.isEmpty() ? nullptr : std::get_if<Measured>(&timings.last().outcome);
        return measured != nullptr && measured->standardError ? measured : nullptr;
    }

    tool_input::ToolResults& m_results;
    QString m_target;
    QString m_lineAbove;
    QString m_running; ///< The benchmark that has begun, and has no figures yet.
    QString m_waitingText;
    int m_waitingLine = 0;
    int m_count = 0;
};

bool recognizes(const Source& source) {
    const QString& text = source.ends();
    return (text.contains("time:") && text.contains(criterionLine)) ||
           (text.contains("bench:") && text.contains(libtestFigures) && text.contains(libtestName));
}

FileContents read(const Source& source) {
    tool_input::ToolResults results(source);
    const ConsoleReader console(source, results);
    QHash<QString, QSet<QString>> targets;
    for (const Timing& timing : console.timings) {
        targets[timing.name].insert(timing.target);
    }
    const RunPosition run = results.run({});
    for (const Timing& timing : console.timings) {
        Result result = resultNamed(timing.name);
        result.metric = tool_input::costOfOneIteration(timing.unit);
        if (targets[timing.name].size() > 1) {
            result.options = result.options.with({"Target", timing.target});
        }
        if (const auto* measured = std::get_if<Measured>(&timing.outcome);
            measured != nullptr && !measured->standardError) {
            results.noteAbout(
                NoteKind::Conditions,
                "What follows “+/-” is no error of the median, so a verdict needs the run repeated, for",
                timing.name);
        } else if (measured != nullptr && measured->count == 0) {
            results.noteAbout(
                NoteKind::Conditions,
                "The text lacks the number of samples, which the folder target/criterion has, for",
                timing.name);
        }
        results.add(result, run, {timing.outcome});
        if (timing.throughput) {
            result.metric = tool_input::throughputMetric(timing.throughputUnit);
            results.add(result, run, {*timing.throughput});
        }
    }
    return results.finishFile();
}

} // namespace

extern const Format format{"Criterion.rs and libtest text", "*.txt *.log", recognizes, read};

} // namespace benchloupe::rust_console
