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

/// The pairs of value and unit after an iteration count, or nothing if the words are anything else.
QList<std::pair<QString, Outcome>> figuresIn(const QStringList& words) {
    if (words.size() % 2 == 0 || words.first().toULongLong() == 0) {
        return {};
    }
    QList<std::pair<QString, Outcome>> figures;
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

/// Turns the text into records, and the configuration lines that were in force for each.
class LineReader : public Lines {
public:
    LineReader(const QByteArray& text, ToolResults& results) : m_results(results) {
        for (qsizetype start = 0, end = 0; start < text.size(); start = end + 1) {
            end = text.indexOf('\n', start);
            m_isUnterminated = end < 0;
            end = m_isUnterminated ? text.size() : end;
            ++m_line;
            readLine(QString::fromUtf8(text.constData() + start, end - start));
        }
        stopWaiting();
        takePackagesFromEndings();
    }

private:
    void readLine(const QString& line) {
        static const QRegularExpression setting(R"(^(\p{Ll}[^\s\p{Lu}:]*):(?:[ \t]+(.*))?$)");
        static const QRegularExpression verdict(R"(--- (FAIL|SKIP): Benchmark(\S*))");
        const QStringList words = line.simplified().split(' ');
        if (std::exchange(m_awaitsReason, false) && line.startsWith(' ') && !line.contains("--- ")) {
            records.last().figures.first().second = Failed{line.trimmed()};
        } else if (const auto ending =
                       line.contains("--- ") ? verdict.match(line) : QRegularExpressionMatch();
                   ending.hasMatch()) {
            m_waitingName.reset();
            if (ending.captured(1) == u"SKIP") {
                m_results.noteAbout(NoteKind::LeftOut,
                                    "There is no value for what was skipped:", ending.captured(2));
            } else {
                add(ending.captured(2), {{"ns/op", Failed{"The benchmark failed."}}});
                m_awaitsReason = true;
            }
        } else if (isBenchmarkName(words.first())) {
            readFigures(words.first().mid(9), words.sliced(1));
        } else if (m_waitingName && line.contains("/op") && !figuresIn(words).isEmpty()) {
            // What a benchmark prints comes between its name and its figures.
            readFigures(*std::exchange(m_waitingName, std::nullopt), words);
        } else if (words.first() == u"Unit" && words.size() > 2) {
            if (words.contains("better=higher") || words.contains("better=lower")) {
                statedDirections.insert(Unit::of(words[1]).family, words.contains("better=higher")
                                                                       ? Direction::Higher
                                                                       : Direction::Lower);
            }
        } else if (line.trimmed().isEmpty() || QStringList{"PASS", "FAIL", "ok"}.contains(words.first())) {
            m_mayBePrinting = false;
            m_isVerbose = false;
            m_invocation += words.first().isEmpty() ? 0 : 1;
            if (words.size() > 2 && words.first() != u"PASS") {
                m_endings.append({records.size(), words[1]});
            }
        } else if (const QRegularExpressionMatch match = setting.match(line);
                   match.hasMatch() && !isPrinted(match.captured(1))) {
            configure(match.captured(1), match.captured(2).trimmed());
        }
    }

    /// A benchmark that prints "total: 4950" names no run. Its lines follow its name; with -v the name stands
    /// once, above all repetitions.
    bool isPrinted(const QString& key) {
        static const QStringList goKeys = {"goos", "goarch", "pkg", "cpu", "panic"};
        if (m_mayBePrinting && (m_waitingName || m_isVerbose) && !goKeys.contains(key)) {
            m_printedKeys.insert(key);
        }
        return m_printedKeys.contains(key);
    }

    /// Without "pkg:" lines, only the "ok" line after its results names a package. It may be a path on the
    /// tester's machine, so it is used only to tell packages of this file apart.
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
            m_results.noteAbout(NoteKind::LeftOut, "A line was skipped that has no readable figures, at line",
                                QString::number(m_waitingLine));
        }
        m_waitingName.reset();
    }

    void readFigures(const QString& name, const QStringList& words) {
        stopWaiting();
        const QList<std::pair<QString, Outcome>> figures = figuresIn(words);
        if (m_isUnterminated && (figures.isEmpty() || isCutUnit(figures.last().first))) {
            isCutShort = true;
        } else if (figures.isEmpty()) {
            m_waitingName = name;
            m_mayBePrinting = true;
            m_isVerbose = m_isVerbose || words.isEmpty();
            m_waitingLine = words.isEmpty() ? 0 : m_line; // With -v, names also stand alone.
        } else {
            add(name, figures);
        }
    }

    bool isCutUnit(const QString& unit) const {
        return !m_units.contains(unit) &&
               std::ranges::any_of(m_units, [&](const QString& one) { return one.startsWith(unit); });
    }

    void configure(const QString& key, const QString& value) {
        constexpr qsizetype mostKeys = 200;
        if (key == u"pkg") {
            m_package = value;
        } else if (key == u"panic") {
            m_results.note(NoteKind::LeftOut, "The benchmarks ended in a panic, so some may be missing.",
                           m_line);
        } else if (m_configuration.size() >= mostKeys && !m_configuration.contains(key)) {
            m_results.noteAbout(NoteKind::LeftOut,
                                "There are too many configuration keys, so these were ignored:", key);
        } else if (m_configuration.value(key) != value) {
            m_configuration.insert(key, value);
            m_isReconfigured = true;
        }
    }

    void add(const QString& name, QList<std::pair<QString, Outcome>> figures) {
        if (std::exchange(m_isReconfigured, false)) {
            configurations.append(m_configuration);
        }
        // Lines repeat their names and units, and one copy of each will do.
        for (auto& figure : figures) {
            figure.first = *m_units.insert(figure.first);
        }
        const bool isRepeat = !records.isEmpty() && records.last().name == name;
        records.append({m_package, isRepeat ? records.last().name : name, configurations.size() - 1,
                        std::move(figures), m_invocation});
    }

    ToolResults& m_results;
    int m_line = 0;
    int m_invocation = 0;
    bool m_isUnterminated = false;
    QString m_package;
    Configuration m_configuration;
    bool m_isReconfigured = true;
    QSet<QString> m_units = {"ns/op", "B/op", "allocs/op", "MB/s"};
    std::optional<QString> m_waitingName;
    int m_waitingLine = 0;
    bool m_mayBePrinting = false;
    bool m_isVerbose = false;
    QSet<QString> m_printedKeys;
    QList<std::pair<qsizetype, QString>> m_endings; ///< The number of records so far, and the package.

    bool m_awaitsReason = false;
};

} // namespace

Lines readLines(const QByteArray& text, ToolResults& results) {
    const LineReader reader(text, results);
    return {reader.records, reader.configurations, reader.statedDirections, reader.isCutShort};
}

} // namespace benchloupe::go_benchmark
