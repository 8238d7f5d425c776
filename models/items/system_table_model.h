#pragma once

#include "models/analysis/summaries/systems.h"

#include <QAbstractTableModel>

namespace benchloupe {

/// The facts about the visible runs, one line for each distinct value with the runs that have it. Unlike a
/// column per run, that repeats nothing, puts differing values above each other and has room for 40 runs.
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
    /// The given rows, or with none all of them, each with its fact's name.
    QList<QStringList> cellsOf(const QList<int>& rows) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void appendFact(const View& view, const SystemRow& fact);
    QString textOf(int row, int column) const;

    View m_shown; ///< Only what the lines were made of.
    QList<Line> m_lines;
};

} // namespace benchloupe
