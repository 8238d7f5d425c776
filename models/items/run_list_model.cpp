#include "models/items/run_list_model.h"

#include "models/document/document.h"
#include "models/text/number_text.h"

#include <QMimeData>

namespace benchloupe {
namespace {

constexpr const char* draggedRunsType = "application/x-benchloupe-runs";

} // namespace

QList<RunId> idsOfRuns(const QList<ViewRun>& runs) {
    return listOf(runs, &ViewRun::id);
}

ViewOptions withRunShown(ViewOptions options, const QString& run, bool isShown) {
    options.hiddenRuns.removeAll(run);
    if (isShown == options.invertHiding) {
        options.hiddenRuns.append(run);
    }
    return options;
}

RunListModel::RunListModel(Document& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document) {
    reset();
    connect(&document, &Document::viewChanged, this, &RunListModel::followView);
    connect(&document, &Document::opened, this, &RunListModel::reset);
}

QString RunListModel::facts(int row) const {
    const ViewRun& shown = run(row);
    const QString duration = shown.duration ? displayDuration(*shown.duration) : QString();
    const QString price = shown.price ? "price " + displayNumber(*shown.price) : QString();
    return nonEmptyTexts({m_runData[shown.position].time.day(), duration, price}).join(" · ");
}

void RunListModel::moveRuns(const QList<RunId>& runs, int beforeRow) {
    QList<RunId> before;
    QList<RunId> moved;
    QList<RunId> after;
    for (int row = 0; row < m_runs.size(); ++row) {
        const RunId id = run(row).id;
        QList<RunId>& staying = row < beforeRow ? before : after;
        (runs.contains(id) ? moved : staying).append(id);
    }
    const QList<RunId> order = before + moved + after;
    if (order == idsOfRuns(m_runs) || m_document.view().arranged->hasOwnRuns) {
        return;
    }
    m_document.edit(Edit{"Reorder runs", Edit::Kind::OrderRuns}.of(m_document.view(), order),
                    [](ViewOptions& options) {
                        options.runOrder = RunOrder::File;
                        options.reverseRuns = false;
                    });
}

int RunListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_runs.size());
}

QVariant RunListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const ViewRun& shown = run(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return shown.name;
    case runRole:
        return QVariant::fromValue(shown);
    case Qt::CheckStateRole:
        return shown.isVisible ? Qt::Checked : Qt::Unchecked;
    case Qt::AccessibleDescriptionRole: {
        const QStringList parts{shown.isBaseline ? "Baseline" : "", shown.isHighlighted ? "Highlighted" : "",
                                facts(index.row())};
        return nonEmptyTexts(parts).join(" · ");
    }
    default:
        return {};
    }
}

bool RunListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::CheckStateRole) {
        return false;
    }
    m_document.setOptions(
        withRunShown(m_document.options(), run(index.row()).name, value.toInt() == Qt::Checked));
    return true;
}

Qt::ItemFlags RunListModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return Qt::ItemIsDropEnabled;
    }
    return QAbstractListModel::flags(index) | Qt::ItemIsUserCheckable | Qt::ItemIsDragEnabled;
}

QStringList RunListModel::mimeTypes() const {
    return {draggedRunsType};
}

QMimeData* RunListModel::mimeData(const QModelIndexList& indexes) const {
    const QByteArrayList ids =
        listOf(indexes, [&](const QModelIndex& one) { return QByteArray::number(int(run(one.row()).id)); });
    auto* dragged = new QMimeData;
    dragged->setData(draggedRunsType, ids.join(' '));
    return dragged;
}

bool RunListModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int row, int /*column*/,
                                const QModelIndex& parent) {
    if (data == nullptr || !data->hasFormat(draggedRunsType)) {
        return false;
    }
    const QList<RunId> runs = listOf(data->data(draggedRunsType).split(' '),
                                     [&](const QByteArray& id) { return RunId(id.toInt()); });
    const int target = parent.isValid() ? parent.row() : row;
    moveRuns(runs, target < 0 ? rowCount() : target);
    return true;
}

void RunListModel::followView() {
    if (m_runs == m_document.view().allRuns && m_runData == m_document.set().runs) {
        return;
    }
    const QList<RunId> before = idsOfRuns(m_runs);
    const QList<RunId> after = idsOfRuns(m_document.view().allRuns);
    if (!std::is_permutation(before.begin(), before.end(), after.begin(), after.end())) {
        reset();
        return;
    }
    const bool isReordered = before != after;
    if (isReordered) {
        emit layoutAboutToBeChanged();
    }
    m_runs = m_document.view().allRuns;
    m_runData = m_document.set().runs;
    if (isReordered) {
        for (const QModelIndex& old : persistentIndexList()) {
            changePersistentIndex(old, index(int(after.indexOf(before[old.row()]))));
        }
        emit layoutChanged();
    }
    if (!m_runs.isEmpty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

void RunListModel::reset() {
    beginResetModel();
    m_runs = m_document.view().allRuns;
    m_runData = m_document.set().runs;
    endResetModel();
}

} // namespace benchloupe
