#include "models/wording/gap_words.h"

#include "models/analysis/view/view_tables.h"
#include "models/wording/view_words.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {

namespace {

/// As timesText(), but with two decimals near 1: next to a run that is several times slower, "1.04×" is
/// enough.
QString multipleText(double factor) {
    return factor >= 1.005 && factor < 2 ? displayNumber(factor, 2) + "×" : timesText(factor);
}

} // namespace

GapWords::GapWords(const View& view, const QList<double>& ratios)
    : m_isNormalized(view.options.normalize),
      m_isAboutSpeed(view.voters.isEmpty() || roleAt(view, view.voters.first()) != MetricRole::Cost) {
    if (std::ranges::any_of(ratios, [](double ratio) { return ratio > 2 || ratio < 0.5; })) {
        m_notation = Notation::Multiple;
    }
}

GapWords::GapWords(const View& view)
    : GapWords(ofMeans(view, view.isAboutOnePair() ? QList{view.comparedRun} : view.comparedRuns())) {}

GapWords GapWords::ofMeans(const View& view, const QList<RunIndex>& runs) {
    if (!view.geomean) {
        return {view, {}};
    }
    GapWords words(view, listOf(runs, [&](RunIndex run) { return view.geomean->ratios[run]->ratio; }));
    if (view.geomean->positions.size() == 1 && words.isInPercent() && !words.m_isNormalized) {
        const Metric& metric = view.set->results[view.geomean->positions.first()].metric;
        words.m_onlyMetric = metric.direction == Direction::Lower ? std::optional(metric) : std::nullopt;
    }
    return words;
}

QString GapWords::verb(bool isCertain) const {
    if (m_onlyMetric && isTimeTaken(*m_onlyMetric)) {
        return isCertain ? " takes " : " took ";
    }
    return isCertain ? " is " : " measured ";
}

bool GapWords::isLevel(double ratio) const {
    return !m_isNormalized && !m_onlyMetric && displayPercent(ratio - 1) == u"0.0%";
}

QString GapWords::amount(double ratio) const {
    return m_isNormalized ? timesText(ratio)
           : m_notation == Notation::Multiple
               ? multipleText(std::max(ratio, 1 / ratio))
               : displayPercent(std::abs((m_onlyMetric ? 1 / ratio : ratio) - 1));
}

QString GapWords::way(double ratio) const {
    if (m_isNormalized) {
        return {};
    }
    if (m_onlyMetric) {
        return isTimeTaken(*m_onlyMetric) ? (ratio >= 1 ? " less time" : " more time")
                                          : (ratio >= 1 ? " lower" : " higher");
    }
    if (m_notation == Notation::Percent) {
        return ratio >= 1 ? " ahead" : " behind";
    }
    return m_isAboutSpeed ? (ratio >= 1 ? " faster" : " slower") : (ratio >= 1 ? " better" : " worse");
}

QString GapWords::preposition(double ratio) const {
    return m_isNormalized                                     ? " the performance of "
           : m_notation == Notation::Multiple || m_onlyMetric ? " than "
           : ratio >= 1                                       ? " of "
                                                              : " ";
}

QString GapWords::alone(double ratio) const {
    return isLevel(ratio) ? "level" : amount(ratio) + way(ratio);
}

QString GapWords::against(double ratio, const QString& reference) const {
    if (isLevel(ratio)) {
        return "level with " + reference;
    }
    return (m_isNormalized ? "at " : "") + alone(ratio) + preposition(ratio) + reference;
}

QString GapWords::range(Interval ratios) const {
    if (alone(ratios.low) == alone(ratios.high)) {
        return alone(ratios.low);
    }
    if (isLevel(ratios.low) || isLevel(ratios.high)) {
        return alone(ratios.low) + " to " + alone(ratios.high);
    }
    if (m_isNormalized || ratios.low >= 1) {
        return amount(ratios.low) + " to " + alone(ratios.high);
    }
    return ratios.high < 1 ? amount(ratios.high) + " to " + alone(ratios.low)
                           : alone(ratios.low) + " to " + alone(ratios.high);
}

QString GapWords::shareOfSpeed(double ratio) const {
    const QString share = ratio < 0.1 ? displaySpread(ratio) : displayNumber(std::round(ratio * 100)) + '%';
    const bool isSlower = !isInPercent() && !m_isNormalized && m_isAboutSpeed && ratio < 1 && !isLevel(ratio);
    return isSlower ? share + " as fast" : QString();
}

QString GapWords::rangeAgainst(Interval ratios, const QString& reference) const {
    return alone(ratios.low) == alone(ratios.high)
               ? against(ratios.high, reference)
               : (m_isNormalized ? "at " : "") + range(ratios) +
                     (isLevel(ratios.high) ? " with " : preposition(ratios.high)) + reference;
}

} // namespace benchloupe
