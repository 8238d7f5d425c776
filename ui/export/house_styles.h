#pragma once

#include "charts/export/house_style.h"

class QMenu;
class QWidget;

/// The house styles of this user, which are files among the settings, and their use in a comparison.
namespace benchloupe {

class Document;

/// The user's own, and then the built-in ones that have other names.
QList<HouseStyle> knownHouseStyles();
/// Returns the path of its file. Throws FileError.
QString keepHouseStyle(const HouseStyle& style);
/// Empty for none.
QString defaultHouseStyleName();
void setDefaultHouseStyle(const QString& name);

/// One step of undo. It takes the place of `earlier`, or else of the comparison's present style.
void applyHouseStyle(Document& document, const HouseStyle& style,
                     const std::optional<HouseStyle>& earlier = {});
/// For a comparison that was just opened, and has no settings of its own.
void applyDefaultHouseStyle(Document& document);

/// Lists the styles as it opens, with entries to edit one and to take one from a file.
QMenu* makeHouseStyleMenu(Document& document, QWidget* parent);
/// Starts from the comparison's present look. OK keeps the style and applies it.
void editHouseStyle(Document& document, QWidget* parent);

} // namespace benchloupe
