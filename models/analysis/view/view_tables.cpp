#include "models/analysis/view/view_tables.h"

#include <QtConcurrentMap>

namespace benchloupe {

void prepareTests(ViewTables& tables, const View& view) {
    const auto resultCount = int(view.set->results.size());
    tables.logMargin = std::log1p(view.options.marginPercent / 100);
    tables.tests.resize(view.set->runs.size());
    struct Job {
        int run;
        int baseline;
        std::shared_ptr<const PairTests>* destination;
    };
    QList<Job> jobs;
    for (const ViewRun& run : view.runs) {
        std::shared_ptr<const PairTests>& known = tables.tests[run.position];
        if (run.isCompared() && (!known || known->baseline != view.runs[run.baseline].position)) {
            jobs.append({run.position, view.runs[run.baseline].position, &known});
        }
    }
    const auto work = [&](const Job& job) {
        *job.destination =
            std::make_shared<PairTests>(testPair(*tables.allSamples, resultCount, job.run, job.baseline));
    };
    constexpr int worthThreads = 2'000;
    if (jobs.size() * resultCount >= worthThreads) {
        QtConcurrent::blockingMap(jobs, work);
    } else {
        std::for_each(jobs.cbegin(), jobs.cend(), work);
    }
}

std::optional<Comparison> comparisonOf(const View& view, int result, int run) {
    const std::optional<Verdict> verdict = verdictOf(view, result, run);
    if (!verdict) {
        return std::nullopt;
    }
    const Figure& one = figureOf(view, result, run);
    const Figure& baseline = figureOf(view, result, view.runs[run].baseline);
    Comparison comparison;
    comparison.ratio = performanceRatio(one.value, baseline.value, view.set->results[result].direction);
    comparison.verdict = *verdict;
    comparison.isTrimmed = one.isTrimmed || baseline.isTrimmed;
    if (const Significance& test = view.tables->tests[view.runs[run].position]->results[size_t(result)];
        test.isTested) {
        comparison.p = test.p;
        comparison.q = test.q;
        if (!comparison.isTrimmed) {
            comparison.interval = intervalAround(comparison.ratio, test.reach);
        }
    }
    return comparison;
}

std::optional<double> spreadOf(const View& view, int result) {
    int count = 0;
    double least = 0;
    double most = 0;
    for (int run = 0; run < view.runs.size(); ++run) {
        if (const Figure& figure = figureOf(view, result, run); figure.hasRatio) {
            least = count++ == 0 ? figure.value : std::min(least, figure.value);
            most = std::max(most, figure.value);
        }
    }
    return count >= 2 ? std::optional(most / least) : std::nullopt;
}

} // namespace benchloupe
