#pragma once

#include "models/analysis/view/view.h"
#include "models/document/background_job.h"
#include "models/document/edit_history.h"
#include "models/document/next_view.h"
#include "models/formats/io/file_contents.h"
#include "models/formats/loader.h"

#include <QUndoStack>

namespace benchloupe {

/// Whether work on all of it belongs on another thread.
bool isLarge(const View& view);
/// Drops a view that is no longer shown, without making the window wait.
void letGoOf(View view);

/// The open comparison: its result set, how it is looked at, and the history of its edits. DocumentLoader
/// fills it from files.
///
/// A change of a small comparison is in the view when the call returns. That of a large one is worked out on
/// another thread, and the old view stays until it is ready.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// The reference stays valid; what it refers to changes between viewAboutToChange() and viewChanged().
    const View& view() const { return m_view; }
    const ResultSet& set() const { return *m_view.set; }
    bool isOpen() const { return !set().runs.isEmpty(); }
    /// True while viewChanged() tells of another comparison, just before opened().
    bool isOpening() const { return m_isOpening; }
    /// The result set's title, or else its file's name.
    QString title() const;
    /// Blocks until the view has caught up with every change.
    void settle();

    /// As last asked for, which the view may not show yet.
    const ViewOptions& options() const { return m_options; }
    /// A new arrangement or look is a step of undo. Changes in a row that name the same field are one.
    void setOptions(const ViewOptions& options, const QString& typedField = {});
    void changeOptions(const OptionChange& change);
    const QVariantMap& exportSettings() const { return m_exportSettings; }
    void setExportSettings(const QVariantMap& settings);
    /// The same as a step of undo.
    void editExportSettings(const QString& text, const QVariantMap& settings);

    /// These replace everything at once.
    void open(Opening opening);
    void setContents(FileContents contents);
    void close();

    /// One step of undo, named as in "Undo Rename run". Options follow a run that the edit renames.
    void edit(const QString& text, const SetChange& change);
    /// The same, for what was typed into the options.
    void editWithOptions(const QString& text, const SetChange& change, const OptionChange& redo,
                         const OptionChange& undo);
    void addRuns(const ResultSet& added, const SourceBatch& batch);
    /// One step of undo too, so that typed prices are never dropped without a question.
    void setPrices(const QMap<QString, double>& prices, bool areHourly);
    /// Takes the new content of each source, keeps the view, and makes the unsaved edits again.
    void reload(const QList<ResultSet>& reread, const Sources& sources);
    QUndoStack* undoStack() { return &m_undo; }

    const Sources& sources() const { return m_sources; }
    QStringList sourcePaths() const;
    /// The flags with which each table was read, by its path, also from before the comparison was saved.
    QVariantMap readings() const;
    /// What no export may overwrite: every file that was read since opening, and the document's own.
    SourceFiles protectedFiles() const;
    void protect(const SourceFiles& files) { m_everRead.add(files); }
    /// The .benchloupe file that Save writes, or nothing.
    const QString& savePath() const { return m_savePath; }
    /// Work that writes the document as it is now, and fails for a source file. A .benchloupe file takes
    /// data, edits, view options and export settings, and becomes the document's own. An .xml file is only a
    /// copy.
    BackgroundJob::Work savingTo(const QString& path, const std::function<void()>& afterwards);
    /// Another window or program has written the document's own file since it was read or saved here.
    bool wasSavedElsewhere() const;
    /// Everything that saving would write.
    FileContents contents() const;
    /// For a recovery copy that was opened: no file of the user's holds it.
    void markUnsaved() { m_undo.resetClean(); }

    /// There are edits, or changes to the view of a .benchloupe file, that are not saved.
    bool isModified() const { return m_isModified; }
    bool hasUnsavedEdits() const { return !m_undo.isClean() || !m_pendingEdits.isEmpty(); }

signals:
    /// These two surround every change of view(): options, edits, reloading, opening and closing.
    void viewAboutToChange();
    void viewChanged();
    /// After viewChanged(), when the view is of another comparison, or of none: ids mean other things now.
    void opened();
    void runsAdded();
    void editFailed(const QString& message);
    void exportSettingsChanged();
    void sourcesChanged();
    void saved();
    void modifiedChanged(bool isModified);

private:
    class UndoStep;

    void refresh();
    void takeRefreshed(const QList<std::shared_ptr<const ResultSet>>& edited, View view);
    void followSources();
    void markSaved(const QString& path, const View& view, const QVariantMap& exportSettings);
    void show(View next);
    void updateModified();

    EditHistory m_history; ///< Without the pending edits. The view may still be of an earlier set.
    QList<Edit> m_pendingEdits;
    Sources m_sources;
    ViewOptions m_options;
    bool m_isReloaded = false; ///< Runs that have other names now were not renamed by the user.
    View m_view;
    QVariantMap m_exportSettings;
    QUndoStack m_undo;
    SourceFiles m_everRead; ///< They stay protected after saving or undoing has changed the sources.
    QString m_savePath;
    ViewOptions m_savedOptions;
    QVariantMap m_savedExportSettings;
    QVariantMap m_savedReadings;
    bool m_isModified = false;
    bool m_isOpening = false;
    BackgroundJob m_analysis;
};

} // namespace benchloupe
