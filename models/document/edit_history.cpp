#include "models/document/edit_history.h"

#include "models/combining/merging.h"
#include "models/files/file_error.h"
#include "models/results/identities.h"

#include <algorithm>

namespace benchloupe {
namespace {

/// An edit that cannot be made to the reloaded results leaves them as they are.
SetChange tolerant(SetChange change) {
    return [change = std::move(change)](ResultSet set) {
        try {
            ResultSet changed = change(set);
            return changed.runs.isEmpty() || changed.results.isEmpty() ? set : changed;
        } catch (const FileError&) {
            return set;
        }
    };
}

} // namespace

EditHistory::EditHistory(Set read, const Sources& sources)
    : m_sets{std::move(read)}, m_opened(sources.value(0)), m_hasSource(!sources.isEmpty()) {}

Sources EditHistory::sources() const {
    Sources sources = m_hasSource ? Sources{m_opened} : Sources();
    for (qsizetype at = m_saved; at < m_done; ++at) {
        if (m_edits[at].added) {
            sources.append(*m_edits[at].added);
        }
    }
    return sources;
}

qsizetype EditHistory::keptSets() const {
    return m_sets.size() - m_sets.count(nullptr);
}

void EditHistory::add(Edit edit, Set edited) {
    m_edits.resize(m_done);
    m_sets.resize(m_done + 1);
    m_saved = std::min(m_saved, m_done);
    m_edits.append(std::move(edit));
    m_sets.append(std::move(edited));
    ++m_done;
    forgetDistantSets();
}

void EditHistory::goTo(qsizetype done) {
    m_sets[done] = setAfter(done);
    m_done = done;
    forgetDistantSets();
}

void EditHistory::markSaved(const SourceBatch& own) {
    m_opened = own;
    m_hasSource = true;
    m_saved = m_done;
}

EditHistory::Set EditHistory::setAfter(qsizetype count) const {
    qsizetype known = count;
    while (!m_sets[known]) {
        --known;
    }
    Set set = m_sets[known];
    for (; known < count; ++known) {
        set = std::make_shared<const ResultSet>(m_edits[known].change(*set));
    }
    return set;
}

void EditHistory::forgetDistantSets() {
    constexpr qsizetype reach = 3;
    for (qsizetype at = 1; at < m_sets.size(); ++at) {
        if (std::abs(at - m_done) > reach) {
            m_sets[at].reset();
        }
    }
}

EditHistory::Replay EditHistory::replayOn(const QList<ResultSet>& reread, const Sources& sources) const {
    const Set before = setAfter(m_saved);
    Identities ofRead(*before);
    QList<Identities> afterAdding;
    for (qsizetype at = m_saved; at < m_done; ++at) {
        if (m_edits[at].added) {
            ofRead.keepClearOf(afterAdding.emplace_back(*setAfter(at + 1)));
        }
    }
    Replay replay{std::make_shared<const ResultSet>(ofRead.appliedTo(reread.first()))};
    replay.differs = *replay.read != *before || !afterAdding.isEmpty();
    qsizetype batch = 0;
    for (qsizetype at = m_saved; at < m_done; ++at) {
        Edit& edit = replay.edits.emplace_back(m_edits[at]);
        if (edit.added) {
            Identities identities = afterAdding[batch++];
            identities.keepClearOf(ofRead);
            edit.added = sources[batch];
            edit.change = tolerant([identities, added = reread[batch]](const ResultSet& open) {
                return identities.appliedTo(withRunsAdded(open, added));
            });
        } else if (!edit.isKept) {
            edit.change = tolerant(edit.change);
        }
        edit.isKept = true;
    }
    return replay;
}

void EditHistory::restamp(const Sources& sources) {
    m_opened = sources.first();
}

} // namespace benchloupe
