#pragma once

#include "models/document/document.h"
#include "models/document/document_loader.h"

#include <QMainWindow>

class QSplitter;
class QStackedWidget;

namespace benchloupe {

struct Commands;
class Recovery;
class ResultPages;
class SidePanel;

/// Puts the document, the commands, the bars, the side panel and the tabs together.
class MainWindow : public QMainWindow {
public:
    /// A document whose files are already being read. It is made before the window, so that reading overlaps
    /// with setting the style and building the widgets.
    struct Reading {
        explicit Reading(const QStringList& paths, const OptionChange& overrides = {},
                         const LoadSettings& settings = {});

        std::unique_ptr<Document> document;
        std::unique_ptr<DocumentLoader> loader;
    };

    explicit MainWindow(Reading reading);
    /// Opens the files. With none, the window shows the start page.
    explicit MainWindow(const QStringList& paths = {}) : MainWindow(Reading(paths)) {}
    ~MainWindow() override;

    /// Offers to restore, one at a time, the recovery copies left by sessions that ended with unsaved work.
    void offerRecovery(QStringList copies);

    Recovery& recovery() { return *m_recovery; }
    Document& document() { return *m_document; }
    DocumentLoader& loader() { return *m_loader; }
    ResultPages& pages() { return *m_pages; }

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addBars();
    void addWorkArea();

    void restoreLayout();
    void fitPanel();
    void showResultsOrStartPage();
    void updateTitle();

    Document* m_document;
    DocumentLoader* m_loader;
    Recovery* m_recovery;
    ResultPages* m_pages;
    std::unique_ptr<const Commands> m_commands;
    QStackedWidget* m_stack;
    QSplitter* m_workArea;
    SidePanel* m_panel = nullptr;
    QToolBar* m_toolBar = nullptr;

    QWidget* m_startPage = nullptr; ///< Made when it is first needed.
    /// The user has answered the question about unsaved work, so the next close does not ask again.
    bool m_mayDiscardChanges = false;
};

} // namespace benchloupe
