#pragma once

#include "models/combining/merging.h"

namespace benchloupe {

/// A tool can report one execution in several formats, such as JSON, CSV and its log. Files of different
/// extensions whose figures agree to within rounding become one, with the figures of the fullest, which is
/// JSON where there is that. Unless `underAnyName`, their names must be the same apart from that extension.
void joinReportsOfOneExecution(QList<LoadedFile>& files, bool underAnyName);

} // namespace benchloupe
