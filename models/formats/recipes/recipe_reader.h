#pragma once

#include "models/formats/io/format.h"
#include "models/formats/recipes/recipe.h"

namespace benchloupe::recipes {

/// Whether the recipe applies to the source, and the source as read by it. Both throw FileError, also for a
/// pattern that takes too long.
bool isRecognised(const Source& source, const Recipe& recipe);
FileContents readByRecipe(const Source& source, const Recipe& recipe);

} // namespace benchloupe::recipes
