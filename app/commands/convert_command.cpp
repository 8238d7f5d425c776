#include "app/commands/command.h"
#include "charts/article/article_files.h"
#include "charts/export/chart_files.h"
#include "models/analysis/options/option_table.h"
#include "models/analysis/view/published_view.h"
#include "models/analysis/view/shown_set.h"
#include "models/files/atomic_file.h"
#include "models/formats/saving.h"

namespace benchloupe {
namespace {

ExitStatus runConvert(const Invocation& invocation, const Streams& streams) {
    const QString path = invocation.flags.value("out");
    if (path.isEmpty()) {
        throw UsageError{"convert needs --out FILE.benchloupe or --out FILE.xml."};
    }
    OpenedFiles opened = openFiles(invocation, streams);
    // The file stores means and samples. So if a statistic such as the median was chosen, the view is derived
    // again without it, and the choice is saved as a view option.
    const View whole = opened.view.whole();
    ViewOptions ofMeans = whole.options;
    const QString statistic =
        whole.options.relativeTo.isEmpty() ? std::exchange(ofMeans.statistic, {}) : QString();
    const View view =
        statistic.isEmpty() ? opened.view : publishedView(derive(whole.source, ofMeans, &whole));
    if (view.rows.isEmpty()) {
        throw FileError(path, "It was not written, because the filters leave no result.");
    }
    opened.contents.set = shownSet(view);
    // `readings` and `provenance` name the source files, and recorded edits may contain hidden data.
    opened.contents.readings.clear();
    opened.contents.provenance.clear();
    ViewOptions options = optionsForShownSet(view);
    options.statistic = statistic;
    opened.contents.viewOptions = savedForm(options);
    const qsizetype pins = pinCount(opened.contents.exportSettings);
    // Pins, the ids of chosen charts and a house style's colours can all name runs or results that the new
    // file omits, so they are dropped or rebuilt.
    const bool dropsPins = hidesAnything(view) || view.arranged->hasOwnRuns;
    if (ExportSettings settings = exportSettingsFrom(opened.contents.exportSettings);
        dropsPins && !opened.contents.exportSettings.isEmpty()) {
        settings.chosenCharts = settings.charts == ChartSet::Chosen
                                    ? choiceOfCharts(view, chartsToExport(view, settings))
                                    : QStringList();
        settings.house.options.remove("colour");
        opened.contents.exportSettings = savedForm(settings);
    }
    // A test's former title may be as private as a hidden run. Only pins need it.
    if (dropsPins || pins == 0) {
        std::ranges::for_each(opened.contents.set.results,
                              [](Result& result) { result.formerTitle.clear(); });
    }
    const QByteArray bytes = bytesToSave(path, opened.contents);
    if (!invocation.flags.contains("overwrite") &&
        fingerprintOfFile(path).value_or(fingerprintOf(bytes)) != fingerprintOf(bytes)) {
        throw FileError(
            path, "It exists with other content, so nothing was written. To replace it, add --overwrite.");
    }
    writeAtomically(path, bytes);
    if (view.hasStatistic != whole.hasStatistic && !path.endsWith(".benchloupe", Qt::CaseInsensitive)) {
        streams.tell("note: The file has means and samples, as its format cannot name another statistic.");
    }
    if (dropsPins && pins > 0 && path.endsWith(".benchloupe", Qt::CaseInsensitive)) {
        streams.tell("note: " + counted(pins, "pinned chart is", "pinned charts are") +
                     " left out, as the new file has only what is shown, and not all that they are about.");
    }
    return Done;
}

} // namespace

Command convertCommand() {
    return {
        .name = "convert",
        .usage = "FILE... --out FILE",
        .summary = "Saves the merged, filtered results.",
        .examples = {"page.txt --out results.xml", "old.json new.json --out comparison.benchloupe"},
        .mainFlags = {"out", "overwrite"},
        .flags = {{"out", "FILE", "A .benchloupe file, or an .xml file that the Phoronix Test Suite opens."},
                  {"overwrite", "", "Replaces a file that exists with other content."}},
        .run = runConvert};
}

} // namespace benchloupe
