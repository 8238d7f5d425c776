#include "models/formats/recipes/recipe.h"

#include "models/files/file_error.h"
#include "models/formats/io/json_input.h"
#include "models/formats/io/source.h"
#include "models/results/index.h"
#include "models/text/phrases.h"

#include <QDir>

namespace benchloupe::recipes {
namespace {

using json_input::Json;

constexpr qsizetype largestRecipe = 1 << 16;

/// A JSON value of the recipe, with its key path for error messages, such as metrics[1].find.
class Entry {
public:
    Entry(const Json& value, QString key, const Recipe& recipe, bool isTrusted)
        : m_value(value), m_key(std::move(key)), m_recipe(recipe), m_isTrusted(isTrusted) {}

    Entry operator[](const char* name) const {
        return {json_input::member(m_value, name), m_key.isEmpty() ? name : m_key + '.' + name, m_recipe,
                m_isTrusted};
    }
    bool isGiven() const { return !m_value.is_null(); }
    [[noreturn]] void refuse(const QString& cause) const {
        throw FileError(m_recipe.file, "The recipe's key " + quoted(m_key) + ' ' + cause + '.');
    }
    const Entry& required() const {
        if (!isGiven() || m_value.empty() || (m_value.is_string() && text().isEmpty())) {
            refuse("is missing");
        }
        return *this;
    }

    void allowOnly(const QString& names) const {
        if (isGiven() && !m_value.is_object()) {
            refuse("must be an object");
        }
        for (const auto& item : m_value.items()) {
            if (!names.split(' ').contains(QString::fromStdString(item.key()))) {
                (*this)[item.key().c_str()].refuse("is unknown. Here there are " +
                                                   listed(names.split(' '), 30));
            }
        }
    }

    /// The items of a list. A single value counts as a list of one.
    std::vector<Entry> items() const {
        std::vector<Entry> all;
        for (size_t at = 0; m_value.is_array() && at < m_value.size(); ++at) {
            all.emplace_back(m_value[at], m_key + '[' + QString::number(at) + ']', m_recipe, m_isTrusted);
        }
        return m_value.is_array() || !isGiven() ? all : std::vector{*this};
    }

    QString text() const {
        if (isGiven() && !m_value.is_string()) {
            refuse("must be text");
        }
        return json_input::toText(m_value);
    }

    double number(double usual) const {
        if (isGiven() && !m_value.is_number()) {
            refuse("must be a number");
        }
        return isGiven() ? m_value.get<double>() : usual;
    }

    /// The index of the value in `words`, or -1 if it is not given.
    int choice(const QStringList& words) const {
        if (isGiven() && !words.contains(text())) {
            refuse("must be one of " + words.join(", "));
        }
        return int(words.indexOf(text()));
    }

    Pattern pattern() const {
        // Bundled patterns are checked by a test instead, as compiling them all would slow the opening of any
        // file.
        if (const QRegularExpression trial(text()); !m_isTrusted && !trial.isValid()) {
            refuse(QString("is no regular expression: %1, at character %2")
                       .arg(trial.errorString())
                       .arg(trial.patternErrorOffset() + 1));
        }
        // A PCRE verb such as (*COMMIT) can abort the whole search, and results would be dropped silently.
        static const QRegularExpression verb(R"((?<!\\)\(\*[A-Z])");
        if (!m_isTrusted && text().contains(verb)) {
            refuse("has a verb such as (*SKIP), which recipes cannot use");
        }
        return text().isEmpty() ? Pattern() : Pattern(text(), m_key, m_isTrusted);
    }

