#pragma once

#include "models/document/document_loader.h"

class QAction;
class QMenu;
class QMimeData;
class QWidget;

namespace benchloupe {

/// Opening, adding, pasting, reloading and saving, with the questions that go with them.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, DocumentLoader& loader, QWidget* window);

    QAction* newWindow = nullptr; ///< It is left to the window.
    QAction* open = nullptr;
    QAction* openFolder = nullptr;
    QAction* openRepeats = nullptr;
    QAction* addRuns = nullptr;
    QAction* addFolder = nullptr;
    QAction* takeNoise = nullptr;
    QAction* paste = nullptr;
    QAction* pasteRuns = nullptr;
    QAction* reload = nullptr;
    QAction* save = nullptr;
    QAction* saveAs = nullptr;
    QAction* saveAsPts = nullptr;
    QAction* close = nullptr;

    /// These two fill the menu each time that it opens.
    void provideRecentFiles(QMenu& menu);
    void provideExamples(QMenu& menu);

    /// Whether it holds local files, or text that is no mere link.
    static bool canTake(const QMimeData& data);
    /// Opens what was pasted or dropped, or adds it to the open comparison.
    void take(const QMimeData& data, bool isAddition);

    /// Goes on at once if there is no unsaved work, and otherwise once it is saved or given up.
    void afterUnsavedWork(const std::function<void()>& proceed);

signals:
    void statusMessage(const QString& message);
    void recentFilesCleared();

private:
    void makeOpeningActions();
    void makeSavingActions();
    void updateActions();
    void pasteClipboard(bool isAddition);
    void saveThen(const std::function<void()>& proceed);
    void saveAsThen(const std::function<void()>& proceed);
    void askToSaveAsPts();
    /// Reports the outcome, and goes on only after success.
    void saveTo(const QString& path, const std::function<void()>& proceed);

    Document& m_document;
    DocumentLoader& m_loader;
    QWidget* m_window;
    BackgroundJob m_saving;
};

} // namespace benchloupe
