#include "models/wording/view_words.h"

#include "models/analysis/view/filters.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"

#include <algorithm>

namespace benchloupe {

int barCount(const ResultSet& set) {
    return int(std::count_if(set.results.begin(), set.results.end(),
                             [](const Result& result) { return result.kind == ResultKind::Bar; }));
}

int shownBarCount(const View& view) {
    return int(std::count_if(view.rows.begin(), view.rows.end(), [&](ResultPosition position) {
        return view.set->results[position].kind == ResultKind::Bar;
    }));
}

QString disclosure(const View& view, int used) {
    const int bars = barCount(*view.set);
    QStringList parts = {used < bars ? QString::number(used) + " of " + counted(bars, "result")
                                     : counted(used, "result")};
    if (const QStringList hidden = hiddenKinds(view); !hidden.isEmpty()) {
        parts.append("hidden: " + hidden.join(", "));
    }
    if (const qsizetype hiddenRuns = view.allRuns.size() - view.runs.size(); hiddenRuns > 0) {
        parts.append(counted(hiddenRuns, "run") + " hidden");
    }
    if (view.options.removeOutliers) {
        parts.append("outliers removed");
    }
    return parts.join("; ");
}

QString tableDisclosure(const View& view) {
    const bool leavesOut = view.rows.size() < view.set->results.size() ||
                           view.runs.size() < view.allRuns.size() || view.options.removeOutliers;
    return leavesOut ? disclosure(view, shownBarCount(view)) : QString();
}

QString meanWords(const View& view, int used) {
    const int bars = barCount(*view.set);
    static const QStringList votes = {"", " with one vote per workload", " with one vote per test"};
    if (bars == 1) {
        return "From the only result";
    }
    const QString results = used < bars ? QString::number(used) + " of " + counted(bars, "result")
                            : bars == 2 ? QString("both results")
                                        : "all " + counted(bars, "result");
    return "Geometric mean of " + results + votes[int(view.options.weight)];
}

QString baselineWords(const View& view) {
    return view.baselineName() + (view.isGrouped() ? " in the same group" : "");
}

QString changeIntervalText(const Interval& ratios) {
    return displayChange(ratios.low - 1) + " to " + displayChange(ratios.high - 1);
}

} // namespace benchloupe
