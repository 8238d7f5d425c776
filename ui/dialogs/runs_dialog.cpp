#include "models/items/runs_draft_model.h"
#include "ui/dialogs/edit_dialogs.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"

#include <QApplication>
#include <QClipboard>
#include <QColorDialog>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableView>

namespace benchloupe {
namespace {

/// Draws a swatch beside a cell's colour code.
class SwatchDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (const QColor colour(option->text); colour.isValid()) {
            QPixmap swatch(option->decorationSize);
            swatch.fill(colour);
            option->icon = swatch;
            option->features |= QStyleOptionViewItem::HasDecoration;
        }
    }
};

/// The table of the Edit runs dialog. A typed value goes into that column of every selected row, except in
/// the Name column.
class DraftView : public QTableView {
public:
    explicit DraftView(RunsDraftModel& draft) : m_draft(draft) {
        setModel(&draft);
        setAccessibleName("Runs");
        setItemDelegateForColumn(RunsDraftModel::Colour, new SwatchDelegate(this));
        setTabKeyNavigation(false);
        verticalHeader()->hide();
        horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        horizontalHeader()->setSectionResizeMode(RunsDraftModel::Name, QHeaderView::Stretch);
        horizontalHeader()->setMinimumSectionSize(fontMetrics().averageCharWidth() * 14);
        setMinimumHeight(verticalHeader()->defaultSectionSize() * (std::clamp(draft.rowCount(), 4, 12) + 1) +
                         4);
        setCurrentIndex(draft.index(0, 0));
    }

    QModelIndexList cellsInColumn(int column) const {
        return listOf(selectedIndexes(),
                      [column](const QModelIndex& cell) { return cell.siblingAtColumn(column); });
    }

protected:
    void commitData(QWidget* editor) override {
        QTableView::commitData(editor);
        if (currentIndex().column() != RunsDraftModel::Name) {
            m_draft.paste(currentIndex().data().toString(), cellsInColumn(currentIndex().column()));
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->matches(QKeySequence::Paste) || event->matches(QKeySequence::Delete)) {
            m_draft.paste(event->matches(QKeySequence::Paste) ? QApplication::clipboard()->text() : QString(),
                          selectedIndexes());
        } else {
            QTableView::keyPressEvent(event);
        }
    }

private:
    RunsDraftModel& m_draft;
};

class RunsDialog : public PromptDialog {
public:
    RunsDialog(Document& document, QWidget* parent)
        : PromptDialog("Edit runs", document, parent), m_draft(new RunsDraftModel(document.view(), this)),
          m_table(new DraftView(*m_draft)) {
        content().addWidget(plainParagraph(
            "Select several cells to give them one value, or paste a column from a spreadsheet."));
        content().addWidget(m_table, 1);
        auto* tools = new QHBoxLayout;
        tools->addWidget(dialogButton("&Colour…", [this] { pickColour(); }));
        tools->addWidget(dialogButton("&Add factor…", [this] { nameFactor(-1); }));
        QPushButton* rename =
            dialogButton("Re&name factor…", [this] { nameFactor(m_table->currentIndex().column()); });
        rename->setEnabled(false);
        rename->setToolTip("Select a cell of the factor first.");
        tools->addWidget(rename);
        tools->addSpacing(16);
        QLineEdit* find = field("Find in names");
        QLineEdit* replacement = field("Replace with");
        tools->addWidget(find);
        tools->addWidget(replacement);
        tools->addWidget(dialogButton(
            "&Replace all", [=, this] { m_draft->replaceInNames(find->text(), replacement->text()); }));
        content().addLayout(tools);
        connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, rename,
                [rename](const QModelIndex& cell) {
                    rename->setEnabled(cell.column() >= RunsDraftModel::FirstFactor);
                });
        connect(m_table->horizontalHeader(), &QHeaderView::sectionDoubleClicked, this, [this](int column) {
            if (column >= RunsDraftModel::FirstFactor) {
                nameFactor(column);
            }
        });
        connect(m_draft, &QAbstractItemModel::dataChanged, this, [this] { setProblem(m_draft->problem()); });
        connect(this, &QDialog::accepted, &document, [this, &document] { m_draft->apply(document); });
    }

private:
    static QLineEdit* field(const QString& name) {
        auto* made = new QLineEdit;
        made->setPlaceholderText(name);
        made->setAccessibleName(name);
        return made;
    }

    void pickColour() {
        auto* dialog = new QColorDialog(
            QColor(m_table->currentIndex().siblingAtColumn(RunsDraftModel::Colour).data().toString()), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& colour) {
            m_draft->paste(colour.name(), m_table->cellsInColumn(RunsDraftModel::Colour));
        });
        dialog->open();
    }

    void nameFactor(int column) {
        auto* dialog = new PromptDialog(column < 0 ? "Add factor" : "Rename factor", Buttons::OkCancel, this);
        QLineEdit* name = field("Name of the factor");
        dialog->content().addWidget(name);
        name->setText(m_draft->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        name->selectAll();
        nowAndOn(name, &QLineEdit::textChanged, dialog,
                 [=, this] { dialog->setProblem(m_draft->factorNameProblem(name->text(), column)); });
        dialog->present(45, [=, this] {
            column < 0 ? m_table->setCurrentIndex(m_draft->index(0, m_draft->addFactor(name->text())))
                       : m_draft->renameFactor(column, name->text());
            m_table->setFocus();
        });
    }

    RunsDraftModel* m_draft;
    DraftView* m_table;
};

} // namespace

void editRuns(Document& document, QWidget* parent) {
    (new RunsDialog(document, parent))->present(115);
}

} // namespace benchloupe
