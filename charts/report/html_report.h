#pragma once

#include "charts/export/output_file.h"
#include "charts/report/report_outline.h"

namespace benchloupe {

/// One page that needs no other file and runs no script. Its charts are inline SVG.
std::unique_ptr<Rendering> htmlDrawing(const Report& report);

} // namespace benchloupe
