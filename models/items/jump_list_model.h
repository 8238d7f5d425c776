#pragma once

#include <QAbstractListModel>
#include <QStringList>

#include <functional>

namespace benchloupe {

/// The distinct titles of a list of charts, each with its number of charts. If at most three titles have
/// several charts, as in a file of one test, their options are listed below them as further rows.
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
    /// The row that leads to the chart, or -1 if there is no such chart.
    int rowOfChart(int chart) const { return m_rowOfChart.value(chart, -1); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Entry {
        QString label;
        QList<int> charts;
        bool isOptions = false;
    };

    void append(const Entry& entry);

    QList<Entry> m_entries;
    QList<int> m_rowOfChart;
};

} // namespace benchloupe
