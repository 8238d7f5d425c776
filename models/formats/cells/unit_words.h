#pragma once

#include "models/results/result_set.h"

/// Tells units and directions from other words in headings and cells.
namespace benchloupe::tables {

/// Whether the text is surely a unit: "ms" and "requests/s" are, "patched" and "performance" are not.
bool isUnitText(const QString& text);
/// "MS" and "ms." are "ms".
QString tidyUnit(const QString& unit);
/// "higher", "LIB", "less is better" and the like; nothing for other words.
std::optional<Direction> directionOfWord(const QString& text);

struct Label {
    QString name;
    QString unit;
    Direction direction = Direction::Unstated;
};
/// Takes "Build (s, lower is better)" apart. Brackets that hold anything else stay in the name.
Label splitLabel(const QString& text);

} // namespace benchloupe::tables
