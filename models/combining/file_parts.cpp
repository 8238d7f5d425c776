#include "models/combining/file_parts.h"

#include "models/results/repeats.h"
#include "models/results/result_set_builder.h"

namespace benchloupe {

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
    builder.set().title = parts.first().set.title;
    std::map<std::pair<ResultPosition, RunPosition>, QList<Measurement>> repeats;

    for (const LoadedFile& part : parts) {
        builder.set().notes += part.set.notes;
        QList<RunPosition> runs;
        for (Run run : part.set.runs) {
            const bool isNew = !builder.hasRun(run.name);
            runs.append(builder.run(run.name));
            run.id = builder.runAt(runs.last()).id;
            if (isNew) {
                builder.runAt(runs.last()) = run;
            } else if (QStringList& keys = builder.runAt(runs.last()).keys; keys != run.keys) {
                keys += run.keys;
            }
        }
        QHash<ResultId, ResultId> ids;
        for (const Result& result : part.set.results) {
            Result bare = result;
            bare.measurements = {};
            bare.parent = result.parent ? std::optional(ids.value(*result.parent)) : std::nullopt;
            const ResultPosition position = builder.result(bare);
            ids.insert(result.id, builder.resultAt(position).id);
            for (const RunPosition run : result.measurements.runs()) {
                repeats[{position, runs[run]}].append(result.measurements[run]);
            }
        }
    }
    for (const auto& [place, measurements] : repeats) {
        builder.add(place.first, place.second,
                    measurements.size() == 1 ? measurements.first() : poolRepeats(measurements).measurement);
    }
    return {folder, std::move(builder.set())};
}

} // namespace benchloupe
