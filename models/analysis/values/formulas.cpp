#include "models/analysis/factors/factors.h"
#include "models/analysis/options/value_options.h"
#include "models/analysis/values/expression.h"
#include "models/analysis/values/values.h"
#include "models/results/metric_roles.h"
#include "models/statistics/samples.h"
#include "models/text/phrases.h"
#include "models/units/amount.h"

#include <QHash>

#include <cmath>

namespace benchloupe {
namespace {

constexpr qsizetype mostFormulas = 50;

/// What one name of a formula stands for in one run: a measurement, or else a number such as a factor's.
struct Operand {
    const Measured* measured = nullptr;
    double number = 0;
};

/// The samples, with NaN for each gap.
QList<double> samplesByRow(const Repeat& repeat) {
    QList<double> rows;
    qsizetype gap = 0;
    for (qsizetype row = 0; row < repeat.samples.size() + repeat.gaps.size(); ++row) {
        const bool isGap = repeat.gaps.value(gap, -1) == row;
        rows.append(isGap ? NAN : repeat.samples.value(row - gap, NAN));
        gap += isGap ? 1 : 0;
    }
    return rows;
}

/// Evaluates a formula for one run. If all operands have the same number of repeats or rows of samples, it is
/// evaluated for each that they all have, so that the result has error data too. Otherwise it is evaluated
/// once, on the values.
class Evaluator {
public:
    Evaluator(Expression& expression, const QList<Operand>& operands)
        : m_expression(expression), m_operands(operands) {}

    /// The formula's result, whose value is not finite after a division by zero.
    Measured measured() {
        const qsizetype repeats = sharedCount([](const Measured& one) { return one.more->repeats.size(); });
        if (repeats < 2) {
            const Repeat whole = repeatOf([](const Measured& one) { return one.asRepeat(); });
            Measured measured{whole.value};
            measured.setSamples(whole.samples);
            measured.more = Measured::More{.gaps = whole.gaps};
            return measured;
        }
        QList<Repeat> each;
        for (qsizetype repeat = 0; repeat < repeats; ++repeat) {
            each.append(repeatOf([repeat](const Measured& one) { return one.more->repeats[repeat]; }));
        }
        return Measured::fromRepeats(each);
    }

private:
    /// The count that all measured operands have in common, or 0 if they differ.
    template <typename Count>
    qsizetype sharedCount(Count countOf) const {
        qsizetype shared = -1;
        for (const Operand& operand : m_operands) {
            if (operand.measured != nullptr) {
                shared = shared < 0 || shared == countOf(*operand.measured) ? countOf(*operand.measured) : 0;
            }
        }
        return std::max<qsizetype>(shared, 0);
    }

    template <typename Part>
    Repeat repeatOf(Part partOf) {
        const QList<Repeat> parts = listOf(m_operands, [&](const Operand& one) {
            return one.measured != nullptr ? partOf(*one.measured) : Repeat{one.number};
        });
        std::vector<double> values;
        std::ranges::transform(parts, std::back_inserter(values), &Repeat::value);
        const double ofValues = m_expression.valueFor(values);
        const qsizetype count =
            sharedCount([&](const Measured& one) { return samplesByRow(partOf(one)).size(); });
        const QList<QList<double>> columns = listOf(parts, samplesByRow);
        QList<double> samples;
        QList<qsizetype> gaps;
        for (qsizetype row = 0; row < count; ++row) {
            for (qsizetype at = 0; at < parts.size(); ++at) {
                values[size_t(at)] = columns[at].value(row, parts[at].value);
            }
            if (std::ranges::any_of(values, [](double value) { return std::isnan(value); })) {
                gaps.append(row);
            } else {
                samples.append(m_expression.valueFor(values));
            }
        }
        if (count < 2 || samples.isEmpty()) {
            return {ofValues};
        }
        Repeat repeat =
            std::isfinite(mean(samples)) ? Measured::fromSamples(samples).asRepeat() : Repeat{NAN};
        repeat.gaps = gaps;
        return repeat;
    }

    Expression& m_expression;
    const QList<Operand>& m_operands;
};

/// Groups a set's results by workload. Each formula adds one result to every workload that has its operands.
class Workloads {
public:
    Workloads(ResultSet& set, const ViewOptions& options, int firstFreeId)
        : m_set(set), m_options(options), m_factors(set), m_nextId(firstFreeId) {
        QHash<QString, int> numbers;
        for (const ResultPosition position : set.results.indexes()) {
            if (set.results[position].kind == ResultKind::Bar) {
                const int number = numberOf(numbers, workloadKeyOf(set.results[position]));
                m_workloads.resize(numbers.size());
                m_workloads[number].results.append(set.results[position]);
                m_workloads[number].last = position;
            }
        }
    }

