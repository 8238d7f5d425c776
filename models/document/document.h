#pragma once

#include "models/analysis/view/view.h"
#include "models/document/background_job.h"
#include "models/formats/loader.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace benchloupe {

using OptionChange = std::function<void(ViewOptions&)>;

/// Files that were read together.
struct SourceBatch {
    QStringList paths;                        ///< Absolute.
    bool pool = false;                        ///< They are repeats of the same runs.
    bool isRepeatable = true;                 ///< False for what came from the clipboard or a pipe.
    std::shared_ptr<const Adjustment> adjust; ///< Kept, so that reloading makes the same corrections.
    bool operator==(const SourceBatch&) const = default;
};
/// What was opened, then what was added to it.
using Sources = QList<SourceBatch>;

/// A reading with its first view worked out, which takes long enough to be done on another thread.
struct Opening {
    View view;
    QVariantMap exportSettings;
    Sources sources;
    bool isPartial = false;
};
/// The overrides are applied over the reading's saved options.
Opening openingOf(Reading reading, const Sources& sources = {}, const OptionChange& overrides = {});

/// The open comparison: its result set, how it is looked at, and the history of its edits.
/// DocumentLoader fills it from files.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// The reference stays valid; what it refers to changes between viewAboutToChange() and viewChanged().
    const View& view() const { return m_view; }
    const ResultSet& set() const { return *m_view.set; }
    bool isOpen() const { return !set().runs.isEmpty(); }
    /// The result set's title, or else its file's name.
    QString title() const;

    const ViewOptions& options() const { return m_view.options; }
    void setOptions(const ViewOptions& options);
    void changeOptions(const OptionChange& change);

    const QVariantMap& exportSettings() const { return m_exportSettings; }
    void setExportSettings(const QVariantMap& settings);

    /// These replace everything at once.
    void open(Opening opening);
    void setReading(Reading reading, const Sources& sources = {}, const OptionChange& overrides = {});
    void close();

    /// One step of undo, named as in "Undo Rename Run". Options follow a run that the edit renames.
    void edit(const QString& text, ResultSet edited);
    /// As edit(), for a set that comes from other files than before.
    void edit(const QString& text, ResultSet edited, const Sources& sources);
    /// Takes the sources' new content and keeps the view. Unsaved edits stay within reach of Undo.
    void reload(ResultSet reloaded);
    QUndoStack* undoStack() { return &m_undo; }

    const Sources& sources() const { return m_sources; }
    QStringList sourcePaths() const;
    /// The .benchloupe file that Save writes, or nothing.
    const QString& savePath() const { return m_savePath; }

    /// Work that writes the document as it is now, and fails for a source file. A .benchloupe file takes
    /// data, edits, view options and export settings, and becomes the document's own. An .xml file is only a
    /// copy.
    BackgroundJob::Work savingTo(const QString& path, const std::function<void()>& afterwards);

    /// There are edits, or changes to the view of a .benchloupe file, that are not saved.
    bool isModified() const { return m_isModified; }
    bool hasUnsavedEdits() const { return !m_undo.isClean(); }

signals:
    /// These two surround every change of view(): options, edits, reloading, opening and closing.
    void viewAboutToChange();
    void viewChanged();
    /// After viewChanged(), when the view is of another comparison, or of none: ids mean other things now.
    void opened();
    void exportSettingsChanged();
    void sourcesChanged();
    void saved();
    void modifiedChanged(bool isModified);

private:
    class Edit;
    struct Snapshot {
        std::shared_ptr<const ResultSet> set;
        Sources sources;
        int saves = 0; ///< A later save makes the saved file the source of every snapshot.
    };

    void markSaved(const QString& path, const View& view, const QVariantMap& exportSettings);
    void restore(const Snapshot& snapshot);
    void show(View next);
    void setSources(const Sources& sources);
    void updateModified();

    View m_view;
    QVariantMap m_exportSettings;
    QUndoStack m_undo;
    Sources m_sources;
    QStringList m_everRead; ///< They stay protected after saving or undoing has changed the sources.
    QString m_savePath;
    ViewOptions m_savedOptions;
    QVariantMap m_savedExportSettings;
    int m_saves = 0;
    bool m_isModified = false;
};

} // namespace benchloupe
