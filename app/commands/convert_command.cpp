#include "app/commands/command.h"
#include "charts/export/chart_files.h"
#include "charts/export/saved_exports.h"
#include "models/analysis/options/option_table.h"
#include "models/analysis/view/published_view.h"
#include "models/analysis/view/shown_set.h"
#include "models/formats/saving.h"

#include <QFileInfo>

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
    opened.contents.readings.clear();
    opened.contents.viewOptions = savedForm(optionsForShownSet(view));
    if (ExportSettings settings = exportSettingsFrom(opened.contents.exportSettings);
        settings.charts == ChartSet::Chosen && hidesAnything(view)) {
        // The names of chosen charts are those of their results.
        settings.chosenCharts = choiceOfCharts(view, chartsToExport(view, settings));
        opened.contents.exportSettings = savedForm(settings);
    }
    // Saved exports name folders, and have views of their own, of what is left out here too.
    if (hidesAnything(view) || view.arranged->hasOwnRuns) {
        opened.contents.exportSettings = withSavedExports(opened.contents.exportSettings, {});
    }
    saveFile(path, opened.contents);
    return Done;
}

} // namespace

Command convertCommand() {
    return {
        .name = "convert",
        .usage = "FILE... --out FILE",
        .summary = "Saves the merged, filtered results.",
        .flags = {{"out", "FILE", "A .benchloupe file, or an .xml file that the Phoronix Test Suite opens."}},
        .run = runConvert};
}

} // namespace benchloupe
