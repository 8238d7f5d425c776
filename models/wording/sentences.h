#pragma once

#include "models/analysis/summaries/summaries.h"
#include "models/analysis/view/view.h"
/// Plain text about one result or the headline, for articles and tooltips.
namespace benchloupe {

struct ShownResult;

/// A sentence about one result, for one run against its baseline, or for every run if `run` is -1.
QString resultSentence(const View& view, RowIndex row, RunIndex run = -1);
/// The same, for a caller that words many runs of one row. `result` is the row's absoluteResult().
QString resultSentence(const View& view, RowIndex row, const ShownResult& result, RunIndex run);
QString headlineSentence(const View& view);

/// How many samples would settle an unclear result.
QString runAgainSentence(const RunAgain& again);

/// What the verdict means for this comparison, such as why it is unclear despite a low p.
QString verdictExplanation(const Comparison& comparison, const ViewOptions& options);
/// What a verdict means in general.
QString verdictMeaning(Verdict verdict, const ViewOptions& options);
/// The lines of a tooltip for a cell or a bar: value, samples, change, interval and verdict.
QStringList measurementDetails(const View& view, RowIndex row, RunIndex run);

} // namespace benchloupe
