#pragma once

#include "models/formats/io/source.h"
#include "models/formats/recipes/recipe.h"

namespace benchloupe::recipes {

struct Found {
    QString text;
    QRegularExpressionMatch match; ///< In text, for its other groups.
};

/// The part of a file that is about one test: a stretch of text, a JSON value or a row.
struct Block {
    int line = 0;
    QString text;                        ///< Of a row, its cells with tabs between them.
    QRegularExpressionMatch start;       ///< The match of the recipe's `block`.
    QList<const json_input::Json*> path; ///< From the root to its value.
    QMap<QString, QString> cells;        ///< By heading, in lower case.

    std::optional<Found> find(const Place& place) const;
    /// In text, every match of the first spot that has any.
    QList<Found> findAll(const Place& place) const;
};

/// The source's text without colours, and with very long lines cut off.
QString plainTextOf(const Source& source);
/// `text` is that, for a recipe of text.
QList<Block> blocksOf(const Source& source, const Recipe& recipe, const QString& text);

} // namespace benchloupe::recipes
