#pragma once

#include "models/formats/recipes/recipe.h"

#include <QDir>

namespace benchloupe {

/// A folder beside the file of the user's settings.
QDir settingsFolder(const QString& name);

/// The recipes in the user's settings folder, newest first. Only the window uses them.
recipes::Recipes taughtRecipes();
/// Saves a recipe in that folder under an unused file name, and returns its path. Throws FileError.
QString keepRecipe(const QString& name, const QByteArray& json);

} // namespace benchloupe
