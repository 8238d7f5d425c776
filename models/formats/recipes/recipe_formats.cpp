#include "models/formats/io/source.h"
#include "models/formats/recipes/recipe_reader.h"

/// The registry's rows for recipes. The user's recipes are tried before the readers of other tools, and the
/// bundled recipes after those readers.
namespace benchloupe {
namespace {

template <bool areBundled, bool areOfJson>
const recipes::Recipe* recipeFor(const Source& source) {
    const recipes::Recipes& all = areBundled ? recipes::bundledRecipes() : source.recipes;
    const auto found = std::ranges::find_if(all, [&](const auto& recipe) {
        return (recipe->syntax == recipes::Recipe::Syntax::Json) == areOfJson &&
               recipes::isRecognised(source, *recipe);
    });
    return found == all.end() ? nullptr : found->get();
}

template <bool areBundled, bool areOfJson>
bool hasRecipe(const Source& source) {
    return recipeFor<areBundled, areOfJson>(source) != nullptr;
}

template <bool areBundled, bool areOfJson>
FileContents readByItsRecipe(const Source& source) {
    return recipes::readByRecipe(source, *recipeFor<areBundled, areOfJson>(source));
}

template <bool areBundled, bool areOfJson>
constexpr Format formatOfRecipes(const char* name) noexcept {
    return {name, areOfJson ? "*.json *.jsonl" : "*.txt *.log *.csv", hasRecipe<areBundled, areOfJson>,
            readByItsRecipe<areBundled, areOfJson>, areOfJson ? Format::Syntax::Json : Format::Syntax::Any};
}

} // namespace

namespace own_json_recipes {
extern const Format format = formatOfRecipes<false, true>("JSON by your recipes");
}
namespace own_text_recipes {
extern const Format format = formatOfRecipes<false, false>("Text by your recipes");
}
namespace json_recipes {
extern const Format format = formatOfRecipes<true, true>("k6, iperf3, vLLM and Vitest JSON");
}
namespace text_recipes {
extern const Format format = formatOfRecipes<true, false>("Reports of load tests");
}

} // namespace benchloupe
