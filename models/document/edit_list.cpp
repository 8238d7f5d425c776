#include "models/document/edit_list.h"

namespace benchloupe {

EditList::EditList(Set set, std::optional<SourceBatch> opened, const QList<Edit>& earlier) {
    const bool isAsRead = opened && opened->files != SourceFiles();
    m_steps.first().edit.source = std::move(opened);
    std::ranges::for_each(earlier, [this](const Edit& edit) { add(edit); });
    m_earlier = m_base = m_done;
    m_steps.first().edit.data = isAsRead ? set : nullptr;
    m_steps.last().set = std::move(set);
}

void EditList::add(const Edit& edit) {
    m_steps.resize(++m_done);
    m_steps.append({edit});
}

Sources EditList::sources() const {
    Sources sources;
    for (qsizetype at = 0; at <= m_done; ++at) {
        if (m_steps[at].edit.source) {
            sources.append(*m_steps[at].edit.source);
        }
    }
    return sources;
}

QList<EditList::Set> EditList::setsOfFiles() const {
    QList<Set> sets;
    for (const Step& step : m_steps.first(m_done + 1)) {
        if (step.edit.readsFiles() && step.edit.data) {
            sets.append(step.edit.data);
        }
    }
    return sets;
}

void EditList::takeReread(const Sources& sources, const QList<Set>& sets) {
    const EditList before = *this;
    qsizetype firstChanged = m_steps.size();
    for (qsizetype at = 0, batch = 0; at <= m_done; ++at) {
        Edit& edit = m_steps[at].edit;
        if (edit.source) {
            edit.source = sources[batch];
            if (const Set& set = sets[batch++]; set && (!edit.data || *edit.data != *set)) {
                edit.data = set;
                firstChanged = std::min(firstChanged, at);
            }
        }
    }
    if (firstChanged == m_steps.size()) {
        return;
    }
    keepIdsOf(before);
    std::for_each(m_steps.begin() + firstChanged, m_steps.end(), [](Step& step) { step.set.reset(); });
    m_base = firstChanged == 0 ? 0 : m_base;
}

void EditList::keepIdsOf(const EditList& other) {
    m_ids = other.m_ids;
    m_setsWithIds =
        other.m_setsWithIds + QList{other.m_steps[other.m_base].set, other.m_steps[other.m_done].set};
    m_setsWithIds.removeAll(nullptr);
}

EditList::Set EditList::workOut() {
    const bool isReread = !m_setsWithIds.isEmpty();
    for (const Set& set : std::exchange(m_setsWithIds, {})) {
        m_ids.learn(*set);
    }
    if (Step& base = m_steps[m_base]; isReread) {
        base.set = std::make_shared<const ResultSet>(m_ids.appliedTo(base.set ? *base.set : *base.edit.data));
        m_ids.learn(*base.set);
    }
    qsizetype known = m_done;
    while (!m_steps[known].set) {
        --known;
    }
    for (; known < m_done; ++known) {
        const Set before = m_steps[known].set;
        Step& step = m_steps[known + 1];
        EditOutcome outcome =
            step.edit.kind == Edit::Kind::None ? EditOutcome{*before} : withEdit(*before, step.edit);
        step.problem = outcome.problem;
        step.set = outcome.set == *before ? before
                                          : std::make_shared<const ResultSet>(
                                                step.edit.data ? m_ids.appliedTo(outcome.set) : outcome.set);
    }
    constexpr qsizetype keptOnEachSide = 3;
    for (qsizetype at = m_base + 1; at < m_steps.size(); ++at) {
        if (std::abs(at - m_done) > keptOnEachSide) {
            m_steps[at].set.reset();
        }
    }
    return m_steps[m_done].set;
}

QStringList EditList::problems() const {
    QStringList sentences;
    for (const Step& step : m_steps.mid(1, m_done)) {
        if (!step.problem.isEmpty()) {
            sentences.append(step.edit.text + ": " + step.problem);
        }
    }
    return sentences;
}

qsizetype EditList::cellCount() const {
    qsizetype cells = 0;
    for (qsizetype at = m_base; at <= m_done; ++at) {
        const Set& set = at == m_base && m_steps[at].set ? m_steps[at].set : m_steps[at].edit.data;
        cells += set ? set->runs.size() * set->results.size() : 0;
    }
    return cells;
}

qsizetype EditList::keptSets() const {
    return std::ranges::count_if(m_steps, [](const Step& step) { return step.set != nullptr; });
}

} // namespace benchloupe
