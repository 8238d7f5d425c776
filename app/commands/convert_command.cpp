#include "app/commands/command.h"
#include "models/analysis/options/option_table.h"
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
    opened.reading.set = shownSet(view);
    opened.reading.viewOptions = savedForm(optionsForShownSet(view));
    // Unlike Save in the window, this drops what is hidden, so it must not replace its own source.
    for (const QString& source : invocation.files) {
        if (QFileInfo::exists(path) && QFileInfo(source) == QFileInfo(path)) {
            throw FileError(path,
                            "It is a source file, and those are never overwritten. Choose another name.");
        }
    }
    saveFile(path, opened.reading, invocation.files);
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
