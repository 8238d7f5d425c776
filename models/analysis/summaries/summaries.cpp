#include "models/analysis/summaries/summaries.h"

#include "models/analysis/view/filters.h"
#include "models/analysis/view/geomean.h"
#include "models/analysis/view/named_sets.h"
#include "models/analysis/view/normalization.h"
#include "models/analysis/view/view_tables.h"
#include "models/threads/in_parallel.h"

#include <QHash>

#include <span>

namespace benchloupe {
namespace {

QList<ResultPosition> sharedResults(const View& view) {
    return view.geomean ? view.geomean->positions : QList<ResultPosition>();
}

NamedGeomean namedGeomean(const View& view, const QString& title, const QList<ResultPosition>& results,
                          RunIndex only = -1) {
    QStringList tests =
        listOf(results, [&](ResultPosition result) { return view.set->results[result].title; });
    tests.removeDuplicates();
    return {title, tests, GeomeanBasis(view, results, view.options.weight).againstBaselines(only)};
}

/// Counts the first and last place among the runs from `first` up to `end`.
void holdContest(const View& view, ResultPosition result, RunIndex first, int end,
                 const QList<int>& competitorOf, Finishes& finishes) {
    QList<RunIndex> best;
    QList<RunIndex> worst;
    int entrants = 0;
    for (RunIndex run = first; run < end; ++run) {
        const std::optional<double> merit = shownMeritOf(view, result, run);
        if (!merit) {
            continue;
        }
        ++entrants;
        for (const auto& [places, sign] : {std::pair{&best, 1}, {&worst, -1}}) {
            const double advantage =
                places->isEmpty() ? 1
                                  : sign * (*merit - shownMeritOf(view, result, places->first()).value_or(0));
            if (advantage > 0) {
                places->clear();
            }
            if (advantage >= 0) {
                places->append(run);
            }
        }
    }
    if (entrants < 2) {
        finishes.walkovers += entrants;
        return;
    }
    ++finishes.contests;
    ++(best.size() > 1 ? finishes.tiedWins : finishes.competitors[competitorOf[best.first()]].wins);
    ++(worst.size() > 1 ? finishes.tiedLosses : finishes.competitors[competitorOf[worst.first()]].losses);
    if (best.size() == 1 && finishes.competitors.size() == 2 &&
        (verdictOf(view, result, best.first()) == Verdict::Better ||
         verdictOf(view, result, worst.first()) == Verdict::Worse)) {
        ++finishes.competitors[competitorOf[best.first()]].realWins;
    }
}

} // namespace

QList<NamedGeomean> testGeomeans(const View& view, RunIndex only, int wanted) {
    const SetFacts& facts = *view.tables->facts;
    QList<QList<ResultPosition>> resultsOfTest(facts.testTitles.size());
    for (const ResultPosition result : sharedResults(view)) {
        resultsOfTest[facts.results[result].test].append(result);
    }
    QList<NamedGeomean> means;
    for (const ResultPosition result : view.rows) {
        const int test = facts.results[result].test;
        if (const QList<ResultPosition> results = std::exchange(resultsOfTest[test], {});
            !results.isEmpty()) {
            means.append({facts.testTitles[test], {}, {results}});
        }
    }
    const std::span first = std::span(means).first(size_t(std::min<qsizetype>(wanted, means.size())));
    forEachInParallel(
        first,
        [&](NamedGeomean& mean) { mean = namedGeomean(view, mean.title, mean.geomean.positions, only); },
        {qint64(first.size()) * view.runs.size()});
    return means;
}

QList<NamedGeomean> suiteGeomeans(const View& view) {
    const SetFacts& facts = *view.tables->facts;
    const QList<ResultPosition> shared = sharedResults(view);
    const QMap<int, int> tests = facts.testsPerSuite(shared);
    QList<int> suites = tests.keys();
    suites.removeIf([&](int suite) { return !facts.suiteQualifies(suite, tests[suite]); });
    QList<NamedGeomean> means;
    // If filters leave no suite with two tests, fall back to the suites with one.
    for (const int suite : suites.isEmpty() ? tests.keys() : suites) {
        QList<ResultPosition> results = shared;
        results.removeIf(
            [&](ResultPosition result) { return !facts.results[result].suites.contains(suite); });
        means.append(namedGeomean(view, facts.allSuites[suite].title, results));
    }
    return means;
}

QList<NamedGeomean> setGeomeans(const View& view) {
    QList<NamedGeomean> means;
    for (const NamedSet& set : namedSets(view.options)) {
        if (const QList<ResultPosition> members = membersAmong(view, set, sharedResults(view));
            !members.isEmpty()) {
            means.append(namedGeomean(view, set.name, members));
        }
    }
    return means;
}

QList<std::optional<Ratio>> shownRatios(const View& view, const Geomean& geomean) {
    if (!view.options.normalize || view.options.normalizeTo == NormalizeTo::Baseline) {
        return geomean.ratios;
    }
    const auto meritOf = [&](RunIndex run) {
        return geomean.ratios[run] ? std::optional(geomean.ratios[run]->ratio) : std::nullopt;
    };
    QList<std::optional<Ratio>> ratios(geomean.ratios.size());
    for (RunIndex run = 0; run < ratios.size(); ++run) {
        if (geomean.ratios[run]) {
            ratios[run] = Ratio{*meritOf(run) / *meritOf(referenceRun(view, run, meritOf))};
        }
    }
    return ratios;
}

QList<HarmonicMean> harmonicMeans(const View& view) {
    QList<HarmonicMean> means;
    QHash<QString, int> indexOfUnit;
    for (const ResultPosition result : sharedResults(view)) {
        if (!view.tables->facts->results[result].isRate) {
            continue;
        }
        const QString& unit = view.set->results[result].metric.unit;
        if (numberOf(indexOfUnit, unit) == means.size()) {
            means.append({unit, 0, QList<double>(view.runs.size(), 0)});
        }
        HarmonicMean& one = means[indexOfUnit[unit]];
        ++one.results;
        for (const RunIndex run : view.runs.indexes()) {
            one.values[run] += 1 / figureOf(view, result, run).value;
        }
    }
    // PTS requires four results per unit. Fewer are accepted here if no unit has four.
    int most = 0;
    for (HarmonicMean& one : means) {
        most = std::max(most, one.results);
        for (double& value : one.values) {
            value = one.results / value;
        }
    }
    const int least = most >= 4 ? 4 : std::min(most, 2);
    means.removeIf([&](const HarmonicMean& one) { return one.results < least; });
    return means;
}

Finishes finishes(const View& view) {
    Finishes counts;
    QList<int> competitorOf;
    QHash<QString, int> competitorNamed;
    QList<RunIndex> groupStarts;
    for (const RunIndex run : view.runs.indexes()) {
        const QString& variant = view.runs[run].variant;
        competitorOf.append(numberOf(competitorNamed, variant));
        if (competitorOf.last() == counts.competitors.size()) {
            counts.competitors.append({variant, run});
        }
        if (run == 0 || view.runs[run].group != view.runs[run.previous()].group) {
            groupStarts.append(run);
        }
    }
    for (const ResultPosition result : view.voters) {
        // Fast path: in a file with thousands of runs, often only one run has the result.
        if (const QList<RunPosition>& runs = view.set->results[result].measurements.runs();
            runs.size() == 1) {
            counts.walkovers += view.tables->shown->at(result, runs.first()).hasRatio ? 1 : 0;
            continue;
        }
        for (int group = 0; group < groupStarts.size(); ++group) {
            holdContest(view, result, groupStarts[group],
                        groupStarts.value(group + 1, RunIndex(view.runs.size())), competitorOf, counts);
        }
    }
    return counts;
}

QList<Notable> notableResults(const View& view) {
    QList<Notable> notable;
    for (const RowIndex row : view.rows.indexes()) {
        // With a value of zero or less, the spread of the others would not be that of the best and the worst.
        const auto lacksRatio = [&](RunIndex run) {
            const Figure& figure = figureOf(view, view.rows[row], run);
            return figure.hasValue && !figure.hasRatio;
        };
        if (const std::optional<double> spread = spreadOf(view, view.rows[row]);
            spread && !isNoisy(view, view.rows[row]) &&
            std::ranges::none_of(view.runs.allIndexes(), lacksRatio)) {
            notable.append({row, *spread});
        }
    }
    std::ranges::stable_sort(notable, std::greater(), &Notable::spread);
    return notable.mid(0, std::clamp<qsizetype>(view.rows.size() / 4, 1, 10));
}

QList<ResultId> undirectedResults(const View& view) {
    QList<ResultId> results;
    for (const RowIndex row : view.rows.indexes()) {
        if (const Result& result = view.result(row);
            result.kind == ResultKind::Bar && result.metric.direction == Direction::Unstated) {
            results.append(result.id);
        }
    }
    return results;
}

Leads leadsOf(const View& view, RunIndex run) {
    Leads leads;
    // The 0.0005 admits a lead that rounds to the minimum, such as 1.96% for 2%, as PTS's result pages do.
    const double least = view.options.minimumLeadPercent / 100 - 0.0005;
    for (RowIndex row = 0; run >= 0 && row < view.rows.size(); ++row) {
        if (const std::optional<Comparison> comparison = view.comparison(row, run)) {
            if (comparison->lead() >= least) {
                leads.drawn.append({row, *comparison});
            } else {
                ++leads.tooSmall;
            }
        }
    }
    std::ranges::stable_sort(leads.drawn, std::greater(),
                             [](const Leads::Lead& one) { return one.comparison.lead(); });
    return leads;
}

QList<NamedGeomean> costGeomeans(const View& view) {
    const SetFacts& facts = *view.tables->facts;
    QMap<int, QList<ResultPosition>> resultsOfMetric;
    for (const ResultPosition result : view.rows) {
        if (facts.results[result].role == MetricRole::Cost && facts.results[result].metric >= 0 &&
            view.comparedRun >= 0) {
            resultsOfMetric[facts.results[result].metric].append(result);
        }
    }
    QList<NamedGeomean> means;
    for (const auto& [metric, results] : resultsOfMetric.asKeyValueRange()) {
        if (const GeomeanBasis basis(view, results, view.options.weight); !basis.isEmpty()) {
            means.append({facts.metrics[metric].name, {}, basis.againstBaselines()});
        }
    }
    return means;
}

std::optional<RunAgain> runAgainFor(const View& view, RowIndex row, RunIndex run) {
    const ResultPosition result = view.rows[row];
    if (verdictOf(view, result, run) != Verdict::Unclear) {
        return std::nullopt;
    }
    const Figures& figures = *view.tables->allSamples;
    const RunPosition position = view.runs[run].position;
    const Figure& one = figures.at(result, position);
    const Figure& other = figures.at(result, view.runs[view.runs[run].baseline].position);
    // With noise taken from other runs, more samples would not narrow the interval.
    if (!one.isTested || !other.isTested || figures.hasOtherRuns(result)) {
        return std::nullopt;
    }
    if (significanceOf(view, result, run).needsRepeats()) {
        return RunAgain{.row = row, .run = run, .count = 1, .areRepeats = true, .needsWholeRuns = true};
    }
    const int count = std::min(one.count, other.count);
    return RunAgain{row, run, count, one.hasRepeats && other.hasRepeats,
                    samplesNeeded({significanceOf(view, result, run).logRatio, view.tables->logMargin,
                                   one.variance * one.count + other.variance * other.count, count,
                                   view.tables->significance[position]->testedCount})};
}

QList<RunAgain> whatToRunAgain(const View& view) {
    QList<RunAgain> all;
    for (const RowIndex row : view.rows.indexes()) {
        for (const RunIndex run : view.runs.indexes()) {
            if (const std::optional<RunAgain> again = runAgainFor(view, row, run)) {
                all.append(*again);
            }
        }
    }
    std::ranges::stable_sort(
        all, {}, [](const RunAgain& again) { return again.needed.likely.value_or(mostSamplesNeeded + 1); });
    return all;
}

} // namespace benchloupe
