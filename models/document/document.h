#pragma once

#include "models/document/background_job.h"
#include "models/document/opening.h"

namespace benchloupe {

/// Whether work on all of it belongs on another thread.
bool isLarge(const View& view);
/// Drops a view that is no longer shown, without making the window wait.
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
    /// True while viewChanged() tells of another comparison, just before opened().
    bool isOpening() const { return m_isOpening; }
    /// The result set's title, or else its file's name.
    QString title() const;
    /// Whether the view has caught up with every change. settle() blocks until it has.
    bool isSettled() const { return !m_analysis.isRunning(); }
    void settle();
    const DocumentState& state() const { return m_state; }

    /// As last asked for, which the view may not show yet. They name runs as the view does.
    const ViewOptions& options() const { return m_state.settings.view.options; }
    /// A new arrangement or look is a step of undo. Changes in a row that name the same field are one.
    void setOptions(const ViewOptions& wanted, const QString& typedField = {});
    void changeOptions(const OptionChange& change);
    const QVariantMap& exportSettings() const { return m_state.settings.exports; }
    /// It is no step of undo.
    void setExportSettings(const QVariantMap& settings, const OptionChange& change = {});

    /// These replace everything at once.
    void open(Opening opening);
    void setContents(FileContents contents) { open(openingOf(std::move(contents))); }
    void close() { setContents({}); }

    /// Each of these is one step of undo, with the change of the options if there is one.
    void edit(Edit edit, const OptionChange& change = {});
    void editExportSettings(const QString& text, const QVariantMap& settings, const OptionChange& change = {},
                            const QString& typedField = {});
    const EditList& edits() const { return m_state.edits; }
    void undo();
    void redo();

    Sources sources() const { return edits().sources(); }
    QStringList sourcePaths() const;
    /// Takes what each source now holds, keeps the view, and makes the edits again.
    void reload(const Sources& sources, const QList<EditList::Set>& sets);
    /// What no export may overwrite: every file that was read since opening, and the document's own.
    SourceFiles protectedFiles() const;
    void protect(const SourceFiles& files) { m_state.everRead.add(files); }

    /// The .benchloupe file that Save writes, or nothing.
    const QString& savePath() const { return m_state.file.path; }
    /// Work that writes the document as it is now, and fails for a source file. A .benchloupe file takes all
    /// of it, and becomes the document's own. An .xml file is only a copy. The work fails too if the file is
    /// no longer as it was at this call, when the user agreed to replace it.
    BackgroundJob::Work savingTo(const QString& path, const std::function<void()>& afterwards);
    /// Another window or program has written the document's own file since it was read or saved here.
    bool wasSavedElsewhere() const;
    /// Takes the whole of that version, and makes the unsaved changes to it. Returns false, and does nothing,
    /// if they are not a list of edits since the last save, as after undoing a saved edit.
    bool takeSavedVersion(const Opening& theirs);

    /// There are edits, or changes to the view of a .benchloupe file, that are not saved.
    bool isModified() const { return m_isModified; }

signals:
    /// These two surround every change of view(): options, edits, reloading, opening and closing.
    void viewAboutToChange();
    void viewChanged();
    /// After viewChanged(), when the view is of another comparison, or of none: ids mean other things now.
    void opened();
    void runsAdded();
    /// After viewChanged(), when the view shows what the files now hold.
    void reloaded();
    /// What can be undone or redone is another edit now.
    void editsChanged();
    /// The edit that the user has just asked for could not be made, and is dropped.
    void editFailed(const QString& message);
    /// Earlier edits no longer apply, as their targets are gone. They stay in the list, for if those return.
    void editsLost(const QStringList& problems);
    void exportSettingsChanged();
    void sourcesChanged();
    void saved();
    void modifiedChanged(bool isModified);

private:
    void record(Edit edit, const Settings& after);
    /// Tells of whatever has changed, and starts on the next view.
    void refresh();
    void announceChanges();
    void takeRefreshed(const EditList& list, const TiedOptions& options, View view);
    void show(View next);
    int lastSerial() const { return edits().toUndo() == nullptr ? 0 : edits().toUndo()->serial; }

    DocumentState m_state;
    View m_view;
    int m_serials = 0;
    int m_newEdit = 0; ///< The serial of an edit that the user has made and not yet seen.
    /// What the document's own file holds: the serial of its last edit (-1 if none is known), and its
    /// settings.
    int m_savedSerial = 0;
    Settings m_savedSettings;
    bool m_isReread = false;   ///< Files were read again, and the view does not show that yet.
    bool m_hasNewData = false; ///< They gave other results than the document's own file has.
    /// As last announced.
    Sources m_sources;
    QVariantMap m_exportSettings;
    QStringList m_problems;
    bool m_isModified = false;
    bool m_isOpening = false;
    BackgroundJob m_analysis;
};

} // namespace benchloupe
