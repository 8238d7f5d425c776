#pragma once

#include "models/document/source_batch.h"

/// How the files of a comparison's folders became its runs, and how further files are to join them.
namespace benchloupe {

struct View;

struct FolderGrouping {
    bool canChange = false; ///< A source is a folder of several files.
    bool areRuns = false;
    QString sentence; ///< Empty where there is no guess to show.
    Folders other = Folders::AsRuns;
    QString otherWay; ///< What changing it would do, as a command.
};

FolderGrouping groupingOf(const ResultSet& set, const Sources& sources);

/// For files that are added. Where the open runs are arranged or are folders, the added ones must be named
/// and grouped as if they had been opened with those.
LoadSettings settingsToJoin(const View& view, const Sources& sources);

/// Why some of these runs of the source are in no chart of the view's arrangement, or nothing.
QString whyNotArranged(const View& view, const ResultSet& added);

/// Says how the tables among the sources were read. Empty where there are none.
QString tableReadingSentence(const Sources& sources);

} // namespace benchloupe
