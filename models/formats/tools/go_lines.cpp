#include "models/formats/tools/go_lines.h"

#include "models/text/number_text.h"
#include "models/units/unit.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace benchloupe::go_benchmark {
namespace {

using tool_input::ToolResults;

bool isBenchmarkName(const QString& word) {
    return word.startsWith("Benchmark") && (word.size() == 9 || !word[9].isLower());
}

/// Parses words such as "1000 52.1 ns/op 16 B/op": an iteration count, then pairs of value and unit. Empty if
/// the words are anything else.
LineFigures figuresIn(const QStringList& words) {
    if (words.size() % 2 == 0 || words.first().toULongLong() == 0) {
        return {};
    }
    LineFigures figures;
    for (qsizetype at = 1; at < words.size(); at += 2) {
        const std::optional<Measured> value = parseMeasured(words[at]);
        if (parseNumber(words[at + 1]) || (!value && words[at] != u"NaN" && !words[at].endsWith("Inf"))) {
            return {};
        }
        figures.append(
            {words[at + 1], value ? Outcome(Measured{value->value, value->decimals, {value->value}, {}, 1})
                                  : Failed{"The value is " + words[at] + "."}});
    }
    return figures;
}

/// As figuresIn(), but skips what the benchmark itself printed first, such as "ready" in
/// "ready 1000 52.1 ns/op".
LineFigures figuresAfterOutput(const QStringList& words) {
    const qsizetype unit =
        std::ranges::find_if(words, [](const QString& word) { return word.endsWith("/op"); }) - words.begin();
    if (unit < 2 || unit == words.size()) {
        return {};
    }
    const LineFigures whole = figuresIn(words);
    return whole.isEmpty() ? figuresIn(words.sliced(unit - 2)) : whole;
}

/// Turns the text into records, and the configuration lines that were in force for each.
class LineReader : public Lines {
public:
    LineReader(const QByteArray& text, ToolResults& results) : m_results(results) {
        static const QRegularExpression looksLikeResult(
            R"(\d\h++[\d.]++\h*+\S++(?<=/op)|\d ns/op\h*+$|^\h*+Benchmark[^a-z\s]\S*+\h++\d|^FAIL\h++\S)");
        results.forEachLine(text, looksLikeResult, [this](const QString& line) { return readLine(line); });
        stopWaiting();
        takePackagesFromEndings();
    }

private:
    /// Returns whether the line was taken. ToolResults reports any other line that looks like a result.
    bool readLine(const QString& line) {
        static const QRegularExpression setting(R"(^(\p{Ll}[^\s\p{Lu}:]*):(?:[ \t]+(.*))?$)");
        const QStringList words = line.simplified().split(' ');
        if (std::exchange(m_awaitsReason, false) && line.startsWith(' ') && !line.contains("--- ")) {
            records.last().figures.first().second = Failed{line.trimmed()};
            return true;
        }
        if (readVerdict(line)) {
            return true;
        }
        if (isBenchmarkName(words.first())) {
            return readNamedLine(line, words);
        }
        if (readCrash(line) || readFiguresOfWaitingName(words)) {
            return true;
        }
        if (words.first() == u"Unit" && words.size() > 2) {
            if (const bool isHigher = words.contains("better=higher");
                isHigher || words.contains("better=lower")) {
                statedDirections[Unit::of(words[1]).family] = isHigher ? Direction::Higher : Direction::Lower;
            }
            return true;
        }
        if (words.first().isEmpty() || QStringList{"PASS", "FAIL", "ok"}.contains(words.first())) {
            return readEnding(words);
        }
        const QRegularExpressionMatch match = setting.match(line);
        if (match.hasMatch() && m_crash.isEmpty() && !isPrinted(match.captured(1))) {
            configure(match.captured(1), match.captured(2).trimmed());
        }
        // Accept lines from b.Log(), which are indented and begin with a place such as "sort_test.go:12:".
        return line.startsWith(' ') && words.first().contains(".go:");
    }

