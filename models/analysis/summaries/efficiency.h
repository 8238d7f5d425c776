#pragma once

#include "models/analysis/view/shown_result.h"

/// Results made from a row's values. They are charted after it, and stay out of tables and means.
namespace benchloupe {

/// Quick tests for whether the functions below give a result under the view's options.
bool hasPerDollar(const View& view, int row);
bool hasPerWatt(const View& view, int row);

ShownResult perDollar(const View& view, int row);
ShownResult perWatt(const View& view, int row);

} // namespace benchloupe
