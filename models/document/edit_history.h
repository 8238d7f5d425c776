#pragma once

#include "models/analysis/options/view_options.h"
#include "models/files/source_files.h"
#include "models/formats/loader.h"

#include <QVariantMap>

#include <functional>
#include <memory>

namespace benchloupe {

using OptionChange = std::function<void(ViewOptions&)>;
/// It may be called on another thread, and again after a reload, so it holds all that it needs by value. It
/// may throw FileError.
using SetChange = std::function<ResultSet(ResultSet)>;

/// Files that were read together.
struct SourceBatch {
    QStringList paths;        ///< As they were given, but absolute.
    LoadSettings settings;    ///< Kept, so that reloading reads them in the same way.
    bool isRepeatable = true; ///< False for what came from the clipboard or a pipe.
    SourceFiles files;        ///< What the paths stood for when they were read.
    QList<tables::TableFile> tables;
    QList<FoundFile> found;

    void takeAccountOf(const FileContents& contents) {
        files = contents.sources;
        tables = contents.tables;
        found = contents.found;
    }

    bool operator==(const SourceBatch& other) const { return paths == other.paths && files == other.files; }
};
/// What was opened, then what was added to it.
using Sources = QList<SourceBatch>;

struct Edit {
    QString text;
    SetChange change;
    std::optional<SourceBatch> added;
    qsizetype addedSize = 0;
    /// For what was typed into the options, such as prices.
    OptionChange redoOptions;
    OptionChange undoOptions;
    bool isKept = false; ///< It is a step of undo even if it leaves the set as it is.
    QString typedField;  ///< Edits of one field in a row are one step of undo.
    std::optional<std::pair<QVariantMap, QVariantMap>> exportSettings; ///< Before and after.
};

/// A set as it was read, and the edits since. Only the sets near the present one are kept, as one may be as
/// large as the file. The others are worked out again.
class EditHistory {
public:
    using Set = std::shared_ptr<const ResultSet>;

    explicit EditHistory(Set read = {}, const Sources& sources = {});

    const Set& set() const { return m_sets[m_done]; }
    Sources sources() const;
    qsizetype done() const { return m_done; }
    qsizetype keptSets() const;

    /// Drops what was undone.
    void add(Edit edit, Set edited);
    void goTo(qsizetype done);
    /// From now on the present set is what reading this one source gives.
    void markSaved(const SourceBatch& own);

    struct Replay {
        Set read;
        QList<Edit> edits;
        bool differs = false;
    };
    /// What the sources now hold, one set for each, with the unsaved edits to make again.
    Replay replayOn(const QList<ResultSet>& reread, const Sources& sources) const;
    /// For sources that were written again with the same results.
    void restamp(const Sources& sources);

private:
    Set setAfter(qsizetype count) const;
    void forgetDistantSets();

    QList<Edit> m_edits;
    QList<Set>
        m_sets; ///< Before each edit, and after the last. The first and the present one are always there.
    SourceBatch m_opened;
    bool m_hasSource = false;
    qsizetype m_done = 0;
    qsizetype m_saved = 0; ///< How many edits the opened source already has.
};

} // namespace benchloupe
