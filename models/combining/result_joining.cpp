#include "models/combining/result_joining.h"

#include "models/units/unit.h"
#include "models/units/unit_meaning.h"

namespace benchloupe {

void ResultJoiner::join(Result& whole, const Result& part, qsizetype firstRun) {
    const Unit from = Unit::of(part.metric.unit);
    Unit to = Unit::of(whole.metric.unit);
    if (from.text.isEmpty() != to.text.isEmpty()) {
        whole.metric.unit += from.text;
        to = from;
        m_unitless.append(whole.label());
    } else if (!from.equals(to)) {
        m_conversions.append(from.text + " to " + to.text);
    }
    for (const RunPosition run : part.measurements.runs()) {
        whole.measurements.set(RunPosition(firstRun + run),
                               convertedMeasurement(part.measurements[run], from, to));
    }
    joinDirection(whole, part);
    whole.metric.role = whole.metric.role ? whole.metric.role : part.metric.role;
    whole.otherRuns = whole.otherRuns.isEmpty() ? part.otherRuns : whole.otherRuns;
    if (!whole.annotation.contains(part.annotation)) {
        whole.annotation += (whole.annotation.isEmpty() ? "" : "\n") + part.annotation;
    }
}

void ResultJoiner::joinDirection(Result& whole, const Result& part) {
    Metric& kept = whole.metric;
    const Metric& other = part.metric;
    const bool conflicts = kept.hasDirection() && other.hasDirection() && kept.direction != other.direction;
    if (kept.direction == Direction::Unstated ||
        (other.hasDirection() &&
         (!kept.hasDirection() || (kept.isDirectionInferred && !other.isDirectionInferred)))) {
        kept.direction = other.direction;
        kept.isDirectionInferred = other.isDirectionInferred;
    }
    if (conflicts) {
        m_conflicts.append(whole.label() + " as " + directionWords(kept.direction));
    }
}

QList<Note> ResultJoiner::notes() const {
    QList<Note> notes;
    const auto tell = [&](const QString& opening, QStringList items) {
        items.removeDuplicates();
        noteSubjects(notes, NoteKind::Combined, opening, items);
    };
    tell("The files use different units, so values were converted from", m_conversions);
    tell("The files disagree on which way is better. Benchloupe treats", m_conflicts);
    tell("One file gives no unit, and was taken to use that of another for", m_unitless);
    return notes;
}

ResultSet withResultsJoined(ResultSet set, const QHash<ResultId, ResultId>& successors) {
    set.results.removeIf([&](const Result& result) { return successors.contains(result.id); });
    const auto follow = [&](std::optional<ResultId>& id) {
        id = id ? std::optional(successors.value(*id, *id)) : id;
    };
    std::ranges::for_each(set.results, follow, &Result::parent);
    std::ranges::for_each(set.logs, follow, &Log::result);
    return set;
}

} // namespace benchloupe
