#include "models/document/edit.h"

#include "models/combining/merging.h"
#include "models/combining/other_runs.h"
#include "models/combining/retest.h"
#include "models/combining/run_naming.h"
#include "models/combining/test_renaming.h"
#include "models/formats/native/benchloupe_writer.h"
#include "models/results/edits.h"
#include "models/results/frames.h"

namespace benchloupe {
namespace {

/// The saved names of the values of Edit::Kind and of Direction, in the same order.
const QStringList editKindWords = {"none",       "retitle",       "changeRuns",    "orderRuns",
                                   "removeRuns", "poolRuns",      "addRuns",       "replaceRun",
                                   "takeNoise",  "changeResults", "removeResults", "renameTest",
                                   "defineLows", "matchVersions", "trimFrames",    "correctValue"};
const QStringList betterWords = {"none", "higher", "lower", "neither"};

/// The runs and results of one set that an edit's keys refer to, and counts of those that were not found.
struct EditTargets {
    EditTargets(const ResultSet& set, const Edit& edit) {
        const RunFinder finder(edit.runs.isEmpty() ? RunDirectory() : directoryOf(set));
        QHash<QString, RunId> idOfName;
        std::ranges::for_each(set.runs, [&](const Run& run) { idOfName.insert(run.name, run.id); });
        for (qsizetype at = 0; at < edit.runs.size(); ++at) {
            // If a reload split the run into several, a removal applies to them all. Other edits lose their
            // target.
            QStringList names = finder.namesWith(edit.runs[at]);
            names = names.size() == 1 || edit.kind == Edit::Kind::RemoveRuns ? names : QStringList();
            lostRuns += names.isEmpty() && edit.kind != Edit::Kind::OrderRuns ? 1 : 0;
            for (const QString& name : std::as_const(names)) {
                runs.append(idOfName[name]);
                placeOfRun.insert(runs.last(), at);
            }
        }
        QSet<QString> wanted(edit.results.begin(), edit.results.end());
        const auto keys = wanted.isEmpty() ? IndexedList<ResultPosition, QString>() : resultKeys(set);
        for (const ResultPosition position : keys.indexes()) {
            if (wanted.remove(keys[position])) {
                results.append(set.results[position].id);
            }
        }
        lostResults = wanted.size();
    }

