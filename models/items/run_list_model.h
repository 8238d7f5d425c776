#pragma once

#include "models/analysis/view/view.h"

#include <QAbstractListModel>

namespace benchloupe {

class Document;

/// The document's runs, hidden ones too, in view order. A run's check mark shows it; dragging reorders.
class RunListModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int runRole = Qt::UserRole; ///< The row's ViewRun.

    explicit RunListModel(Document& document, QObject* parent = nullptr);

    const ViewRun& run(int row) const { return m_runs[row]; }
    /// "2020-05-10 · 4 h 29 min · price 499", as far as it is known.
    QString facts(int row) const;
    /// Moves the runs in front of the given row, as an undoable edit, and switches off any sorting of runs.
    void moveRuns(const QList<RunId>& runs, int beforeRow);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    void followView();
    void reset();

    Document& m_document;
    QList<ViewRun> m_runs;
    QList<Run> m_runData;
};

QList<RunId> idsOfRuns(const QList<ViewRun>& runs);
/// The options with one run shown or hidden. It allows for invertHiding, which makes hiddenRuns list the
/// shown runs.
ViewOptions withRunShown(ViewOptions options, const QString& run, bool isShown);

} // namespace benchloupe
