#pragma once

#include "models/combining/merging.h"

namespace benchloupe {

/// A tool can report one execution in several formats, such as JSON, CSV and a log, which must not count as
/// repeats. This joins files with different extensions whose figures agree to within rounding. It keeps the
/// figures of the JSON file, or else of the most detailed. Unless `underAnyName`, the files must have the
/// same name apart from the extension.
void joinReportsOfOneExecution(QList<LoadedFile>& files, bool underAnyName);

} // namespace benchloupe
