#pragma once

#include "models/formats/tables/mapping.h"
#include "models/formats/tables/row_notes.h"
#include "models/formats/tables/row_status.h"

#include <QHash>

namespace benchloupe::tables {

/// The test, run and options that a row's values belong to. Merged cells are filled in from the row above.
struct RowNames {
    QString test;
    QString run;
    QString unit;
    QList<Property> options;
    QString runHeading;      ///< The heading of the column that names the run, if there is exactly one.
    QList<Property> factors; ///< If several columns name the run: each heading with its cell.
};

/// Works out the RowNames of each row in turn, remembering earlier rows for merged cells and spellings.
class RowNamer {
public:
    explicit RowNamer(RowNotes& notes) : m_notes(notes) {}

    void startSection(const Section& section, const Mapping& mapping);
    /// Returns the row's names. Call for each row in order. Nothing for a heading, a total, or a row without
    /// values or names.
    std::optional<RowNames> namesOf(const Row& row);
    /// The labels of the rows that were left out because they sum up the others.
    const QStringList& totals() const { return m_totals; }

private:
    struct Spellings {
        QHash<QString, QString> ofName;
        QHash<QString, QString> ofLetters;
    };

    /// Updates m_names from the row, keeping the name from the row above where a cell is empty, as for merged
    /// cells. Returns whether any name was kept.
    bool fillDown(const Row& row);
    QString joinedCells(const QList<int>& columns) const;
    QString totalIn(const Row& row) const;
    void findNamesakes(const Section& section);
    /// Returns the spelling in which the name first appeared, so that "Sort" and "sort" become one name.
    QString firstSpelling(const QString& name, Spellings& spellings, int line);

    RowNotes& m_notes;
    const Mapping* m_mapping = nullptr;
    QList<int> m_tests;
    QList<int> m_runs;
    QList<int> m_options;
    QList<int> m_values;
    int m_unit = -1;
    RowStatus m_status;
    int m_latestLine = 0;
    bool m_usesGroups = false;
    QStringList m_namesLikeTotals;
    QString m_tableGroup;
    QString m_group;     ///< The text of the latest subheading (a row with a single cell).
    QStringList m_names; ///< The current row's names, by column.
    /// For each run name that rows use for different things, the Fact columns that tell those things apart.
    /// Example: two rows called "Laptop" with different CPUs.
    QHash<QString, QList<int>> m_namesakes;
    Spellings m_testSpellings;
    Spellings m_runSpellings;
    QStringList m_totals;
};

} // namespace benchloupe::tables
