#pragma once

#include "models/results/result_set.h"

#include <QAbstractListModel>

namespace benchloupe {

/// The system and test logs of one run.
class LogListModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setLogs(const ResultSet& set, RunId run);
    const QString& textOf(int row) const { return m_entries[row].text; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Entry {
        QString label;
        QString text;
    };

    QList<Entry> m_entries;
};

} // namespace benchloupe
