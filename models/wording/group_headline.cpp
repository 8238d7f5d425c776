#include "models/analysis/view/view_tables.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/headline_title.h"
#include "models/wording/view_words.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

struct VariantGaps {
    QString name;
    QList<Gap> gaps;
    Interval range;

    double reach() const { return std::max(-std::log(range.low), std::log(range.high)); }
};

/// "21–22%", or "21.4%" where both ends read alike.
QString percentRange(double one, double other) {
    const auto [low, high] = std::minmax({std::abs(one - 1), std::abs(other - 1)});
    const int decimals = high < 0.03 || std::round(low * 100) == std::round(high * 100) ? 1 : 0;
    const QString first = displayNumber(std::round(low * 1000) / 10, decimals);
    const QString last = displayNumber(std::round(high * 1000) / 10, decimals);
    return decimals == 0
               ? displayNumber(std::round(low * 100)) + "–" + displayNumber(std::round(high * 100)) + '%'
           : first == last ? last + '%'
                           : first + "–" + last + '%';
}

QString variantClause(const View& view, const VariantGaps& variant, const QString& baseline) {
    const QString of = baseline.isEmpty() ? QString() : ' ' + baseline;
    const qsizetype clear = std::ranges::count_if(variant.gaps, &Gap::isClear);
    const QString verb =
        std::ranges::all_of(variant.gaps, [](const Gap& gap) { return gap.interval.has_value(); })
            ? " is "
            : " measured ";
    if (variant.reach() <= view.tables->logMargin) {
        return variant.name + verb + "about level" + (of.isEmpty() ? of : " with" + of);
    }
    if (clear == 0) {
        return variant.name + " shows no clear difference" + (of.isEmpty() ? of : " from" + of);
    }
    const QString doubt = clear < variant.gaps.size() ? " (clearly in " + QString::number(clear) + " of " +
                                                            counted(variant.gaps.size(), "group") + ')'
                                                      : QString();
    if (view.options.normalize || variant.range.contains(1)) {
        return variant.name + " ranges from " + shownChange(view, variant.range.low) + " to " +
               shownChange(view, variant.range.high) + (of.isEmpty() ? of : " against" + of) + doubt;
    }
    return variant.name + verb + percentRange(variant.range.low, variant.range.high) +
           (variant.range.low < 1 ? " behind"
            : of.isEmpty()        ? " ahead"
                                  : " ahead of") +
           of + doubt;
}

/// How the groups' means depend on the choice of tests.
void describeGroupVotes(QStringList& details, const View& view, const GeomeanBasis& basis,
                        const QList<RunIndex>& compared, const QStringList& names) {
    const bool isByTest = view.options.weight == Weight::Test;
    const GeomeanBasis other(view, view.voters, isByTest ? Weight::Result : Weight::Test);
    QStringList reweighted;
    QString without;
    double largestMove = 0;
    for (qsizetype index = 0; index < compared.size(); ++index) {
        const RunIndex run = compared[index];
        const RunIndex baseline = view.runs[run].baseline;
        reweighted.append(names[index] + ' ' + displayChange(other.ratio(run, baseline).change()));
        const auto influence = basis.mostInfluentialTest(run, baseline);
        const double move =
            influence ? std::abs(std::log(influence->ratioWithout / view.geomean->ratios[run]->ratio)) : 0;
        if (move > largestMove) {
            largestMove = move;
            without = "Without " + influence->name + ": " + names[index] + ' ' +
                      displayChange(influence->ratioWithout - 1) + '.';
        }
    }
    if (basis.testCount() > 1 && basis.testCount() < basis.size()) {
        details.append("With one vote per " + QString(isByTest ? "result: " : "test: ") +
                       reweighted.join(", ") + '.');
    }
    if (!without.isEmpty()) {
        details.append(without);
    }
}

} // namespace

QString groupsTitle(const View& view, const GeomeanBasis& basis, const QList<RunIndex>& compared) {
    QList<VariantGaps> variants;
    for (const RunIndex run : compared) {
        const Gap gap = gapOf(view, basis, {run, view.runs[run].baseline});
        const auto known = std::ranges::find(variants, view.runs[run].variant, &VariantGaps::name);
        VariantGaps& variant =
            known != variants.end()
                ? *known
                : variants.emplace_back(VariantGaps{view.runs[run].variant, {}, {gap.ratio, gap.ratio}});
        variant.gaps.append(gap);
        variant.range = {std::min(variant.range.low, gap.ratio), std::max(variant.range.high, gap.ratio)};
    }
    std::ranges::stable_sort(variants, std::greater(), &VariantGaps::reach);
    constexpr qsizetype mostNamed = 3;
    QStringList clauses;
    for (const VariantGaps& variant : variants.mid(0, mostNamed)) {
        clauses.append(variantClause(view, variant, clauses.isEmpty() ? view.baselineName() : QString()));
    }
    if (variants.size() > mostNamed) {
        clauses.append(counted(variants.size() - mostNamed, "other differs", "others differ") + " less");
    }
    const bool saysNoChange = variants.size() == 1 && (variants[0].reach() <= view.tables->logMargin ||
                                                       std::ranges::none_of(variants[0].gaps, &Gap::isClear));
    return clauses.join("; ") + (saysNoChange ? mixedClause(view, compared) : QString());
}

QStringList groupDetails(const View& view, const GeomeanBasis& basis, const QList<RunIndex>& compared) {
    constexpr int mostListed = 8;
    if (compared.size() > mostListed) {
        return {};
    }
    const bool isOneVariant = std::ranges::all_of(compared, [&](RunIndex run) {
        return view.runs[run].variant == view.runs[compared.first()].variant;
    });
    QStringList names;
    QStringList details;
    for (const RunIndex run : compared) {
        const Ratio& ratio = *view.geomean->ratios[run];
        names.append(isOneVariant ? view.runs[run].group : view.runs[run].name);
        details.append(names.last() + ' ' + displayChange(ratio.change()) +
                       (!ratio.interval ? QString()
                                        : (details.isEmpty() ? " (95% interval " : " (") +
                                              changeIntervalText(*ratio.interval) + ')') +
                       '.');
    }
    describeGroupVotes(details, view, basis, compared, names);
    return details;
}

} // namespace benchloupe
