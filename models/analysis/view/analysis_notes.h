#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// What the analysis had to leave out or could not do.
QList<Note> analysisNotes(const View& view);

} // namespace benchloupe
