#include "ui/window/window_parts.h"

#include "ui/actions/commands.h"
#include "ui/dialogs/help_dialogs.h"

#include <QApplication>
#include <QMenuBar>

namespace benchloupe {
namespace {

/// Adds a menu with visible tooltips, which is where a disabled entry gives its reason.
template <typename Parent>
QMenu& addExplainedMenu(Parent& parent, const QString& title) {
    QMenu* menu = parent.addMenu(title);
    menu->setToolTipsVisible(true);
    return *menu;
}

void addSection(QMenu& menu, const QList<QAction*>& actions) {
    menu.addActions(actions);
    menu.addSeparator();
}

void addFileMenu(QMenuBar& bar, const Commands& commands) {
    FileCommands& files = commands.files;
    QMenu& menu = addExplainedMenu(bar, "&File");
    menu.addActions({files.newWindow, files.open, files.openFolder, files.openRepeats});
    files.provideRecentFiles(*menu.addMenu("Open &recent"));
    files.provideExamples(*menu.addMenu("Open exa&mple"));
    addSection(menu, {files.addRuns, files.addFolder, files.takeNoise, files.reload});
    addSection(menu,
               {commands.reading.changeReading, commands.reading.chooseFiles, commands.reading.foldersAreRuns,
                commands.reading.chooseEncoding, commands.reading.framesAreDisplayed});
    addSection(menu, {files.save, files.saveAs, files.saveAsPts});
    addSection(menu, {commands.output.exportImages, commands.article.exportAll, commands.output.report,
                      commands.output.print});
    menu.addAction(files.close);
    menu.addAction("&Quit", QKeySequence("Ctrl+Q"), qApp, &QApplication::closeAllWindows)
        ->setMenuRole(QAction::QuitRole);
}

void addEditMenu(QMenuBar& bar, const Commands& commands) {
    ResultCommands& results = commands.results;
    const OutputCommands& output = commands.output;
    QMenu& menu = addExplainedMenu(bar, "&Edit");
    addSection(menu, {results.undo, results.redo});
    addSection(menu, QList<QAction*>{output.copy, output.copySentence} + output.copyAs);
    addSection(menu, {commands.files.paste, commands.files.pasteRuns, output.selectAll});
    menu.addActions({commands.article.add, results.retitle, commands.runs.editAll});
    addExplainedMenu(menu, "Se&lected runs").addActions(commands.runs.actions());
    menu.addSeparator();
    menu.addActions({commands.view.makeSet, results.renameTest, results.correct, results.annotate,
                     results.direction->menuAction(), results.lowRule->menuAction(), results.remove,
                     results.matchVersions});
    QObject::connect(&menu, &QMenu::aboutToShow, &results, &ResultCommands::updateMatchVersions);
}

void addViewMenu(QMenuBar& bar, const Commands& commands) {
    ViewCommands& view = commands.view;
    QMenu& menu = addExplainedMenu(bar, "&View");
    addSection(menu, view.tabs);
    view.addOptionMenus(menu);
    addSection(menu, {view.clearFilters, view.resetView});
    addSection(menu, {view.enlarge, view.samples, view.runAgain, view.notes, view.logs});
    menu.addActions({view.goToRuns, view.sidePanel, commands.article.houseStyle->menuAction()});
    ViewCommands::addThemeMenu(menu);
}

void addHelpMenu(QMenuBar& bar, const Document& document) {
    QWidget* window = bar.window();
    QMenu& menu = addExplainedMenu(bar, "&Help");
    menu.addAction("How &verdicts work", QKeySequence("F1"), window,
                   [&document, window] { showVerdictHelp(document.view(), window); });
    menu.addAction("&Glossary", window, [window] { showGlossary(window); });
    menu.addAction("&Keyboard shortcuts", window, [&bar, window] { showShortcuts(bar, window); });
    menu.addSeparator();
    menu.addAction("&About Benchloupe", window, [window] { showAbout(window); })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace

void fillMenuBar(QMenuBar& bar, const Commands& commands) {
    addFileMenu(bar, commands);
    addEditMenu(bar, commands);
    addViewMenu(bar, commands);
    addHelpMenu(bar, commands.options.document());
}

} // namespace benchloupe
