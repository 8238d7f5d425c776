#pragma once

#include "models/document/source_batch.h"

/// How the files of a comparison's folders became its runs, and how further files are to join them.
namespace benchloupe {

struct View;

struct FolderGrouping {
    bool canChange = false; ///< A source is a folder of several files.
    bool areRuns = false;
    QString sentence; ///< Tells the user how the files were grouped. May be empty.
    Folders other = Folders::AsRuns;
    QString otherWay; ///< The label of the action that switches to `other`.
};

FolderGrouping groupingOf(const ResultSet& set, const Sources& sources);

/// The settings for loading files that are added. Where the open runs' names depend on all the paths, as with
/// Compare by, --pattern or a run for each folder, the added files are named and grouped as if all had been
/// opened together.
LoadSettings settingsToJoin(const View& view, const Sources& sources);

/// A message saying why some of the added runs are not compared in the view. Empty if all are.
QString whyNotArranged(const View& view, const ResultSet& added);

/// Says how the tables among the sources were read. Empty where there are none.
QString tableReadingSentence(const Sources& sources);

} // namespace benchloupe
