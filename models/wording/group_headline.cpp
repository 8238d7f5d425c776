#include "models/analysis/view/geomean.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/phrases.h"
#include "models/wording/gap_words.h"
#include "models/wording/headline_title.h"
#include "models/wording/view_words.h"

#include <QMap>

#include <algorithm>
#include <cmath>
#include <functional>

namespace benchloupe {

namespace {

/// One variant, such as "KPTI", with its gap to the baseline in each group, such as "XFS" and "Btrfs".
struct VariantGaps {
    QString name;
    QList<Gap> gaps;
    Interval range;
    QStringList groups; ///< The group of each gap.

    double reach() const { return std::max(-std::log(range.low), std::log(range.high)); }
};

/// The gaps of each variant. The variant that is furthest from the baseline comes first.
QList<VariantGaps> variantsOf(const View& view, const GeomeanBasis& basis) {
    QList<VariantGaps> variants;
    for (const RunIndex run : view.comparedRuns()) {
        const Gap gap = gapOf(view, basis, {run, view.runs[run].baseline});
        const QString name = variantWords(view, run);
        const auto known = std::ranges::find(variants, name, &VariantGaps::name);
        VariantGaps& variant = known != variants.end()
                                   ? *known
                                   : variants.emplace_back(VariantGaps{name, {}, {gap.ratio, gap.ratio}});
        variant.gaps.append(gap);
        variant.groups.append(groupWords(view, run));
        variant.range = {std::min(variant.range.low, gap.ratio), std::max(variant.range.high, gap.ratio)};
    }
    std::ranges::stable_sort(variants, std::greater(), &VariantGaps::reach);
    return variants;
}

QString baselineOfGroups(const View& view) {
    return variantWords(view, view.runs[view.comparedRun].baseline);
}

/// "KPTI is 8.3% behind No KPTI with XFS and 6.6% behind with Btrfs"
QString variantClause(const View& view, const VariantGaps& variant) {
    const QString baseline = baselineOfGroups(view);
    const qsizetype clear = std::ranges::count_if(variant.gaps, &Gap::isClear);
    const bool hasIntervals =
        std::ranges::all_of(variant.gaps, [](const Gap& gap) { return gap.interval.has_value(); });
    if (variant.reach() <= view.tables->logMargin) {
        return variant.name + " measured within " + marginWords(view) + " of " + baseline;
    }
    if (clear == 0) {
        return variant.name + " shows no clear difference from " + baseline;
    }
    const GapWords words(view);
    const QString subject = variant.name + words.verb(hasIntervals);
    // A range is easily mistaken for a margin of error, so up to three groups are listed by name instead.
    QStringList figures;
    QStringList unclear;
    Interval range{HUGE_VAL, 0};
    for (qsizetype at = 0; at < variant.gaps.size(); ++at) {
        if (const double ratio = variant.gaps[at].ratio; variant.gaps[at].isClear) {
            figures.append((figures.isEmpty() ? words.against(ratio, baseline) : words.alone(ratio)) +
                           " with " + variant.groups[at]);
            range = {std::min(range.low, ratio), std::max(range.high, ratio)};
        } else {
            unclear.append(variant.groups[at]);
        }
    }
    return subject +
           (clear <= 3 ? listed(figures)
                       : words.rangeAgainst(range, baseline) + " across " + counted(clear, "group")) +
           (unclear.isEmpty() ? QString() : "; with " + listed(unclear) + " it is too uncertain to call");
}

/// For each variant, the number of groups in which it is the sole leader, and the number in which it is last.
struct GroupPlaces {
    QMap<QString, int> wins;
    QMap<QString, int> lasts;
    int groups = 0;
};

GroupPlaces groupPlacesOf(const View& view, const GeomeanBasis& basis) {
    QMap<RunIndex, QList<RunIndex>> runsOfBaseline;
    for (const RunIndex run : view.comparedRuns()) {
        runsOfBaseline[view.runs[run].baseline].append(run);
    }
    GroupPlaces places{.groups = int(runsOfBaseline.size())};
    for (auto group = runsOfBaseline.cbegin(); group != runsOfBaseline.cend(); ++group) {
        const QList<RunIndex> ranking = ranked(view, *group + QList{group.key()});
        const QList<RunIndex> leaders = leadersOf(view, basis, ranking);
        if (leaders.size() == 1) {
            ++places.wins[variantWords(view, ranking.first())];
        }
        if (!leaders.contains(ranking.last())) {
            ++places.lasts[variantWords(view, ranking.last())];
        }
    }
    return places;
}

/// The title for three or more variants besides the baseline. It names the winners, and then the variant that
/// is always last, or else the one furthest from the baseline.
QString winnersTitle(const View& view, const GeomeanBasis& basis, const QList<VariantGaps>& variants) {
    const GroupPlaces places = groupPlacesOf(view, basis);
    const QString baseline = baselineOfGroups(view);
    const auto figuresOf = [&](const QString& name) {
        const auto variant = std::ranges::find(variants, name, &VariantGaps::name);
        return variant == variants.end() ? QString()
                                         : ", " + GapWords(view).rangeAgainst(variant->range, baseline);
    };
    QStringList named = {places.wins.key(places.groups), places.lasts.key(places.groups)};
    QStringList clauses;
    if (!named.first().isEmpty()) {
        clauses.append(named.first() + " ranks first in every group" + figuresOf(named.first()));
    } else {
        QStringList winners = places.wins.keys();
        std::ranges::stable_sort(winners, std::greater(),
                                 [&](const QString& name) { return places.wins[name]; });
        for (QString& winner : winners) {
            winner += " in " + QString::number(places.wins[winner]);
        }
        clauses.append(winners.isEmpty() ? "No group has a clear winner"
                                         : "Of " + counted(places.groups, "group") +
                                               ", first place goes to " + listed(winners));
    }
    if (!named.last().isEmpty() && named.last() != baseline) {
        clauses.append(named.last() + " ranks last" + figuresOf(named.last()));
    } else if (!named.contains(variants.first().name)) {
        clauses.append(variantClause(view, variants.first()));
    }
    return clauses.join("; ");
}

} // namespace

QString groupsTitle(const View& view, const GeomeanBasis& basis) {
    const QList<VariantGaps> variants = variantsOf(view, basis);
    if (variants.size() > 2) {
        return winnersTitle(view, basis, variants);
    }
    QString title = variantClause(view, variants.first());
    if (variants.size() == 2) {
        return title + "; " + variantClause(view, variants.last());
    }
    const bool saysNoChange = variants.first().reach() <= view.tables->logMargin ||
                              std::ranges::none_of(variants.first().gaps, &Gap::isClear);
    return saysNoChange ? title + mixedClause(view, view.comparedRuns()) : title;
}

QStringList groupWorkings(const View& view, const GeomeanBasis& basis) {
    constexpr int mostListed = 8;
    const QList<RunIndex> compared = view.comparedRuns();
    if (compared.size() > mostListed) {
        return {};
    }
    const GapWords words(view);
    const bool isByTest = view.options.weight == Weight::Test;
    const GeomeanBasis other(view, view.voters, isByTest ? Weight::Result : Weight::Test);
    const bool isOneVariant = std::ranges::all_of(compared, [&](RunIndex run) {
        return view.runs[run].variant == view.runs[compared.first()].variant;
    });
    QStringList reweighted;
    QString without;
    double largestMove = 0;
    for (const RunIndex run : compared) {
        const RunIndex baseline = view.runs[run].baseline;
        const QString subject =
            isOneVariant && run != compared.first() ? QString() : variantWords(view, run) + " is ";
        reweighted.append(subject + words.alone(other.ratio(run, baseline).ratio) + " with " +
                          groupWords(view, run));
        const auto influence = basis.mostInfluentialTest(run, baseline);
        const double move =
            influence ? std::abs(std::log(influence->ratioWithout / view.geomean->ratios[run]->ratio)) : 0;
        if (move > largestMove) {
            largestMove = move;
            without = "Without " + influence->name + ", " + variantWords(view, run) + " is " +
                      words.alone(influence->ratioWithout) + " with " + groupWords(view, run) + '.';
        }
    }
    QStringList workings;
    if (basis.testCount() > 1 && basis.testCount() < basis.size()) {
        workings.append("Weighting each " + QString(isByTest ? "result" : "test") + " equally, " +
                        listed(reweighted, mostListed) + '.');
    }
    return without.isEmpty() ? workings : workings << without;
}

} // namespace benchloupe
