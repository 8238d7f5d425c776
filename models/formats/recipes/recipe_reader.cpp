#include "models/formats/recipes/recipe_reader.h"

#include "models/formats/recipes/blocks.h"
#include "models/formats/recipes/load_tests.h"
#include "models/statistics/student_t.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <QDeadlineTimer>

#include <cmath>

namespace benchloupe::recipes {
namespace {

/// Parses "1,234.5", "1 234" and ".5", or with a decimal comma "1.234,5". A lone mark that is not followed by
/// three digits is always a decimal mark: "35.0" is never 350.
std::optional<Measured> numberIn(QString text, bool hasDecimalComma) {
    static const QRegularExpression groupedByCommas(R"(^[+-]?[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d*)?$)");
    static const QRegularExpression groupedByPoints(R"(^[+-]?[1-9]\d{0,2}(?:\.\d{3})+(?:,\d*)?$)");
    static const QRegularExpression ornaments(R"([\s'’_%\x{202f}]|[.,]$)");
    text.remove(ornaments);
    if (text.contains(hasDecimalComma ? groupedByPoints : groupedByCommas)) {
        text.remove(hasDecimalComma ? '.' : ',');
    }
    return parseMeasured(text.replace(',', '.'));
}

/// In the reports of load tests, "m" means minutes.
QString unitOfReport(const QString& unit) {
    return unit == u"m" ? "min" : unit;
}

/// "504.29µs" or "1m40s", as seconds.
std::optional<double> durationIn(const QString& text) {
    static const QRegularExpression part(R"(\G([\d.]+)\s?(\p{L}+))");
    std::optional<double> seconds;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        const std::optional<double> one =
            tool_input::secondsIn(match.captured(1), unitOfReport(match.captured(2)));
        if (!one) {
            return std::nullopt;
        }
        seconds = seconds.value_or(0) + *one;
        end = match.capturedEnd();
    }
    return end == text.size() ? seconds : std::nullopt;
}

/// Reads one block.
class BlockReader {
public:
    BlockReader(const Block& block, const Recipe& recipe)
        : m_block(block), m_recipe(recipe),
          m_hasDecimalComma(!recipe.decimalComma.isEmpty() &&
                            recipe.decimalComma.firstIn(block.text).hasMatch()) {}

    LoadTest test() const {
        LoadTest test{.title = title(), .options = optionsOfStart(), .line = m_block.line};
        test.hasOneMetric = m_recipe.metrics.size() == 1 &&
                            !m_recipe.metrics.first().metric.name.contains("{name}") &&
                            m_recipe.failures.failed.isEmpty() && m_recipe.failures.total.isEmpty();
        addFailures(test);
        const bool isImposed = m_block.find(m_recipe.imposed).has_value();
        QSet<QString> named;
        for (MetricRule rule : m_recipe.metrics) {
            rule.metric.role = isImposed && rule.roleIfImposed ? rule.roleIfImposed : rule.metric.role;
            for (const Found& found :
                 m_block.find(rule.unless) ? QList<Found>() : m_block.findAll(rule.find)) {
                const std::optional<LoadTest::Figure> figure = figureOf(rule, found);
                // Only a metric's first match in a block counts. But a recipe without blocks keeps them all,
                // as the file may hold several executions.
                const bool keepsAll = m_recipe.block.isEmpty() && !rule.metric.name.contains("{name}");
                if (figure && (keepsAll || !named.contains(figure->metric.name))) {
                    test.figures.append(*figure);
                    named.insert(figure->metric.name);
                }
            }
        }
        if (test.figures.isEmpty() && (!test.error.isEmpty() || test.failed > 0.0)) {
            test.figures.append({m_recipe.metrics.first().metric});
        }
        return test;
    }

private:
    QString title() const {
        const QString ofStart =
            (m_block.start.captured(u"test") + ' ' + m_block.start.captured(u"testEnd")).simplified();
        const QString name = m_block.find(m_recipe.test).value_or(Found{ofStart}).text;
        return !m_recipe.title.isEmpty() ? QString(m_recipe.title).replace("{test}", name)
               : name.isEmpty()          ? m_recipe.name
                                         : name;
    }

    QList<Property> optionsOfStart() const {
        QList<Property> options;
        for (const QString& name : m_recipe.block.groupNames()) {
            if (name != u"test" && name != u"testEnd" && m_block.start.capturedLength(name) > 0) {
                options.append({name, m_block.start.captured(name)});
            }
        }
        return options;
    }

