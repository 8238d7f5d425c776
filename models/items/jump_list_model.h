#pragma once

#include <QAbstractListModel>
#include <QStringList>

#include <functional>

namespace benchloupe {

/// The distinct titles of a list of charts, each with how many charts have it. Where so few titles would
/// lead nowhere, as in a file of one test, each is followed by its options.
class JumpListModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int countRole = Qt::UserRole;
    static constexpr int isOptionsRole = Qt::UserRole + 1;
    using OptionsOfChart = std::function<QString(int chart)>;

    using QAbstractListModel::QAbstractListModel;

    /// One title per chart.
    void setTitles(const QStringList& titles, const OptionsOfChart& optionsOf);
    int firstChartOf(int row) const { return m_entries[row].charts.first(); }
    const QList<int>& chartsOf(int row) const { return m_entries[row].charts; }
    /// -1 where there is no such chart.
    int rowOfChart(int chart) const { return m_rowOfChart.value(chart, -1); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Entry {
        QString label;
        QList<int> charts;
        bool isOptions = false;
    };

    static QList<Entry> entriesOf(const QList<int>& charts, const std::function<QString(int)>& labelOf);
    void append(const Entry& entry);

    QList<Entry> m_entries;
    QList<int> m_rowOfChart;
};

} // namespace benchloupe