    QList<RunId> runs;
    QHash<RunId, qsizetype> placeOfRun; ///< Each run's index in Edit::runs.
    QList<ResultId> results;
    qsizetype lostRuns = 0;
    qsizetype lostResults = 0;
    qsizetype lostCaptures = 0;
};

void changeRun(Run& run, const QVariantMap& change) {
    if (const QString name = change["name"].toString().trimmed(); !name.isEmpty() && name != run.name) {
        for (Property& factor : run.factors) {
            factor.value = factor.value == run.name ? name : factor.value;
        }
        run.name = name;
        run.isNamedByPath = false;
    }
    run.colour = change.value("colour", run.colour).toString();
    run.cost = change["clearsPrice"].toBool() ? std::nullopt : run.cost;
    if (change.contains("factors")) {
        run.factors.clear();
        for (const QVariant& pair : change["factors"].toList()) {
            addProperty(run.factors, pair.toStringList().value(0), pair.toStringList().value(1));
        }
    }
}

ResultSet withRunsChanged(ResultSet set, const EditTargets& targets, const QVariantList& changes) {
    QSet<QString> taken;
    // Renamed runs claim their names first. Another run that has such a name after a reload gets a number.
    for (const bool isRenamed : {true, false}) {
        for (Run& run : set.runs) {
            if (const QVariantMap change = changes.value(targets.placeOfRun.value(run.id, -1)).toMap();
                change.contains("name") == isRenamed) {
                changeRun(run, change);
                run.name = takeFreeName(run.name, taken);
            }
        }
    }
    return set;
}

ResultSet withResultsChanged(ResultSet set, const QList<ResultId>& results, const QVariantMap& change) {
    if (const qsizetype better = betterWords.indexOf(change["better"].toString()); better >= 0) {
        set = withDirection(std::move(set), results, Direction(better));
    }
    if (const qsizetype role = roleWords.indexOf(change["role"].toString()); role >= 0) {
        set = withRole(std::move(set), results, MetricRole(role));
    }
    for (const ResultId result : change.contains("annotation") ? results : QList<ResultId>()) {
        set.results[set.positionOf(result)].annotation = change["annotation"].toString().trimmed();
    }
    return set;
}

ResultSet withStretchesTrimmed(ResultSet set, EditTargets& targets, const QVariantList& stretches) {
    for (const RunId run : targets.results.isEmpty() ? QList<RunId>() : targets.runs) {
        for (const QVariant& entry : stretches.value(targets.placeOfRun[run]).toList()) {
            const QVariantMap saved = entry.toMap();
            const FrameStretch stretch{saved["capture"].toString(), saved["first"].toInt(),
                                       saved["count"].toInt()};
            targets.lostCaptures += trimFrames(set, targets.results.first(), run, stretch) ? 0 : 1;
        }
    }
    return set;
}

ResultSet editedSet(ResultSet set, const Edit& edit, EditTargets& targets) {
    const QVariantMap& values = edit.values;
    const ResultSet data = edit.data ? *edit.data : ResultSet();
    switch (edit.kind) {
    case Edit::Kind::None:
        break;
    case Edit::Kind::Retitle:
        set.title = values.value("title", set.title).toString();
        set.description = values.value("description", set.description).toString();
        break;
    case Edit::Kind::ChangeRuns:
        return withRunsChanged(std::move(set), targets, values["runs"].toList());
    case Edit::Kind::OrderRuns:
        // Append all runs, so that those new since the edit come last. withRuns() ignores duplicates.
        std::ranges::transform(std::as_const(set.runs), std::back_inserter(targets.runs), &Run::id);
        return withRuns(std::move(set), targets.runs);
    case Edit::Kind::RemoveRuns:
        return withRunsForgotten(set, targets.runs);
    case Edit::Kind::PoolRuns:
        return withRunsPooled(std::move(set), targets.runs);
    case Edit::Kind::AddRuns:
        return withRunsAdded(set, data);
    case Edit::Kind::ReplaceRun:
        return targets.runs.isEmpty() || data.runs.size() != 1
                   ? set
                   : withRunReplaced(set, targets.runs.first(), data, values["keepsEarlier"].toBool());
    case Edit::Kind::TakeNoise:
        return withNoiseFrom(std::move(set), data);
    case Edit::Kind::ChangeResults:
        return withResultsChanged(std::move(set), targets.results, values);
    case Edit::Kind::RemoveResults:
        return withoutResults(std::move(set), targets.results);
    case Edit::Kind::RenameTest:
        return withTestRenamed(std::move(set), values["from"].toString(), values["to"].toString());
    case Edit::Kind::DefineLows:
        return withLowRule(std::move(set),
                           LowRule(std::max<qsizetype>(lowRuleWords.indexOf(values["rule"].toString()), 0)));
    case Edit::Kind::MatchVersions:
        return withVersionsMatched(std::move(set));
    case Edit::Kind::TrimFrames:
        return withStretchesTrimmed(std::move(set), targets, values["stretches"].toList());
    case Edit::Kind::CorrectValue:
        if (const std::optional<Measured> value = parseMeasured(values["value"].toString());
            value && targets.results.size() == 1 && targets.runs.size() == 1) {
            // After a reload the result may be in seconds where it was in milliseconds.
            const QString unit = set.results[set.positionOf(targets.results.first())].metric.unit;
            const Measurement typed = convertedMeasurement(
                {*value}, Unit::of(values.value("unit", unit).toString()), Unit::of(unit));
            return withValueCorrected(std::move(set), targets.results.first(), targets.runs.first(),
                                      typed.outcome);
        }
        break;
    }
    return set;
}

} // namespace

Edit Edit::of(const View& view, const QList<RunId>& ids) const {
    Edit edit = *this;
    for (const RunId id : view.sourcesOf(ids)) {
        edit.runs.append(view.source->runs.value(view.source->positionOf(id)).keys);
    }
    return edit;
}

Edit Edit::of(const View& view, const QList<ResultId>& ids) const {
    Edit edit = *this;
    const QList<ResultId> sources = view.sourcesOf(ids);
    const QSet<ResultId> wanted(sources.begin(), sources.end());
    const auto keys = resultKeys(*view.source);
    for (const ResultPosition position : keys.indexes()) {
        if (wanted.contains(view.source->results[position].id)) {
            edit.results.append(keys[position]);
        }
    }
    return edit;
}

QVariantMap Edit::savedForm(const QDir& folder) const {
    QVariantMap saved{{"kind", editKindWords[int(kind)]},
                      {"text", text},
                      {"values", values},
                      {"runs", QVariantList(runs.begin(), runs.end())},
                      {"results", results}};
    if (readsFiles()) {
        saved["source"] = source->savedForm(folder);
    } else if (data) {
        saved["data"] = QString::fromUtf8(toBenchloupe({*data}));
    }
    return saved;
}

Edit Edit::fromSaved(const QVariantMap& saved, const QDir& folder) {
    const qsizetype kind = editKindWords.indexOf(saved["kind"].toString());
    if (kind < 0) {
        throw FileError({}, "It has an edit of the unknown kind " + quoted(saved["kind"].toString()) + '.');
    }
    Edit edit{.text = saved["text"].toString(),
              .kind = Kind(kind),
              .values = saved["values"].toMap(),
              .results = saved["results"].toStringList()};
    std::ranges::transform(saved["runs"].toList(), std::back_inserter(edit.runs), &QVariant::toStringList);
    if (saved.contains("source")) {
        edit.source = SourceBatch::fromSaved(saved["source"].toMap(), folder);
    } else if (saved.contains("data")) {
        edit.data =
            std::make_shared<const ResultSet>(loadBytes(saved["data"].toString().toUtf8(), edit.text).set);
    }
    return edit;
}

Edit editOfRuns(const QString& text, const View& view, const QList<RunId>& runs, const QVariantMap& change) {
    Edit edit = Edit{text, Edit::Kind::ChangeRuns}.of(view, runs);
    edit.values["runs"] = QVariantList(edit.runs.size(), change);
    return edit;
}

Edit editOfDirection(const View& view, const QList<ResultId>& results, Direction direction) {
    return Edit{"Set direction", Edit::Kind::ChangeResults, {{"better", betterWords[int(direction)]}}}.of(
        view, results);
}

std::optional<Edit> editOfValue(const View& view, RowIndex row, RunIndex run, const QString& typed) {
    const ResultSet& source = *view.source;
    const QList<ResultId> results = view.sourcesOf(QList{view.result(row).id});
    // When an option's values are compared, a shown run has no source run, so search them all.
    const QList<RunId> own = view.sourcesOf(QList{view.runs[run].id});
    const QList<RunId> runs = own.isEmpty() ? listOf(source.runs, &Run::id) : own;
    QList<std::pair<ResultId, RunId>> found;
    for (const ResultId result : results) {
        for (const RunId one : runs) {
            if (source.results[source.positionOf(result)].measurements[source.positionOf(one)].outcome ==
                view.measurement(row, run).outcome) {
                found.append({result, one});
            }
        }
    }
    if (found.size() != 1) {
        return std::nullopt;
    }
    return Edit{.text = "Correct value",
                .kind = Edit::Kind::CorrectValue,
                .values = {{"value", typed}, {"unit", view.result(row).metric.unit}},
                .runs = {source.runs[source.positionOf(found[0].second)].keys},
                .results = {resultKeys(source)[source.positionOf(found[0].first)]}};
}

Edit editOfFrames(const View& view, ResultId frames, const QList<RunId>& runs, Interval seconds) {
    const Measurements& measurements = view.set->results[view.set->positionOf(frames)].measurements;
    QVariantList ofRuns;
    for (const RunId run : runs) {
        const Series* series = measurements[view.set->positionOf(run)].series();
        QVariantList stretches;
        for (const FrameStretch& stretch : framesWithin(series != nullptr ? *series : Series(), seconds)) {
            stretches.append(QVariantMap{
                {"capture", stretch.capture}, {"first", stretch.first}, {"count", stretch.count}});
        }
        ofRuns.append(QVariant(stretches));
    }
    return Edit{"Trim frames", Edit::Kind::TrimFrames, {{"stretches", ofRuns}}}
        .of(view, runs)
        .of(view, QList{frames});
}

EditOutcome withEdit(const ResultSet& set, const Edit& edit) {
    EditTargets targets(set, edit);
    try {
        const ResultSet edited = editedSet(set, edit, targets);
        if (edited.runs.isEmpty() || edited.results.isEmpty()) {
            return {set, "At least one run and one result must stay."};
        }
        const QString lost = targets.lostRuns > 0       ? counted(targets.lostRuns, "run")
                             : targets.lostResults > 0  ? counted(targets.lostResults, "result")
                             : targets.lostCaptures > 0 ? counted(targets.lostCaptures, "capture")
                                                        : QString();
        return {edited, lost.isEmpty() ? lost : "The files no longer have " + lost + " that it was about."};
    } catch (const FileError& error) {
        return {set, error.message()};
    }
}

} // namespace benchloupe
