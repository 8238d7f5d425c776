#include "app/commands/command.h"

#include "models/analysis/explore/plot_data.h"
#include "models/analysis/factors/factors.h"
#include "models/analysis/history/history.h"
#include "models/analysis/options/option_table.h"
#include "models/analysis/options/tied_options.h"
#include "models/analysis/view/factor_offers.h"
#include "models/analysis/view/filters.h"
#include "models/analysis/view/option_availability.h"
#include "models/analysis/view/published_view.h"
#include "models/output/terminal.h"
#include "models/results/metric_roles.h"
#include "models/text/phrases.h"
#include "models/wording/view_words.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace benchloupe {
namespace {

bool lacksEveryDirection(const ResultSet& set) {
    return barCount(set) > 0 && std::ranges::none_of(set.results, &Metric::hasDirection, &Result::metric);
}

/// Reads the files. Folders of repeats stay whole if the arrangement only names factors of the results, as in
/// `check base/ pr/ --group-by connections`.
FileContents loadToArrange(const Invocation& invocation, const LoadSettings& settings) {
    if (invocation.splitsFoldersUnasked && settings.folders == Folders::AsFiles &&
        invocation.files.size() > 1 &&
        std::ranges::any_of(invocation.files, [](const QString& path) { return QFileInfo(path).isDir(); })) {
        ViewOptions typed;
        invocation.overrides(typed);
        LoadSettings whole = settings;
        whole.folders = Folders::Auto;
        FileContents contents = loadFiles(invocation.files, whole);
        const Factors factors(contents.set);
        const auto isOfResults = [&](const QString& name) {
            return factors.named(name) != nullptr && !factors.named(name)->isOfRuns();
        };
        if (std::ranges::all_of(nonEmptyTexts(listOf(typed.kept, keyOfPair) << typed.groupBy << typed.xAxis),
                                isOfResults)) {
            return contents;
        }
    }
    return loadFiles(invocation.files, settings);
}

} // namespace

void Streams::tell(const QString& message) const {
    err.write(("benchloupe: " + terminalText(message) + '\n').toUtf8());
}

void Streams::showProgress(const QString& text) const {
    if (errIsTerminal) {
        err.write("\r\x1b[K" + terminalText(text).toUtf8());
    }
}

OpenedFiles openFiles(const Invocation& invocation, const Streams& streams) {
    if (invocation.files.isEmpty()) {
        throw UsageError{"Give one or more result files, or - for standard input."};
    }
    constexpr int quietMilliseconds = 500;
    QElapsedTimer clock;
    clock.start();
    LoadSettings settings = invocation.loadSettings;
    settings.folders = invocation.wantsHistory && settings.folders != Folders::AsRuns ? Folders::AsHistory
                                                                                      : settings.folders;
    settings.progress = [&](double done) {
        if (clock.elapsed() > quietMilliseconds) {
            streams.showProgress(done < 1 ? QString("Reading: %1%").arg(int(done * 100)) : QString());
        }
        return true;
    };
    OpenedFiles opened{loadToArrange(invocation, settings)};
    ViewOptions options =
        TiedOptions{optionsFromSaved(opened.contents.viewOptions), opened.contents.savedRuns}
            .following(directoryOf(opened.contents.set))
            .options;
    invocation.overrides(options);
    opened.view = derive(opened.contents.set, options);

    // Only names typed on the command line must exist. A saved option may name a run that has since been
    // removed.
    View asTyped = opened.view;
    asTyped.options = {};
    invocation.overrides(asTyped.options);
    if (const QString problem = unknownNameProblem(asTyped, namedSets(options)); !problem.isEmpty()) {
        throw FileError(invocation.files.size() == 1 ? invocation.files.first() : QString(), problem);
    }
    if (options.winner.isEmpty() != options.loser.isEmpty() &&
        asTyped.options.winner != asTyped.options.loser) {
        throw UsageError{"--where and --beats go together: --where RUN --beats RUN."};
    }
    if (const QStringList terms = termsOf(asTyped.options.metricTerms);
        !terms.isEmpty() && std::ranges::none_of(opened.view.set->results, [&](const Result& result) {
            return metricMatches(result, terms);
        })) {
        throw FileError({}, "No metric has " + quoted(asTyped.options.metricTerms) + " in its name or unit.");
    }
    if (const QString problem = asTyped.options.plot.isEmpty() ? QString() : plotOf(opened.view).problem;
        !problem.isEmpty()) {
        throw FileError(invocation.files.size() == 1 ? invocation.files.first() : QString(), problem);
    }
    const QList<Note> allNotes = opened.view.notes;
    opened.view = publishedView(opened.view);
    // Standard error can end up in public logs, so notes must not name what the user hid by name. Filters by
    // noise or outcome are not treated as hiding anything secret.
    const bool keepsSecret = opened.keepsSecret =
        hidesRuns(opened.view) || !options.kept.isEmpty() || usesFilterOf(opened.view, Filter::Stage::ByName);
    for (const Note& note : invocation.wantsHistory ? gatheredNotes(opened.view.set->notes)
                            : keepsSecret           ? opened.view.notes
                                                    : allNotes) {
        streams.tell("note: " + note.toString());
    }
    QStringList flags;
    for (const Factor* factor : opened.view.allRuns.size() == 1 && !keepsSecret
                                    ? suggestedFactors(opened.view).mid(0, 3)
                                    : QList<const Factor*>()) {
        flags.append(shellText({"--compare-by", factor->name}));
    }
    if (!flags.isEmpty()) {
        streams.tell("note: There is one run. To compare within it, add " + flags.join(" or ") + '.');
    }
    if (opened.view.isPlainHistory() && !invocation.wantsHistory && !invocation.command->draws) {
        streams.tell(
            "note: These runs are a history. See “benchloupe history” and “benchloupe check --history”.");
    }
    if (opened.view.runs.size() > 1 && !opened.view.geomean && lacksEveryDirection(opened.contents.set)) {
        streams.tell("note: To compare the runs, add --higher-is-better '*' or --lower-is-better '*'.");
    }
    // Deliberately never freed: the program exits after the command, and the system reclaims memory faster
    // than destructors would.
    static auto* const kept = new OpenedFiles;
    return *kept = opened;
}

OpenedFiles openHistory(const Invocation& invocation, const Streams& streams) {
    Invocation ofHistory = invocation;
    ofHistory.wantsHistory = true;
    OpenedFiles opened = openFiles(ofHistory, streams);
    if (!opened.view.history && opened.view.options.along.isEmpty()) {
        ViewOptions options = opened.view.options;
        options.along = alongReading;
        QList<RunPosition> runs = listOf(opened.view.runs, &ViewRun::position);
        std::ranges::sort(runs);
        opened.orderDoubt = doubtOfReadingOrder(*opened.view.set, runs);
        opened.view = publishedView(derive(opened.view.whole().source, options, &opened.view.whole()));
    } else if (opened.view.history) {
        opened.orderDoubt = opened.view.history->timeline.doubt;
    }
    return opened;
}

QString chosenFormat(const Invocation& invocation, const QStringList& formats) {
    const QString format = invocation.flags.value("format", formats.first()).toLower();
    if (!formats.contains(format)) {
        throw UsageError{"--format takes one of " + formats.join(", ") + ", not " + quoted(format) + '.'};
    }
    return format;
}

} // namespace benchloupe
