#pragma once

#include "models/analysis/summaries/history_events.h"

#include <QAbstractTableModel>

namespace benchloupe {

/// The results of a history, each with its points and its step.
class HistoryTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Points, StepSize, Still, Newest, ColumnCount };
    enum class Scope : std::uint8_t { OfEvent, WithSteps, StillWorse, All };
    static constexpr int sortRole = Qt::UserRole;
    static constexpr int valuesRole = Qt::UserRole + 1; ///< The logarithms of the values, for a sparkline.
    static constexpr int verdictRole = Qt::UserRole + 2;

    using QAbstractTableModel::QAbstractTableModel;

    /// The view must either have a history or be empty. If ViewOptions::geomean is on, the first line is the
    /// mean.
    void show(const View& view, Scope scope, const HistoryEvent* event);
    /// The view's row for a line of this table, or -1 for the mean.
    RowIndex rowAt(int line) const { return m_lines[line].row; }
    const ResultHistory& historyAt(int line) const {
        return rowAt(line) < 0 ? m_mean : historyOfRow(m_view, rowAt(line));
    }
    /// The index in historyAt(line).steps of the line's change: that of the event if one is shown, or else
    /// the result's largest. -1 if the change is a drift or an episode, or if there is none.
    qsizetype stepAt(int line) const { return m_lines[line].step; }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(m_lines.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// The change that the cell shows, as a log ratio in which positive is worse.
    std::optional<double> sizeAt(const QModelIndex& index) const;

    /// Why the gate has no figure of the newest run to judge, such as "failed". Otherwise empty.
    QString lossAt(RowIndex row) const;

    View m_view;
    ResultHistory m_mean;
    QList<HistoryEvent::Member> m_lines;

    QHash<int, QString> m_losses; ///< The words for lossAt(), by workload.
    QStringList m_names;          ///< The shortened name of each line.
    bool m_isOfEvent = false;
};

} // namespace benchloupe
