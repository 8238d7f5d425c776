#pragma once

#include "models/document/edit.h"

namespace benchloupe {

/// The sources of a comparison and every edit since, in order. Undo moves a mark in this list, a reload makes
/// the same edits to what the sources now hold, and a saved file has a copy of it.
///
/// Changing the list is instant. workOut() then finds the set, and a copy can do that on another thread.
class EditList {
public:
    using Set = std::shared_ptr<const ResultSet>;

    EditList() = default;
    /// `set` is what `opened` gave, with the `earlier` edits made. Those cannot be undone.
    EditList(Set set, std::optional<SourceBatch> opened, const QList<Edit>& earlier = {});

    /// Drops what was undone.
    void add(const Edit& edit);
    /// Drops the last edit, which must be done.
    void removeLast();
    /// The edit that undo or redo would be about, or null.
    const Edit* toUndo() const { return m_done > m_earlier ? &m_steps[m_done].edit : nullptr; }
    const Edit* toRedo() const { return m_done + 1 < m_steps.size() ? &m_steps[m_done + 1].edit : nullptr; }
    void undo() { --m_done; }
    void redo() { ++m_done; }
    /// Those that are done.
    QList<Edit> edits() const;

    const std::optional<SourceBatch>& opened() const { return m_steps.first().edit.source; }
    Sources sources() const;
    /// What the sources that can be read again gave when they were last read.
    QList<Set> setsOfFiles() const;
    /// Takes what each of sources() now holds; null for one that was not read again.
    void takeReread(const Sources& sources, const QList<Set>& sets);
    /// Runs and results keep the ids that they have in the other list.
    void keepIdsOf(const EditList& other);

    /// The set after the edits that are done.
    Set workOut();
    /// After workOut(): why the last edit was not wholly made, and whether it changed the set.
    const QString& lastProblem() const { return m_steps[m_done].problem; }
    bool lastChangedSet() const { return m_steps[m_done].set != m_steps[m_done - 1].set; }
    /// After workOut(): a sentence for each edit that is done and could not be made.
    QStringList problems() const;
    /// The runs times results that workOut() has to do with.
    qsizetype cellCount() const;
    qsizetype keptSets() const;

private:
    struct Step {
        Edit edit;
        Set set; ///< After the edit. Only a few are kept, as each may be as large as the file.
        QString problem;
    };

    /// The first is no edit. It has what was opened as its source, and what that gave as its data.
    QList<Step> m_steps{1};
    qsizetype m_done = 0;
    qsizetype m_earlier = 0;
    qsizetype m_base = 0; ///< The step whose set is always kept: the first, once the sources have been read.
    KnownIds m_ids;
    QList<Set> m_setsWithIds; ///< For m_ids to learn from, which is left to workOut().
};

} // namespace benchloupe
