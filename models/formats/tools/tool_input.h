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

/// A mean with the SE that follows from its standard deviation and N. Without N it keeps the deviation.
Measured fromSummary(double mean, std::optional<double> deviation, std::optional<double> count);

/// The name of each entry's run, where one file may hold several. `results` tells which result each entry is
/// of. A facet, such as the runtime of each, joins the names only if it tells entries of one result apart.
QStringList runNamesFrom(const QStringList& results, const QList<QStringList>& facets);
Timestamp timeSince1970(double seconds);

/// What a tool printed, without colours.
QStringList consoleLines(const Source& source);

/// A pattern that is matched against each line.
QRegularExpression linePattern(const char* pattern);
/// "1.5" and "ms" as seconds.
std::optional<double> secondsIn(const QString& number, const QString& unit);
/// Reads a text report through the reader of its tool's JSON, so that both give the same results.
FileContents readAsJson(const Format& format, const Source& source, const json_input::Json& json,
                        bool isCutShort);

/// A ResultSetBuilder with what these formats have in common.
class ToolResults : public ResultSetBuilder {
public:
    explicit ToolResults(const Source& source) : ResultSetBuilder(source.name()) {}

    /// Results keep their package in `arguments`. Where nothing else tells two apart, it is added to their
    /// options under this name: "Package" or "Module".
    void setPackageWord(const QString& word) { m_packageWord = word; }

    /// Throws FileError if there is no result.
    FileContents finishFile(bool isCutShort);

private:
    QString m_packageWord;
};

} // namespace benchloupe::tool_input
