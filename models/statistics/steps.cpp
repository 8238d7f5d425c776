#include "models/statistics/steps.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <span>
#include <vector>

namespace benchloupe {
namespace {

using Points = std::span<const double>;

constexpr double stepTolerance = 1e-9;
constexpr qsizetype longestSide = 200;
constexpr qsizetype shortestLevel = 3;

Points stretchOf(const QList<double>& series, qsizetype from, qsizetype to) {
    return {series.constData() + from, size_t(to - from)};
}

/// The mean of the middle half of the sorted points, which ignores outliers. Needs at least one point.
double levelOf(Points points) {
    std::vector<double> sorted(points.begin(), points.end());
    const auto dropped = qsizetype(sorted.size() / 4);
    std::nth_element(sorted.begin(), sorted.begin() + dropped, sorted.end());
    std::nth_element(sorted.begin() + dropped, sorted.end() - dropped - 1, sorted.end());
    return std::accumulate(sorted.begin() + dropped, sorted.end() - dropped, 0.0) /
           double(qsizetype(sorted.size()) - 2 * dropped);
}

/// Pairs of a point's value and its index in the series, sorted by value.
using Order = std::vector<std::pair<double, qsizetype>>;

Order orderOf(Points points, qsizetype start) {
    Order order(points.size());
    for (size_t at = 0; at < points.size(); ++at) {
        order[at] = {points[at], start + qsizetype(at)};
    }
    std::ranges::sort(order, {}, &Order::value_type::first);
    return order;
}

/// Each point's rank minus the mean rank, in series order. Example: 30, 10, 20 give 1, -1, 0.
std::vector<double> centredRanks(const Order& order, qsizetype start) {
    std::vector<double> ranks(order.size());
    for (size_t first = 0, end = 0; first < order.size(); first = end) {
        while (end < order.size() && order[end].first == order[first].first) {
            ++end;
        }
        for (size_t at = first; at < end; ++at) {
            ranks[order[at].second - start] = (double(first) - double(order.size() - end)) / 2;
        }
    }
    return ranks;
}

double squaredScore(double sum, double squares, double count, double before) {
    return squares == 0 ? 0 : (sum * sum * count * (count - 1)) / (squares * before * (count - before));
}

double sumOfSquares(const std::vector<double>& values) {
    return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
}

struct Proposal {
    double score = 0;
    qsizetype start = 0;
    qsizetype end = 0;
    qsizetype cut = 0;
};

Proposal bestSplit(const Order& window, qsizetype start) {
    const std::vector<double> ranks = centredRanks(window, start);
    const qsizetype end = start + qsizetype(window.size());
    const double squares = sumOfSquares(ranks);
    Proposal best{-1, start, end};
    double sum = 0;
    for (qsizetype before = 1; before <= end - start - shortestLevel; ++before) {
        sum += ranks[before - 1];
        if (const double score = squaredScore(sum, squares, double(end - start), double(before));
            before >= shortestLevel && score > best.score) {
            best = {score, start, end, start + before};
        }
    }
    return best;
}

QList<qsizetype> proposedCuts(const QList<double>& series) {
    const qsizetype count = series.size();
    std::vector<Proposal> proposals;
    // Windows overlap by half and double in width, as in a merge sort: each is merged from two sorted halves,
    // and every second window becomes a half for the next width.
    std::vector<Order> halves;
    for (qsizetype start = 0; start + 6 <= count; start += 6) {
        halves.push_back(orderOf(stretchOf(series, start, start + 6), start));
    }
    for (qsizetype width = 12; width < 2 * count || width == 12; width *= 2) {
        const qsizetype lastStart = std::max<qsizetype>(count - width, 0);
        std::vector<Order> wholes;
        for (size_t half = 0; half + 1 < halves.size(); ++half) {
            Order window(width);
            std::ranges::merge(halves[half], halves[half + 1], window.begin(), {}, &Order::value_type::first,
                               &Order::value_type::first);
            if (const qsizetype start = qsizetype(half) * width / 2; start < lastStart) {
                proposals.push_back(bestSplit(window, start));
            }
            if (half % 2 == 0) {
                wholes.push_back(std::move(window));
            }
        }
        proposals.push_back(bestSplit(orderOf(stretchOf(series, lastStart, count), lastStart), lastStart));
        halves = std::move(wholes);
    }
    std::erase_if(proposals, [](const Proposal& one) { return one.score < 6.25; });
    std::ranges::sort(proposals, {},
                      [](const Proposal& one) { return std::tuple(-one.score, one.start, one.end); });
    std::set<qsizetype> cuts;
    for (const Proposal& proposal : proposals) {
        if (const auto next = cuts.upper_bound(proposal.start); next == cuts.end() || *next >= proposal.end) {
            cuts.insert(proposal.cut);
        }
    }
    return {cuts.begin(), cuts.end()};
}

/// The points on each side of cuts[which], up to the neighbouring cuts, and the level of each side.
struct Sides {
    Sides(const QList<double>& series, const QList<qsizetype>& cuts, qsizetype which)
        : start(std::max(cuts.value(which - 1, 0), cuts[which] - longestSide)),
          both(stretchOf(series, start,
                         std::min(cuts.value(which + 1, series.size()), cuts[which] + longestSide))),
          left(both.first(cuts[which] - start)), right(both.subspan(left.size())), before(levelOf(left)),
          after(levelOf(right)) {}

