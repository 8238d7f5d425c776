#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// The answer in words. All of it is plain text.
struct Headline {
    QString title;        ///< "FSGSBASE Patched is 5.7% ahead of No FSGSBASE", or why there is no mean.
    QStringList details;  ///< Sentences: what was averaged, its interval, other weightings.
    QStringList warnings; ///< Sentences: a filter selects by outcome; a sparse run costs most results.
    QString bias;         ///< The warning that a filter selects by outcome, if any.
    /// The details are about each group, so the first is no aside to the title.
    bool isByGroup = false;
    QString sparseRun; ///< The run that a warning offers to hide, if any.
};

Headline headlineOf(const View& view);

/// For a chart of the mean, which is published without the headline.
QString biasWarning(const View& view);
/// Why the view has no geometric mean, as a sentence.
QString whyNoGeomean(const View& view);
/// What follows a count: "better", "same within 2%", "without spread".
QString verdictCountWords(const View& view, Verdict verdict);
/// "5 better"
QString verdictCountText(const View& view, Verdict verdict, int count);

} // namespace benchloupe