    bool readVerdict(const QString& line) {
        static const QRegularExpression verdict(R"(--- (FAIL|SKIP): Benchmark(\S*))");
        QRegularExpressionMatch match;
        if (!line.contains("--- ") || !line.contains(verdict, &match)) {
            return false;
        }
        m_waitingName.reset();
        if (match.captured(1) == u"SKIP") {
            m_results.setAside("There is no value for what was skipped:", match.captured(2));
        } else {
            addFailure(match.captured(2), "The benchmark failed.");
            m_awaitsReason = true;
        }
        return true;
    }

    /// Records a panic, timeout or signal as the failure of the benchmark whose figures are awaited. If the
    /// crash came in the first iteration, Go has not yet printed the name, so it is taken from the stack
    /// trace.
    bool readCrash(const QString& line) {
        static const QRegularExpression crash(
            R"(^(?:panic: |fatal error: |signal: |SIG[A-Z]++: |\*\*\* Test killed))");
        static const QRegularExpression frame(R"(^\S+\.Benchmark((?![a-z])\w*+)[.(])");
        if (m_crash.isEmpty() && line.contains(crash)) {
            m_crash = line.trimmed();
            m_results.note(NoteKind::Conditions, "The benchmarks ended in a crash, so some may be missing.",
                           m_results.line());
        }
        QRegularExpressionMatch match;
        if (!m_crash.isEmpty() && !m_isCrashPlaced && (m_waitingName || line.contains(frame, &match))) {
            addFailure(std::exchange(m_waitingName, std::nullopt).value_or(match.captured(1)), m_crash);
            m_isCrashPlaced = true;
            return true;
        }
        return false;
    }

    /// Reads a blank, PASS, FAIL or ok line. Returns false, so that the line is reported, if a package failed
    /// although none of its benchmarks did, as when it does not build.
    bool readEnding(const QStringList& words) {
        m_mayBePrinting = false;
        m_isVerbose = false;
        if (words.first().isEmpty()) {
            return true;
        }
        ++m_invocation;
        m_results.isOpenEnded = false;
        if (words.size() < 2 || words.first() == u"PASS") {
            return true;
        }
        if (words.size() > 2) {
            m_endings.append({records.size(), words[1]});
        }
        m_crash.clear();
        m_isCrashPlaced = false;
        return std::exchange(m_hasFailure, false) || words.first() != u"FAIL";
    }

    /// Whether a "key: value" line is a benchmark's own output, such as "total: 4950", rather than
    /// configuration. Output comes between a name and its figures or, with -v, anywhere below the name. Such
    /// keys are remembered.
    bool isPrinted(const QString& key) {
        static const QStringList goKeys = {"goos", "goarch", "pkg", "cpu"};
        if (m_mayBePrinting && (m_waitingName || m_isVerbose) && !goKeys.contains(key)) {
            m_printedKeys.insert(key);
        }
        return m_printedKeys.contains(key);
    }

    /// Takes missing package names from the "ok" line after each package's results. That name may be a
    /// private path, so it is used only if the file has several packages.
    void takePackagesFromEndings() {
        if (std::ranges::all_of(m_endings,
                                [&](const auto& one) { return one.second == m_endings[0].second; })) {
            return;
        }
        qsizetype at = 0;
        for (const auto& [end, package] : std::as_const(m_endings)) {
            for (; at < end; ++at) {
                records[at].package = records[at].package.isEmpty() ? package : records[at].package;
            }
        }
    }

    void stopWaiting() {
        if (m_waitingName && m_waitingLine > 0) {
            m_results.unread(m_waitingText, m_waitingLine);
        }
        m_waitingName.reset();
    }

