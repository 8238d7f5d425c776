#include "models/combining/file_parts.h"

#include "models/combining/run_pooling.h"
#include "models/results/repeats.h"
#include "models/results/result_set_builder.h"
#include "models/units/unit.h"

#include <QSet>

namespace benchloupe {

namespace {

QList<RunPosition> addRuns(const ResultSet& part, ResultSetBuilder& builder) {
    return listOf(part.runs, [&](Run run) {
        const bool isNew = !builder.hasRun(run.name);
        const RunPosition position = builder.run(run.name);
        run.id = builder.runAt(position).id;
        isNew ? void(builder.runAt(position) = run) : absorb(builder.runAt(position), run);
        return position;
    });
}

} // namespace

LoadedFile joinedParts(const QList<LoadedFile>& parts) {
    if (parts.size() == 1) {
        return parts.first();
    }
    QString folder = parts.first().path;
    for (const LoadedFile& part : parts) {
        while (!folder.isEmpty() && !(part.path + '/').startsWith(folder + '/')) {
            folder = folder.section('/', 0, -2);
        }
    }
    ResultSetBuilder builder(folder.section('/', -1));
    builder.set() = parts.first().set;
    builder.set().runs.clear();
    builder.set().results.clear();
    builder.set().logs.clear();
    builder.set().notes.clear();
    QHash<QString, ResultPosition> positions;
    std::map<std::pair<ResultPosition, RunPosition>, QList<Measurement>> repeats;
    for (const LoadedFile& part : parts) {
        builder.set().notes += part.set.notes;
        if (part.set.title != builder.set().title) {
            builder.set().title = builder.set().description = builder.set().referenceId = {};
        }
        const QList<RunPosition> runs = addRuns(part.set, builder);
        QHash<ResultId, ResultId> ids;
        QHash<QString, int> namesakes;
        for (const Result& result : part.set.results) {
            // Identical results within one file are numbered, so that they are not joined with each other.
            QString key = identityInAnyUnit(result);
            key += QString::number(namesakes[key]++);
            if (!positions.contains(key)) {
                Result bare = result;
                bare.measurements = {};
                bare.parent = result.parent ? std::optional(ids.value(*result.parent)) : std::nullopt;
                positions.insert(key, builder.appendResult(bare));
            }
            const ResultPosition position = positions.value(key);
            const Result& whole = builder.resultAt(position);
            ids.insert(result.id, whole.id);
            for (const RunPosition run : result.measurements.runs()) {
                repeats[{position, runs[run]}].append(convertedMeasurement(
                    result.measurements[run], Unit::of(result.metric.unit), Unit::of(whole.metric.unit)));
            }
        }
        for (Log log : part.set.logs) {
            log.run = builder.runAt(runs.value(part.set.positionOf(log.run), runs.first())).id;
            log.result = log.result ? std::optional(ids.value(*log.result)) : std::nullopt;
            builder.set().logs.append(log);
        }
    }
    for (const auto& [place, measurements] : repeats) {
        builder.add(place.first, place.second,
                    measurements.size() == 1 ? measurements.first() : poolRepeats(measurements).measurement);
    }
    std::ranges::for_each(builder.set().runs, [](Run& run) { run.keys.removeDuplicates(); });
    return {folder, std::move(builder.set())};
}

void showPackagesOfNamesakes(const QList<ResultSet*>& sets, const QString& word) {
    QHash<QString, QSet<QString>> packagesOfLabel;
    for (const ResultSet* set : sets) {
        for (const Result& result : set->results) {
            if (!result.name.isEmpty() && result.identifier.isEmpty() && !result.arguments.isEmpty()) {
                packagesOfLabel[result.label()].insert(result.arguments);
            }
        }
    }
    packagesOfLabel.removeIf([](const auto& packages) { return packages.value().size() < 2; });
    for (ResultSet* set : packagesOfLabel.isEmpty() ? QList<ResultSet*>() : sets) {
        for (Result& result : set->results) {
            if (packagesOfLabel.contains(result.label()) && !result.arguments.isEmpty()) {
                result.options = result.options.with({word, result.arguments});
            }
        }
    }
}

} // namespace benchloupe
