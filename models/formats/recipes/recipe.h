#pragma once

#include "models/formats/recipes/pattern.h"
#include "models/units/metric.h"

#include <QMap>

#include <memory>

namespace benchloupe::recipes {

/// Where to find a value in a block: a list of alternative spots, of which the first that matches is used.
struct Place {
    struct Spot {
        Pattern pattern;          ///< For a text recipe.
        QString path;             ///< A JSON pointer, or a column's heading.
        Pattern matches;          ///< If given, the text found must match this.
        QString text;             ///< If given, replaces the text found.
        std::vector<Spot> unless; ///< The spot is skipped if any of these matches.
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
    /// By recipe key: error, errorPercent, marginPercent, deviation and count.
    QMap<QString, Place> spreads;
};

struct OptionRule {
    enum class Use : std::uint8_t { Always, ToTellApart, Fact };

    QString name;
    Place find;
    Use use = Use::Always;
    bool isAbove = false; ///< Take the last match before the block, such as a heading, not one inside it.
};

struct FailureRules {
    QList<Place> failed; ///< Counts of failed requests, which are added up.
    Place total;
    Place succeeded;
    Place percent;
    Place message;    ///< If found, the block's test failed with this message.
    Place unreported; ///< Anywhere in the text: the message of an execution that ended before its report.
};

/// How to read the output of one tool.
struct Recipe {
    enum class Syntax : std::uint8_t { Text, Json, Table };

    QByteArray json; ///< The recipe's original text, for saving.
    QString file;
    QString name;
    Syntax syntax = Syntax::Text;
    Pattern recognise;
    Pattern block;
    QString each;
    Pattern decimalComma;
    Place test;
    QString title; ///< A template in which {test} stands for the test's name.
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
