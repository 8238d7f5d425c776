#include "app/commands/command.h"
#include "charts/export/chart_files.h"
#include "charts/export/saved_exports.h"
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
    const View& view = opened.view;
    if (view.rows.isEmpty()) {
        throw FileError(path, "It was not written, because the filters leave no result.");
    }
    opened.contents.set = shownSet(view);
    // Both name the sources, and the edits may hold what is hidden.
    opened.contents.readings.clear();
    opened.contents.provenance.clear();
    opened.contents.viewOptions = savedForm(optionsForShownSet(view));
    const qsizetype exports = savedExportsIn(opened.contents.exportSettings).size();
    // Saved exports have views of their own, which name what is left out here. So do the ids of chosen
    // charts.
    const bool dropsExports = hidesAnything(view) || view.arranged->hasOwnRuns;
    if (ExportSettings settings = exportSettingsFrom(opened.contents.exportSettings);
        settings.charts == ChartSet::Chosen && hidesAnything(view)) {
        settings.chosenCharts = choiceOfCharts(view, chartsToExport(view, settings));
        opened.contents.exportSettings = savedForm(settings);
    } else if (dropsExports) {
        opened.contents.exportSettings = withSavedExports(opened.contents.exportSettings, {});
    }
    const QByteArray bytes = bytesToSave(path, opened.contents);
    if (!invocation.flags.contains("overwrite") &&
        fingerprintOfFile(path).value_or(fingerprintOf(bytes)) != fingerprintOf(bytes)) {
        throw FileError(
            path, "It exists with other content, so nothing was written. To replace it, add --overwrite.");
    }
    writeAtomically(path, bytes);
    if (dropsExports && exports > 0 && path.endsWith(".benchloupe", Qt::CaseInsensitive)) {
        streams.tell("note: " + counted(exports, "saved export is", "saved exports are") +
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
