#include "ui/window/start_page.h"

#include "charts/spec/chart_theme.h"
#include "models/formats/examples.h"
#include "models/formats/pts/xml/saved_results.h"
#include "ui/actions/file_commands.h"
#include "ui/actions/recent_files.h"
#include "ui/theme/theme.h"
#include "ui/widgets/labels.h"
#include "ui/window/file_list.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QShowEvent>

namespace benchloupe {
namespace {

/// Only an invitation: the whole window takes drops.
class DropArea : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(blended(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.35),
                            1, Qt::DashLine));
        painter.setBrush(blended(palette().color(QPalette::Base), palette().color(QPalette::Window), 0.6));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
    }
};

class ProgramIcon : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QIcon(":/icons/benchloupe.svg").paint(&painter, rect());
    }
};

QLayout* startHeading() {
    auto* icon = new ProgramIcon;
    icon->setFixedSize(64, 64);
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    words->addWidget(boldLine("Benchloupe", 2));
    words->addWidget(new LineLabel(
        "See which run won, by how much, and which differences stand clear of the noise.", Tone::Muted));
    words->addStretch();
    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    row->addWidget(icon);
    row->addLayout(words, 1);
    return row;
}

QWidget* dropArea(const FileCommands& files) {
    auto* area = new DropArea;
    auto* column = new QVBoxLayout(area);
    column->setContentsMargins(20, 26, 20, 26);
    column->setSpacing(6);
    column->addWidget(boldLine("Drop result files here", 1.25), 0, Qt::AlignHCenter);
    for (const char* line :
         {"Phoronix Test Suite results, the output of benchmark tools, frame captures and spreadsheets.",
          "Several files become one comparison."}) {
        column->addWidget(new LineLabel(line, Tone::Muted), 0, Qt::AlignHCenter);
    }
    auto* buttons = new QHBoxLayout;
    column->addSpacing(8);
    column->addLayout(buttons);
    buttons->addStretch();
    for (QAction* action : {files.open, files.openFolder, files.paste}) {
        auto* button = new QPushButton(action->iconText());
        button->setToolTip(action->toolTip());
        button->setAutoDefault(true);
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    area->setFocusProxy(area->findChild<QPushButton*>());
    return area;
}

} // namespace

StartPage::StartPage(FileCommands& files, DocumentLoader& loader, QWidget* parent)
    : QScrollArea(parent), m_loader(loader), m_lists(new QHBoxLayout) {
    setAccessibleName("Start page");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    auto* sheet = new QWidget;
    sheet->setMaximumWidth(std::max(900, fontMetrics().averageCharWidth() * 112));
    auto* column = new QVBoxLayout(sheet);
    column->setSpacing(22);
    column->addStretch(2);
    column->addLayout(startHeading());
    QWidget* area = dropArea(files);
    column->addWidget(area);
    column->addLayout(m_lists);
    column->addStretch(3);
    m_lists->setSpacing(16);

    auto* page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    auto* centred = new QHBoxLayout(page);
    centred->addStretch();
    centred->addWidget(sheet, 1);
    centred->addStretch();
    setWidget(page);
    setFocusProxy(area);
    connect(&files, &FileCommands::recentFilesCleared, this, &StartPage::listFiles);
}

void StartPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        listFiles();
    }
    QScrollArea::showEvent(event);
}

void StartPage::listFiles() {
    while (const std::unique_ptr<QLayoutItem> old{m_lists->takeAt(0)}) {
        delete old->widget();
    }
    const auto addList = [this](const QString& heading, const QList<ListedFile>& files) {
        if (files.isEmpty()) {
            return;
        }
        auto* section = new QWidget;
        auto* column = new QVBoxLayout(section);
        column->setContentsMargins(0, 0, 0, 0);
        LineLabel* title = boldLine(heading);
        title->setContentsMargins(10, 0, 0, 0);
        auto* list = new FileList(files, [this](const SourceBatch& batch) {
            m_loader.open(batch.paths, {}, {.pool = batch.settings.pool});
        });
        list->setAccessibleName(heading);
        column->addWidget(title);
        column->addWidget(list, 1);
        column->addStretch();
        m_lists->addWidget(section, 1);
    };
    QList<ListedFile> recent;
    for (const RecentFile& file : recentFiles()) {
        recent.append({file.title, file.place(), file.files});
    }
    QList<ListedFile> saved;
    for (const SavedResult& result : savedResults()) {
        saved.append({result.title, result.date.toString("yyyy-MM-dd hh:mm"), {{result.path}}});
    }
    QList<ListedFile> bundled;
    for (const Example& example : examples()) {
        bundled.append({example.title, example.description, {{example.path}}});
    }
    addList("Recent", recent);
    addList("Saved by the Phoronix Test Suite", saved);
    addList("Examples", bundled);
}

} // namespace benchloupe
