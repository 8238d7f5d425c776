#pragma once

#include "models/document/background_job.h"
#include "models/document/opening.h"

namespace benchloupe {

/// Whether the view is so large that work on all of its results should run on another thread.
bool isLarge(const View& view);
/// Destroys a view that is no longer shown. A large one is freed on another thread, so the window does not
/// wait.
void letGoOf(View view);

/// The open comparison: its sources, its edits, and how it is looked at. DocumentLoader fills it from files.
///
/// Every change is part of the document when the call returns. For a small comparison it is in the view by
/// then too. The view of a large one is worked out on another thread, and the old view stays until it is
/// ready.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    /// The reference stays valid; what it refers to changes between viewAboutToChange() and viewChanged().
    const View& view() const { return m_view; }
    const ResultSet& set() const { return *m_view.set; }
    bool isOpen() const { return !set().runs.isEmpty(); }
    /// True during the viewChanged() signal that precedes opened().
    bool isOpening() const { return m_isOpening; }
    /// The result set's title, or else its file's name.
    QString title() const;
    /// Whether the view has caught up with every change. settle() blocks until it has.
    bool isSettled() const { return !m_analysis.isRunning(); }
    void settle();
    const DocumentState& state() const { return m_state; }

    /// The latest options, which the view may not reflect yet. They use the run names of the present view.
    const ViewOptions& options() const { return m_state.settings.view.options; }
    /// Sets the options. Only a change of the arrangement or of the charts' look is an undo step. Consecutive
    /// changes with the same `typedField`, the name of a text box, are one step, so one undo takes back a
    /// whole typed title.
    void setOptions(const ViewOptions& wanted, const QString& typedField = {});
    void changeOptions(const OptionChange& change);
    const QVariantMap& exportSettings() const { return m_state.settings.exports; }
    /// Changes the export settings without an undo step.
    void setExportSettings(const QVariantMap& settings, const OptionChange& change = {});

    /// These three replace the whole document, including its undo history.
    void open(Opening opening);
    void setContents(FileContents contents) { open(openingOf(std::move(contents))); }
    void close() { setContents({}); }

    /// Each of these two is one undo step, which includes the optional change to the options.
    void edit(Edit edit, const OptionChange& change = {});
    void editExportSettings(const QString& text, const QVariantMap& settings, const OptionChange& change = {},
                            const QString& typedField = {});
    const EditList& edits() const { return m_state.edits; }
    void undo();
    void redo();

    Sources sources() const { return edits().sources(); }
    QStringList sourcePaths() const;
    /// Replaces the data of each source with the newly read `sets`, keeps the options, and reapplies the
    /// edits.
    void reload(const Sources& sources, const QList<EditList::Set>& sets);
    /// What no export may overwrite: every file that was read since opening, and the document's own.
    SourceFiles protectedFiles() const;
    void protect(const SourceFiles& files) { m_state.everRead.add(files); }

    /// The .benchloupe file that Save writes, or nothing.
    const QString& savePath() const { return m_state.file.path; }
    /// Returns a job that saves the document as it is at this call. A .benchloupe file holds everything and
    /// becomes savePath(); an .xml file is only a copy. The job fails if `path` is a source file, or if the
    /// file changes after this call, since the user agreed to replace only the version that was there.
    BackgroundJob::Work savingTo(const QString& path, const std::function<void()>& afterwards);
    /// Whether another window or program has written savePath() since this document read or saved it.
    bool wasSavedElsewhere() const;
    /// Adopts the version that another window saved, and reapplies this document's unsaved changes on top.
    /// Returns false, and does nothing, if the last saved edit is no longer in effect, as after undoing it.
    bool takeSavedVersion(const Opening& theirs);

    /// There are edits, or changes to the view of a .benchloupe file, that are not saved.
    bool isModified() const { return m_isModified; }

signals:
    /// These two surround every change of view(): options, edits, reloading, opening and closing.
    void viewAboutToChange();
    void viewChanged();
    /// Follows viewChanged() when another comparison was opened, or this one closed. Earlier ids are invalid.
    void opened();
    void runsAdded();
    /// Follows viewChanged() when the view shows reloaded files.
    void reloaded();
    /// The edit to undo or redo may have changed.
    void editsChanged();
    /// The edit that the user has just asked for could not be made, and is dropped.
    void editFailed(const QString& message);
    /// Some earlier edits no longer apply, as their targets are gone. They are kept in case the targets
    /// return.
    void editsLost(const QStringList& problems);
    void exportSettingsChanged();
    void sourcesChanged();
    void saved();
    void modifiedChanged(bool isModified);

private:
    void record(Edit edit, const Settings& after);
    /// Starts deriving the next view, and emits the signals for whatever else has changed.
    void refresh();
    void announceChanges();
    void takeRefreshed(const EditList& list, const TiedOptions& options, View view);
    void show(View next);
    int lastSerial() const { return edits().toUndo() == nullptr ? 0 : edits().toUndo()->serial; }

    DocumentState m_state;
    View m_view;
    int m_serials = 0;
    int m_newEdit = 0; ///< The serial of a new edit that the view does not show yet, or 0.
    /// The state of the saved file: the serial of its last edit (-1 after a recovery), and its settings.
    int m_savedSerial = 0;
    Settings m_savedSettings;
    bool m_isReread = false;   ///< Files were read again, and the view does not show that yet.
    bool m_hasNewData = false; ///< A reload gave results that differ from those in the saved file.
    /// The values as last signalled, for detecting changes.
    Sources m_sources;
    QVariantMap m_exportSettings;
    QStringList m_problems;
    bool m_isModified = false;
    bool m_isOpening = false;
    BackgroundJob m_analysis;
};

} // namespace benchloupe
