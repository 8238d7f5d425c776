#include "ui/import/found_files_dialog.h"

#include "models/text/phrases.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/labels.h"
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace benchloupe {

void askWhichFiles(QWidget* parent, const QList<FoundFile>& files, const QString& summary,
                   const std::function<void(const QHash<QString, bool>&)>& answer) {
    auto* dialog = new PromptDialog("Files that were found", PromptDialog::Buttons::OkCancel, parent);
    dialog->setObjectName("foundFiles");
    auto* list = new QTreeWidget;
    list->setAccessibleName("Files");
    list->setHeaderLabels({"File", "Holds"});
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->setMinimumHeight(list->fontMetrics().height() *
                           int(std::clamp<qsizetype>(files.size() * 3 / 2 + 3, 8, 24)));
    QList<FoundFile> sorted = files;
    std::ranges::stable_partition(sorted, &FoundFile::isInDoubt);
    for (const FoundFile& file : std::as_const(sorted)) {
        auto* item = new QTreeWidgetItem(list, {file.name, file.account});
        item->setCheckState(0, file.isOpened ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(1, "<p>" + file.account.toHtmlEscaped());
        item->setDisabled(!file.canOpen);
    }
    list->resizeColumnToContents(0);
    list->setColumnWidth(0, std::min(list->columnWidth(0) + 16, list->fontMetrics().averageCharWidth() * 60));
    const auto isTicked = [list](int row) { return list->topLevelItem(row)->checkState(0) == Qt::Checked; };
    QObject::connect(list, &QTreeWidget::itemChanged, dialog, [=](const QTreeWidgetItem* changed) {
        for (QTreeWidgetItem* item :
             changed->isSelected() ? list->selectedItems() : QList<QTreeWidgetItem*>()) {
            const QSignalBlocker once(list);
            item->setCheckState(0, changed->checkState(0));
        }
        const bool hasTicks = *QTreeWidgetItemIterator(list, QTreeWidgetItemIterator::Checked) != nullptr;
        dialog->setProblem(hasTicks ? "" : "Tick at least one file.");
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