    std::optional<double> numberAt(const Place& place) const {
        const std::optional<Measured> number =
            numberIn(m_block.find(place).value_or(Found()).text, m_hasDecimalComma);
        return number ? std::optional(number->value) : std::nullopt;
    }

    void addFailures(LoadTest& test) const {
        const FailureRules& rules = m_recipe.failures;
        test.error = m_block.find(rules.message).value_or(Found()).text;
        test.total = numberAt(rules.total);
        const std::optional<double> succeeded = numberAt(rules.succeeded);
        for (const Place& place : rules.failed) {
            if (const std::optional<double> count = numberAt(place); count || test.total) {
                test.failed = test.failed.value_or(0) + count.value_or(0);
            }
        }
        if (const std::optional<double> percent = numberAt(rules.percent); percent && test.total) {
            test.failed = *percent / 100 * *test.total;
        } else if (succeeded && test.total) {
            test.failed = *test.total - *succeeded;
        } else if (succeeded && test.failed) {
            test.total = *succeeded + *test.failed;
        }
    }

    /// Parses a figure, and converts it to the rule's unit if possible. Otherwise it keeps its own unit.
    std::optional<LoadTest::Figure> figureOf(const MetricRule& rule, const Found& found) const {
        LoadTest::Figure figure{rule.metric, numberIn(found.text, m_hasDecimalComma)};
        figure.metric.name.replace("{name}", found.match.captured(u"name"));
        QString unit = unitOfReport(found.match.captured(u"unit").trimmed());
        if (const std::optional<double> seconds = figure.measured ? std::nullopt : durationIn(found.text)) {
            figure.measured = Measured{*seconds};
            unit = "s";
        }
        if (!figure.measured) {
            return std::nullopt;
        }
        addSpread(*figure.measured, rule, found, unit.isEmpty() ? rule.metric.unit : unit);
        const Unit own = Unit::of(unit);
        const Unit wanted = Unit::of(rule.metric.unit);
        const bool converts = !unit.isEmpty() && own.family == wanted.family;
        figure.metric.unit = converts || unit.isEmpty() ? rule.metric.unit : unit;
        figure.measured->rescale(
            [&](double value) { return (converts ? own.converted(value, wanted) : value) * rule.scale; });
        return std::isfinite(figure.measured->value) ? std::optional(figure) : std::nullopt;
    }

    /// Sets the standard error from whichever spread the rule finds, given a count of 2 or more. A spread is
    /// a named group in the value's regular expression, or has its own Place. It is in the value's unit,
    /// unless it is a duration such as "3ms".
    void addSpread(Measured& measured, const MetricRule& rule, const Found& found,
                   const QString& unit) const {
        const auto figure = [&](const QString& key) {
            const QString text = found.match.hasCaptured(key)
                                     ? found.match.captured(key)
                                     : m_block.find(rule.spreads[key]).value_or(Found()).text;
            const std::optional<Measured> number = numberIn(text, m_hasDecimalComma);
            return number ? number->value
                          : durationIn(text).value_or(NAN) / Unit::of(unit).seconds().value_or(NAN);
        };
        const double count = std::min(figure("count"), 1e9);
        if (std::isnan(count) || count < 2) {
            return;
        }
        const double percent = std::abs(measured.value) / 100;
        for (const auto& [key, factor] : {std::pair{"deviation", 1 / std::sqrt(count)},
                                          {"marginPercent", percent / criticalT(count - 1)},
                                          {"errorPercent", percent},
                                          {"error", 1.0}}) {
            if (const double error = std::abs(figure(key) * factor); std::isfinite(error)) {
                measured.standardError = error;
                measured.count = int(count);
            }
        }
    }

    const Block& m_block;
    const Recipe& m_recipe;
    bool m_hasDecimalComma;
};

class FileReader {
public:
    FileReader(const Source& source, const Recipe& recipe)
        : m_source(source), m_recipe(recipe),
          m_text(recipe.syntax == Recipe::Syntax::Text ? plainTextOf(source) : QString()), m_results(source) {
    }

