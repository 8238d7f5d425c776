#pragma once

#include "models/analysis/facts/comparison.h"
#include "models/analysis/view/view.h"

#include <QString>

namespace benchloupe {

/// Counts of verdicts in words. They count the performance results, as the mean does.

/// What follows a count: "better", "same within 2%", "with no error data".
QString verdictCountWords(const View& view, Verdict verdict);
/// "5 better"
QString verdictCountText(const View& view, Verdict verdict, int count);

/// "5 better, 0 worse, 25 unclear". Where nothing could be tested, "0 worse" would reassure falsely, so it is
/// "ahead in 9 of 12 results". Empty for a run that is not compared.
QString runCountsText(const View& view, RunIndex run);

/// Clear differences in metrics other than performance: "Not counted here: 1 worse in CPU time."
QString otherMetricsSentence(const View& view, RunIndex run);

} // namespace benchloupe
