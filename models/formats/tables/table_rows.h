#pragma once

#include "models/formats/cells/table_numbers.h"
#include "models/formats/tables/cell_reader.h"
#include "models/formats/tables/row_names.h"
#include "models/formats/tables/table_layout.h"

#include <map>

namespace benchloupe::tables {

/// Turns the rows of a file's plain tables into results.
class RowReader {
public:
    /// `direction` is what the lines above the table say, if anything.
    RowReader(ResultSetBuilder& builder, QString file, DecimalMark mark, Direction direction);

    /// Throws FileError where rows contradict each other.
    void read(const Section& section, const Layout& layout);
    /// Joins the repeats and hands everything to the builder.
    void finish();

private:
    struct Repeats {
        QList<Measurement> measurements;
        bool areFrames = false;
        int secondLine = 0; ///< Where a repeat that the layout does not lead one to expect came.
    };

    void readRow(const Row& row, const Layout& layout, const RowNames& names);
    ResultPosition resultFor(Result result, int line);

    ResultSetBuilder& m_builder;
    QString m_file;
    Direction m_direction;
    RowNotes m_notes;
    RowNamer m_namer;
    CellReader m_cells;
    QHash<QString, ResultPosition> m_results;
    QHash<QString, int> m_ownRows; ///< How often each identity came in Benchloupe's own table.
    QHash<QString, QString> m_tidyUnits;
    std::map<std::pair<ResultPosition, RunPosition>, Repeats> m_repeats; ///< By result and run.
};

} // namespace benchloupe::tables