    bool readNamedLine(const QString& line, const QStringList& words) {
        const QString name = words.first().mid(9);
        LineFigures figures = figuresIn(words.sliced(1));
        figures = figures.isEmpty() && line.contains('\t') ? figuresAfterOutput(words) : figures;
        // Go puts a tab after the name, or with -v a line end. Without either, a benchmark printed its own
        // name.
        const bool awaitsFigures = words.size() == 1 || line.contains('\t');
        if (m_results.isInOpenLine() && (figures.isEmpty() || isCutUnit(figures.last().first))) {
            m_results.markCutShort();
        } else if (!figures.isEmpty()) {
            stopWaiting();
            add(name, figures);
        } else if (awaitsFigures || !m_waitingName) {
            stopWaiting();
            m_waitingName = name;
            m_mayBePrinting = true;
            m_isVerbose = m_isVerbose || words.size() == 1;
            m_waitingText = line;
            m_waitingLine =
                words.size() > 1 && (awaitsFigures || words[1].front().isDigit()) ? m_results.line() : 0;
            readCrash(line.section('\t', 1));
        } else {
            return readFiguresOfWaitingName(words);
        }
        return true;
    }

    bool readFiguresOfWaitingName(const QStringList& words) {
        LineFigures figures = m_waitingName ? figuresAfterOutput(words) : LineFigures();
        if (figures.isEmpty() || (m_results.isInOpenLine() && isCutUnit(figures.last().first))) {
            return false;
        }
        add(std::exchange(m_waitingName, std::nullopt).value_or(QString()), std::move(figures));
        return true;
    }

    void addFailure(const QString& name, const QString& reason) {
        add(name, {{"ns/op", Failed{reason}}});
        m_hasFailure = true;
    }

    bool isCutUnit(const QString& unit) const {
        return !m_units.contains(unit) &&
               std::ranges::any_of(m_units, [&](const QString& one) { return one.startsWith(unit); });
    }

    void configure(const QString& key, const QString& value) {
        constexpr qsizetype mostKeys = 200;
        if (key == u"pkg") {
            m_package = value;
        } else if (m_configuration.size() >= mostKeys && !m_configuration.contains(key)) {
            m_results.noteAbout(NoteKind::LeftOut,
                                "There are too many configuration keys, so these were ignored:", key);
        } else if (m_configuration.value(key) != value) {
            m_configuration.insert(key, value);
            m_isReconfigured = true;
        }
    }

    void add(const QString& name, LineFigures figures) {
        if (std::exchange(m_isReconfigured, false)) {
            configurations.append(m_configuration);
        }
        // Share the strings of repeated names and units, to save memory.
        for (auto& figure : figures) {
            figure.first = *m_units.insert(figure.first);
        }
        m_results.isOpenEnded = true;
        const bool isRepeat = !records.isEmpty() && records.last().name == name;
        records.append({m_package, isRepeat ? records.last().name : name, configurations.size() - 1,
                        std::move(figures), m_invocation});
    }

    ToolResults& m_results;
    int m_invocation = 0;
    QString m_package;
    Configuration m_configuration;
    bool m_isReconfigured = true;
    QSet<QString> m_units = {"ns/op", "B/op", "allocs/op", "MB/s"};
    std::optional<QString> m_waitingName;
    QString m_waitingText;
    int m_waitingLine = 0; ///< The line to report if no figures follow the name. 0 if none need follow.
    QString m_crash;
    bool m_isCrashPlaced = false;
    bool m_hasFailure = false; ///< A benchmark failed since the last package ended.
    bool m_mayBePrinting = false;
    bool m_isVerbose = false;
    QSet<QString> m_printedKeys;
    /// For each package's last line: the number of records so far, and the package.
    QList<std::pair<qsizetype, QString>> m_endings;

    bool m_awaitsReason = false;
};

} // namespace

Lines readLines(const QByteArray& text, ToolResults& results) {
    const LineReader reader(text, results);
    return {reader.records, reader.configurations, reader.statedDirections};
}

} // namespace benchloupe::go_benchmark
