#include "models/analysis/view/run_selection.h"

#include "models/analysis/facts/run_groups.h"

#include <QHash>

#include <QSet>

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

/// Ids keep the order in which runs were read, so dragging a run changes no baseline and no colour.
QList<const ViewRun*> inOrderOfId(const QList<ViewRun>& runs) {
    QList<const ViewRun*> ordered;
    for (const ViewRun& run : runs) {
        ordered.append(&run);
    }
    std::stable_sort(ordered.begin(), ordered.end(),
                     [](const ViewRun* left, const ViewRun* right) { return left->id < right->id; });
    return ordered;
}

using Baseline = std::pair<QString, BaselineReason>;

Baseline defaultBaselineVariant(const QList<ViewRun>& runs, const View& view, const SetFacts& facts,
                                bool onlyVisible) {
    QList<BaselineCandidate> withValues;
    QList<BaselineCandidate> without;
    std::array<QSet<QString>, 2> seen;
    for (const ViewRun* run : inOrderOfId(runs)) {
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

/// The default baseline takes the first colour, and choosing another baseline changes none.
void assignColours(QList<ViewRun>& runs, const View& view, const SetFacts& facts) {
    const QString first = defaultBaselineVariant(runs, view, facts, false).first;
    const QList<const ViewRun*> ordered = inOrderOfId(runs);
    const bool sharesColours =
        std::any_of(runs.cbegin(), runs.cend(), [](const ViewRun& run) { return !run.group.isEmpty(); });
    QHash<QString, int> slotOf;
    QHash<QString, QString> colourOf;
    bool isPastFirst = false;
    for (const ViewRun* run : ordered) {
        isPastFirst = isPastFirst || run->variant == first;
        if (!slotOf.contains(run->variant)) {
            // Going by id leaves the others' colours alone when a run is removed.
            const int rank = sharesColours ? int(slotOf.size()) : std::clamp(int(run->id), 0, 1'000'000);
            slotOf.insert(run->variant, run->variant == first ? 0 : isPastFirst ? rank : rank + 1);
        }
        if (QString& colour = colourOf[run->variant]; colour.isEmpty()) {
            colour = view.set->runs[run->position].colour;
        }
    }
    for (ViewRun& run : runs) {
        run.colourSlot = slotOf.value(run.variant);
        run.colour = colourOf.value(run.variant);
    }
}

Baseline chosenBaselineVariant(const View& view, const SetFacts& facts) {
    for (const auto field : {&ViewRun::name, &ViewRun::variant}) {
        for (const ViewRun& run : view.allRuns) {
            if (run.isVisible && run.*field == view.options.baseline) {
                return {run.variant, BaselineReason::Chosen};
            }
        }
    }
    return defaultBaselineVariant(view.allRuns, view, facts, true);
}

void bringGroupsTogether(QList<ViewRun>& runs) {
    QHash<QString, qsizetype> groupRank;
    QHash<QString, qsizetype> variantRank;
    for (const ViewRun& run : std::as_const(runs)) {
        groupRank.insert(run.group, groupRank.value(run.group, groupRank.size()));
        variantRank.insert(run.variant, variantRank.value(run.variant, variantRank.size()));
    }
    const auto rankOf = [&](const ViewRun& run) {
        return std::pair(groupRank.value(run.group), variantRank.value(run.variant));
    };
    std::stable_sort(runs.begin(), runs.end(),
                     [&](const ViewRun& left, const ViewRun& right) { return rankOf(left) < rankOf(right); });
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
        if (options.prices.value(run.name) > 0) {
            view.allRuns.last().price = options.prices.value(run.name);
        }
    }
    // The whole set decides the side and the colours, so that hiding a run changes neither.
    const Grouping wanted = view.arranged->isGrouped      ? Grouping::Prefix
                            : options.compareBy.isEmpty() ? options.grouping
                                                          : Grouping::Off;
    const Grouping ofAll = groupSideOf(runsOf(view, false), wanted);
    const Grouping ofVisible = groupSideOf(runsOf(view, true), wanted);
    view.groupSide = ofVisible == Grouping::Off || ofAll == Grouping::Off ? ofVisible : ofAll;
    splitNames(view.allRuns, ofAll == Grouping::Off ? ofVisible : ofAll);
    assignColours(view.allRuns, view, facts);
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