    bool hasMetric(const QString& name) const {
        return std::ranges::any_of(m_workloads,
                                   [&](const Workload& workload) { return placeOf(name, workload) >= 0; });
    }
    bool knows(const QString& name) const {
        return hasMetric(name) || m_factors.named(name) != nullptr || isPrice(name);
    }

    /// Returns the number of evaluations, including those that gave no finite value.
    int add(const Formula& formula, Expression& expression) {
        int values = 0;
        QStringList undefined;
        for (Workload& workload : m_workloads) {
            const QList<qsizetype> places =
                listOf(expression.names(), [&](const QString& name) { return placeOf(name, workload); });
            Result made = resultOf(formula, workload.results.first());
            for (const RunPosition run :
                 workload.results[std::max<qsizetype>(places.isEmpty() ? 0 : std::ranges::max(places), 0)]
                     .measurements.runs()) {
                if (const auto operands = operandsOf(expression.names(), places, workload, run)) {
                    const Measured measured = Evaluator(expression, *operands).measured();
                    std::isfinite(measured.value) ? made.measurements.set(run, {measured})
                                                  : undefined.append(made.label());
                }
            }
            if (!made.measurements.runs().isEmpty()) {
                values += int(made.measurements.runs().size());
                made.id = ResultId(m_nextId++);
                workload.results.append(made);
                ++workload.added;
            }
        }
        if (undefined.removeDuplicates(); !undefined.isEmpty()) {
            m_set.notes.append(
                {NoteKind::NotCompared,
                 "A formula divides by zero, or has no value for another reason, in some runs of:",
                 undefined});
        }
        return values + int(undefined.size());
    }

    /// Writes the new results into the set, each after the last result of its workload.
    void finish() {
        QHash<ResultPosition, QList<Result>> following;
        for (const Workload& workload : std::as_const(m_workloads)) {
            following.insert(workload.last, workload.results.last(workload.added));
        }
        const auto read = std::exchange(m_set.results, {});
        for (const ResultPosition position : read.indexes()) {
            m_set.results.append(read[position]);
            m_set.results += following.value(position);
        }
    }

private:
    struct Workload {
        QList<Result> results;
        ResultPosition last; ///< The position of the workload's last original result.
        qsizetype added = 0;
    };

    static bool isPrice(const QString& name) {
        return name.compare(PlotRequest::price, Qt::CaseInsensitive) == 0;
    }

    /// The index of the workload's result whose metric has that name, or -1. Matches are cached, because
    /// thousands of workloads have the same few metrics.
    qsizetype placeOf(const QString& name, const Workload& workload) const {
        const auto found = std::ranges::find_if(workload.results, [&](const Result& result) {
            const QString key = name + '\n' + result.metric.name + '\n' + result.metric.unit;
            if (result.metric.name.isEmpty() || !m_matches.contains(key)) {
                m_matches.insert(key, namesMetric(name, result));
            }
            return m_matches.value(key);
        });
        return found == workload.results.end() ? -1 : found - workload.results.begin();
    }

    std::optional<double> numberFor(const QString& name, const Workload& workload, RunPosition run) const {
        if (const Factor* factor = m_factors.named(name)) {
            return optionAmount(factor->values.value(factor->valueIndex(run, workload.last)));
        }
        const Run& own = m_set.runs[run];
        return !isPrice(name)                        ? std::nullopt
               : m_options.prices.contains(own.name) ? m_options.prices[own.name]
                                                     : own.cost;
    }

    std::optional<QList<Operand>> operandsOf(const QStringList& names, const QList<qsizetype>& places,
                                             const Workload& workload, RunPosition run) const {
        QList<Operand> operands;
        for (qsizetype at = 0; at < names.size(); ++at) {
            const Measured* measured =
                places[at] < 0 ? nullptr : workload.results[places[at]].measurements[run].measured();
            const std::optional<double> number =
                places[at] < 0 ? numberFor(names[at], workload, run) : std::nullopt;
            if (measured == nullptr && !number) {
                return std::nullopt;
            }
            operands.append({measured, number.value_or(0)});
        }
        return operands;
    }

