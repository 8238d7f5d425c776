#pragma once

#include "models/formats/cells/table_numbers.h"
#include "models/formats/tables/cell_reader.h"
#include "models/formats/tables/mapping.h"
#include "models/formats/tables/row_names.h"
#include "models/formats/tables/row_repeats.h"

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
    /// The positions of the current table's columns, by role. -1 if there is no such column.
    struct Places {
        QList<int> values;
        int test = -1;
        int unit = -1;
        int better = -1;
        int version = -1;
        RowStatus status;
        int remark = -1;
        int frame = -1;
        int splittingDate = -1;
        bool rowsNameMetrics = false;
        QList<int> aboutRuns; ///< The columns that describe a run, listed once to avoid a search per run.
    };

    /// The columns that identify a row's result and run, for the fast path of read(). Nothing if that path
    /// cannot be used, as with spreads, empty cells or decimal commas.
    std::optional<QList<int>> namingColumnsOf(const Section& section) const;
    /// Adds the row's values. Returns the Repeats that each value column went to, for the fast path of
    /// read(). The list is empty if a value was skipped or converted, the row failed, or two columns went to
    /// the same Repeats.
    QList<Repeats*> readRow(const Row& row, const RowNames& names);
    /// The parts of a Result that all the row's values share, such as title, version and options.
    Result workloadOf(const Row& row, const RowNames& names);
    Result resultOf(Result workload, const MappedColumn& values) const;
    RunPosition runOf(const Row& row, const RowNames& names, const MappedColumn& values);
    void describeRun(Run& run, const Row& row) const;
    void takePrice(Run& run, const QString& cell, const QString& heading) const;
    ResultPosition resultFor(Result result, int line);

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
    /// In Benchloupe's own CSV: the number of rows so far for each resultIdentity().
    QHash<QString, int> m_ownRows;
    QHash<QString, QString> m_tidyUnits;
    RowRepeats m_repeats;
};

} // namespace benchloupe::tables
