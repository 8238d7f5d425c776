#include "ui/window/main_window.h"

#include "models/document/recovery.h"
#include "models/document/remembered_tables.h"
#include "models/document/taught_recipes.h"
#include "models/files/file_error.h"
#include "ui/actions/commands.h"
#include "ui/dialogs/prompts.h"
#include "ui/pages/article/article_page.h"
#include "ui/pages/result_pages.h"
#include "ui/pages/samples_pane.h"
#include "ui/panel/side_panel.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/layouts.h"
#include "ui/window/status_bar.h"
#include "ui/window/window_parts.h"

#include <QCloseEvent>
#include <QDateTime>
#include <QFileInfo>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QTimer>
#include <QToolBar>

namespace benchloupe {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr const char* panelWidthKey = "window/panelWidth";

Commands makeCommands(const CommandTargets& targets) {
    auto* options = new OptionControls(targets.document, targets.window);
    QObject::connect(&targets.pages, &QTabWidget::currentChanged, options,
                     [options, &pages = targets.pages] { options->setTab(pages.currentPage()); });
    return {*options,
            *new FileCommands(targets),
            *new ReadingCommands(targets),
            *new RunCommands(targets),
            *new ResultCommands(targets),
            *new OutputCommands(targets),
            *new ViewCommands(targets, *options),
            *new ArticleCommands(targets)};
}

MainWindow* anotherWindow() {
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    return window;
}

} // namespace

MainWindow::Reading::Reading(const QStringList& paths, const OptionChange& overrides,
                             const LoadSettings& settings)
    : document(std::make_unique<Document>()), loader(std::make_unique<DocumentLoader>(*document)) {
    loader->setRemembered([](LoadSettings& own) {
        own.remembered = rememberedTables();
        own.taughtRecipes = taughtRecipes();
    });
    loader->open(paths, overrides, settings);
}

MainWindow::MainWindow(Reading reading)
    : m_document(reading.document.release()), m_loader(reading.loader.release()),
      m_recovery(new Recovery(*m_document, this)), m_pages(new ResultPages(*m_document)),
      m_commands(std::make_unique<Commands>(makeCommands({*m_document, *m_loader, *m_pages, this}))),
      m_stack(new QStackedWidget), m_workArea(new QSplitter) {
    m_loader->setParent(this);
    // The parts are created in the order in which the Tab key visits them.
    m_toolBar = makeToolBar(*m_commands);
    addToolBar(m_toolBar);
    addWorkArea();
    addBars();
    addDropOverlay(*m_document, m_commands->files, this);
    guardShortcuts();
    connect(m_commands->files.newWindow, &QAction::triggered, this, [] { anotherWindow()->show(); });
    connect(m_pages, &ResultPages::comparisonRequested, this, [](const ResultSet& set) {
        MainWindow* window = anotherWindow();
        window->document().setContents({set});
        window->show();
    });
    restoreLayout();

    connect(m_document, &Document::viewChanged, this, &MainWindow::updateTitle);
    connect(m_document, &Document::modifiedChanged, this, &QWidget::setWindowModified);
    connect(m_document, &Document::opened, this, &MainWindow::fitPanel);
    connect(m_document, &Document::opened, this, &MainWindow::showResultsOrStartPage);
    connect(m_loader, &DocumentLoader::ended, this, &MainWindow::showResultsOrStartPage);
    updateTitle();
}

MainWindow::~MainWindow() {
    // At logout a window is destroyed without closeEvent() asking about unsaved work, so write the recovery
    // copy now.
    m_recovery->disconnect();
    m_recovery->flush();
    // Make the document the last child, so that it is destroyed after all the children that refer to it.
    m_document->setParent(this);
    m_document->disconnect();
    m_loader->disconnect();
}

void MainWindow::offerRecovery(QStringList copies) {
    if (copies.isEmpty()) {
        return;
    }
    const QString copy = copies.takeFirst();
    const auto recover = [this, copy, copies] {
        MainWindow* window = m_document->isOpen() || m_loader->isLoading() ? anotherWindow() : this;
        window->show();
        try {
            window->m_recovery->restore(copy);
        } catch (const FileError& error) {
            showProblem(window, "The work could not be recovered.", error.message());
        }
        window->offerRecovery(copies);
    };
    const auto discard = [this, copy, copies] {
        QFile::remove(copy);
        offerRecovery(copies);
    };
    askToChoose(this,
                "Benchloupe ended with unsaved work, last changed on " +
                    QFileInfo(copy).lastModified().toString("yyyy-MM-dd 'at' hh:mm") + '.',
                {{"&Recover", recover}, {"&Discard", discard}}, "Ask me &later");
}

