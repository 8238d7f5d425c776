#include "models/results/result_set_builder.h"

#include "models/combining/result_matching.h"
#include "models/files/file_error.h"
#include "models/results/limits.h"
#include "models/results/repeats.h"
#include "models/text/phrases.h"
#include "models/units/units.h"

namespace benchloupe {

ResultSetBuilder::ResultSetBuilder(QString file) : m_file(std::move(file)) {}

int ResultSetBuilder::run(const QString& name) {
    if (const auto known = m_runs.constFind(name); known != m_runs.constEnd()) {
        return *known;
    }
    const int position = int(m_set.runs.size());
    m_set.runs.append({.id = RunId(position), .name = name});
    m_runs.insert(name, position);
    checkLimits();
    return position;
}

int ResultSetBuilder::result(Result result) {
    const int known = m_results.value(result.title + resultIdentity(result), -1);
    return known >= 0 ? known : appendResult(std::move(result));
}

int ResultSetBuilder::appendResult(Result result) {
    const int position = int(m_set.results.size());
    result.id = ResultId(position);
    m_results.insert(result.title + resultIdentity(result), position);
    m_set.results.append(std::move(result));
    checkLimits();
    return position;
}

void ResultSetBuilder::add(int result, int run, Measurement measurement, int line) {
    QList<Measurement>& measurements = m_set.results[result].measurements;
    if (measurements.size() <= run) {
        measurements.reserve(m_set.runs.size());
        measurements.resize(m_set.runs.size());
    }
    if (measurements[run].isMissing()) {
        measurements[run] = std::move(measurement);
    } else if (!measurement.isMissing()) {
        Repeats& repeats = m_repeats[{result, run}];
        repeats.later.append(std::move(measurement));
        repeats.line = repeats.line > 0 ? repeats.line : line;
    }
}

void ResultSetBuilder::note(const QString& text, int line) {
    m_set.notes.append({text, m_file, line});
}

ResultSet ResultSetBuilder::finish() {
    for (Result& result : m_set.results) {
        result.measurements.resize(m_set.runs.size());
    }
    poolRepeats();
    inferDirections();
    return std::move(m_set);
}

void ResultSetBuilder::checkLimits() const {
    const auto refuse = [&](qint64 limit, const QString& what) {
        throw FileError(m_file,
                        "It has more than " + counted(limit, what) + ", which is Benchloupe's limit.");
    };
    if (m_set.runs.size() > limits::runs) {
        refuse(limits::runs, "run");
    }
    if (m_set.results.size() > limits::results) {
        refuse(limits::results, "result");
    }
    if (m_set.runs.size() * m_set.results.size() > limits::measurements) {
        refuse(limits::measurements, "measurement");
    }
}

void ResultSetBuilder::poolRepeats() {
    for (auto& [place, repeats] : m_repeats) {
        Result& result = m_set.results[place.first];
        Measurement& measurement = result.measurements[place.second];
        repeats.later.prepend(measurement);
        Pooled pooled = poolEntries(repeats.later);
        measurement = std::move(pooled.measurement);
        note(quoted(m_set.runs.at(place.second).name) + " has " + QString::number(repeats.later.size()) +
                 " entries in " + result.label() + ": " + pooled.explanation + ".",
             repeats.line);
    }
}

void ResultSetBuilder::inferDirections() {
    QStringList inferred;
    QHash<QString, Direction> directionOfUnit;
    for (Result& result : m_set.results) {
        if (result.direction != Direction::None || result.kind != ResultKind::Bar) {
            continue;
        }
        if (!directionOfUnit.contains(result.unit)) {
            const Direction direction = inferDirection(result.unit);
            directionOfUnit.insert(result.unit, direction);
            if (direction != Direction::None) {
                inferred.append(result.unit + " (" + directionWords(direction) + ")");
            }
        }
        result.direction = directionOfUnit.value(result.unit);
        result.directionInferred = result.direction != Direction::None;
    }
    if (!inferred.isEmpty()) {
        note("The file does not say which way is better, so the direction was inferred from the unit: " +
             listed(inferred, 12) + ".");
    }
}

QString resultIdentity(const Result& result) {
    const QString test = result.identifier.isEmpty() ? result.title : profileWithoutPatch(result.identifier);
    return test + ',' + result.arguments.trimmed() + ',' + result.description.trimmed() + ',' +
           result.version.trimmed() + ',' + result.unit.trimmed();
}

} // namespace benchloupe
