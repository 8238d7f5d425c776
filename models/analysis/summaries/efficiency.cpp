#include "models/analysis/summaries/efficiency.h"

#include "models/analysis/summaries/currency.h"
#include "models/analysis/view/geomean.h"
#include "models/analysis/view/named_sets.h"
#include "models/analysis/view/normalization.h"
#include "models/analysis/view/view_tables.h"

#include "models/results/frames.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"
#include "models/units/unit_meaning.h"

namespace benchloupe {
namespace {

/// The result with the power readings to use, or -1. Hiding one of several sensors chooses the next.
ResultPosition powerOf(const View& view, ResultPosition result) {
    const QList<ResultPosition>& powers = view.tables->facts->results[result].powers;
    const auto shown = std::ranges::find_if(powers, [&](ResultPosition power) {
        return std::ranges::binary_search(view.tables->resultsOfAnyOutcome, power);
    });
    return shown != powers.end() ? *shown : powers.value(0);
}

std::optional<double> wattsOf(const View& view, ResultPosition result, RunIndex run) {
    const ResultPosition power = powerOf(view, result);
    // A capture's power includes its loading screens, so it does not go with a trimmed rate.
    if (power < 0 || hasTrimmedFrames(*view.set, result, view.runs[run].position)) {
        return std::nullopt;
    }
    const Figure& figure = figureOf(view, power, run);
    const double watts = figure.value * wattsPerUnit(view.set->results[power].metric.unit).value_or(1);
    return figure.hasValue && canFormRatio(watts) ? std::optional(watts) : std::nullopt;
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
    ShownResult result = comparedResult(view, row);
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

QString sensorSentence(const View& view, const QList<ResultPosition>& results) {
    QStringList sensors;
    for (const ResultPosition result : results) {
        if (const Result& power = view.set->results[powerOf(view, result)];
            power.kind == ResultKind::Series) {
            sensors.append(quoted(power.options.text()));
        }
    }
    sensors.removeDuplicates();
    return sensors.isEmpty() ? QString() : "Watts are the mean of " + listed(sensors) + '.';
}

void appendToOptions(ShownResult& result, const QString& words) {
    result.options = result.options.with({{}, words});
    result.shortOptions += result.shortOptions.isEmpty() ? words : ", " + words;
}

} // namespace

bool hasPerDollar(const View& view, RowIndex row) {
    return !view.options.prices.isEmpty() &&
           anyRunHasExpense(view, row, [&](RunIndex run) { return view.runs[run].price; });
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
    // An hourly price is to money what watts are to energy: times a time, it gives the cost of the work.
    const bool isLower = view.result(row).metric.direction == Direction::Lower;
    const std::optional<double> seconds =
        isHourly && isLower ? secondsPerUnit(view.result(row).metric.unit) : std::nullopt;
    const auto expenseOf = [&](RunIndex run) {
        const std::optional<double> price = view.runs[run].price;
        return price && seconds ? std::optional(*price * *seconds / 3600) : price;
    };
    ShownResult result = weighedByExpense(view, row, expenseOf, "no price");
    result.metric.unit = seconds ? currency.plural()
                                 : displayUnit(result.metric.unit) +
                                       (isLower ? " × " + currency.plural() : " per " + currency.name()) +
                                       (isHourly ? " an hour" : "");
    appendToOptions(result, "Performance per " + currency.name());
    QStringList prices;
    for (const ViewRun& run : view.runs) {
        if (run.price) {
            prices.append(run.name + ' ' + currency.amountText(*run.price));
        }
    }
    result.remarks.prepend((isHourly ? "Prices per hour: " : "Prices: ") + prices.join("; ") + '.');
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
    result.remarks += nonEmptyTexts({sensorSentence(view, {view.rows[row]})});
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
    worth.sensors = outlay == Outlay::Power ? sensorSentence(view, basis.used()) : QString();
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
