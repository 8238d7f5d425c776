#include "models/analysis/view/run_selection.h"

#include "models/analysis/facts/run_groups.h"
#include "models/analysis/view/run_colours.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <array>

namespace benchloupe {
namespace {

QList<const Run*> runsOf(const View& view, bool onlyVisible) {
    QList<const Run*> runs;
    for (const ViewRun& run : view.allRuns) {
        if (run.isVisible || !onlyVisible) {
            runs.append(&view.set->runs[run.position]);
        }
    }
    return runs;
}

void splitNames(QList<ViewRun>& runs, Grouping side) {
    for (ViewRun& run : runs) {
        const std::optional<NameSides> sides = side == Grouping::Off ? std::nullopt : sidesOf(run.name);
        run.group = !sides ? QString() : side == Grouping::Prefix ? sides->prefix : sides->suffix;
        run.variant = !sides ? run.name : side == Grouping::Prefix ? sides->suffix : sides->prefix;
    }
}

using Baseline = std::pair<QString, BaselineReason>;

Baseline defaultBaselineVariant(const View& view, const SetFacts& facts, bool onlyVisible) {
    QList<BaselineCandidate> withValues;
    QList<BaselineCandidate> without;
    std::array<QSet<QString>, 2> seen;
    for (const ViewRun* run : inOrderOfId(view.allRuns)) {
        const bool hasValues = facts.runHasValues[run->position];
        if (QSet<QString>& known = seen.at(hasValues ? 1 : 0);
            (run->isVisible || !onlyVisible) && !known.contains(run->variant)) {
            known.insert(run->variant);
            (hasValues ? withValues : without)
                .append({run->variant, view.set->runs[run->position].isNamedByPath});
        }
    }
    const QList<BaselineCandidate>& candidates = withValues.isEmpty() ? without : withValues;
    if (candidates.isEmpty()) {
        return {{}, BaselineReason::First};
    }
    const auto [index, reason] = likeliestBaseline(candidates);
    return {candidates[index].name, reason};
}

Baseline chosenBaselineVariant(const View& view, const SetFacts& facts) {
    for (const auto field : {&ViewRun::name, &ViewRun::variant}) {
        for (const ViewRun& run : view.allRuns) {
            if (run.isVisible && run.*field == view.options.baseline) {
                return {run.variant, BaselineReason::Chosen};
            }
        }
    }
    return defaultBaselineVariant(view, facts, true);
}

void bringGroupsTogether(QList<ViewRun>& runs) {
    QHash<QString, int> groupRank;
    QHash<QString, int> variantRank;
    for (const ViewRun& run : std::as_const(runs)) {
        numberOf(groupRank, run.group);
        numberOf(variantRank, run.variant);
    }
    std::ranges::stable_sort(runs, {}, [&](const ViewRun& run) {
        return std::pair(groupRank.value(run.group), variantRank.value(run.variant));
    });
}

} // namespace

void selectRuns(View& view, const SetFacts& facts) {
    const ViewOptions& options = view.options;
    for (const RunPosition position : view.set->runs.indexes()) {
        const Run& run = view.set->runs[position];
        view.allRuns.append({.position = position,
                             .id = run.id,
                             .name = run.name,
                             .isVisible = options.hiddenRuns.contains(run.name) == options.invertHiding,
                             .isHighlighted = options.highlightedRuns.contains(run.name),
                             .duration = facts.runDurations[position]});
        // The price of "A" holds in each group that Group by makes: "1440p: A".
        const double inAnyGroup = options.prices.value(
            view.arranged->isGrouped ? run.name.section(": ", 1) : run.name, run.cost.value_or(0));
        if (const double price = options.prices.value(run.name, inAnyGroup); price > 0) {
            view.allRuns.last().price = price;
        }
    }
    // The grouping side and the colours are decided on all runs, so that hiding a run changes neither.
    const Grouping wanted = view.arranged->isGrouped      ? Grouping::Prefix
                            : options.compareBy.isEmpty() ? options.grouping
                                                          : Grouping::Off;
    const Grouping ofAll = groupSideOf(runsOf(view, false), wanted);
    const Grouping ofVisible = groupSideOf(runsOf(view, true), wanted);
    view.groupSide = ofVisible == Grouping::Off || ofAll == Grouping::Off ? ofVisible : ofAll;
    splitNames(view.allRuns, ofAll == Grouping::Off ? ofVisible : ofAll);
    auto first = std::ranges::find(view.allRuns, options.firstColour, &ViewRun::name);
    if (first == view.allRuns.end()) {
        const QString variant = defaultBaselineVariant(view, facts, false).first;
        first = std::ranges::find(view.allRuns, variant, &ViewRun::variant);
    }
    if (first != view.allRuns.end()) {
        view.firstInColour = first->id;
        colourRuns(view, QString(first->variant));
    }
    if (view.groupSide != Grouping::Off || ofAll != Grouping::Off) {
        bringGroupsTogether(view.allRuns);
    }
    splitNames(view.allRuns, view.groupSide);

    const auto [baseline, reason] = chosenBaselineVariant(view, facts);
    view.baselineReason = reason;
    for (ViewRun& run : view.allRuns) {
        run.isBaseline = run.isVisible && run.variant == baseline;
    }
    adoptRunOrder(view);
}

void adoptRunOrder(View& view) {
    if (view.groupSide != Grouping::Off) {
        bringGroupsTogether(view.allRuns);
    }
    QHash<QString, RunIndex> baselineOfGroup;
    int index = 0;
    for (const ViewRun& run : std::as_const(view.allRuns)) {
        if (run.isBaseline) {
            baselineOfGroup.insert(run.group, RunIndex(index));
        }
        index += run.isVisible ? 1 : 0;
    }
    view.runs.clear();
    view.groups.clear();
    for (ViewRun& run : view.allRuns) {
        if (!run.isVisible) {
            continue;
        }
        run.baseline = baselineOfGroup.value(run.group);
        view.runs.append(run);
        if (!run.group.isEmpty() && (view.groups.isEmpty() || view.groups.last() != run.group)) {
            view.groups.append(run.group);
        }
    }
}

} // namespace benchloupe
