#pragma once

#include "models/formats/cells/table_numbers.h"
#include "models/formats/tables/cell_reader.h"
#include "models/formats/tables/mapping.h"
#include "models/formats/tables/row_names.h"

#include <map>

namespace benchloupe::tables {

/// Turns the rows of a file's plain tables into results.
class RowReader {
public:
    /// In a history, each date of a run is a run of its own.
    RowReader(ResultSetBuilder& builder, DecimalMark mark, bool isHistory);

    /// Throws FileError where rows contradict each other.
    void read(const Section& section, const Mapping& mapping);
    /// Joins the repeats and hands everything to the builder.
    void finish();

private:
    struct Repeats {
        QList<Measurement> measurements;
        QList<double> moreSamples;   ///< Bare numbers that follow the measurements.
        std::optional<double> frame; ///< The number of the latest, where rows are frames.
        QList<qsizetype> starts;     ///< Where the frames are numbered anew, as another capture begins.
        int secondLine = 0;          ///< Where a repeat that the mapping does not lead one to expect came.
    };

    /// The columns of one table that describe its rows, or -1.
    struct Places {
        QList<int> values;
        int test = -1;
        int unit = -1;
        int better = -1;
        int version = -1;
        int status = -1;
        int remark = -1;
        int frame = -1;
        int splittingDate = -1;
        bool rowsNameMetrics = false;
        QList<int> aboutRuns; ///< Listed, as a wide table would otherwise be walked once per run.
    };

    /// The columns that name a row, if rows that agree in them differ in nothing but a sample.
    std::optional<QList<int>> namingColumnsOf(const Section& section) const;
    /// Returns the repeats that each column of values was added to as it stands, or nothing if one was not.
    QList<Repeats*> readRow(const Row& row, const RowNames& names);
    /// What all results of the row share.
    Result workloadOf(const Row& row, const RowNames& names);
    Result resultOf(Result workload, const MappedColumn& values) const;
    RunPosition runOf(const Row& row, const RowNames& names, const MappedColumn& values);
    void describeRun(Run& run, const Row& row) const;
    ResultPosition resultFor(Result result, int line);
    /// The rows of one result and run as one measurement, or as a series of frame times.
    Measurement joined(const Repeats& repeats, ResultPosition result, RunPosition run);
    void replaceByCaptures(const std::map<ResultPosition, Measurements>& frames);

    ResultSetBuilder& m_builder;
    bool m_isHistory;
    const Section* m_section = nullptr;
    const Mapping* m_mapping = nullptr;
    Places m_places;
    bool m_hasChosenRoles = false;
    RowNotes m_notes;
    RowNamer m_namer;
    CellReader m_cells;
    QHash<QString, ResultPosition> m_results;
    QHash<QString, int> m_ownRows; ///< How often each identity came in Benchloupe's own table.
    QHash<QString, QString> m_tidyUnits;
    std::map<std::pair<ResultPosition, RunPosition>, Repeats> m_repeats; ///< By result and run.
};

} // namespace benchloupe::tables
