#pragma once

#include "ui/actions/command_group.h"

class QMenu;
class QMimeData;

namespace benchloupe {

/// Opening, adding, pasting, reloading and saving, with the questions that go with them.
class FileCommands : public CommandGroup {
    Q_OBJECT

public:
    explicit FileCommands(const CommandTargets& targets);

    QAction* newWindow = nullptr; ///< MainWindow connects this action.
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

    /// These two functions refill the menu each time it opens.
    void provideRecentFiles(QMenu& menu);
    void provideExamples(QMenu& menu);

    /// Whether pasted or dropped data can be opened: local files, or text without URLs.
    static bool canTake(const QMimeData& data);
    /// Opens what was pasted or dropped, or adds it to the open comparison.
    void take(const QMimeData& data, bool isAddition);

    /// Calls `proceed` at once if nothing is unsaved. Otherwise asks the user, and calls it after a save or
    /// "Don't save".
    void afterUnsavedWork(const std::function<void()>& proceed);

signals:
    void recentFilesCleared();

private:
    void makeOpeningActions();
    void makeSavingActions();
    void updateActions();
    void pasteClipboard(bool isAddition);
    void saveThen(const std::function<void()>& proceed);
    void saveAsThen(const std::function<void()>& proceed);
    void askToSaveAsPts();
    /// Saves in the background and reports the outcome. Calls `proceed` only on success.
    void saveTo(const QString& path, const std::function<void()>& proceed);

    BackgroundJob m_saving;
};

} // namespace benchloupe
