#pragma once

#include "models/formats/io/format.h"
#include "models/formats/io/json_input.h"
#include "models/formats/io/source.h"
#include "models/results/result_set_builder.h"
#include "models/text/number_text.h"

#include <QRegularExpression>

/// What the readers of other tools' files share.
namespace benchloupe::tool_input {

/// By name, as the keys of a JSON object have no order that two files must share.
QList<Property> sortedByName(QList<Property> parameters);
/// How long a benchmark took, as its performance.
inline Metric timeMetric(const QString& unit) {
    return {"time", unit, Direction::Lower, false, MetricRole::Performance};
}

/// The same for a tool that may count cycles or instructions in place of time.
Metric costOfOneIteration(const QString& unit);
/// The work of one iteration over its time, which a tool gives beside the time.
inline Metric throughputMetric(const QString& unit) {
    return {"throughput", unit, Direction::Higher, false, MetricRole::Detail};
}

/// A mean with the SE that follows from its standard deviation and N. Without N it keeps the deviation.
Measured fromSummary(double mean, std::optional<double> deviation, std::optional<double> count);

/// The name of each entry's run, where one file may hold several. `results` tells which result each entry is
/// of. A facet, such as the runtime of each, joins the names only if it tells entries of one result apart.
QStringList runNamesFrom(const QStringList& results, const QList<QStringList>& facets);
Timestamp timeSince1970(double seconds);

/// A pattern that is matched against each line.
QRegularExpression linePattern(const char* pattern);
/// "1.5" and "ms" as seconds.
std::optional<double> secondsIn(const QString& number, const QString& unit);
/// A ResultSetBuilder with what these formats have in common.
class ToolResults : public ResultSetBuilder {
public:
    explicit ToolResults(const Source& source) : ResultSetBuilder(source.name()) {}

    /// Readers go through their input with these two, so that none can drop a result in silence. `read` says
    /// whether it took the line or the entry, which it may also have set aside. One that it did not take is
    /// unread if it looks like a result, as every entry does. What the end of the file cut off is not.
    void forEachLine(const QByteArray& text, const QRegularExpression& looksLikeResult,
                     const std::function<bool(const QString& line)>& read);
    void forEachEntry(const json_input::Json& entries,
                      const std::function<bool(const json_input::Json& entry)>& read);
    /// Within forEachLine(): the line's number, and whether the file ends in it, without a line end.
    int line() const { return m_line; }
    bool isInOpenLine() const { return m_isInOpenLine; }
    void markCutShort() { m_isCutShort = true; }

    /// For entries that the tool does not mean as repeats: the second of one name in a run gets the option
    /// "#2".
    Result apartFromNamesakes(Result result, RunPosition run);

    /// Results keep their package in `arguments`. Where nothing else tells two apart, it is added to their
    /// options under this name, such as "Package".
    void setPackageWord(const QString& word) { m_packageWord = word; }

    /// Throws FileError if there is no result.
    FileContents finishFile(bool isCutShort = false);
    /// Reads a text report through the reader of its tool's JSON, so that both give the same results. Each
    /// document is one execution of the tool, and so a repeat.
    FileContents finishAs(const Format& format, const QList<json_input::Json>& documents);

private:
    QString m_packageWord;
    QHash<QString, int> m_namesakes;
    int m_line = 0;
    bool m_isInOpenLine = false;
    bool m_isCutShort = false;
};

} // namespace benchloupe::tool_input
