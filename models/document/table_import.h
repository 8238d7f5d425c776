#pragma once

#include "models/analysis/view/view.h"
#include "models/document/background_job.h"
#include "models/formats/tables/reading/table_reading.h"

namespace benchloupe {

/// The state of the table import dialog: the user's choices so far, and the results that they give.
class TableImport : public QObject {
    Q_OBJECT

public:
    explicit TableImport(tables::TableFile file, QObject* parent = nullptr);
    ~TableImport() override;

    const tables::TableFile& file() const { return m_file; }
    /// Rereads the table with these choices, on another thread. For a large table, changed() comes after the
    /// call.
    void choose(const tables::TableChoices& choices);
    void changeColumn(int column, const std::function<void(tables::ColumnChoice&)>& change);

    const tables::TableReading& reading() const { return m_reading; }
    const View& view() const { return m_view; }
    /// A preview of each of reading().readings, if the table has exactly two plausible readings.
    const QList<View>& offeredViews() const { return m_offeredViews; }
    /// The first table that is read, and what its columns mean. Empty where the file cannot be read at all.
    tables::Section table() const { return m_reading.tables.value(m_reading.read.value(0)); }
    tables::Mapping mapping() const { return m_reading.mappings.value(m_reading.read.value(0)); }

    /// "10 values", "FPS ↑ · in the mean"
    QString summaryOfColumn(int column) const;
    /// "10 runs and 12 workloads, with 3 metrics each. Every cell is used."
    QString outcome() const;
    /// The choices with every column's role spelled out, so that a later release's guesses cannot change
    /// them.
    tables::TableChoices fullChoices() const;

signals:
    void changed();

private:
    tables::TableFile m_file;
    tables::TableReading m_reading;
    QList<qsizetype> m_distinctCells; ///< The number of distinct cells in each column of table().
    View m_view;
    QList<View> m_offeredViews;
    BackgroundJob m_job;
};

} // namespace benchloupe
