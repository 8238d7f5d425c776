#pragma once

#include "charts/export/house_style.h"

class QMenu;
class QWidget;

/// The user's house styles, kept as JSON files in the settings folder, and applying one to a comparison.
namespace benchloupe {

class Document;

/// Saves the style among the user's, and returns the path of its file. Throws FileError.
QString keepHouseStyle(const HouseStyle& style);
/// The name of the style for new comparisons. Empty if there is none.
QString defaultHouseStyleName();
void setDefaultHouseStyle(const QString& name);

/// Applies `style` as one step of undo. It replaces `earlier` if given, or else the comparison's present
/// style.
void applyHouseStyle(Document& document, const HouseStyle& style,
                     const std::optional<HouseStyle>& earlier = {});
/// Applies the default style to a comparison that was just opened, unless that is a saved file or has export
/// settings of its own.
void applyDefaultHouseStyle(Document& document);

/// A menu of the known styles, refilled each time it opens, with entries to edit a style or load one from a
/// file.
QMenu* makeHouseStyleMenu(Document& document, QWidget* parent);
/// Opens the style editor, filled from the comparison's present look. OK saves the style and applies it.
void editHouseStyle(Document& document, QWidget* parent);

} // namespace benchloupe
