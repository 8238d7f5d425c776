#pragma once

#include "models/results/result_set_builder.h"

/// What the readers of PTS's exports share. The exports join a result's fields with plain spaces and
/// dashes, so the titles of known tests help to part them.
namespace benchloupe::pts_exports {

/// The longest title of a known test that the text starts with, as whole words; or nothing.
QString knownTitleAt(QStringView text);
/// "7.0.4", "2.79a", "r34"
bool isVersionWord(QStringView word);

/// Sets title and version from "Redis 7.0.4".
void setTitleAndVersion(Result& result, const QString& text);
/// Parts "Redis - Test: GET" into the test and its options.
std::pair<QString, QString> splitAtOptions(const QString& label);

/// Whether the options are those of a sensor or frame-time series.
bool isSeriesHeading(const Result& result);

/// Adds the results of an export, leaving out the summaries that PTS generated from the others.
class ExportedResults {
public:
    explicit ExportedResults(ResultSetBuilder& builder) : m_builder(builder) {}

    /// The position of the new result, or nothing for a summary. Results that the export shows alike
    /// stay apart, since they differed in something that it lost.
    std::optional<ResultPosition> add(Result result);
    /// Another export follows in the same file, whose results are those of the same heading so far.
    void startNextExport() { m_timesSeen.clear(); }

    /// Notes what was left out or kept apart.
    void finish();

private:
    ResultSetBuilder& m_builder;
    QHash<QString, int> m_timesSeen;
    QStringList m_summaries;
    QStringList m_alike;
};

/// The note for a partial reading.
void noteCutShort(ResultSetBuilder& builder, int line);

} // namespace benchloupe::pts_exports
