#pragma once

#include "models/formats/tables/row_notes.h"

#include <map>

namespace benchloupe::tables {

/// What the rows of a table gave for one result and run.
struct Repeats {
    QList<Measurement> measurements;
    QList<double> moreSamples; ///< Later samples, stored as plain numbers by the fast path of read().
    QList<qsizetype> gaps;     ///< As Measured::More::gaps.
    qsizetype blanks =
        0; ///< The gaps that are empty cells. The others are failures, which are in `measurements`.
    std::optional<double> frame; ///< If the rows are frames: the latest frame number.
    QList<qsizetype> starts;     ///< Indices at which the frame numbers restart, each a new capture.
    int secondLine = 0; ///< The line of the second row, if the mapping expects no repeats. For a note.

    qsizetype entryCount() const { return measurements.size() + moreSamples.size(); }
};

/// Gathers the rows that name the same result and run, and joins them as samples or as the frames of a
/// capture.
class RowRepeats {
public:
    RowRepeats(ResultSetBuilder& builder, RowNotes& notes) : m_builder(builder), m_notes(notes) {}

    /// Where the next value goes. The reference stays valid until finish().
    Repeats& of(ResultPosition result, RunPosition run);
    /// Records an empty cell. Its result need not exist yet.
    void addBlank(const Result& result, RunPosition run) { ++m_blanks[{result.label(), run}]; }
    /// Hands everything to the builder.
    void finish();

private:
    /// The rows of one result and run as one measurement, or as a series of frame times.
    Measurement joined(const Repeats& repeats, ResultPosition result, RunPosition run);
    void replaceByCaptures(const std::map<ResultPosition, Measurements>& frames);

    ResultSetBuilder& m_builder;
    RowNotes& m_notes;
    std::map<std::pair<ResultPosition, RunPosition>, Repeats> m_repeats;
    /// The counts of empty cells since the last value, by Result::label() and run.
    QHash<std::pair<QString, RunPosition>, int> m_blanks;
};

} // namespace benchloupe::tables
