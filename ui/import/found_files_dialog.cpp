#include "ui/import/import_dialogs.h"

#include "ui/dialogs/prompts.h"
#include "ui/widgets/labels.h"

#include <QStandardItemModel>
#include <QTreeView>
#include <QVBoxLayout>

namespace benchloupe {

void askWhichFiles(QWidget* parent, const QList<FoundFile>& files, const QString& summary,
                   const std::function<void(const QHash<QString, bool>&)>& answer) {
    auto* dialog = new PromptDialog("Files that were found", PromptDialog::Buttons::OkCancel, parent);
    dialog->setObjectName("foundFiles");
    auto* list = new QTreeView;
    auto* rows = new QStandardItemModel(list);
    list->setModel(rows);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setAccessibleName("Files");
    rows->setHorizontalHeaderLabels({"File", "Holds"});
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->setMinimumHeight(list->fontMetrics().height() *
                           int(std::clamp<qsizetype>(files.size() * 3 / 2 + 3, 8, 24)));
    QList<FoundFile> sorted = files;
    std::ranges::stable_partition(sorted, &FoundFile::isInDoubt);
    for (const FoundFile& file : std::as_const(sorted)) {
        const QList<QStandardItem*> items = {new QStandardItem(file.name), new QStandardItem(file.account)};
        items[0]->setCheckable(true);
        items[0]->setCheckState(file.isOpened ? Qt::Checked : Qt::Unchecked);
        items[0]->setEnabled(file.canOpen);
        items[1]->setToolTip("<p>" + file.account.toHtmlEscaped());
        rows->appendRow(items);
    }
    list->resizeColumnToContents(0);
    list->setColumnWidth(0, std::min(list->columnWidth(0) + 16, list->fontMetrics().averageCharWidth() * 60));
    const auto isTicked = [rows](int row) { return rows->item(row)->checkState() == Qt::Checked; };
    QObject::connect(rows, &QStandardItemModel::itemChanged, dialog, [=](const QStandardItem* changed) {
        if (changed->index() == list->currentIndex().siblingAtColumn(0)) {
            for (const QModelIndex& row : list->selectionModel()->selectedRows()) {
                if (rows->item(row.row())->isEnabled()) {
                    rows->item(row.row())->setCheckState(changed->checkState());
                }
            }
        }
        dialog->setProblem(rows->match(rows->index(0, 0), Qt::CheckStateRole, Qt::Checked).isEmpty()
                               ? "Tick at least one file."
                               : "");
    });
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        QHash<QString, bool> picks;
        for (int row = 0; row < sorted.size(); ++row) {
            if (isTicked(row) != sorted[row].isOpened) {
                picks.insert(sorted[row].name, isTicked(row));
            }
        }
        if (!picks.isEmpty()) {
            answer(picks);
        }
    });
    dialog->content().addWidget(plainParagraph(summary));
    dialog->content().addWidget(list, 1);
    dialog->present(120);
}

} // namespace benchloupe
