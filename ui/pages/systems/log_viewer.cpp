#include "ui/pages/systems/log_viewer.h"

#include "models/document/document.h"
#include "models/items/item_roles.h"
#include "models/results/result_set.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QShortcut>

#include <algorithm>
#include <memory>

namespace benchloupe {
namespace {

/// Shows the logs of a result folder. Choosing another run keeps the same log and line, so that the two are
/// easy to compare.
class LogViewer : public QDialog {
public:
    LogViewer(std::shared_ptr<const ResultSet> set, QWidget* parent)
        : QDialog(parent), m_set(std::move(set)), m_runs(new QComboBox(this)), m_logs(new QListWidget(this)),
          m_search(new QLineEdit(this)), m_searchOutcome(new TextLabel(Tone::Muted, "searchOutcome", this)),
          m_text(new QPlainTextEdit(this)) {
        setWindowTitle("Logs");
        m_runs->setAccessibleName("Run");
        m_runs->setMinimumWidth(120);
        for (const Run& run : m_set->runs) {
            if (std::ranges::find(m_set->logs, run.id, &Log::run) != m_set->logs.end()) {
                m_runs->addItem(run.name, int(run.id));
            }
        }
        m_logs->setObjectName("logList");
        m_logs->setAccessibleName("Logs of the run");
        m_logs->setUniformItemSizes(true);
        m_logs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_logs->setTextElideMode(Qt::ElideMiddle);
        m_search->setAccessibleName("Find in the log");
        m_search->setPlaceholderText("Find… (Enter for the next)");
        m_text->setAccessibleName("Text of the log");
        m_text->setReadOnly(true);
        m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
        QPushButton* next = buttons->addButton("Find &next", QDialogButtonBox::ActionRole);
        next->setDefault(true);

        auto* layout = new QGridLayout(this);
        layout->addWidget(m_runs, 0, 0);
        layout->addWidget(m_logs, 1, 0);
        layout->addWidget(m_searchOutcome, 2, 0);
        layout->addWidget(m_search, 0, 1);
        layout->addWidget(m_text, 1, 1);
        layout->addWidget(buttons, 2, 1);
        layout->setColumnStretch(0, 1);
        layout->setColumnStretch(1, 3);
        resize(parent->window()->size() * 0.9);

        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(next, &QPushButton::clicked, this, [this] { find(true); });
        connect(m_search, &QLineEdit::textEdited, this, [this] { find(false); });
        connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this,
                [this] { m_search->setFocus(); });
        connect(m_runs, &QComboBox::currentIndexChanged, this, &LogViewer::showRun);
        connect(m_logs->selectionModel(), &QItemSelectionModel::currentChanged, this,
                [this](const QModelIndex& log) {
                    m_text->setPlainText(log.data(Qt::UserRole).toString());
                    m_searchOutcome->display({});
                });
        showRun();
        m_logs->setFocus();
    }

private:
    /// Lists the run's logs: those of the system first, then those of tests.
    void listLogs(RunId run) {
        QHash<ResultId, const Result*> results;
        for (const Result& result : m_set->results) {
            results.insert(result.id, &result);
        }
        m_logs->clear();
        int systemLogs = 0;
        for (const Log& log : m_set->logs) {
            if (log.run != run) {
                continue;
            }
            const Result* result = log.result ? results.value(*log.result) : nullptr;
            auto* item =
                new QListWidgetItem(result != nullptr ? result->label() + ": " + log.name : log.name);
            item->setToolTip(toolTipOf({item->text()}));
            item->setData(Qt::UserRole, log.text);
            m_logs->insertItem(result != nullptr ? m_logs->count() : systemLogs++, item);
        }
    }

    void showRun() {
        const QVariant label = m_logs->currentIndex().data();
        const int line = m_text->verticalScrollBar()->value();
        listLogs(RunId(m_runs->currentData().toInt()));
        const QModelIndex first = m_logs->model()->index(0, 0);
        const QModelIndexList same =
            m_logs->model()->match(first, Qt::DisplayRole, label, 1, Qt::MatchExactly);
        m_logs->setCurrentIndex(same.value(0, first));
        m_text->verticalScrollBar()->setValue(same.isEmpty() ? 0 : line);
    }

    void find(bool skipsPresentMatch) {
        const QTextCursor present = m_text->textCursor();
        const QString wanted = m_search->text();
        QTextCursor found = m_text->document()->find(wanted, skipsPresentMatch ? present.selectionEnd()
                                                                               : present.selectionStart());
        if (found.isNull()) {
            found = m_text->document()->find(wanted);
        }
        if (!found.isNull()) {
            m_text->setTextCursor(found);
        }
        m_searchOutcome->display(found.isNull() && !wanted.isEmpty() ? "Not found in this log." : "");
    }

    std::shared_ptr<const ResultSet> m_set;
    QComboBox* m_runs;
    QListWidget* m_logs;
    QLineEdit* m_search;
    TextLabel* m_searchOutcome;
    QPlainTextEdit* m_text;
};

} // namespace

void showLogs(const Document& document, QWidget* parent) {
    auto* viewer = new LogViewer(document.view().set, parent);
    viewer->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(&document, &Document::opened, viewer, &QDialog::close);
    viewer->show();
}

} // namespace benchloupe
