#include "app/commands/check_doubts.h"

#include "models/analysis/history/history.h"
#include "models/analysis/summaries/gate.h"
#include "models/analysis/view/published_view.h"
#include "models/analysis/view/view_tables.h"
#include "models/combining/run_naming.h"
#include "models/files/file_error.h"
#include "models/text/phrases.h"
#include "models/wording/view_words.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace benchloupe {
namespace {

QList<RunOrigin> originsOf(const OpenedFiles& opened, const QList<RunId>& runsOfSource) {
    const QSet<RunId> wanted(runsOfSource.begin(), runsOfSource.end());
    QList<RunOrigin> origins;
    for (const Run& run : opened.contents.set.runs) {
        for (const QString& key : wanted.contains(run.id) ? run.keys : QStringList()) {
            origins += opened.contents.origins.values(key);
        }
    }
    return origins;
}

QList<RunOrigin> originsOf(const OpenedFiles& opened, const View& view, RunIndex run) {
    return originsOf(opened, view.sourcesOf(QList{view.runs[run].id}));
}

/// Whether the names suggest that `later` is the baseline, although it was given after `first`: "main" after
/// "v6.8", or "bench-old" after "bench-new".
bool readsLikeBaselineOf(const QString& later, const QString& first) {
    static const QStringList usual = surestBaselineWords + mainBranchNames;
    static const QRegularExpression between(R"([^\p{L}\d]++)");
    if (usual.contains(later.toLower()) || usual.contains(first.toLower())) {
        return !usual.contains(first.toLower());
    }
    const QStringList own = later.toLower().split(between);
    const QStringList other = first.toLower().split(between);
    const qsizetype at = std::ranges::mismatch(own, other).in1 - own.begin();
    return own.size() == other.size() && own.mid(at + 1) == other.mid(at + 1) &&
           usual.contains(own.value(at)) && !usual.contains(other.value(at));
}

/// Doubts from the loader's notes: unread results, undecodable bytes, and files that have no counterpart in
/// the other folder. Notes about runs that are not `checked`, or about excluded results, are ignored.
/// `countsIfUnread` says whether a file that could not be read at all matters to this check.
QStringList doubtsOfReading(const OpenedFiles& opened, const QList<RunOrigin>& checked,
                            const std::function<bool(const QString& file)>& countsIfUnread) {
    QSet<QString> known;
    std::ranges::for_each(opened.contents.origins,
                          [&](const RunOrigin& origin) { known.insert(origin.file); });
    QSet<std::pair<QString, QString>> places;
    std::ranges::for_each(checked, [&](const RunOrigin& origin) {
        places << std::pair(origin.file, origin.run) << std::pair(origin.file, QString());
    });

    QList<Note> notes = opened.contents.set.notes;
    for (Note& note : notes) {
        if (note.kind == NoteKind::Unread && note.file.isEmpty() && !note.subjects.isEmpty()) {
            note.subjects.removeIf(std::not_fn(countsIfUnread));
            note.kind = note.subjects.isEmpty() ? NoteKind::LeftOut : note.kind;
        }
    }
    notes.removeIf([&](const Note& note) {
        return (known.contains(note.file) && !places.contains({note.file, note.run})) ||
               isExcused(note, termsOf(opened.view.options.exclude));
    });
    if (const auto cut = std::ranges::find(notes, NoteKind::CutShort, &Note::kind);
        cut != notes.end() && opened.contents.isPartial) {
        throw FileError(cut->file, "It is cut short, so what it lacks cannot be checked.");
    }
    QStringList doubts;
    const auto add = [&](NoteKind kind, const QString& sentence,
                         const std::function<QString(const Note&)>& place) {
        if (const auto note = std::ranges::find(notes, kind, &Note::kind); note != notes.end()) {
            doubts.append(sentence.arg(opened.keepsSecret ? QString() : place(*note)));
        }
    };
    const auto fileOf = [](const Note& note) {
        return " (" + (note.file.isEmpty() ? listed(note.subjects) : note.file) +
               (note.line > 0 ? ", line " + QString::number(note.line) : QString()) + ')';
    };
    add(NoteKind::Unread,
        "Something that looks like a result could not be read%1. Mend it, or give its name to --exclude.",
        fileOf);
    add(NoteKind::Undecodable,
        "A file has bytes that did not decode%1, and a result may be lost with them. Add --encoding.",
        fileOf);
    add(NoteKind::Unmatched,
        "Files with the same results have no counterpart in the other folder%1. Name them alike, or add "
        "--pool if they are repeats.",
        fileOf);
    return doubts;
}

/// Detects console output that was cut between two lines, and so still parses. A file with no closing line is
/// in doubt if its last result has too few samples to test, or if it lacks the result that comes next in the
/// `other` run.
QStringList doubtsOfOpenEnds(const OpenedFiles& opened, const View& view, const QList<RunOrigin>& origins,
                             RunPosition run, RunPosition other) {
    QSet<QString> lastResults;
    std::ranges::for_each(origins,
                          [&](const RunOrigin& origin) { lastResults.insert(origin.lastOpenResult); });
    lastResults.remove(QString());
    const View& whole = view.whole();
    const QSet<ResultPosition> shown(whole.rows.begin(), whole.rows.end());
    bool followsEnd = false;
    for (ResultPosition position = 0; !lastResults.isEmpty() && position < whole.set->results.size();
         ++position) {
        const Figure& own = whole.tables->allSamples->at(position, run);
        const Figure& theirs = whole.tables->allSamples->at(position, other);
        if (!theirs.succeeded) {
            continue;
        }
        const bool isLast = lastResults.contains(whole.set->results[position].label());
        const bool isLacking =
            own.isAttempted() ? isLast && own.hasRatio && theirs.isTested && !own.isTested : followsEnd;
        if (isLacking && shown.contains(position)) {
            const QString name = opened.keepsSecret ? QString("A run") : whole.set->runs[run].name;
            return {name + " ends without a closing line before all of " +
                    resultWords(whole, RowIndex(whole.rows.indexOf(position))) +
                    ", so it may be cut short. If that benchmark was removed, leave it out with --exclude."};
        }
        followsEnd = own.isAttempted() ? isLast : followsEnd;
    }
    return {};
}

bool sharesAnyResult(const View& view, RunIndex run) {
    return std::ranges::any_of(view.set->results, [&](const Result& result) {
        return !result.measurements[view.runs[run].position].isMissing() &&
               !result.measurements[view.runs[view.runs[run].baseline].position].isMissing();
    });
}

/// The subfolders of `folder` as suggested arguments, likely baseline first: "results/old results/new". Empty
/// if there are fewer than two.
QString subfolderArguments(const OpenedFiles& opened, const QString& folder) {
    QStringList subfolders;
    for (const RunOrigin& origin : opened.contents.origins) {
        if (origin.file.count('/') > 1) {
            subfolders.append(QDir(folder).filePath(origin.file.section('/', 1, 1)));
        }
    }
    subfolders.removeDuplicates();
    subfolders.sort();
    std::ranges::stable_partition(
        subfolders, [](const QString& path) { return readsLikeBaselineOf(path.section('/', -1), {}); });
    return subfolders.size() > 1 ? shellText(subfolders.mid(0, 6)) : QString();
}

/// Whether `file` is older than `newest`, going by the dates or numbers in their names. It is used for files
/// that could not be read.
bool isOlderFile(const QString& file, const QString& newest) {
    const QList<Timestamp> dates = datesIn({file.section('/', 1), newest.section('/', 1)});
    if (dates[0].moment().isValid() && dates[1].moment().isValid()) {
        return dates[0].moment() < dates[1].moment();
    }
    static const QRegularExpression number(R"(\d++)");
    return QString(file).remove(number) == QString(newest).remove(number) && naturalLess(file, newest);
}

} // namespace

