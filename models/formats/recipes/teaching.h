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

/// The number or word at position `place`, with a name, unit and direction guessed from the words around it.
/// Nothing for white space.
std::optional<Mark> markAt(const QString& text, qsizetype place);
/// The start and length of everything in the text that the recipe would match for this mark.
QList<std::pair<qsizetype, qsizetype>> matchesOf(const QString& text, const Mark& mark,
                                                 const QList<Mark>& others);
/// The JSON of a recipe that reads the marks from any text like this one. At least one mark must be a figure.
QByteArray recipeOf(const QString& text, const QString& name, const QList<Mark>& marks);

} // namespace benchloupe::recipes
