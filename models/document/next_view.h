#pragma once

#include "models/analysis/view/view.h"
#include "models/document/edit_history.h"
#include "models/formats/io/file_contents.h"

/// The view that a document shows after opening or editing. All of this can run on another thread.
namespace benchloupe {

/// What a file holds, with its first view. That takes long enough to be worked out on another thread.
struct Opening {
    View view;
    FileContents contents; ///< Its set has moved into the view.
    SourceBatch batch;
};
/// The overrides are applied over the saved options.
Opening openingOf(FileContents contents, SourceBatch batch = {}, const OptionChange& overrides = {});

/// A file of one run may plainly compare something within it. Only the window takes that for granted.
Opening withObviousArrangement(Opening opening);

/// The options follow a run that the edit renamed.
View viewAfterEdit(const std::shared_ptr<const ResultSet>& set, const ViewOptions& options,
                   const View& before);

/// The History tab will ask at once, and must not make the window wait.
View withHistoryWorkedOut(View view);

} // namespace benchloupe
