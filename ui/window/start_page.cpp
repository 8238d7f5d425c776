#include "ui/window/window_parts.h"

#include "charts/spec/chart_theme.h"
#include "models/formats/examples.h"
#include "models/formats/pts/xml/saved_results.h"
#include "models/items/item_roles.h"
#include "ui/actions/file_commands.h"
#include "ui/actions/recent_files.h"
#include "ui/theme/colours.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QAction>
#include <QDir>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QShowEvent>
#include <QStyledItemDelegate>

namespace benchloupe {
namespace {

constexpr int mostFilesInSight = 6;

struct ListedFile {
    QString title;
    QString detail;
    SourceBatch files;
};

class ListedFileDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {1, option.fontMetrics.height() * 2 + 16};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(Colours(option.palette).selection);
            painter->drawRoundedRect(option.rect.adjusted(0, 1, 0, -1), 5, 5);
        }
        const QRect area = option.rect.adjusted(10, 7, -10, -7);
        const auto drawLine = [&](int role, Qt::Alignment place, Qt::TextElideMode shortening) {
            const QString text = index.data(role).toString().simplified();
            painter->drawText(area, int(place),
                              option.fontMetrics.elidedText(text, shortening, area.width()));
        };
        painter->setPen(option.palette.color(QPalette::Link));
        drawLine(Qt::DisplayRole, Qt::AlignTop, Qt::ElideRight);
        painter->setPen(Colours(option.palette).quiet);
        const bool isPath = index.data(Qt::AccessibleDescriptionRole).toString().contains(QDir::separator());
        drawLine(Qt::AccessibleDescriptionRole, Qt::AlignBottom, isPath ? Qt::ElideMiddle : Qt::ElideRight);
        painter->restore();
    }
};

/// Files to open with one click or the Enter key.
class FileList : public QListWidget {
public:
    FileList(const QList<ListedFile>& files, const std::function<void(const SourceBatch&)>& open) {
        setItemDelegate(new ListedFileDelegate(this));
        setFrameShape(NoFrame);
        setSelectionMode(NoSelection);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
        viewport()->setAttribute(Qt::WA_Hover);
        viewport()->setCursor(Qt::PointingHandCursor);
        for (const ListedFile& file : files) {
            auto* entry = new QListWidgetItem(file.title, this);
            entry->setData(Qt::AccessibleDescriptionRole, file.detail);
            entry->setToolTip(toolTipOf({file.title + '\n' + file.detail}));
        }
        // Do not loop over a list of these two signals: in a list, MinGW gives a signal an address that Qt
        // does not recognise.
        const auto openEntry = [files, open](const QModelIndex& index) { open(files[index.row()].files); };
        connect(this, &QListWidget::clicked, this, openEntry);
        connect(this, &QListWidget::activated, this, openEntry);
    }

    QSize sizeHint() const override { return {0, std::min(count(), mostFilesInSight) * sizeHintForRow(0)}; }
};

/// Shows that files can be dropped. It handles no drops itself, because the whole window takes them.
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
    auto* words = newLayout<QVBoxLayout>(nullptr, {.spacing = 2});
    words->addStretch();
    words->addWidget(boldLine("Benchloupe", 2));
    words->addWidget(new LineLabel(
        "See which run won, by how much, and which differences stand clear of the noise.", Tone::Muted));
    words->addStretch();
    auto* row = newLayout<QHBoxLayout>(nullptr, {.spacing = 14});
    row->addWidget(icon);
    row->addLayout(words, 1);
    return row;
}

QWidget* dropArea(const FileCommands& files) {
    auto* area = new DropArea;
    auto* column = newLayout<QVBoxLayout>(area, {.margins = {20, 26, 20, 26}, .spacing = 6});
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

class StartPage : public QScrollArea {
public:
    StartPage(FileCommands& files, DocumentLoader& loader) : m_loader(loader) {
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

protected:
    void showEvent(QShowEvent* event) override {
        if (!event->spontaneous()) {
            listFiles();
        }
        QScrollArea::showEvent(event);
    }

private:
    void listFiles() {
        while (const std::unique_ptr<QLayoutItem> old{m_lists->takeAt(0)}) {
            delete old->widget();
        }
        const auto addList = [this](const QString& heading, const QList<ListedFile>& files) {
            if (files.isEmpty()) {
                return;
            }
            auto* section = new QWidget;
            auto* column = newLayout<QVBoxLayout>(section);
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
        addList("Recent", listOf(recentFiles(), [](const RecentFile& file) {
                    return ListedFile{file.title, file.place(), file.files};
                }));
        addList(
            "Saved by the Phoronix Test Suite", listOf(savedResults(), [](const SavedResult& result) {
                return ListedFile{result.title, result.date.toString("yyyy-MM-dd hh:mm"), {{result.path}}};
            }));
        addList("Examples", listOf(examples(), [](const Example& example) {
                    return ListedFile{example.title, example.description, {{example.path}}};
                }));
    }

    DocumentLoader& m_loader;
    QHBoxLayout* m_lists = newLayout<QHBoxLayout>(nullptr, {.spacing = 16});
};

} // namespace

QWidget* makeStartPage(FileCommands& files, DocumentLoader& loader) {
    return new StartPage(files, loader);
}

} // namespace benchloupe