View withFirstArgumentAsBaseline(const OpenedFiles& opened, const QStringList& arguments) {
    const View& view = opened.view;
    if (arguments.size() < 2 || !view.options.baseline.isEmpty() || view.runs.size() < 2) {
        return view;
    }
    QMap<int, QStringList> variants;
    for (const RunIndex run : view.runs.indexes()) {
        const QList<RunOrigin> origins = originsOf(opened, view, run);
        const auto isOfFirst = [&](const RunOrigin& origin) {
            return origin.argument == origins.first().argument;
        };
        // A run drawn from several arguments, as with --compare-by, has no argument position, so the baseline
        // is left as it is.
        if (origins.isEmpty() || !std::ranges::all_of(origins, isOfFirst)) {
            return view;
        }
        variants[origins.first().argument].append(view.runs[run].variant);
    }
    QStringList first = variants.first();
    first.removeDuplicates();
    if (first.size() > 1 && first.contains(view.baselineName()) &&
        view.baselineReason != BaselineReason::First) {
        first = {view.baselineName()};
    }
    if (first.size() > 1) {
        throw FileError(
            arguments[variants.firstKey()],
            "It holds " + counted(first.size(), "run") +
                ", so it is not known which is the baseline. Choose one with --baseline. They are " +
                listed(first) + '.');
    }
    const QStringList labels = fileLabels(arguments);
    for (const auto& [argument, names] : variants.asKeyValueRange()) {
        const auto readsLikeBaseline = [&](const QString& name) {
            return readsLikeBaselineOf(name, first.first());
        };
        if (!names.contains(first.first()) &&
            (std::ranges::any_of(names, readsLikeBaseline) ||
             readsLikeBaselineOf(labels[argument], labels[variants.firstKey()]))) {
            const auto likeliest = std::ranges::find_if(names, readsLikeBaseline);
            const QString& later = likeliest == names.end() ? names.first() : *likeliest;
            throw FileError({}, "It is unclear which is the baseline: " + quoted(first.first()) +
                                    " comes first, but " + quoted(later) +
                                    " has the name of a baseline. Add " + shellText({"--baseline", later}) +
                                    " or " + shellText({"--baseline", first.first()}) + '.');
        }
    }
    if (view.baselineName() == first.first()) {
        return view;
    }
    ViewOptions options = view.options;
    options.baseline = first.first();
    View rebased = publishedView(derive(view.whole().source, options, &view.whole()));
    rebased.baselineReason = BaselineReason::First;
    return rebased;
}

