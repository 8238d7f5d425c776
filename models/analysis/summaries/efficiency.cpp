#include "models/analysis/summaries/efficiency.h"

#include "models/analysis/summaries/currency.h"
#include "models/analysis/view/geomean.h"
#include "models/analysis/view/named_sets.h"
#include "models/analysis/view/normalization.h"
#include "models/analysis/view/view_tables.h"
#include "models/statistics/samples.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

namespace benchloupe {
namespace {

std::optional<double> costOf(const View& view, RowIndex row, RunIndex run) {
    const std::optional<double> price = view.runs[run].price;
    if (!price || !view.options.pricesAreHourly) {
        return price;
    }
    const QList<double>& durations = view.measurement(row, run).durations;
    return durations.isEmpty() || mean(durations) <= 0 ? std::nullopt
                                                       : std::optional(*price * mean(durations) / 3600);
}

std::optional<double> wattsOf(const View& view, ResultPosition result, RunIndex run) {
    const ResultPosition power = view.tables->facts->results[result].power;
    if (power < 0) {
        return std::nullopt;
    }
    const Figure& figure = figureOf(view, power, run);
    return figure.hasValue && canFormRatio(figure.value) ? std::optional(figure.value) : std::nullopt;
}

/// Nothing unless the unit is a time, as only a time multiplied by watts is an energy. Case is ignored
/// because some test profiles write "MS".
std::optional<double> secondsPerUnit(const QString& unit) {
    return Unit::of(unit.toLower()).seconds();
}

using Expense = std::function<std::optional<double>(RunIndex run)>;

bool anyRunHasExpense(const View& view, RowIndex row, const Expense& expenseOf) {
    for (const RunIndex run : view.runs.indexes()) {
        if (figureOf(view, view.rows[row], run).hasRatio && expenseOf(run)) {
            return true;
        }
    }
    return false;
}

/// Divides a rate by each run's expense, or multiplies a time by it.
ShownResult weighedByExpense(const View& view, RowIndex row, const Expense& expenseOf,
                             const QString& lacking) {
    ShownResult result = exactAbsoluteResult(view, row);
    result.annotation.clear();
    for (const RunIndex run : view.runs.indexes()) {
        Cell& cell = result.cells[run];
        cell.comparison.reset();
        cell.zeroChange.reset();
        cell.measurement = Measurement{cell.measurement.outcome};
        if (Measured* measured = std::get_if<Measured>(&cell.measurement.outcome)) {
            if (const std::optional<double> expense = expenseOf(run);
                expense && canFormRatio(measured->value)) {
                const double factor = result.metric.direction == Direction::Lower ? *expense : 1 / *expense;
                measured->decimals.reset();
                measured->rescale([&](double value) { return value * factor; });
            } else {
                cell.withheld = expense ? "no positive value" : lacking;
                cell.measurement.outcome = Missing{};
            }
        }
    }
    // The expense has no recorded spread of its own, so the change is not tested.
    for (const RunIndex run : view.runs.indexes()) {
        const Measured* own = result.cells[run].measurement.measured();
        const Measured* baseline = view.runs[run].isCompared()
                                       ? result.cells[view.runs[run].baseline].measurement.measured()
                                       : nullptr;
        if (own != nullptr && baseline != nullptr) {
            result.cells[run].comparison.emplace().ratio =
                performanceRatio(own->value, baseline->value, result.metric.direction);
        }
    }
    return result;
}

void appendToOptions(ShownResult& result, const QString& words) {
    result.options = result.options.with({{}, words});
    result.shortOptions += result.shortOptions.isEmpty() ? words : ", " + words;
}

} // namespace

bool hasPerDollar(const View& view, RowIndex row) {
    return !view.options.prices.isEmpty() &&
           anyRunHasExpense(view, row, [&](RunIndex run) { return costOf(view, row, run); });
}

bool hasPerWatt(const View& view, RowIndex row) {
    return view.options.perWatt &&
           anyRunHasExpense(view, row, [&](RunIndex run) { return wattsOf(view, view.rows[row], run); }) &&
           (view.result(row).metric.direction == Direction::Higher ||
            secondsPerUnit(view.result(row).metric.unit));
}

ShownResult perDollar(const View& view, RowIndex row) {
    const bool isHourly = view.options.pricesAreHourly;
    const Currency currency(view);
    ShownResult result = weighedByExpense(
        view, row, [&](RunIndex run) { return costOf(view, row, run); },
        isHourly ? "no price or no timing" : "no price");
    result.metric.unit =
        displayUnit(result.metric.unit) +
        (result.metric.direction == Direction::Lower ? " × " + currency.plural() : " per " + currency.name());
    appendToOptions(result, "Performance per " + currency.name());
    QStringList prices;
    for (const ViewRun& run : view.runs) {
        if (run.price) {
            prices.append(run.name + ' ' + currency.amountText(*run.price));
        }
    }
    result.remarks.append((isHourly ? "Prices per hour, times the mean time of an execution: " : "Prices: ") +
                          prices.join("; ") + '.');
    finishShownResult(result, view);
    return result;
}

ShownResult perWatt(const View& view, RowIndex row) {
    const bool isEnergy = view.result(row).metric.direction == Direction::Lower;
    const double seconds = isEnergy ? secondsPerUnit(view.result(row).metric.unit).value_or(1) : 1;
    const auto expenseOf = [&](RunIndex run) {
        const std::optional<double> watts = wattsOf(view, view.rows[row], run);
        return watts ? std::optional(*watts * seconds) : std::nullopt;
    };
    ShownResult result = weighedByExpense(view, row, expenseOf, "no power readings");
    result.metric.unit = isEnergy ? "Joules" : displayUnit(result.metric.unit) + " per watt";
    appendToOptions(result, isEnergy ? "Energy per run" : "Performance per watt");
    const Result& power = view.set->results[view.factsOf(row).power];
    if (power.kind == ResultKind::Series) {
        result.remarks.append("Watts are the mean of " + quoted(power.options.text()) + '.');
    }
    finishShownResult(result, view);
    return result;
}

bool hasPrices(const View& view) {
    return std::ranges::count_if(view.runs, [](const ViewRun& run) { return run.price.has_value(); }) > 1;
}

Worth worthOf(const View& view, Outlay outlay, const QString& set) {
    QList<ResultPosition> results = view.voters;
    for (const NamedSet& named : namedSets(view.options)) {
        results = named.name == set ? membersAmong(view, named, results) : results;
    }
    // Runs with no power readings at all are left out. A result counts only if all remaining runs have one.
    QList<RunIndex> runs = view.runs.allIndexes();
    runs.removeIf([&](RunIndex run) {
        const auto hasWatts = [&](ResultPosition result) { return wattsOf(view, result, run).has_value(); };
        return outlay == Outlay::Price ? !view.runs[run].price : std::ranges::none_of(results, hasWatts);
    });
    results.removeIf([&](ResultPosition result) {
        return roleAt(view, result) != MetricRole::Performance ||
               (outlay == Outlay::Power &&
                std::ranges::any_of(runs, [&](RunIndex run) { return !wattsOf(view, result, run); }));
    });
    const GeomeanBasis basis(view, results, view.options.weight);
    if (basis.isEmpty() || runs.size() < 2) {
        return {};
    }
    Worth worth{.results = basis.size(), .mean = unitMeanOf(view, results)};
    const ByRun<double> scores = basis.scores();
    for (const RunIndex run : std::as_const(runs)) {
        const auto logWatts = [&](ResultPosition result) { return std::log(*wattsOf(view, result, run)); };
        const double spent =
            outlay == Outlay::Price ? *view.runs[run].price : std::exp(basis.meanOf(logWatts));
        worth.runs.append({run, scores[run], spent});
    }
    const double fastest = std::ranges::max(worth.runs, {}, &Worth::OfRun::performance).performance;
    for (Worth::OfRun& one : worth.runs) {
        one.performance = std::exp(one.performance - fastest);
        one.value = one.performance / one.outlay;
    }
    const double best = std::ranges::max(worth.runs, {}, &Worth::OfRun::value).value;
    std::ranges::stable_sort(worth.runs, {},
                             [](const Worth::OfRun& one) { return std::pair(one.outlay, -one.performance); });
    const Worth::OfRun* leader = nullptr;
    for (Worth::OfRun& one : worth.runs) {
        one.value /= best;
        one.isOnFrontier = leader == nullptr || one.performance > leader->performance ||
                           (one.performance == leader->performance && one.outlay == leader->outlay);
        leader = one.isOnFrontier ? &one : leader;
    }
    return worth;
}

} // namespace benchloupe
