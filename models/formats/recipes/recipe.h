#pragma once

#include "models/formats/recipes/pattern.h"
#include "models/units/metric.h"

#include <QMap>

#include <memory>

namespace benchloupe::recipes {

/// Where something stands in a block. The first of its spots that is there counts.
struct Place {
    struct Spot {
        Pattern pattern;          ///< In text.
        QString path;             ///< A JSON pointer, or a column's heading.
        Pattern matches;          ///< What stands there must match this, if it is given.
        QString text;             ///< Stands for whatever is found, if it is given.
        std::vector<Spot> unless; ///< If one of these is there, this spot does not count.
    };
    QList<Spot> spots;

    bool isEmpty() const { return spots.isEmpty(); }
};

struct MetricRule {
    Metric metric;
    std::optional<MetricRole> roleIfImposed;
    Place find;
    Place unless;
    double scale = 1;
    /// By their keys: error, errorPercent, marginPercent, deviation and count.
    QMap<QString, Place> spreads;
};

struct OptionRule {
    enum class Use : std::uint8_t { Always, ToTellApart, Fact };

    QString name;
    Place find;
    Use use = Use::Always;
    bool isAbove = false; ///< It is the last match before the block.
};

struct FailureRules {
    QList<Place> failed; ///< They are added up.
    Place total;
    Place succeeded;
    Place percent;
    Place message; ///< Its presence fails the block.
};

/// How to read the output of one tool.
struct Recipe {
    enum class Syntax : std::uint8_t { Text, Json, Table };

    QByteArray json; ///< As it was written, for saving.
    QString file;
    QString name;
    Syntax syntax = Syntax::Text;
    Pattern recognise;
    Pattern block;
    QString each;
    Pattern decimalComma;
    Place test;
    QString title; ///< With {test} in it.
    Place skip;
    Place total;
    Place imposed;
    QList<OptionRule> options;
    QList<MetricRule> metrics;
    FailureRules failures;
};

using Recipes = QList<std::shared_ptr<const Recipe>>;

/// These throw FileError, which names the key that cannot be used.
std::shared_ptr<const Recipe> parseRecipe(const QByteArray& json, const QString& file,
                                          bool isTrusted = false);
std::shared_ptr<const Recipe> readRecipe(const QString& path);
const Recipes& bundledRecipes();

} // namespace benchloupe::recipes