QStringList doubtsOfPairs(const OpenedFiles& opened, const View& view, const QStringList& arguments) {
    QStringList doubts = doubtsOfReading(opened, originsOf(opened, view.whole().shownSourceRuns().values()),
                                         [](const QString&) { return true; });
    const bool hasSeveralFiles = distinctCount(listOf(opened.contents.origins, &RunOrigin::file)) > 1;
    for (const RunIndex run : checkedRuns(view)) {
        const RunIndex baseline = view.runs[run].baseline;
        if (hasSeveralFiles && !sharesAnyResult(view.whole(), run)) {
            const QString subfolders = arguments.size() == 1 && !opened.keepsSecret
                                           ? subfolderArguments(opened, arguments.first())
                                           : QString();
            throw FileError(listed(arguments),
                            quoted(view.runs[run].name) + " has no result in common with the baseline, " +
                                quoted(view.runs[baseline].name) + ". " +
                                (!subfolders.isEmpty()
                                     ? "To make each folder one run, give them as arguments: " + subfolders
                                     : "Give each side as one file or one folder, and name a renamed test "
                                       "with --rename-test."));
        }
        doubts += doubtsOfOpenEnds(opened, view, originsOf(opened, view, run), view.runs[run].position,
                                   view.runs[baseline].position);
    }
    if (const auto alone =
            std::ranges::find_if(view.runs, [](const ViewRun& run) { return run.baseline < 0; });
        alone != view.runs.end() && view.options.comparedRun.isEmpty()) {
        doubts.append(quoted(alone->name) + " has no baseline in its group, so it was not checked. Add one, "
                                            "or leave the run out with --hide-run.");
    }
    doubts.removeDuplicates();
    return doubts;
}
QStringList doubtsOfHistory(const OpenedFiles& opened, const QList<View>& views) {
    QList<RunOrigin> newest;
    QStringList doubts;
    for (const View& view : views) {
        const QList<RunPosition>& runs = view.history->timeline.runs;
        const QList<RunOrigin> origins =
            originsOf(opened, view.sourcesOf(QList{view.set->runs[runs.last()].id}));
        newest += origins;
        doubts +=
            doubtsOfOpenEnds(opened, view, origins, runs.last(), runs.value(runs.size() - 2, runs.last()));
    }
    return doubtsOfReading(opened, newest,
                           [&](const QString& file) {
                               return newest.isEmpty() || !isOlderFile(file, newest.first().file);
                           }) +
           doubts;
}

} // namespace benchloupe
