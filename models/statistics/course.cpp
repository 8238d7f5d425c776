#include "models/statistics/course.h"

#include "models/statistics/samples.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace benchloupe {
namespace {

constexpr qsizetype shortestEpisode = 4;
/// An episode of more points than this is found as two steps instead.
constexpr qsizetype longestEpisode = 12;
constexpr qsizetype shortestDrift = 12;

/// The episode that begins at `start`, if any. Its points must lie more than `limit` from the level before.
std::optional<Step> episodeAt(const QList<double>& series, qsizetype start, double limit) {
    constexpr qsizetype pointsOfLevel = 8;
    if (std::abs(series[start] - series[start - 1]) < limit / 2) {
        return std::nullopt;
    }
    const double before = median(series.first(start).last(std::min(start, pointsOfLevel)));
    const double side = series[start] > before ? 1 : -1;
    qsizetype end = start;
    while (end < series.size() && side * (series[end] - before) > limit) {
        ++end;
    }
    if (end - start < shortestEpisode || end - start > longestEpisode || end + 2 > series.size()) {
        return std::nullopt;
    }
    const double size = median(series.mid(start, end - start)) - before;
    const bool returns =
        std::abs(median(series.mid(end, pointsOfLevel)) - before) < std::min(std::abs(size) / 3, limit);
    return returns ? std::optional(Step{(start + end - 1) / 2, start, end - 1, size}) : std::nullopt;
}

QList<Step> episodesOf(const QList<double>& series, double margin) {
    constexpr qsizetype fewestBefore = 4;
    QList<Step> episodes;
    const double limit = series.size() > fewestBefore ? std::max(5 * noiseOf(series), 2 * margin) : 0;
    for (qsizetype start = fewestBefore; start < series.size(); ++start) {
        if (const std::optional<Step> episode = episodeAt(series, start, limit)) {
            episodes.append(*episode);
            start = episode->last + 1;
        }
    }
    return episodes;
}

/// Finds the episodes and shifts their points in `series` back to the level. An episode that was already
/// found as steps is skipped, because steps give the user commits to bisect.
QList<Step> takeOutEpisodes(QList<double>& series, const QList<Step>& steps, double margin) {
    QList<Step> episodes = episodesOf(series, margin);
    episodes.removeIf([&](const Step& episode) {
        return std::ranges::any_of(steps, [&](const Step& step) {
            return step.index >= episode.first - 2 && step.index <= episode.last + 3;
        });
    });
    for (const Step& episode : std::as_const(episodes)) {
        std::for_each(series.begin() + episode.first, series.begin() + episode.last + 1,
                      [&](double& point) { point -= episode.size; });
    }
    return episodes;
}

/// A level up to the point `start`, a straight line from there to the point `end`, and a level after it.
struct Ramp {
    qsizetype start = 0;
    qsizetype end = 1;
    double before = 0;
    double size = 0;

    double at(qsizetype point) const {
        return before + size * std::clamp(double(point - start) / double(end - start), 0.0, 1.0);
    }
};

/// Fits a ramp by least squares. Each point is first replaced by the median of itself and its two neighbours,
/// so that one slow run cannot bend the line.
Ramp bestRamp(const QList<double>& points, double noise) {
    constexpr qsizetype placesTried = 32;
    const qsizetype count = points.size();
    QList<double> sums = {0};
    QList<double> weightedSums = {0};
    for (qsizetype at = 0; at < count; ++at) {
        const qsizetype middle = std::clamp<qsizetype>(at, 1, count - 2);
        const auto [low, high] = std::minmax(points[middle - 1], points[middle + 1]);
        const double smoothed = std::clamp(points[middle], low, high);
        sums.append(sums.last() + smoothed);
        weightedSums.append(weightedSums.last() + smoothed * double(at));
    }
    Ramp best;
    double mostExplained = -1;
    const qsizetype stride = count / placesTried + 1;
    for (qsizetype start = 0; start < count; start += stride) {
        for (qsizetype end = count - 1; end > start; end -= stride) {
            // Regress the points on the ramp's shape, which is 0 up to `start` and rises to 1 at `end`.
            // `shares` and `squares` are the sums of that shape and of its square.
            const auto length = double(end - start);
            const auto after = double(count - end);
            const double shares = (length - 1) / 2 + after;
            const double squares = (length - 1) * (2 * length - 1) / (6 * length) + after;
            const double products =
                (weightedSums[end] - weightedSums[start] - double(start) * (sums[end] - sums[start])) /
                    length +
                sums[count] - sums[end];
            const double covariance = products - shares * sums[count] / double(count);
            const double size = covariance / (squares - shares * shares / double(count));
            // A flat part at either end costs a penalty. Otherwise noise would shorten every drift.
            const double bends = (start > 0 ? 1 : 0) + (end < count - 1 ? 1 : 0);
            if (const double explained = size * covariance - 6 * noise * noise * bends;
                explained > mostExplained) {
                mostExplained = explained;
                best = {start, end, (sums[count] - size * shares) / double(count), size};
            }
        }
    }
    return best;
}

/// Replaces neighbouring steps of one sign by a drift, where a ramp fits the points about as well as their
/// levels do.
class DriftFinder {
public:
    DriftFinder(const QList<double>& series, Course& course, double margin)
        : m_series(series), m_course(course), m_steps(std::exchange(course.steps, {})), m_margin(margin) {}

