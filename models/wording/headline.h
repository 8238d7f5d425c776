#pragma once

#include "models/analysis/summaries/fairness.h"
#include "models/analysis/view/view.h"
#include "models/wording/findings.h"

namespace benchloupe {

/// The summary of a comparison, in plain text.
struct Headline {
    QString title;        ///< "FSGSBASE Patched is 5.7% ahead of No FSGSBASE", or why there is no mean.
    QStringList basis;    ///< Sentences: what was averaged, its interval, and what it rests on.
    QStringList workings; ///< Sentences: other weightings, and the means of resources.
    QStringList warnings; ///< Sentences such as that a filter biases the mean.
    QList<Finding> findings;
    Fairness systems;  ///< What else differs between the runs.
    QString dependsOn; ///< The test that causes most of the lead, if one does.
    QString sparseRun; ///< The run that a warning offers to hide, if any.

    /// `warnings`, plus the sentence about the systems if that is a warning too.
    QStringList allWarnings() const;
};

Headline headlineOf(const View& view);

/// The warnings to print on a chart of the mean, since the chart is published without the headline.
QStringList warningsForCharts(const View& view);
/// Why the view has no geometric mean, as a sentence.
QString whyNoGeomean(const View& view);
} // namespace benchloupe
