#pragma once

#include "models/analysis/summaries/systems.h"

#include <QAbstractTableModel>

namespace benchloupe {

/// The system facts of the visible runs, with one line per distinct value and the runs that have it. Unlike a
/// column per run, this repeats no value and stays readable with 40 runs.
class SystemTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Runs, Value, ColumnCount };

    static constexpr int lineRole = Qt::UserRole; ///< The row's Line.

    struct Line {
        QString name;
        QString runs;
        QString value; ///< Empty where it is not recorded.
        QList<TextSpan> marks;
        bool isHeading = false;
        bool isFirstOfFact = true;
        bool isShared = false; ///< Every run has this value.
        qint64 key = 0;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setView(const View& view);
    const Line& line(int row) const { return m_lines[row]; }
    /// The text of the given rows (sorted), or of all if none is given. Each row has its fact's name.
    QList<QStringList> cellsOf(const QList<int>& rows) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void appendFact(const View& view, const SystemRow& fact);
    QString textOf(int row, int column) const;

    View m_shown; ///< Only the parts of the view that the lines depend on, to detect changes.
    QList<Line> m_lines;
};

} // namespace benchloupe