    void classifySteps(const QList<qsizetype>& fixed) {
        for (qsizetype first = 0, end = 0; first < m_steps.size(); first = end) {
            const auto isAlike = [&](qsizetype step) {
                return (m_steps[step].size > 0) == (m_steps[first].size > 0) &&
                       !fixed.contains(m_steps[step].index);
            };
            for (end = first; end < m_steps.size() && isAlike(end);) {
                ++end;
            }
            end == first ? m_course.steps.append(m_steps[end++]) : classifyRange(first, end);
        }
    }

private:
    /// Tries the steps in [first, end) as one drift. If that fails, the largest stays a step, and the steps
    /// on each side of it are tried separately.
    void classifyRange(qsizetype first, qsizetype end) {
        if (first == end || takeAsDrift(first, end)) {
            return;
        }
        const qsizetype largest = std::max_element(m_steps.begin() + first, m_steps.begin() + end,
                                                   [](const Step& one, const Step& other) {
                                                       return std::abs(one.size) < std::abs(other.size);
                                                   }) -
                                  m_steps.begin();
        classifyRange(first, largest);
        m_course.steps.append(m_steps[largest]);
        classifyRange(largest + 1, end);
    }

    bool takeAsDrift(qsizetype first, qsizetype end) {
        const qsizetype from = first == 0 ? 0 : m_steps[first - 1].index;
        const qsizetype to = end == m_steps.size() ? m_series.size() : m_steps[end].index;
        if (to - from <= shortestDrift) {
            return false;
        }
        const QList<double> points = m_series.mid(from, to - from);
        const double noise = noiseOf(points);
        const Ramp ramp = bestRamp(points, noise);
        double offRamp = 0;
        double offLevels = 0;
        for (qsizetype at = from; at < to; ++at) {
            offRamp += std::abs(m_series[at] - ramp.at(at - from));
            offLevels += std::abs(m_series[at] - m_course.levels[at]);
        }
        // More steps always fit the noise a little better, so the ramp may be 2% worse per extra step, up to
        // 10%. To replace a single step, the ramp must be 10% better.
        const double allowance = end - first == 1 ? 0.9 : std::min(1 + 0.02 * double(end - first - 1), 1.1);
        if (offRamp >= allowance * offLevels || offRamp > 1.5 * noise * double(to - from) ||
            ramp.end - ramp.start < shortestDrift || std::abs(ramp.size) < std::max(m_margin, 4 * noise)) {
            return false;
        }
        for (qsizetype at = from; at < to; ++at) {
            m_course.levels[at] = ramp.at(at - from);
        }
        m_course.drifts.append(
            {from + (ramp.start + ramp.end) / 2, from + ramp.start, from + ramp.end, ramp.size});
        return true;
    }

    const QList<double>& m_series;
    Course& m_course;
    const QList<Step> m_steps;
    double m_margin;
};

} // namespace

double noiseOf(const QList<double>& series) {
    constexpr double medianDifferenceOfNormalNoise = 0.9539;
    QList<double> differences;
    for (qsizetype at = 1; at < series.size(); ++at) {
        differences.append(std::abs(series[at] - series[at - 1]));
    }
    return median(differences) / medianDifferenceOfNormalNoise;
}

Course Course::from(qsizetype point) const {
    Course part = *this;
    part.levels.remove(0, point);
    part.steps.removeIf([point](const Step& step) { return step.index <= point; });
    for (QList<Step>* changes : {&part.steps, &part.drifts, &part.episodes}) {
        changes->removeIf([point](const Step& change) { return change.last <= point; });
        for (Step& change : *changes) {
            if (changes == &part.drifts && change.first < point) {
                change.size = levels[change.last] - levels[point];
            }
            // A step needs a point before it.
            change.first = std::max<qsizetype>(change.first - point, changes == &part.steps ? 1 : 0);
            change.index = std::max(change.index - point, change.first);
            change.last -= point;
        }
    }
    return part;
}

Course courseOf(const QList<double>& series, const StepRules& rules, const StepEditor& edit) {
    QList<double> withoutEpisodes = series;
    Course course{.steps = findSteps(series, rules)};
    course.episodes = takeOutEpisodes(withoutEpisodes, course.steps, rules.margin);
    const QList<qsizetype> fixed = edit ? edit(withoutEpisodes, course.steps) : QList<qsizetype>();
    const QList<double> levels = levelsBetween(withoutEpisodes, course.steps);
    for (qsizetype level = 0; level < levels.size(); ++level) {
        course.levels.resize(level < course.steps.size() ? course.steps[level].index : withoutEpisodes.size(),
                             levels[level]);
    }
    DriftFinder(withoutEpisodes, course, rules.margin).classifySteps(fixed);
    // Next to a drift, a step's size is measured from the end of the drift's line, not from its average.
    for (Step& step : course.steps) {
        step.size =
            course.drifts.isEmpty() ? step.size : course.levels[step.index] - course.levels[step.index - 1];
    }
    return course;
}

} // namespace benchloupe
