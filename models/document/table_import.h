#pragma once

#include "models/analysis/view/view.h"
#include "models/document/background_job.h"
#include "models/formats/tables/reading/table_reading.h"

namespace benchloupe {

/// A table while the user says how it is to be read: the choices so far, and what they give.
class TableImport : public QObject {
    Q_OBJECT

public:
    explicit TableImport(tables::TableFile file, QObject* parent = nullptr);
    ~TableImport() override;

    const tables::TableFile& file() const { return m_file; }
    /// A large table is read on another thread, so changed() may come later.
    void choose(const tables::TableChoices& choices);
    void changeColumn(int column, const std::function<void(tables::ColumnChoice&)>& change);

    const tables::TableReading& reading() const { return m_reading; }
    const View& view() const { return m_view; }
    /// What each of reading().readings would give, where they are two ways to read one table.
    const QList<View>& offeredViews() const { return m_offeredViews; }
    /// The first table that is read, and what its columns mean. Empty where the file cannot be read at all.
    tables::Section table() const { return m_reading.tables.value(m_reading.read.value(0)); }
    tables::Mapping mapping() const { return m_reading.mappings.value(m_reading.read.value(0)); }

    /// "10 values", "FPS ↑ · in the mean"
    QString summaryOfColumn(int column) const;
    /// "10 runs and 12 workloads, with 3 metrics each. Every cell is used."
    QString outcome() const;
    /// The choices that give this reading whatever a later release would guess.
    tables::TableChoices fullChoices() const;

signals:
    void changed();

private:
    tables::TableFile m_file;
    tables::TableReading m_reading;
    QList<qsizetype> m_distinctCells; ///< Of each column of table().
    View m_view;
    QList<View> m_offeredViews;
    BackgroundJob m_job;
};

} // namespace benchloupe