    FileContents read() {
        const QDeadlineTimer deadline(5000);
        for (const Block& block : blocksOf(m_source, m_recipe, m_text)) {
            if (deadline.hasExpired()) {
                throw PatternTooSlow{"metrics"};
            }
            take(block);
        }
        for (const OptionRule& rule : m_recipe.options) {
            addOption(rule);
        }
        // Nothing says which test such an execution was of, so it fails as a test of its own.
        if (const std::optional<Found> message = Block{.text = m_text}.find(m_recipe.failures.unreported)) {
            LoadTest ended{.title = m_recipe.name, .options = {{{}, "an execution without a report"}}};
            ended.figures.append({m_recipe.metrics.first().metric});
            ended.error = message->text;
            ended.hasOneMetric = true;
            m_tests.append(ended);
        }
        addLoadTests(m_results, m_tests);
        return m_results.finishFile(m_recipe.syntax == Recipe::Syntax::Json && m_source.json().isCutShort);
    }

private:
    void take(const Block& block) {
        if (block.find(m_recipe.skip)) {
            return;
        }
        const LoadTest test = BlockReader(block, m_recipe).test();
        if (test.figures.isEmpty()) {
            m_results.unread(withoutSecrets(test.title) + ", which has no figure", block.line);
        } else if (block.find(m_recipe.total)) {
            QStringList parts = listOf(test.figures, [](const LoadTest::Figure& figure) -> QString {
                return figure.metric.name + ' ' + figureWords(figure);
            });
            parts += test.total ? QStringList{failureWords(test)} : QStringList();
            m_results.note(NoteKind::LeftOut,
                           "The total of all tests is no test itself. It has " + parts.join(", ") + '.',
                           block.line);
        } else {
            m_tests.append(test);
            m_blocks.append(block);
            noteIfNothingDecides(test);
        }
    }

    /// Reports a table row that has only secondary figures, such as a p99 beside a mean of "NaN". It would
    /// otherwise seem to have been read completely.
    void noteIfNothingDecides(const LoadTest& test) {
        const auto decides = [](const auto& one) { return one.metric.role == MetricRole::Performance; };
        if (m_recipe.syntax == Recipe::Syntax::Table && std::ranges::any_of(m_recipe.metrics, decides) &&
            std::ranges::none_of(test.figures, decides)) {
            m_results.unread("the main figure of " + withoutSecrets(test.title), test.line);
        }
    }

    QStringList valuesOf(const OptionRule& rule) const {
        const QList<Found> headings =
            rule.isAbove ? Block{.text = m_text}.findAll(rule.find) : QList<Found>();
        return listOf(m_blocks, [&](const Block& block) {
            const auto next =
                std::ranges::upper_bound(headings, block.start.capturedStart(), {},
                                         [](const Found& one) { return one.match.capturedEnd(); });
            return (!rule.isAbove              ? block.find(rule.find).value_or(Found()).text
                    : next == headings.begin() ? QString()
                                               : std::prev(next)->text)
                .simplified();
        });
    }

    void addOption(const OptionRule& rule) {
        const QStringList values = valuesOf(rule);
        if (values.isEmpty()) {
            return;
        }
        if (rule.use == OptionRule::Use::Fact && values.count(values.first()) == values.size()) {
            addProperty(m_results.runAt(m_results.run({})).details, rule.name,
                        withoutSecrets(values.first()));
            return;
        }
        QHash<QString, QString> ofNamesakes;
        bool tellsApart = rule.use == OptionRule::Use::Always;
        for (qsizetype at = 0; at < values.size(); ++at) {
            const QString name = m_tests[at].title + '\n' + Options(m_tests[at].options).text();
            tellsApart = tellsApart || ofNamesakes.value(name, values[at]) != values[at];
            ofNamesakes.insert(name, values[at]);
        }
        for (qsizetype at = 0; at < values.size() && tellsApart; ++at) {
            m_tests[at].options +=
                values[at].isEmpty() ? QList<Property>() : QList<Property>{{rule.name, values[at]}};
        }
    }

    const Source& m_source;
    const Recipe& m_recipe;
    QString m_text;
    tool_input::ToolResults m_results;
    QList<LoadTest> m_tests;
    QList<Block> m_blocks; ///< The block of each item of m_tests.
};

FileError errorOf(const PatternTooSlow& slow, const Source& source, const Recipe& recipe) {
    return {
        source.name(),
        "The pattern of the key " + quoted(slow.key) + " in the recipe " + quoted(recipe.name) +
            " takes too long on this file, and was stopped. Repeats within repeats, such as (a+)+, do that."};
}

} // namespace

bool isRecognised(const Source& source, const Recipe& recipe) {
    try {
        return recipe.recognise.firstIn(source.ends()).hasMatch() &&
               (recipe.syntax != Recipe::Syntax::Json || source.json().root.is_structured());
    } catch (const PatternTooSlow& slow) {
        throw errorOf(slow, source, recipe);
    }
}

FileContents readByRecipe(const Source& source, const Recipe& recipe) {
    try {
        return FileReader(source, recipe).read();
    } catch (const PatternTooSlow& slow) {
        throw errorOf(slow, source, recipe);
    }
}

} // namespace benchloupe::recipes
