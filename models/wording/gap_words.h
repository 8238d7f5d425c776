#pragma once

#include "models/analysis/view/view.h"
#include "models/statistics/interval.h"
#include "models/text/number_text.h"
#include "models/units/metric.h"

#include <QList>
#include <QString>

#include <optional>

namespace benchloupe {

/// Words for a summary of several results. That is about performance, so it says in words which way it goes,
/// and never with a sign. A chart and the sentences about it share one, and so one notation.
class GapWords {
public:
    /// For these ratios of performance: percentages, unless one is beyond a factor of two.
    GapWords(const View& view, const QList<double>& ratios);
    /// For the view's geometric mean: that of its one pair, or those of all runs.
    explicit GapWords(const View& view);
    /// For those of all runs, even where a pair was chosen.
    static GapWords ofEveryRun(const View& view);

    bool isInPercent() const { return m_notation == Notation::Percent; }

    /// What stands between a run and those words: " is ", " takes ", or without certainty " measured ".
    QString verb(bool isCertain = true) const;
    /// "5.7% ahead", "2.50× slower", "level"; under Normalize "1.057×".
    QString alone(double ratio) const;
    /// "5.7% ahead of main", "2.50× slower than main"
    QString against(double ratio, const QString& reference) const;
    /// "1.6% to 7.1% behind", "4.4% behind to 1.1% ahead"
    QString range(Interval ratios) const;
    /// "1.6% to 7.1% behind main"
    QString rangeAgainst(Interval ratios, const QString& reference) const;

    /// Readers take "1.39× slower" for 39% slower, so this stands beside it: "72% as fast". Empty for any
    /// other wording.
    QString shareOfSpeed(double ratio) const;

private:
    GapWords& forMeanOf(const View& view);
    bool isLevel(double ratio) const;
    QString amount(double ratio) const;
    QString way(double ratio) const;
    QString preposition(double ratio) const;

    Notation m_notation = Notation::Percent;
    bool m_isNormalized;
    bool m_isAboutSpeed; ///< A mean of memory alone is neither faster nor slower.
    /// The mean is of one result, in which lower is better. Its percentage is then the change of its value,
    /// as in the table: "10.5% more time", and not "9.5% behind".
    std::optional<Metric> m_onlyMetric;
};

} // namespace benchloupe
