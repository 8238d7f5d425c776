#pragma once

#include "models/formats/tables/mapping.h"
#include "models/formats/tables/row_notes.h"

#include <QHash>

namespace benchloupe::tables {

/// What a row's values belong to, with the cells that were merged with those above filled in.
struct RowNames {
    QString test;
    QString run;
    QString unit;
    QList<Property> options;
    QString runHeading;      ///< Where one column names the run.
    QList<Property> factors; ///< The cells that name the run, under their headings.
};

/// Follows the names down the rows of a file's tables.
class RowNamer {
public:
    explicit RowNamer(RowNotes& notes) : m_notes(notes) {}

    void startSection(const Section& section, const Mapping& mapping);
    /// Call for each row in turn. Nothing for a heading, a total, or a row without values or names.
    std::optional<RowNames> namesOf(const Row& row);
    /// The labels of the rows that were left out because they sum up the others.
    const QStringList& totals() const { return m_totals; }

private:
    struct Spellings {
        QHash<QString, QString> ofName;
        QHash<QString, QString> ofLetters;
    };

    /// Fills in the names that were merged with those above. Returns whether there were any.
    bool fillDown(const Row& row);
    QString joinedCells(const QList<int>& columns) const;
    QString totalIn(const Row& row) const;
    void findNamesakes(const Section& section);
    /// A long table repeats its names, and people do not type them alike each time.
    QString firstSpelling(const QString& name, Spellings& spellings, int line);

    RowNotes& m_notes;
    const Mapping* m_mapping = nullptr;
    QList<int> m_tests;
    QList<int> m_runs;
    QList<int> m_options;
    QList<int> m_values;
    int m_unit = -1;
    int m_status = -1;
    int m_latestLine = 0;
    bool m_usesGroups = false;
    QString m_tableGroup;
    QString m_group;     ///< The latest line that holds only a heading.
    QStringList m_names; ///< By column.
    /// For a name that rows give to different things, the facts that tell them apart.
    QHash<QString, QList<int>> m_namesakes;
    Spellings m_testSpellings;
    Spellings m_runSpellings;
    QStringList m_totals;
};

} // namespace benchloupe::tables