void MainWindow::addWorkArea() {
    const ViewCommands& view = m_commands->view;
    m_panel = new SidePanel(m_commands->options, m_commands->runs, {view.resetView, m_commands->article.add});
    // The side panel is hidden on the Article tab, where each chart has its own view and controls.
    const auto showPanel = [this, toggle = view.sidePanel] {
        m_panel->setVisible(toggle->isChecked() && m_pages->currentPage() != Tab::Article);
    };
    connect(view.sidePanel, &QAction::toggled, m_panel, showPanel);
    connect(m_pages, &QTabWidget::currentChanged, m_panel, showPanel);
    connect(view.goToRuns, &QAction::triggered, this, [this, toggle = view.sidePanel] {
        toggle->setChecked(true);
        m_panel->focusRuns();
    });
    auto* results = new QWidget;
    auto* column = newLayout<QVBoxLayout>(results, {.spacing = 0});
    column->addWidget(makeNoticeBar(*m_commands, *m_loader));
    column->addWidget(makeGroupingLine(*m_document, m_commands->reading.foldersAreRuns));
    column->addWidget(makeTableReadingLine(*m_document, m_commands->reading.changeReading));
    column->addWidget(makePinViewLine(m_commands->article));
    column->addWidget(m_pages, 1);
    column->addWidget(makeSamplesPane(*m_document, *m_pages, view.samples, view.runAgain));
    const ResultCommands& edits = m_commands->results;
    connect(m_pages, &ResultPages::moreRunsRequested, m_commands->files.addRuns, &QAction::trigger);

    m_pages->setContextActions({m_commands->article.add, view.samples, m_commands->output.copySentence,
                                m_commands->output.exportImages, makeSeparator(this), view.makeSet,
                                edits.renameTest, edits.correct, edits.annotate,
                                edits.direction->menuAction(), edits.remove});

    m_workArea->addWidget(m_panel);
    m_workArea->addWidget(results);
    m_workArea->setStretchFactor(1, 1);
    m_workArea->setChildrenCollapsible(false);
    // The first page is blank. It is shown while the files from the command line are read.
    m_stack->addWidget(new QWidget);
    m_stack->addWidget(m_workArea);
    setCentralWidget(m_stack);
}

void MainWindow::addBars() {
    fillMenuBar(*menuBar(), *m_commands);
    auto* status = new StatusBar(*m_document, *m_loader, m_commands->view.notes);
    setStatusBar(status);
    connect(m_pages, &ResultPages::statusMessage, status, &StatusBar::tell);
    connect(m_recovery, &Recovery::failed, status,
            [status](const QString& message) { status->tell("No recovery copy was kept. " + message); });
    connect(&m_commands->files, &FileCommands::statusMessage, status, &StatusBar::tell);
    connect(&m_commands->output, &OutputCommands::statusMessage, status, &StatusBar::tell);
    connect(&m_commands->article, &ArticleCommands::statusMessage, status, &StatusBar::tell);
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray())) {
        // An estimate: the frame's size is not known until the window is shown.
        constexpr QSize frame(8, 40);
        resize(QSize(1360, 840).boundedTo(screen()->availableSize() - frame));
    }
    connect(m_workArea, &QSplitter::splitterMoved, this,
            [](int position) { QSettings().setValue(panelWidthKey, position); });
}

void MainWindow::fitPanel() {
    const int fitting = std::max(m_panel->sizeHint().width(), std::min(m_panel->neededWidth(), width() / 4));
    m_workArea->setSizes({QSettings().value(panelWidthKey, fitting).toInt(), 1});
}

void MainWindow::showResultsOrStartPage() {
    if (m_document->isOpen()) {
        m_toolBar->show();
        if (m_stack->currentWidget() != m_workArea) {
            m_stack->setCurrentWidget(m_workArea);
            m_pages->showPage(m_pages->currentPage());
        }
    } else if (!m_loader->isLoading() || m_stack->currentWidget() == m_workArea) {
        if (m_startPage == nullptr) {
            m_startPage = makeStartPage(m_commands->files, *m_loader);
            m_stack->addWidget(m_startPage);
        }
        m_toolBar->hide();
        m_stack->setCurrentWidget(m_startPage);
        m_startPage->setFocus();
    }
}

void MainWindow::updateTitle() {
    // "[*]" is Qt's placeholder for the unsaved mark. Doubling it shows it literally.
    const QString title = m_document->title().simplified().replace("[*]", "[*][*]");
    setWindowTitle(m_document->isOpen() ? title + "[*] — Benchloupe" : "Benchloupe[*]");
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowBlocked || event->type() == QEvent::WindowUnblocked) {
        m_loader->setReloadingHeld(event->type() == QEvent::WindowBlocked);
    }
    return QMainWindow::event(event);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    fitPanel();
}

void MainWindow::showEvent(QShowEvent* event) {
    showResultsOrStartPage();
    QMainWindow::showEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_loader->cancel();
    m_pages->article().finishEditing();
    if (m_document->isModified() && !std::exchange(m_mayDiscardChanges, false)) {
        event->ignore();
        m_commands->files.afterUnsavedWork([this] {
            m_mayDiscardChanges = m_document->isModified();
            // Close later, once the question is gone: a window that a dialog blocks does not close.
            QTimer::singleShot(0, this, &QWidget::close);
        });
        return;
    }
    m_recovery->discard();
    QSettings().setValue(geometryKey, saveGeometry());
    QMainWindow::closeEvent(event);
}

} // namespace benchloupe
