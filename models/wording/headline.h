#pragma once

#include "models/analysis/summaries/fairness.h"
#include "models/analysis/view/view.h"
#include "models/wording/findings.h"

namespace benchloupe {

/// The answer in words. All of it is plain text.
struct Headline {
    QString title;        ///< "FSGSBASE Patched is 5.7% ahead of No FSGSBASE", or why there is no mean.
    QStringList basis;    ///< Sentences: what was averaged, its interval, and what it rests on.
    QStringList workings; ///< Sentences: other weightings, and the means of resources.
    QStringList warnings; ///< Sentences: a filter selects by outcome; a sparse run costs most results.
    QList<Finding> findings;
    Fairness systems;  ///< What else differs between the runs.
    QString dependsOn; ///< The test without which the lead is mostly gone.
    QString sparseRun; ///< The run that a warning offers to hide, if any.

    /// With that of the systems, if they are unlike.
    QStringList allWarnings() const;
};

Headline headlineOf(const View& view);

/// Sentences for a chart of the mean, which is published without the headline.
QStringList warningsForCharts(const View& view);
/// Why the view has no geometric mean, as a sentence.
QString whyNoGeomean(const View& view);
} // namespace benchloupe
