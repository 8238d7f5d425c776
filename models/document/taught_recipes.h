#pragma once

#include "models/formats/recipes/recipe.h"

#include <QDir>

namespace benchloupe {

/// A folder beside the file of the user's settings.
QDir settingsFolder(const QString& name);

/// Those in the user's folder of recipes, the newest first. Only the window uses them.
recipes::Recipes taughtRecipes();
/// Returns its path. No other recipe is replaced. Throws FileError.
QString keepRecipe(const QString& name, const QByteArray& json);

} // namespace benchloupe
