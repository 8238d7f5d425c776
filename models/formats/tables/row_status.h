#pragma once

#include "models/formats/tables/mapping.h"
#include "models/results/measurement.h"

#include <QStringList>

/// Columns that say whether a row's measurement succeeded. A time of 0.2 s means nothing if the program
/// crashed.
namespace benchloupe::tables {

/// Whether a column with these heading words and distinct cells says so: "status" over "ok" and "timeout",
/// but not over "cold" and "warm"; "success" over True and False; "exit code" over small whole numbers;
/// "error" over messages.
bool holdsStatuses(const QString& words, bool hasGaps, const std::function<QStringList()>& distinctCells);

/// Reads the columns of a table that have the role Status.
class RowStatus {
public:
    RowStatus() = default;
    explicit RowStatus(const Mapping& mapping);

    std::optional<Failed> failureOf(const Row& row) const;
    bool isSkipped(const Row& row) const;

private:
    QList<std::pair<int, QString>> m_columns; ///< Each column's position and heading words.
};

} // namespace benchloupe::tables