    /// An empty result for the formula. It carries its metric's name where `sibling` does, in the title or in
    /// an option, so that both belong to one workload.
    static Result resultOf(const Formula& formula, const Result& sibling) {
        const qsizetype place = metricOptionOf(sibling);
        const Options options = place < 0 ? sibling.options : sibling.options.without(place);
        const bool isTitled = sibling.title == sibling.metric.name;
        const Direction direction =
            formula.direction != Direction::Unstated ? formula.direction : Unit::of(formula.unit).direction;
        return {
            .title = isTitled ? formula.name : sibling.title,
            .version = sibling.version,
            .arguments = sibling.arguments,
            .options = isTitled ? options : options.with({{}, formula.name}),
            .metric = {formula.name, formula.unit, direction, direction != formula.direction, formula.role}};
    }

    ResultSet& m_set;
    const ViewOptions& m_options;
    Factors m_factors;
    QList<Workload> m_workloads;
    int m_nextId;
    mutable QHash<QString, bool> m_matches;
};

/// Applies each formula after those that it uses.
class FormulaQueue {
public:
    FormulaQueue(ResultSet& set, const ViewOptions& options, int firstFreeId)
        : m_set(set), m_options(options), m_workloads(set, options, firstFreeId) {
        for (const QString& text : options.formulas) {
            if (const std::optional<Formula> formula = Formula::parse(text)) {
                m_waiting.append(*formula);
            }
        }
    }

    QString applyAll() {
        while (!m_waiting.isEmpty()) {
            apply(m_waiting.takeFirst());
        }
        m_workloads.finish();
        return m_problem;
    }

private:
    void apply(const Formula& formula) {
        m_underWay.append(formula.name);
        const QString cause = causeOfFailure(formula);
        m_underWay.removeLast();
        if (m_problem.isEmpty() && !cause.isEmpty()) {
            m_problem =
                "The formula for " + quoted(formula.name.left(60)) + " cannot be used: " + cause + '.';
        }
    }

    QString causeOfFailure(const Formula& formula) {
        Expression expression(formula.expression);
        if (!expression.problem().isEmpty() || m_workloads.hasMetric(formula.name)) {
            return expression.problem().isEmpty() ? "there is a metric of that name already"
                                                  : expression.problem();
        }
        for (const QString& name : expression.names()) {
            if (m_underWay.contains(name, Qt::CaseInsensitive)) {
                return "it is circular, as " + quoted(name) + " depends on itself";
            }
            const auto other = std::ranges::find_if(m_waiting, [&](const Formula& one) {
                return one.name.compare(name, Qt::CaseInsensitive) == 0;
            });
            if (other != m_waiting.end()) {
                apply(m_waiting.takeAt(other - m_waiting.begin()));
            }
            if (!m_workloads.knows(name)) {
                return "nothing is called " + quoted(name) + ". The names are " +
                       listed(formulaNames(m_set, m_options), 20);
            }
        }
        return m_workloads.add(formula, expression) > 0
                   ? ""
                   : "no test has a number for all of " + listed(expression.names());
    }

    ResultSet& m_set;
    const ViewOptions& m_options;
    Workloads m_workloads;
    QList<Formula> m_waiting;
    QStringList m_underWay;
    QString m_problem; ///< Only the first problem, since later ones may be caused by it.
};

} // namespace

QString applyFormulas(ResultSet& set, const ViewOptions& options, int firstFreeId) {
    if (options.formulas.size() > mostFormulas) {
        return "There are more than " + counted(mostFormulas, "formula") + ", which is Benchloupe's limit.";
    }
    return options.formulas.isEmpty() ? QString() : FormulaQueue(set, options, firstFreeId).applyAll();
}

QStringList formulaNames(const ResultSet& set, const ViewOptions& options) {
    QStringList names;
    for (const Result& result : set.results) {
        names += result.kind == ResultKind::Bar ? QStringList{metricNameOf(result)} : QStringList();
    }
    for (const Factor& factor : Factors(set).all) {
        const bool isSetting = factor.kind == Factor::Kind::Design || factor.kind == Factor::Kind::Option;
        names += isSetting && optionAmount(factor.values.first()) ? QStringList{factor.name} : QStringList();
    }
    if (!options.prices.isEmpty() ||
        std::ranges::any_of(set.runs, [](const Run& run) { return run.cost.has_value(); })) {
        names.append(PlotRequest::price);
    }
    names.removeDuplicates();
    return listOf(names, Expression::typedName);
}

} // namespace benchloupe
