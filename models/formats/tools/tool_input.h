#pragma once

#include "models/formats/io/format.h"
#include "models/formats/io/json_input.h"
#include "models/formats/io/source.h"
#include "models/results/result_set_builder.h"
#include "models/text/number_text.h"

#include <QRegularExpression>

/// What the readers of other tools' files share.
namespace benchloupe::tool_input {

/// Sorts parameters by name, since two JSON files may list the same keys in different orders.
QList<Property> sortedByName(QList<Property> parameters);
/// The members of a JSON object as properties, in file order.
QList<Property> propertiesIn(const json_input::Json& object);
/// The metric for a time that is the benchmark's main figure.
inline Metric timeMetric(const QString& unit) {
    return {"time", unit, Direction::Lower, false, MetricRole::Performance};
}

/// As timeMetric(), for a tool that may count cycles or instructions instead of time.
Metric costOfOneIteration(const QString& unit);
/// The metric for a throughput that a tool reports beside the time. It is a secondary metric.
inline Metric throughputMetric(const QString& unit) {
    return {"throughput", unit, Direction::Higher, false, MetricRole::Detail};
}

/// A mean with the SE that follows from its standard deviation and N. Without N it keeps the deviation.
Measured fromSummary(double mean, std::optional<double> deviation, std::optional<double> count);

/// Names the run of each entry, for a file that may hold several runs. `results` identifies each entry's
/// result, and `facets` lists its facets, best first. A facet is used only if it tells entries of one result
/// apart: "Sort" measured with the runtimes "net6" and "net8" gives those two names.
QStringList runNamesFrom(const QStringList& results, const QList<QStringList>& facets);
/// The time of a count of ticks since 1970, or an empty timestamp if there is no count.
Timestamp timeSince1970(std::optional<double> ticks, double ticksPerSecond = 1);

/// A regular expression in which ^ and $ match at each line.
QRegularExpression linePattern(const char* pattern);
/// Converts a number and its unit to seconds: "1.5" and "ms" give 0.0015.
std::optional<double> secondsIn(const QString& number, const QString& unit);
/// A ResultSetBuilder with what these formats have in common.
class ToolResults : public ResultSetBuilder {
public:
    explicit ToolResults(const Source& source) : ResultSetBuilder(source.name()) {}

    /// Readers iterate with these two functions, so that no result is dropped silently. `read` returns
    /// whether it handled the line or entry. An unhandled entry is noted as unread, and so is an unhandled
    /// line that matches `looksLikeResult`. Anything truncated by the end of the file is not noted as unread.
    void forEachLine(const QByteArray& text, const QRegularExpression& looksLikeResult,
                     const std::function<bool(const QString& line)>& read);
    void forEachEntry(const json_input::Json& entries,
                      const std::function<bool(const json_input::Json& entry)>& read);
    /// Within forEachLine(): the line's number, and whether it is a last line without a line end.
    int line() const { return m_line; }
    bool isInOpenLine() const { return m_isInOpenLine; }
    void markCutShort() { m_isCutShort = true; }
    void markCutShortIf(bool isCutShort) { m_isCutShort = m_isCutShort || isCutShort; }

    /// Keeps same-named entries of a run from being pooled as repeats, by giving the second the option "#2",
    /// and so on.
    Result apartFromNamesakes(Result result, RunPosition run);

    /// Readers put a benchmark's Go package or Python module in Result::arguments, which is not shown. If two
    /// results differ only in that, finishFile() shows it as an option named `word`: "Sort (Package: a/b)".
    void setPackageWord(const QString& word) { m_packageWord = word; }

    /// Returns the finished set, with a note if the file was cut short. Throws FileError if there is no
    /// result.
    FileContents finishFile(bool isCutShort = false);
    /// Finishes a text report that was converted to JSON `documents`, by passing them to the tool's JSON
    /// `format`, so that both give the same results. Each document is one execution of the tool, and so a
    /// repeat.
    FileContents finishAs(const Format& format, const QList<json_input::Json>& documents);

    bool isOpenEnded = false; ///< Becomes FileContents::isOpenEnded.

private:
    QString m_packageWord;
    QHash<QString, int> m_namesakes;
    int m_line = 0;
    bool m_isInOpenLine = false;
    bool m_isCutShort = false;
};

} // namespace benchloupe::tool_input
