#include "ui/actions/article_commands.h"

#include "charts/article/pin_edits.h"
#include "charts/kinds/table_charts.h"
#include "models/items/run_list_model.h"
#include "models/text/phrases.h"
#include "ui/export/export_actions.h"
#include "ui/export/house_styles.h"
#include "ui/export/remembered_settings.h"
#include "ui/pages/article/article_page.h"
#include "ui/pages/result_pages.h"
#include "ui/widgets/actions.h"

#include <QMenu>

namespace benchloupe {
namespace {

/// An article is a hand-picked list. "Export charts" is the way to write thousands of charts.
constexpr qsizetype mostPins = 500;

} // namespace

ArticleCommands::ArticleCommands(const CommandTargets& targets) : CommandGroup(targets) {
    add = command("Add to art&icle", QKeySequence("F4"),
                  "Keep this chart with its view, to give it your own title, words and marks",
                  [this] { addCharts(); });
    exportAll = command("Export the article", QKeySequence("Ctrl+Shift+A"),
                        "Write every chart of the article, and a draft that shows them", [this] {
                            m_pages.article().finishEditing();
                            exportArticle(m_document, m_window);
                        });
    houseStyle = makeHouseStyleMenu(m_document, m_window);
    update = command("Update", [this] { endViewChange(true); });
    cancel = command("Cancel", [this] { endViewChange(false); });
    connect(&m_pages.article(), &ArticlePage::viewChangeRequested, this, &ArticleCommands::startViewChange);
    connect(&m_document, &Document::opened, this, [this] {
        m_change.reset();
        emit changingPinChanged();
        updateActions();
    });
    connect(
        &m_document, &Document::opened, this, [this] { applyDefaultHouseStyle(m_document); },
        Qt::QueuedConnection);
    connect(&m_document, &Document::exportSettingsChanged, this, &ArticleCommands::updateActions);
    nowAndOn(&m_pages, &QTabWidget::currentChanged, this, [this] { updateActions(); });
}

QList<ChartRef> ArticleCommands::chartsToPin() const {
    if (m_pages.currentPage() == Tab::Table) {
        return {tableChart(m_document.view(), m_pages.selectedRows())};
    }
    const std::optional<ChartRef> current = m_pages.currentChart();
    return m_pages.selectedCharts().isEmpty() && current ? QList{*current} : m_pages.selectedCharts();
}

void ArticleCommands::addCharts() {
    m_document.settle();
    const QList<ChartRef> charts = chartsToPin();
    const QVariantMap settings = withSettings(m_document.exportSettings(), rememberedSettings(m_document));
    const qsizetype before = pinCount(settings);
    if (charts.isEmpty() || before + charts.size() > mostPins) {
        emit statusMessage(charts.isEmpty() ? "Select a chart to add."
                                            : "An article takes at most " + counted(mostPins, "chart") + '.');
        return;
    }
    PinViews views(m_document.view());
    const QString what = charts.size() > 1 ? counted(charts.size(), "chart")
                                           : quoted(chartHeading(m_document.view(), charts.first()).title);
    m_pages.article().choosePin(int(before));
    m_document.editExportSettings("Add to article",
                                  withPins(Article::of(settings), views, charts).savedInto(settings));
    emit statusMessage("Added " + what + ". Edit titles and add marks on the Article tab.");
}

void ArticleCommands::startViewChange(int row) {
    const Article article = Article::of(m_document.exportSettings());
    const Pin& pin = article.pins[row];
    const TiedOptions before = m_change ? m_change->before : m_document.state().settings.view;
    m_change = {Article::keyOf(pin), pin.fileName.isEmpty() ? pin.job : pin.fileName, before};
    PinViews views(m_document.view());
    ViewOptions options = withWordsOf(views.optionsOf(pin), m_document.options());
    // Runs that the user has unticked stay hidden in the pin's view. Otherwise a save or an export made
    // before Update or Cancel would include them.
    for (const QString& run : untickedRuns(m_document.view())) {
        options = withRunShown(options, run, false);
    }
    m_document.setOptions(options);
    m_document.settle();
    const QList<ChartRef> charts = views.show(article, pin).charts;
    charts.isEmpty() ? m_pages.showPage(Tab::Charts) : m_pages.showChart(charts.first());
    emit changingPinChanged();
}

void ArticleCommands::endViewChange(bool updatesPin) {
    const std::optional<ViewChange> change = std::exchange(m_change, std::nullopt);
    if (!change) {
        return;
    }
    m_document.settle();
    Article article = Article::of(m_document.exportSettings());
    const qsizetype row = listOf(article.pins, Article::keyOf).indexOf(change->key);
    if (PinViews views(m_document.view()); updatesPin && row >= 0) {
        const QList<ChartRef> charts = chartsToPin();
        article = withPresentView(article, row, views,
                                  charts.isEmpty() ? std::nullopt : std::optional(charts.first()));
    }
    const ViewOptions before = change->before.following(directoryOf(*m_document.view().source)).options;
    // The window's options are restored outside the undo step, so Undo reverts only the pin's view.
    m_document.setOptions(withSharedOf(before, m_document.options()));
    m_document.editExportSettings("Change view of chart", article.savedInto(m_document.exportSettings()));
    if (row >= 0) {
        m_pages.article().choosePin(int(row));
        m_pages.showPage(Tab::Article);
    }
    emit changingPinChanged();
}

void ArticleCommands::updateActions() {
    enableUnless(*add,
                 m_pages.currentPage() == Tab::Article ? "Choose a chart in another tab." : whyClosed());
    enableUnless(*exportAll,
                 pinCount(m_document.exportSettings()) == 0 ? "No chart has been added to the article." : "");
    enableUnless(*houseStyle->menuAction(), whyClosed());
}

} // namespace benchloupe
