#include "ui/pages/systems/systems_page.h"

#include "models/analysis/options/option_table.h"
#include "models/analysis/summaries/fairness.h"
#include "models/analysis/view/published_view.h"
#include "models/document/document.h"
#include "models/items/item_roles.h"
#include "models/items/system_table_model.h"
#include "models/output/delimited.h"
#include "models/output/markdown.h"
#include "models/text/phrases.h"
#include "ui/pages/parts/empty_notice.h"
#include "ui/pages/systems/log_viewer.h"
#include "ui/pages/systems/system_table_view.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDesktopServices>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QUrl>

namespace benchloupe {

SystemsPage::SystemsPage(Document& document, QWidget* parent)
    : ResultPage(document, parent), m_fairness(new TextLabel(Tone::Plain, "systemsFairness", this)),
      m_detailed(new QCheckBox("Every note", this)), m_logs(new QPushButton(this)),
      m_model(new SystemTableModel(this)), m_table(new SystemTableView(*m_model, this)),
      m_notice(new EmptyNotice(document, this)) {
    m_publicRow = makePublicRow();
    m_detailed->setObjectName("detailedSystems");
    m_detailed->setToolTip(toolTipOf({optionNamed("detailed-systems").help}));
    m_logs->setObjectName("logs");
    auto* head = newLayout<QHBoxLayout>(nullptr, {.margins = {24, 14, 24, 14}, .spacing = 16});
    head->addWidget(m_fairness, 1);
    head->addWidget(m_detailed);
    head->addWidget(m_logs);
    auto* layout = newLayout<QGridLayout>(this, {.spacing = 0});
    layout->addLayout(head, 0, 0);
    layout->addWidget(m_table, 1, 0);
    layout->addWidget(m_notice, 1, 0);
    layout->addWidget(m_publicRow, 2, 0);
    layout->setRowStretch(1, 1);
    setRows(m_table);

    connect(m_detailed, &QCheckBox::clicked, this, [&document](bool isChecked) {
        document.changeOptions([isChecked](ViewOptions& options) { options.detailedSystems = isChecked; });
    });
    connect(m_logs, &QPushButton::clicked, this, [this, &document] { showLogs(document, this); });
    connect(m_table, &RowsView::menuRequested, this, &SystemsPage::showMenu);
}

QWidget* SystemsPage::makePublicRow() {
    auto* row = new QWidget(this);
    row->setBackgroundRole(QPalette::AlternateBase);
    row->setAutoFillBackground(true);
    m_publicLink = new TextLabel(Tone::Muted, "publicResult", row);
    m_command = new QLineEdit(row);
    m_command->setObjectName("publicCommand");
    m_command->setAccessibleName("Command that compares your own system with this result");
    m_command->setReadOnly(true);
    auto* copyCommand = new QPushButton("Copy command", row);
    copyCommand->setObjectName("copyCommand");
    auto* layout = newLayout<QGridLayout>(row, {.margins = {24, 10, 24, 10}});
    layout->addWidget(m_publicLink, 0, 0, 1, 2);
    layout->addWidget(m_command, 1, 0);
    layout->addWidget(copyCommand, 1, 1);
    connect(m_publicLink, &QLabel::linkActivated, this,
            [](const QString& url) { QDesktopServices::openUrl(QUrl(url)); });
    connect(copyCommand, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_command->text());
        emit statusMessage("Copied the command.");
    });
    return row;
}

void SystemsPage::showView(const View& view) {
    m_table->keepingPlace([&] { m_model->setView(view); });
    const QString fairness = fairnessOf(view).sentence;
    m_fairness->display(!fairness.isEmpty()        ? fairness
                        : m_model->rowCount() == 0 ? "Nothing is recorded about the system."
                                                   : "What is recorded about the system.");
    m_detailed->setChecked(view.options.detailedSystems);
    m_logs->setText("Read " + counted(view.set->logs.size(), "log") + "…");
    m_logs->setVisible(!view.set->logs.isEmpty());
    const std::optional<PublicResult> published = publicResultOf(*view.set);
    m_publicRow->setVisible(published.has_value());
    if (published) {
        m_publicLink->displayWithLink(
            "To test your own system against this result, run the command below. On "
            "OpenBenchmarking.org it is",
            published->id, published->url);
        m_command->setText(published->command);
    }
    // The notice is shown only if every run is hidden. Filters on results do not empty this tab.
    if (view.runs.isEmpty()) {
        m_notice->refresh();
    } else {
        m_notice->hide();
    }
}

void SystemsPage::copy() {
    if (const QList<QStringList> cells = m_model->cellsOf(m_table->selectedRows()); !cells.isEmpty()) {
        QGuiApplication::clipboard()->setText(tabSeparated(cells));
        emit statusMessage("Copied " + counted(cells.size(), "line") + '.');
    }
}

void SystemsPage::showMenu(const QPoint& position) {
    QMenu* menu = newMenu();
    if (const int row = m_table->currentIndex().row(); row >= 0 && !m_model->line(row).value.isEmpty()) {
        menu->addAction("Copy &value", this,
                        [value = m_model->line(row).value] { QGuiApplication::clipboard()->setText(value); });
    }
    menu->addAction("&Copy for a spreadsheet", this, &SystemsPage::copy);
    menu->addAction("Copy all as &Markdown", this, [this] {
        QGuiApplication::clipboard()->setText(markdownTable(systemTable(publishedView(document().view()))));
        emit statusMessage("Copied the systems.");
    });
    menu->addAction("Copy as &image", this, [this] { ResultPage::copy(); });
    menu->popup(position);
}

} // namespace benchloupe
