#include "models/wording/count_words.h"

#include "models/analysis/summaries/summaries.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/view_words.h"

#include <QStringList>

#include <algorithm>

namespace benchloupe {

QString verdictCountWords(const View& view, Verdict verdict) {
    return verdict == Verdict::Same       ? "same within " + marginWords(view)
           : verdict == Verdict::Untested ? "with no error data"
                                          : verdictWord(verdict);
}

QString verdictCountText(const View& view, Verdict verdict, int count) {
    return displayNumber(count) + ' ' + verdictCountWords(view, verdict);
}

QString runCountsText(const View& view, RunIndex run) {
    const VerdictCounts counts = verdictsAmong(view, view.voters, run);
    if (!hasAnyVerdict(counts)) {
        return {};
    }
    if (testedCount(counts) == 0) {
        const qsizetype ahead = std::ranges::count_if(view.voters, [&](ResultPosition result) {
            return comparisonOf(view, result, run).value_or(Comparison()).ratio > 1;
        });
        return "ahead in " + displayNumber(double(ahead)) + " of " +
               counted(counts[Verdict::Untested], "result");
    }
    QStringList parts;
    for (const Verdict verdict : allVerdicts) {
        if (counts[verdict] > 0 || isRealDifference(verdict)) {
            parts.append(verdict == Verdict::Same ? displayNumber(counts[verdict]) + " same"
                                                  : verdictCountText(view, verdict, counts[verdict]));
        }
    }
    return parts.join(", ");
}

QString otherMetricsSentence(const View& view, RunIndex run) {
    if (view.voters.isEmpty() || roleAt(view, view.voters.first()) != MetricRole::Performance) {
        return {};
    }
    QStringList parts;
    for (const Verdict verdict : {Verdict::Better, Verdict::Worse}) {
        const QList<ResultPosition> others = itemsWhere(view.rows, [&](ResultPosition result) {
            return roleAt(view, result) != MetricRole::Performance && verdictOf(view, result, run) == verdict;
        });
        if (!others.isEmpty()) {
            parts.append(verdictCountText(view, verdict, int(others.size())) + " in " +
                         metricsWords(view, others));
        }
    }
    return parts.isEmpty() ? QString() : "Not counted here: " + parts.join("; ") + '.';
}

} // namespace benchloupe
