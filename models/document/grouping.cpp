#include "models/document/grouping.h"

#include "models/analysis/view/view.h"
#include "models/results/keys.h"
#include "models/text/phrases.h"

#include <algorithm>

namespace benchloupe {
namespace {

QList<Note> notesOnGrouping(const ResultSet& set) {
    return gatheredNotes(
        itemsWhere(set.notes, [](const Note& note) { return note.kind == NoteKind::Grouped; }));
}

} // namespace

FolderGrouping groupingOf(const ResultSet& set, const Sources& sources) {
    QStringList files;
    qsizetype folders = 0;
    for (const SourceBatch& batch : sources) {
        files += listOf(itemsWhere(batch.found, &FoundFile::isOpened), &FoundFile::name);
        folders += batch.found.size() > 1 ? batch.paths.size() : 0;
    }
    const QList<Note> notes = notesOnGrouping(set);
    FolderGrouping grouping{folders > 0 && std::ranges::all_of(sources, &SourceBatch::isRepeatable),
                            !notes.isEmpty()};
    if (grouping.areRuns) {
        grouping.sentence = notes.last().sentence();
        // Check only the first and last file: this runs for every view, and a folder may hold thousands.
        const bool areDated = !datesIn(files.mid(0, 1) + files.mid(files.size() - 1), DateOrder::DayFirst)
                                   .contains(Timestamp());
        grouping.other = areDated ? Folders::AsHistory : Folders::AsFiles;
        grouping.otherWay = areDated ? "Read them as one history" : "Make each file a run";
    } else if (folders > 1 &&
               (sources.size() > 1 ? sources.first().settings.folders != Folders::AsRuns
                                   : sources.first().settings.folders >= Folders::AsFiles) &&
               set.runs.size() == files.size()) {
        grouping.sentence = "Each file of these folders is a run.";
        grouping.otherWay = "Make each folder one run";
    }
    return grouping;
}

QString tableReadingSentence(const Sources& sources) {
    QStringList sentences;
    for (const SourceBatch& batch : sources) {
        sentences +=
            listOf(batch.tables, [](const tables::TableFile& table) { return table.summary.sentence; });
    }
    sentences.removeAll(QString());
    if (sentences.size() < 2) {
        return sentences.value(0);
    }
    return distinctCount(sentences) == 1
               ? "In each of " + counted(sentences.size(), "file") + ": " + sentences.first()
               : counted(sentences.size(), "file") + " hold tables, which were read in different ways.";
}

LoadSettings settingsToJoin(const View& view, const Sources& sources) {
    if (sources.isEmpty() || (!view.arranged->hasOwnRuns && sources.first().settings.pattern.isEmpty() &&
                              notesOnGrouping(*view.source).isEmpty())) {
        return {};
    }
    const SourceBatch& first = sources.first();
    return {.folders = notesOnGrouping(*view.source).isEmpty() ? Folders::AsFiles : Folders::AsRuns,
            .contextPaths = first.paths,
            .pattern = first.settings.pattern,
            .tablesByFile = first.settings.tablesByFile,
            .frames = first.settings.frames,
            .recipes = first.settings.recipes,
            .picks = first.settings.picks,
            .encodingByFile = first.settings.encodingByFile};
}

QString whyNotArranged(const View& view, const ResultSet& added) {
    const RunFinder finder(directoryOf(*view.source));
    const QSet<RunId> shown = view.shownSourceRuns();
    QStringList absent;
    for (const Run& run : view.arranged->hasOwnRuns ? added.runs : IndexedList<RunPosition, Run>()) {
        for (const QString& name : finder.namesWith(run.keys)) {
            absent += shown.contains(view.source->runs[view.source->positionOfRun(name)].id)
                          ? QStringList()
                          : QStringList{quoted(name)};
        }
    }
    if (!absent.isEmpty()) {
        return "The added " + listed(absent) +
               " cannot join this arrangement, as nothing says which of the compared values " +
               (absent.size() == 1 ? "it has" : "they have") + ". Edit > Edit runs takes them.";
    }
    if (!view.arranged->problem.isEmpty()) {
        return "The added runs do not fit the arrangement. " + view.arranged->problem;
    }
    const QStringList names = finder.namesWith(added.runs.value(0).keys);
    const RunPosition own = view.source->positionOfRun(names.value(0));
    const bool sharesAny = std::ranges::any_of(view.source->results, [&](const Result& result) {
        return !result.measurements[own].isMissing() &&
               result.measurements.runs().first() < view.source->runs.size() - added.runs.size();
    });
    return sharesAny || view.arranged->hasOwnRuns
               ? QString()
               : "The added " + quoted(names.value(0)) +
                     " has no result in common with the other runs, so it is not compared.";
}

} // namespace benchloupe
