#include "models/analysis/view/view_tables.h"

#include "models/statistics/samples.h"
#include "models/threads/in_parallel.h"

#include <algorithm>
#include <utility>

namespace benchloupe {

VisibleFigures::VisibleFigures(const View& view)
    : m_figures(*view.tables->shown), m_indexes(view.set->runs.size(), RunIndex(-1)) {
    for (const RunIndex run : view.runs.indexes()) {
        m_indexes[view.runs[run].position] = run;
    }
}

void testComparedPairs(ViewTables& tables, const View& view) {
    if (const double margin = std::log1p(view.options.marginPercent / 100);
        std::exchange(tables.logMargin, margin) != margin) {
        tables.verdicts.clear();
    }
    tables.significance.resize(view.set->runs.size());
    tables.verdicts.resize(view.set->runs.size());
    struct Job {
        RunPosition run;
        RunPosition baseline;
        std::shared_ptr<const PairSignificance>* tests;
        QList<Verdict>* verdicts;

        bool isTested() const { return *tests && (*tests)->baseline == baseline; }
    };
    QList<Job> jobs;
    for (const ViewRun& run : view.runs) {
        if (run.isCompared()) {
            jobs.append({run.position, view.runs[run.baseline].position, &tables.significance[run.position],
                         &tables.verdicts[run.position]});
        }
    }
    jobs.removeIf([](const Job& job) { return job.isTested() && !job.verdicts->isEmpty(); });
    const auto work = [&](const Job& job) {
        if (!job.isTested()) {
            *job.tests = std::make_shared<PairSignificance>(
                testPair(*view.set, *tables.allSamples, job.run, job.baseline));
        }
        const std::vector<Significance>& tests = (*job.tests)->ofFigures;
        *job.verdicts = QList<Verdict>(qsizetype(tests.size()));
        std::ranges::transform(tests, job.verdicts->begin(),
                               [&](const Significance& test) { return test.verdict(tables.logMargin); });
    };
    forEachInParallel(jobs, work, {jobs.size() * view.set->results.size()});
    tables.showsMedians = IndexedList<ResultPosition, bool>(view.set->results.size(), false);
    for (const RunIndex run : view.options.removeOutliers ? QList<RunIndex>() : view.comparedRuns()) {
        for (const ResultPosition result : tables.significance[view.runs[run].position]->testedByRank) {
            tables.showsMedians[result] = true;
        }
    }
}

double medianOf(const Measured& measured) {
    const double middle = measured.samples.isEmpty() ? 0 : median(measured.samples);
    return canFormRatio(middle) ? middle : measured.value;
}

double shownValueOf(const View& view, ResultPosition result, RunIndex run) {
    const Measured* measured =
        view.tables->showsMedians[result]
            ? view.whole().set->results[result].measurements[view.runs[run].position].measured()
            : nullptr;
    return measured != nullptr ? medianOf(*measured) : figureOf(view, result, run).value;
}

std::optional<double> shownMeritOf(const View& view, ResultPosition result, RunIndex run) {
    const Metric& metric = view.set->results[result].metric;
    if (!figureOf(view, result, run).hasValue || !metric.hasDirection() ||
        roleAt(view, result) == MetricRole::Info) {
        return std::nullopt;
    }
    return shownValueOf(view, result, run) * (metric.direction == Direction::Lower ? -1 : 1);
}

std::optional<Comparison> comparisonOf(const View& view, ResultPosition result, RunIndex run) {
    const std::optional<Verdict> verdict = verdictOf(view, result, run);
    if (!verdict) {
        return std::nullopt;
    }
    const Figure& one = figureOf(view, result, run);
    const Figure& baseline = figureOf(view, result, view.runs[run].baseline);
    if (isAcrossZero(one, baseline)) {
        return std::nullopt;
    }
    Comparison comparison;
    comparison.ratio =
        performanceRatio(one.value, baseline.value, view.set->results[result].metric.direction);
    comparison.verdict = *verdict;
    comparison.isTrimmed = one.isTrimmed || baseline.isTrimmed;
    if (const Significance& test = significanceOf(view, result, run); test.isTested) {
        comparison.p = test.p;
        comparison.q = test.q;
        if (!comparison.isTrimmed) {
            comparison.isByRank = test.isByRank;
            comparison.ratio = test.isByRank ? std::exp(test.logRatio) : comparison.ratio;
            comparison.interval =
                Interval{comparison.ratio * std::exp(test.logInterval.low - test.logRatio),
                         comparison.ratio * std::exp(test.logInterval.high - test.logRatio)};
        }
    }
    comparison.estimatedChange = comparison.change();
    if (view.tables->showsMedians[result]) {
        const Result& read = view.set->results[result];
        const auto medianAt = [&](RunIndex side) {
            return medianOf(*read.measurements[view.runs[side].position].measured());
        };
        comparison.isOfMedians = true;
        comparison.ratio =
            performanceRatio(medianAt(run), medianAt(view.runs[run].baseline), read.metric.direction);
    }
    return comparison;
}

std::optional<double> spreadOf(const View& view, ResultPosition result) {
    int count = 0;
    double least = 0;
    double most = 0;
    for (const RunIndex run : view.runs.indexes()) {
        if (const Figure& figure = figureOf(view, result, run); figure.hasRatio) {
            least = count++ == 0 ? figure.value : std::min(least, figure.value);
            most = std::max(most, figure.value);
        }
    }
    return count >= 2 ? std::optional(most / least) : std::nullopt;
}

QList<ResultPosition> votersAmong(const View& view, const QList<ResultPosition>& results) {
    QList<ResultPosition> performance;
    QList<ResultPosition> others;
    bool lacksDirection = false;
    for (const ResultPosition position : results) {
        const Result& result = view.set->results[position];
        if (const MetricRole role = roleAt(view, position);
            result.kind == ResultKind::Bar && result.metric.hasDirection() && role != MetricRole::Info) {
            (role == MetricRole::Performance ? performance : others).append(position);
        } else if (role == MetricRole::Performance && result.kind == ResultKind::Bar) {
            lacksDirection = true;
        }
    }
    // Power or memory must not rank the runs only because the direction of their scores is unknown.
    return performance.isEmpty() && !lacksDirection ? others : performance;
}

} // namespace benchloupe