    qsizetype start;
    Points both;
    Points left;
    Points right;
    double before;
    double after;
};

/// Finds the best index for a cut, and the range of indexes that are nearly as good. Each point votes for the
/// level that it is nearer to, and the best index leaves the fewest votes on the wrong side.
Step bestPlacement(const Sides& sides) {
    const qsizetype cut = sides.start + qsizetype(sides.left.size());
    Step step{cut, cut, cut, sides.after - sides.before};
    const auto count = qsizetype(sides.both.size());
    if (std::abs(step.size) < stepTolerance || count < 2 * shortestLevel) {
        return step;
    }
    std::vector<double> costs = {0};
    for (const double point : sides.both) {
        costs.push_back(costs.back() +
                        std::clamp((2 * point - sides.before - sides.after) / step.size, -1.0, 1.0));
    }
    const double least = *std::min_element(costs.begin() + shortestLevel, costs.end() - shortestLevel);
    step.index = step.first = -1;
    for (qsizetype at = shortestLevel; at <= count - shortestLevel; ++at) {
        step.index = step.index < 0 && costs[at] <= least + stepTolerance ? sides.start + at : step.index;
        if (costs[at] < least + 1 - stepTolerance) {
            step.first = step.first < 0 ? sides.start + at : step.first;
            step.last = sides.start + at;
        }
    }
    return step;
}

/// Whether the values of the two sides, without their extremes, are separated by a clear gap. This catches a
/// large jump to a short level, which has too few points to pass the rank test.
bool haveClearGap(const Sides& sides) {
    const Points left = sides.left.last(std::min<size_t>(sides.left.size(), 60));
    const Points right = sides.right.first(std::min<size_t>(sides.right.size(), 60));
    if (left.size() < 4 || right.size() < 4 || left.size() + right.size() < 20) {
        return false;
    }
    const auto core = [](Points points) {
        std::vector<double> sorted(points.begin(), points.end());
        std::ranges::sort(sorted);
        const size_t dropped = std::min<size_t>(sorted.size() / 5, 2);
        return std::pair(sorted[dropped], sorted[sorted.size() - 1 - dropped]);
    };
    const auto [leftLow, leftHigh] = core(left);
    const auto [rightLow, rightHigh] = core(right);
    return std::max(rightLow - leftHigh, leftLow - rightHigh) >
           0.25 * std::max(leftHigh - leftLow, rightHigh - rightLow);
}

double strengthOf(const Sides& sides, const StepRules& rules) {
    const double size = sides.after - sides.before;
    std::vector<double> ranks = centredRanks(orderOf(sides.both, 0), 0);
    const auto before = qsizetype(sides.left.size());
    const double sum = std::accumulate(ranks.begin() + before, ranks.end(), 0.0);
    if (sum * size <= 0) {
        return 0;
    }
    const double score = squaredScore(sum, sumOfSquares(ranks), double(ranks.size()), double(before));
    for (qsizetype at = 0; at < qsizetype(ranks.size()); ++at) {
        ranks[at] -= at < before ? -sum / double(before) : sum / double(sides.right.size());
    }
    // Runs that resemble their neighbours carry less information, so autocorrelation lowers the strength.
    const double squares = sumOfSquares(ranks);
    const double autocorrelation =
        squares <= stepTolerance
            ? 0
            : std::clamp(std::inner_product(ranks.begin() + 1, ranks.end(), ranks.begin(), 0.0) / squares,
                         0.0, 0.6);
    double strength = std::sqrt(score * (1 - autocorrelation) / (1 + autocorrelation));
    strength = strength < 4 && haveClearGap(sides) ? 4 : strength;
    return std::abs(size) >= rules.margin
               ? strength
               : std::min(strength, rules.threshold - 0.01) * std::abs(size) / rules.margin;
}

} // namespace

QList<Step> findSteps(const QList<double>& series, const StepRules& rules) {
    if (series.size() < fewestPointsForSteps) {
        return {};
    }
    QList<qsizetype> cuts = proposedCuts(series);
    const auto place = [&](qsizetype which) {
        if (which >= 0 && which < cuts.size()) {
            cuts[which] = bestPlacement({series, cuts, which}).index;
        }
    };
    for (qsizetype which = 0; which < cuts.size(); ++which) {
        place(which);
    }
    QList<double> strengths;
    for (qsizetype which = 0; which < cuts.size(); ++which) {
        strengths.append(strengthOf({series, cuts, which}, rules));
    }
    while (!cuts.isEmpty() && std::ranges::min(strengths) < rules.threshold) {
        const double least = std::ranges::min(strengths);
        const qsizetype weakest =
            std::ranges::find_if(
                strengths,
                [&](double one) { return one < rules.threshold && one <= least + stepTolerance; }) -
            strengths.begin();
        cuts.removeAt(weakest);
        strengths.removeAt(weakest);
        place(weakest - 1);
        place(weakest);
        for (qsizetype which = std::max<qsizetype>(weakest - 2, 0);
             which < std::min(weakest + 2, cuts.size()); ++which) {
            strengths[which] = strengthOf({series, cuts, which}, rules);
        }
    }
    return stepsAt(series, cuts);
}

QList<Step> stepsAt(const QList<double>& series, const QList<qsizetype>& cuts) {
    QList<Step> steps;
    for (qsizetype which = 0; which < cuts.size(); ++which) {
        const Step best = bestPlacement({series, cuts, which});
        steps.append(
            {cuts[which], std::min(best.first, cuts[which]), std::max(best.last, cuts[which]), best.size});
    }
    return steps;
}

QList<double> levelsBetween(const QList<double>& series, const QList<Step>& steps) {
    QList<double> levels;
    for (qsizetype at = 0; at <= steps.size() && !series.isEmpty(); ++at) {
        levels.append(levelOf(stretchOf(series, at == 0 ? 0 : steps[at - 1].index,
                                        at == steps.size() ? series.size() : steps[at].index)));
    }
    return levels;
}

QList<StepGroup> groupSteps(const QList<QList<Step>>& stepsOfSeries) {
    QList<StepOfSeries> remaining;
    std::map<qsizetype, int> counts;
    for (qsizetype series = 0; series < stepsOfSeries.size(); ++series) {
        for (qsizetype step = 0; step < stepsOfSeries[series].size(); ++step) {
            remaining.append({series, step});
            ++counts[stepsOfSeries[series][step].index];
        }
    }
    const auto stepOf = [&](const StepOfSeries& one) -> const Step& {
        return stepsOfSeries[one.series][one.step];
    };
    QList<StepGroup> groups;
    while (!remaining.isEmpty()) {
        StepGroup group{
            std::ranges::max_element(counts, {}, [](const auto& one) { return one.second; })->first};
        for (const StepOfSeries& one : std::as_const(remaining)) {
            if (group.run < stepOf(one).first || group.run > stepOf(one).last) {
                continue;
            }
            if (group.steps.isEmpty() || group.steps.last().series != one.series) {
                group.steps.append(one);
            } else if (std::abs(stepOf(one).index - group.run) <
                       std::abs(stepOf(group.steps.last()).index - group.run)) {
                group.steps.last() = one;
            }
        }
        qsizetype next = 0;
        remaining.removeIf([&](const StepOfSeries& one) {
            const bool isTaken = next < group.steps.size() && group.steps[next].series == one.series &&
                                 group.steps[next].step == one.step;
            next += isTaken ? 1 : 0;
            counts[stepOf(one).index] -= isTaken ? 1 : 0;
            return isTaken;
        });
        groups.append(group);
    }
    std::ranges::stable_sort(groups, {}, &StepGroup::run);
    return groups;
}

} // namespace benchloupe
