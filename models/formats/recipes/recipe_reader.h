#pragma once

#include "models/formats/io/format.h"
#include "models/formats/recipes/recipe.h"

namespace benchloupe::recipes {

/// Test whether the recipe applies to the source, and read the source with it. Both throw FileError, as when
/// a pattern takes too long.
bool isRecognised(const Source& source, const Recipe& recipe);
FileContents readByRecipe(const Source& source, const Recipe& recipe);

} // namespace benchloupe::recipes
