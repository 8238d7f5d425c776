#pragma once

#include "models/results/result_set.h"

/// Tells units and directions from other words in headings and cells.
namespace benchloupe::tables {

/// Whether the text is surely a unit: "ms" and "requests/s" are, "patched" and "performance" are not.
bool isUnitText(const QString& text);
/// Normalises a unit's spelling: "MS" and "ms." both give "ms". Text that is not a unit is unchanged.
QString tidyUnit(const QString& unit);
/// The direction that "higher", "LIB", "less is better" and the like state. Nothing for other words.
std::optional<Direction> directionOfWord(const QString& text);

struct Label {
    QString name;
    QString unit;
    Direction direction = Direction::Unstated;
};
/// Splits "Build (s, lower is better)" into name, unit and direction. Brackets that hold anything else stay
/// in the name.
Label splitLabel(const QString& text);

} // namespace benchloupe::tables
