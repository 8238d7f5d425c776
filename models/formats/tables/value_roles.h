#pragma once

#include "models/formats/tables/table_columns.h"

namespace benchloupe::tables {

/// What is left open about the columns of values.
struct ValueDoubt {
    QString cause; ///< Empty where there is none.
    QList<PlausibleReading> readings;
};

/// Gives each column of numbers that is no label its role. In doubt, it takes the first reading.
ValueDoubt takeValues(const Section& section, QList<Column>& columns, const Columns& labels,
                      const TableChoices& choices, QList<Note>& notes);

} // namespace benchloupe::tables
