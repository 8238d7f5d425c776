#pragma once

#include "models/document/edit.h"

namespace benchloupe {

/// The sources of a comparison and every edit since, in order. Undo moves the current position in this list.
/// A reload reapplies the edits to the sources' new contents. A saved file holds a copy of the list.
///
/// Changing the list is cheap. workOut() applies the edits, and can run on a copy on another thread.
class EditList {
public:
    using Set = std::shared_ptr<const ResultSet>;

    EditList() = default;
    /// `set` is the contents of `opened` with the `earlier` edits already applied. Those edits cannot be
    /// undone.
    EditList(Set set, std::optional<SourceBatch> opened, const QList<Edit>& earlier = {});

    /// Appends an edit, and discards the edits that could have been redone.
    void add(const Edit& edit);
    /// Removes the latest edit that is in effect, and any undone edits after it.
    void removeLast() { m_steps.resize(m_done--); }
    /// The edit that undo() or redo() would affect, or null.
    const Edit* toUndo() const { return m_done > m_earlier ? &m_steps[m_done].edit : nullptr; }
    const Edit* toRedo() const { return m_done + 1 < m_steps.size() ? &m_steps[m_done + 1].edit : nullptr; }
    void undo() { --m_done; }
    void redo() { ++m_done; }
    /// The edits in effect, which leaves out those that were undone.
    QList<Edit> edits() const { return listOf(m_steps.mid(1, m_done), &Step::edit); }

    const std::optional<SourceBatch>& opened() const { return m_steps.first().edit.source; }
    Sources sources() const;
    /// The unedited sets, as last read, of the sources that can be reloaded.
    QList<Set> setsOfFiles() const;
    /// Stores the new contents of each of sources(). A set is null for a source that was not reread.
    void takeReread(const Sources& sources, const QList<Set>& sets);
    /// Makes workOut() give runs and results the ids that they have in `other`.
    void keepIdsOf(const EditList& other);

    /// Applies the edits in effect, starting from the nearest cached set, and returns the outcome.
    Set workOut();
    /// After workOut(): why the last edit was not wholly made, and whether it changed the set.
    const QString& lastProblem() const { return m_steps[m_done].problem; }
    bool lastChangedSet() const { return m_steps[m_done].set != m_steps[m_done - 1].set; }
    /// After workOut(): a sentence for each edit in effect that could not be fully applied.
    QStringList problems() const;
    /// The size of workOut()'s input, in runs × results.
    qsizetype cellCount() const;
    qsizetype keptSets() const;

private:
    struct Step {
        Edit edit;
        Set set; ///< The cached set after the edit, or null. Few are kept, as each may be large.
        QString problem;
    };

    /// Step 0 is not a real edit: its `source` is the opened files, and its `data` is their contents.
    QList<Step> m_steps{1};
    qsizetype m_done = 0;
    qsizetype m_earlier = 0;
    qsizetype m_base = 0; ///< The step whose set is always cached. It is 0 once the sources have been read.
    KnownIds m_ids;
    QList<Set> m_setsWithIds; ///< Sets whose ids the next workOut() adds to m_ids.
};

} // namespace benchloupe
