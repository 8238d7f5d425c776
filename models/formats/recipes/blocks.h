#pragma once

#include "models/formats/io/source.h"
#include "models/formats/recipes/recipe.h"

namespace benchloupe::recipes {

struct Found {
    QString text;
    /// For a text recipe: the whole match, with its other groups such as `unit`.
    QRegularExpressionMatch match;
};

/// The part of a file that is about one test: a stretch of text, a JSON value or a row.
struct Block {
    int line = 0;
    QString text;                        ///< For a table row: its cells joined by tabs.
    QRegularExpressionMatch start;       ///< The match of the recipe's `block`.
    QList<const json_input::Json*> path; ///< For JSON: the values from the root down to the block's own.
    QMap<QString, QString> cells;        ///< By heading, in lower case.

    std::optional<Found> find(const Place& place) const;
    /// Everything found by the first of the place's spots that finds anything. Only text can give several.
    QList<Found> findAll(const Place& place) const;
};

/// The source's text without ANSI escapes, and with very long lines cut off.
QString plainTextOf(const Source& source);
/// Splits the source into blocks. For a text recipe, `text` must be plainTextOf(source).
QList<Block> blocksOf(const Source& source, const Recipe& recipe, const QString& text);

} // namespace benchloupe::recipes