    Place place() const {
        Place place;
        for (const Entry& item : items()) {
            const bool isLong = item.m_value.is_object();
            isLong ? item.allowOnly("find matches text unless") : void();
            const Entry find = isLong ? item["find"] : item;
            const bool isText = m_recipe.syntax == Recipe::Syntax::Text;
            if (const QString path = find.required().text();
                m_recipe.syntax == Recipe::Syntax::Json && !path.startsWith('/') && !path.startsWith("../")) {
                find.refuse("must be a JSON pointer, such as /end/rate");
            }
            const QList<Place::Spot> unless = item["unless"].place().spots;
            place.spots.append({isText ? find.pattern() : Pattern(),
                                isText ? QString() : find.text(),
                                item["matches"].pattern(),
                                item["text"].text(),
                                {unless.begin(), unless.end()}});
        }
        return place;
    }

private:
    const Json& m_value;
    QString m_key;
    const Recipe& m_recipe;
    bool m_isTrusted;
};

MetricRule metricRuleOf(const Entry& entry, bool isTrusted) {
    entry.allowOnly("name find unit better role roleIfImposed unless scale error errorPercent marginPercent "
                    "deviation count");
    const auto roleOf = [&](const char* key) {
        return entry[key].isGiven() ? std::optional(MetricRole(entry[key].choice(roleWords))) : std::nullopt;
    };
    MetricRule rule{.metric = {entry["name"].required().text(), entry["unit"].text(),
                               Direction(entry["better"].choice({"higher", "lower", "neither"}) + 1), false,
                               roleOf("role").value_or(MetricRole::Performance)},
                    .roleIfImposed = roleOf("roleIfImposed"),
                    .find = entry["find"].required().place(),
                    .unless = entry["unless"].place(),
                    .scale = entry["scale"].number(1)};
    for (const Place::Spot& spot : isTrusted ? QList<Place::Spot>() : rule.find.spots) {
        if (!spot.pattern.isEmpty() && !spot.pattern.groupNames().contains("value")) {
            entry["find"].refuse("needs a group (?<value>…) around the number");
        }
    }
    for (const char* key : {"error", "errorPercent", "marginPercent", "deviation", "count"}) {
        rule.spreads.insert(key, entry[key].place());
    }
    return rule;
}

OptionRule optionRuleOf(const Entry& entry, Recipe::Syntax syntax) {
    entry.allowOnly("name find above use");
    if (entry["above"].isGiven() && syntax != Recipe::Syntax::Text) {
        entry["above"].refuse("is only for text");
    }
    return {entry["name"].text(), entry[entry["above"].isGiven() ? "above" : "find"].required().place(),
            OptionRule::Use(std::max(entry["use"].choice({"always", "to-tell-apart", "fact"}), 0)),
            entry["above"].isGiven()};
}

FailureRules failureRulesOf(const Entry& entry) {
    entry.allowOnly("failed total succeeded percent message unreported");
    FailureRules rules{{},
                       entry["total"].place(),
                       entry["succeeded"].place(),
                       entry["percent"].place(),
                       entry["message"].place(),
                       entry["unreported"].place()};
    rules.failed = listOf(entry["failed"].items(), &Entry::place);
    return rules;
}

} // namespace

std::shared_ptr<const Recipe> parseRecipe(const QByteArray& json, const QString& file, bool isTrusted) {
    if (json.size() > largestRecipe) {
        throw FileError(file, "It is larger than 64 KB, which no recipe is.");
    }
    const Source source(file, json);
    source.json().refuseIfFaulty(file);
    if (!source.json().isSound() || json_input::member(source.json().root, "format") != "benchloupe-recipe") {
        throw FileError(
            file, "It is no recipe, which is a whole JSON object whose key “format” is “benchloupe-recipe”.");
    }
    Recipe recipe{json, file};
    const Entry root(source.json().root, {}, recipe, isTrusted);
    root.allowOnly("format version name about syntax recognise block each decimalComma test title skip total "
                   "imposed options metrics failures");
    if (root["version"].number(1) != 1) {
        root["version"].refuse("must be 1. A later one needs a later Benchloupe");
    }
    recipe.name = root["name"].required().text();
    recipe.syntax = Recipe::Syntax(
        std::max(root["syntax"].choice({"text", "json", "table"}), root["each"].isGiven() ? 1 : 0));
    if (root["block"].isGiven() && recipe.syntax != Recipe::Syntax::Text) {
        root["block"].refuse("is only for text");
    }
    recipe.recognise = root["recognise"].required().pattern();
    recipe.block = root["block"].pattern();
    recipe.each = root["each"].text();
    recipe.decimalComma = root["decimalComma"].pattern();
    recipe.title = root["title"].text();
    recipe.test = root["test"].place();
    recipe.skip = root["skip"].place();
    recipe.total = root["total"].place();
    recipe.imposed = root["imposed"].place();
    for (const Entry& option : root["options"].items()) {
        recipe.options.append(optionRuleOf(option, recipe.syntax));
    }
    for (const Entry& metric : root["metrics"].required().items()) {
        recipe.metrics.append(metricRuleOf(metric, isTrusted));
    }
    recipe.failures = failureRulesOf(root["failures"]);
    return std::make_shared<const Recipe>(std::move(recipe));
}

std::shared_ptr<const Recipe> readRecipe(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError(path, "The recipe cannot be read: " + file.errorString() + '.');
    }
    return parseRecipe(file.read(largestRecipe + 1), path, path.startsWith(":/recipes/"));
}

const Recipes& bundledRecipes() {
    static const Recipes all = listOf(QDir(":/recipes").entryList({"*.json"}, QDir::Files, QDir::Name),
                                      [](const QString& name) { return readRecipe(":/recipes/" + name); });
    return all;
}

} // namespace benchloupe::recipes
