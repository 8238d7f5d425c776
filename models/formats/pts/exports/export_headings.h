#pragma once

#include "models/results/result_set_builder.h"

/// Helpers for the readers of PTS's exports. An export joins a result's title, version and options with plain
/// spaces and dashes, so a list of known test titles helps to split them.
namespace benchloupe::pts_exports {

/// The longest title of a known test that the text starts with, as whole words; or nothing.
QString knownTitleAt(QStringView text);
/// Whether the word looks like a version: "7.0.4", "2.79a", "r34".
bool isVersionWord(QStringView word);

/// Sets title and version from "Redis 7.0.4".
void setTitleAndVersion(Result& result, const QString& text);
/// Splits "Redis - Test: GET" into the test and its options.
std::pair<QString, QString> splitAtOptions(const QString& label);

/// Whether PTS computed the result from others, as it does a geometric mean or performance per core.
bool isGeneratedSummary(const Result& result);
/// Whether the options mark a sensor or frame-time series, as "CPU Temperature Monitor" does.
bool isSeriesHeading(const Result& result);

/// Adds a component to the run's hardware or software, unless the run has it already.
void addComponent(const Property& component, Run& run);

/// Adds the results of an export, leaving out the summaries that PTS generated from the others.
class ExportedResults {
public:
    explicit ExportedResults(ResultSetBuilder& builder) : m_builder(builder) {}

    /// Adds a result and returns its position, or nothing for a summary. Two results with the same heading
    /// stay separate, since they differed in a field that the export omits.
    std::optional<ResultPosition> add(Result result);
    /// Call between concatenated exports, so that the next one's results merge with earlier ones of the same
    /// heading.
    void startNextExport() { m_timesSeen.clear(); }

    /// Notes what was left out or kept apart.
    void finish();

private:
    ResultSetBuilder& m_builder;
    QHash<QString, int> m_timesSeen;
    QHash<QString, QString> m_latestOptions; ///< By test: the options of its latest bar chart.
    QStringList m_summaries;
    QStringList m_alike;
};

/// Adds the note that says the file is cut short.
void noteCutShort(ResultSetBuilder& builder, int line);

} // namespace benchloupe::pts_exports
