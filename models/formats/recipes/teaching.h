#pragma once

#include "models/units/metric.h"

namespace benchloupe::recipes {

/// A number or a word of a text that the user has pointed at.
struct Mark {
    enum class Kind : std::uint8_t { Figure, Setting, Test };

    qsizetype start = 0;
    qsizetype length = 0;
    Kind kind = Kind::Figure;
    QString name;
    QString unit;
    Direction direction = Direction::Unstated;
};

/// What stands at that place, with a name, a unit and a direction from the words around it. None for white
/// space.
std::optional<Mark> markAt(const QString& text, qsizetype place);
/// Where each thing stands that the recipe takes for this mark: its start and its length.
QList<std::pair<qsizetype, qsizetype>> matchesOf(const QString& text, const Mark& mark,
                                                 const QList<Mark>& others);
/// The file of a recipe that reads those marks from any text like this one. At least one must be a figure.
QByteArray recipeOf(const QString& text, const QString& name, const QList<Mark>& marks);

} // namespace benchloupe::recipes
