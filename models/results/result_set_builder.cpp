#include "models/results/result_set_builder.h"

#include "models/results/limits.h"
#include "models/results/repeats.h"
#include "models/text/phrases.h"
#include "models/units/unit_meaning.h"

namespace benchloupe {

RunPosition ResultSetBuilder::run(const QString& name) {
    if (const auto known = m_runs.constFind(name); known != m_runs.constEnd()) {
        return *known;
    }
    const RunPosition position(m_set.runs.size());
    m_set.runs.append({.id = RunId(int(position)), .name = name});
    m_runs.insert(name, position);
    limits::checkSize(m_set.runs.size(), m_set.results.size(), m_file, "It has");
    return position;
}

ResultPosition ResultSetBuilder::result(Result result) {
    const ResultPosition known = m_results.value(result.title + resultIdentity(result));
    return known >= 0 ? known : appendResult(std::move(result));
}

ResultPosition ResultSetBuilder::appendResult(Result result) {
    const ResultPosition position(m_set.results.size());
    result.id = ResultId(int(position));
    m_results.insert(result.title + resultIdentity(result), position);
    m_set.results.append(std::move(result));
    limits::checkSize(m_set.runs.size(), m_set.results.size(), m_file, "It has");
    return position;
}

void ResultSetBuilder::add(ResultPosition result, RunPosition run, Measurement measurement, int line) {
    Measurements& measurements = m_set.results[result].measurements;
    if (measurements.runs().isEmpty() && result > 0) {
        // Most results have as many measurements as the one before.
        measurements.reserve(m_set.results.at(result.previous()).measurements.runs().size());
    }
    if (measurements[run].isMissing()) {
        measurements.set(run, std::move(measurement));
    } else if (!measurement.isMissing()) {
        Repeats& repeats = m_repeats[{result, run}];
        repeats.later.append(std::move(measurement));
        repeats.line = repeats.line > 0 ? repeats.line : line;
    }
}

ResultPosition ResultSetBuilder::resultInAnyUnit(const Result& result) {
    const QString key = identityInAnyUnit(result);
    const ResultPosition known = m_resultsInAnyUnit.value(key);
    return known >= 0 ? known : *m_resultsInAnyUnit.insert(key, appendResult(result));
}

void ResultSetBuilder::add(const Result& result, RunPosition run, const Measurement& measurement, int line) {
    const ResultPosition position = resultInAnyUnit(result);
    add(position, run,
        convertedMeasurement(measurement, Unit::of(result.metric.unit),
                             Unit::of(resultAt(position).metric.unit)),
        line);
}

void ResultSetBuilder::unread(const QString& text, int line) {
    constexpr int mostListed = 1000;
    if (++m_unreadCount <= mostListed) {
        m_set.notes.append(unreadNote(text, m_file, line));
    } else if (m_unreadCount == mostListed + 1) {
        note(NoteKind::Unread, "More results could not be read from here on.", line);
    }
}

void ResultSetBuilder::note(NoteKind kind, const QString& sentence, int line) {
    m_set.notes.append({kind, sentence, {}, m_file, line});
}

void ResultSetBuilder::noteAbout(NoteKind kind, const QString& opening, const QString& subject) {
    const auto known = std::ranges::find(m_gathered, opening, &Note::statement);
    (known != m_gathered.end() ? *known : m_gathered.emplace_back(Note{kind, opening, {}, m_file}))
        .subjects.append(subject);
}

ResultSet ResultSetBuilder::finish() {
    for (Note& note : m_gathered) {
        note.subjects.removeDuplicates();
    }
    m_set.notes += m_gathered;
    poolRepeats();
    inferDirections();
    return std::move(m_set);
}

void ResultSetBuilder::poolRepeats() {
    // A log that was appended to holds each result once per execution. An execution is a copy only if none of
    // its figures is new: a p99 of 10 ms may well come up five times.
    QHash<RunPosition, QSet<qsizetype>> newExecutions;
    for (auto& [place, repeats] : m_repeats) {
        repeats.later.prepend(m_set.results[place.first].measurements[place.second]);
        newExecutions[place.second].unite(placesOfNewEntries(repeats.later));
    }
    for (const auto& [place, repeats] : m_repeats) {
        Result& result = m_set.results[place.first];
        Pooled pooled = poolEntries(repeats.later, newExecutions[place.second]);
        result.measurements.set(place.second, std::move(pooled.measurement));
        const QString& run = m_set.runs.at(place.second).name;
        m_set.notes.append({NoteKind::Combined,
                            "A run has " + QString::number(repeats.later.size()) +
                                " entries in one result, and " + pooled.explanation + ':',
                            {(run.isEmpty() ? run : quoted(run) + " in ") + result.label()},
                            m_file,
                            repeats.line});
    }
}

void ResultSetBuilder::inferDirections() {
    QStringList inferred;
    for (Result& result : m_set.results) {
        Metric& metric = result.metric;
        if (metric.direction == Direction::Unstated && result.kind == ResultKind::Bar) {
            const Direction ofName =
                directionOfName(metric.name.isEmpty() ? result.title : metric.name, metric.unit);
            metric.direction = ofName != Direction::Unstated ? ofName : Unit::of(metric.unit).direction;
            metric.isDirectionInferred = metric.hasDirection();
            if (metric.hasDirection()) {
                inferred.append((ofName != Direction::Unstated ? result.title + " in " : QString()) +
                                metric.unit + " (" + directionWords(metric.direction) + ")");
            }
        }
    }
    inferred.removeDuplicates();
    if (!inferred.isEmpty()) {
        note(NoteKind::Assumed,
             "The file does not say which way is better, so the direction was inferred from the unit: " +
                 listed(inferred) + ".");
    }
}

} // namespace benchloupe
