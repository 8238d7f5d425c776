#include "ui/pages/article/article_page.h"

#include "charts/export/chart_artist.h"
#include "models/document/document.h"
#include "ui/export/export_actions.h"
#include "ui/export/house_styles.h"
#include "ui/pages/article/article_model.h"
#include "ui/pages/article/article_parts.h"
#include "ui/pages/article/pin_canvas.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace benchloupe {

ArticlePage::ArticlePage(Document& document, QWidget* parent)
    : ResultPage(document, parent), m_model(new ArticleModel(document, this)), m_list(makePinList(*m_model)),
      m_canvas(new PinCanvas(*m_model)) {
    setBackgroundRole(QPalette::Window);
    auto* row = newLayout<QHBoxLayout>(this, {.spacing = 0});
    row->addWidget(makeListColumn());
    row->addWidget(makeImageColumn(), 1);
    row->addWidget(makePinPane(*m_model, *m_canvas, [this] { emit viewChangeRequested(m_canvas->row()); }));
    setMainControl(m_list);
    addListActions();
    connect(&document, &Document::exportSettingsChanged, this, &ArticlePage::showAgain);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid() && current.row() != m_canvas->row()) {
                    m_row = current.row();
                    m_canvas->showPin(m_row);
                }
            });
    connect(m_model, &QAbstractItemModel::rowsMoved, this, [this] { m_row = m_list->currentIndex().row(); });
}

QWidget* ArticlePage::makeListColumn() {
    auto* side = new QWidget;
    auto* column = newLayout<QVBoxLayout>(side, {.margins = {0, 10, 0, 0}, .spacing = 4});
    LineLabel* heading = boldLine("Charts of the article");
    heading->setContentsMargins(12, 0, 0, 0);
    column->addWidget(heading);
    column->addWidget(m_list);
    return side;
}

QWidget* ArticlePage::makeImageColumn() {
    auto* middle = new QWidget;
    auto* column = newLayout<QVBoxLayout>(middle, {.spacing = 0});
    auto* bar = newLayout<QHBoxLayout>(nullptr, {.margins = {0, 7, 0, 7}, .spacing = 8});
    auto* styles = new QPushButton;
    styles->setObjectName("houseStyle");
    styles->setMenu(makeHouseStyleMenu(document(), this));
    auto* folder = new TextLabel(Tone::Muted, "articleFolder");
    folder->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* exportAll = new QPushButton("Export all");
    exportAll->setObjectName("exportAll");
    bar->addWidget(styles);
    bar->addStretch();
    bar->addWidget(folder, 1);
    bar->addWidget(exportAll);
    connect(folder, &QLabel::linkActivated, this, [this] { chooseArticleFolder(document(), this, [] {}); });
    connect(exportAll, &QPushButton::clicked, this, [this] { exportArticle(document(), this); });
    connect(m_model, &ArticleModel::followed, this, [=, this] {
        const Article& article = m_model->article();
        styles->setText("House style: " +
                        (article.shared.house.name.isEmpty()
                             ? "none"
                             : QString(article.shared.house.name.left(30)).replace('&', "&&")));
        article.folder.isEmpty() ? folder->display({})
                                 : folder->displayWithLink("Into", QDir(article.folder).dirName());
    });

    auto* scroller = new QScrollArea;
    auto* sheet = newScrolledLayout<QVBoxLayout>(*scroller, {.margins = {0, 0, 0, 12}, .spacing = 2});
    scroller->widget()->setBackgroundRole(QPalette::AlternateBase);
    auto* hint = new TextLabel(Tone::Muted);
    hint->setAlignment(Qt::AlignHCenter);
    hint->display("Click any text to rewrite it. Right-click a bar for a callout.");
    sheet->addWidget(m_canvas);
    sheet->addWidget(hint);
    sheet->addStretch(1);
    column->addLayout(bar);
    column->addWidget(scroller, 1);
    return middle;
}

void ArticlePage::addListActions() {
    const auto moveBy = [this](int step) { m_model->moveRow({}, m_row, {}, m_row + (step > 0 ? 2 : -1)); };
    const auto remove = [this] {
        Article article = m_model->article();
        article.pins.removeAt(m_row);
        m_model->change("Remove chart", article);
    };
    m_list->addActions({makeAction(
                            m_list, "Move &up", [moveBy] { moveBy(-1); }, QKeySequence("Ctrl+Up")),
                        makeAction(
                            m_list, "Move &down", [moveBy] { moveBy(1); }, QKeySequence("Ctrl+Down")),
                        makeAction(m_list, "&Remove from the article", remove, QKeySequence::Delete)});
    std::ranges::for_each(m_list->actions(),
                          [](QAction* action) { action->setShortcutContext(Qt::WidgetShortcut); });
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void ArticlePage::choosePin(int row) {
    m_row = row;
    showAgain();
}

void ArticlePage::finishEditing() {
    m_canvas->finishEditing();
}

void ArticlePage::showView(const View& /*view*/) {
    m_model->follow();
    m_row = std::max(0, std::min(m_row, m_model->rowCount() - 1));
    m_canvas->showPin(m_model->rowCount() > 0 ? m_row : -1);
    m_list->setCurrentIndex(m_model->index(m_row));
}

void ArticlePage::copy() {
    if (const ShownPin shown = m_canvas->row() < 0 ? ShownPin() : m_model->card(m_row).shown;
        !shown.charts.isEmpty()) {
        ChartArtist artist(shown.view, shown.settings);
        QGuiApplication::clipboard()->setImage(
            artist.image(artist.imagesOf(shown.charts.first()).layouts.first()));
        emit statusMessage("Copied the chart.");
    }
}

} // namespace benchloupe
