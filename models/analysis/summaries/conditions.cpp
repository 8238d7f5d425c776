#include "models/analysis/summaries/conditions.h"

#include "models/analysis/view/view_tables.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

/// From "Ryzen 7 (8 Cores / 16 Threads)" or "2 CPUs @ 2445 MHz"; 0 if it is not recorded.
int coreCount(const Run& run) {
    static const QRegularExpression count(R"((\d+)[ -](?:Cores?|CPUs?)\)?(?: /| @|$|\)))");
    int cores = propertyValue(run.hardware, "CPUs").toInt();
    // A model's name may give the cores of one socket before the brackets give those of all.
    for (const QRegularExpressionMatch& match : count.globalMatch(propertyValue(run.hardware, "Processor"))) {
        cores = match.captured(1).toInt();
    }
    return cores;
}

/// From "16GB", "16384MB" or "2 x 8 GB DDR4"; 0 if it is not recorded.
double gigabytesOfMemory(const Run& run) {
    static const QRegularExpression size(R"(^(?:(\d+) x )?(\d+) ?([MG])B)");
    const QRegularExpressionMatch match = size.match(propertyValue(run.hardware, "Memory"));
    return std::max(match.captured(1).toDouble(), 1.0) * match.captured(2).toDouble() /
           (match.captured(3) == u"M" ? 1024 : 1);
}

QString governorOf(const Run& run) {
    static const QRegularExpression governor(
        R"(\b(performance|powersave|ondemand|schedutil|conservative)\b)");
    return governor.match(propertyValue(run.details, "cpu-scaling-governor")).captured(1);
}

bool areFarApart(double one, double other) {
    return one > 0 && other > 0 && std::max(one, other) >= 1.9 * std::min(one, other);
}

/// Of the best and the worst run, the one further from its nearest neighbour, and that gap on the log scale.
/// `scores` is scratch space.
std::pair<RunIndex, double> loneExtreme(const View& view, ResultPosition result,
                                        std::vector<std::pair<double, RunIndex>>& scores) {
    scores.clear();
    for (const RunIndex run : view.runs.indexes()) {
        if (const Figure& figure = figureOf(view, result, run); figure.hasRatio) {
            scores.emplace_back(figure.score, run);
        }
    }
    if (scores.size() < 3) {
        return {};
    }
    const auto [lowest, highest] = std::ranges::minmax(scores, {}, &std::pair<double, RunIndex>::first);
    Interval inner{highest.first, lowest.first};
    for (const auto& [score, run] : scores) {
        inner = {run == lowest.second ? inner.low : std::min(inner.low, score),
                 run == highest.second ? inner.high : std::max(inner.high, score)};
    }
    return inner.low - lowest.first > highest.first - inner.high
               ? std::pair(lowest.second, inner.low - lowest.first)
               : std::pair(highest.second, highest.first - inner.high);
}

} // namespace

std::optional<BusyMachine> busyMachineOf(const Run& run) {
    const double load = parseNumber(propertyValue(run.details, "Load average")).value_or(0);
    // The previous benchmark alone leaves a load of about 1, so a load up to 1.5 is ignored.
    const int processors = load > 1.5 ? coreCount(run) : 0;
    return processors > 0 && load > processors ? std::optional(BusyMachine{load, processors}) : std::nullopt;
}

bool usedDebugLibrary(const Run& run) {
    return propertyValue(run.details, "library_build_type") == u"debug";
}

QStringList unfairDifferences(const Run& one, const Run& other) {
    QStringList differences;
    if (areFarApart(coreCount(one), coreCount(other))) {
        differences.append(counted(coreCount(one), "core") + " (against " +
                           QString::number(coreCount(other)) + ')');
    }
    if (areFarApart(gigabytesOfMemory(one), gigabytesOfMemory(other))) {
        differences.append(displayNumber(std::ceil(gigabytesOfMemory(one))) + " GB of memory (against " +
                           displayNumber(std::ceil(gigabytesOfMemory(other))) + ')');
    }
    if (const QString own = governorOf(one), theirs = governorOf(other);
        !own.isEmpty() && !theirs.isEmpty() && own != theirs) {
        differences.append("the " + own + " governor (against " + theirs + ')');
    }
    return differences;
}

std::optional<OddValue> oddestValue(const View& view) {
    constexpr double farOff = 5;
    ByRun<int> apart(view.runs.size(), 0);
    ByRun<std::optional<OddValue>> oddest(view.runs.size());
    std::vector<std::pair<double, RunIndex>> scores;
    for (const ResultPosition result : view.voters) {
        const auto [run, gap] = loneExtreme(view, result, scores);
        const double factor = std::exp(gap);
        if (factor > 2) {
            ++apart[run];
            if (factor > (oddest[run] ? oddest[run]->factor : farOff)) {
                oddest[run] = OddValue{result, run, factor};
            }
        }
    }
    std::optional<OddValue> found;
    for (const RunIndex run : view.runs.indexes()) {
        // A run that is over twofold off in more than a quarter of the results is just a slow or a fast one.
        if (oddest[run] && 4 * apart[run] <= view.voters.size() &&
            (!found || oddest[run]->factor > found->factor)) {
            found = oddest[run];
        }
    }
    return found;
}

} // namespace benchloupe
