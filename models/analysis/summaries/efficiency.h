#pragma once

#include "models/analysis/view/shown_result.h"

/// Results made from a row's values. They are charted after it, and stay out of tables and means.
namespace benchloupe {

/// Quick tests for whether the functions below give a result under the view's options.
bool hasPerDollar(const View& view, RowIndex row);
bool hasPerWatt(const View& view, RowIndex row);

ShownResult perDollar(const View& view, RowIndex row);
ShownResult perWatt(const View& view, RowIndex row);

} // namespace benchloupe
