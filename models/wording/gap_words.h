#pragma once

#include "models/analysis/view/view.h"
#include "models/statistics/interval.h"
#include "models/text/number_text.h"
#include "models/units/metric.h"

#include <QList>
#include <QString>

#include <optional>

namespace benchloupe {

/// Puts a ratio of performance over several results into words: "5.7% ahead". It never uses a sign, which
/// elsewhere means the change of a value. A chart and its sentences share one GapWords, so that they use the
/// same notation.
class GapWords {
public:
    /// Chooses the notation for these ratios: percentages, or multiples if any is beyond a factor of two.
    GapWords(const View& view, const QList<double>& ratios);
    /// Chooses it for the view's geometric means: of the one compared pair, or else of all runs.
    explicit GapWords(const View& view);
    /// Chooses it for the geometric means of all runs, even if the view is about one pair.
    static GapWords ofEveryRun(const View& view) { return ofMeans(view, view.comparedRuns()); }

    bool isInPercent() const { return m_notation == Notation::Percent; }

    /// The verb after the run's name: " is " or " takes "; if not certain, " measured " or " took ".
    QString verb(bool isCertain = true) const;
    /// "5.7% ahead", "2.50× slower", "level"; under Normalize "1.057×".
    QString alone(double ratio) const;
    /// "5.7% ahead of main", "2.50× slower than main"
    QString against(double ratio, const QString& reference) const;
    /// "1.6% to 7.1% behind", "4.4% behind to 1.1% ahead"
    QString range(Interval ratios) const;
    /// "1.6% to 7.1% behind main"
    QString rangeAgainst(Interval ratios, const QString& reference) const;

    /// "72% as fast", to go beside "1.39× slower", which readers mistake for 39% slower. Empty for other
    /// wordings.
    QString shareOfSpeed(double ratio) const;

private:
    static GapWords ofMeans(const View& view, const QList<RunIndex>& runs);
    bool isLevel(double ratio) const;
    QString amount(double ratio) const;
    QString way(double ratio) const;
    QString preposition(double ratio) const;

    Notation m_notation = Notation::Percent;
    bool m_isNormalized;
    bool m_isAboutSpeed; ///< A mean of memory alone is neither faster nor slower.
    /// Set if the mean has a single result, in which lower is better. The percentage is then the change of
    /// its value, as in the table: "10.5% more time", and not "9.5% behind".
    std::optional<Metric> m_onlyMetric;
};

} // namespace benchloupe
