#include "models/wording/findings.h"

#include "models/analysis/options/value_options.h"
#include "models/analysis/summaries/conditions.h"
#include "models/analysis/summaries/effects.h"
#include "models/analysis/summaries/losses.h"
#include "models/analysis/summaries/tails.h"
#include "models/analysis/view/shown_result.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"

#include "models/units/unit.h"
#include "models/wording/gap_words.h"
#include "models/wording/view_words.h"

#include <algorithm>
#include <cmath>
#include <map>

#include <QSet>

namespace benchloupe {
namespace {

using Kind = Finding::Kind;

RowIndex rowAt(const View& view, ResultPosition result) {
    return RowIndex(view.rows.indexOf(result));
}

QList<RunIndex> withBaselines(const View& view, const Story& story) {
    return itemsWhere(view.runs.allIndexes(), [&](RunIndex run) {
        return story.runs.contains(run) || view.runs[run].isBaseline ||
               (story.pair && (run == story.pair->run || run == story.pair->reference));
    });
}

void addLosses(QList<Finding>& findings, const View& view, const Story& story) {
    QList<Loss> all;
    // Only the story's runs count here, and not its pair, which may name another run.
    for (const RunIndex run : withBaselines(view, {story.runs})) {
        all += lossesOf(view, run);
    }
    for (const bool isFailure : {true, false}) {
        const QList<Loss> losses =
            itemsWhere(all, [&](const Loss& loss) { return loss.isFailure == isFailure; });
        if (losses.isEmpty()) {
            continue;
        }
        const Loss first = losses.first();
        const qsizetype own = std::ranges::count(losses, first.run, &Loss::run);
        const QString subject = resultWords(view, first.row);
        QString text = runName(view, first.run) + lossVerb(view, first) + subject +
                       (own > 1 ? " and " + displayNumber(double(own - 1)) + " more" : QString());
        text += isFailure ? "." : ", which " + runName(view, view.runs[first.run].baseline) + " has.";
        if (own < losses.size()) {
            text += " Other runs " + QString(isFailure ? "failed " : "lack ") +
                    displayNumber(double(losses.size() - own)) + '.';
        }
        findings.append({isFailure ? Kind::Failed : Kind::Missing, text, subject, first.row, Verdict::Worse});
    }
}

/// The largest change under one key of LargestChanges. A clear change outranks an untested one.
struct LargestChange {
    RowIndex row;
    RunIndex run;
    bool isReal = false;
    double size = 0;
    int realCount = 0;
    QSet<QString> tests; ///< The tests that have the `realCount` clear changes.

    std::pair<bool, double> rank() const { return {isReal, size}; }
};

/// The key is the index of a resource's metric, or one of the two below, and whether the change is for the
/// better.
constexpr int mainResults = -2;
constexpr int secondaryResults = -1;
using LargestChanges = std::map<std::pair<int, bool>, LargestChange>;

LargestChanges largestChangesOf(const View& view, const Story& story) {
    LargestChanges extremes;
    for (const RowIndex row : view.rows.indexes()) {
        const ResultPosition result = view.rows[row];
        const SetFacts::OfResult& facts = view.factsOf(row);
        for (const RunIndex run : story.runs) {
            const std::optional<Verdict> verdict = verdictOf(view, result, run);
            const bool isReal = isRealDifference(verdict);
            if (!isReal && verdict != Verdict::Untested) {
                continue;
            }
            const Figure& own = figureOf(view, result, run);
            const Figure& baseline = figureOf(view, result, view.runs[run].baseline);
            const double change = isReal || isAcrossZero(own, baseline)
                                      ? significanceOf(view, result, run).logRatio
                                      : own.score - baseline.score;
            if (!isReal && (std::abs(change) <= view.tables->logMargin || facts.role == MetricRole::Detail)) {
                continue;
            }
            LargestChange& extreme = extremes[{facts.role == MetricRole::Cost     ? facts.metric
                                               : facts.role == MetricRole::Detail ? secondaryResults
                                                                                  : mainResults,
                                               change > 0}];

            if (isReal && facts.role != MetricRole::Detail) {
                ++extreme.realCount;
                extreme.tests.insert(view.result(row).title);
            }
            if (std::pair(isReal, std::abs(change)) > extreme.rank()) {
                extreme = {row, run, isReal, std::abs(change), extreme.realCount, extreme.tests};
            }
        }
    }
    // A secondary metric mostly moves with its main one, so beside a main change it is dropped. The exception
    // is a larger loss of another run that is not behind overall, such as a winner whose 1% low fell by 70%.
    for (const bool isGain : {false, true}) {
        const auto main = extremes.find({mainResults, isGain});
        const auto secondary = extremes.find({secondaryResults, isGain});
        if (main != extremes.end() && secondary != extremes.end() &&
            (isGain || secondary->second.run == main->second.run ||
             secondary->second.rank() < main->second.rank() ||
             view.geomean.value_or(Geomean()).ratios.value(secondary->second.run).value_or(Ratio()).ratio <
                 1)) {
            extremes.erase(secondary);
        }
    }
    return extremes;
}

/// "takes 12.0% more time with new (1,516 against 1,372 ns)". The values let a reader check the percentage,
/// since the Overview's chart may give the same gap another one: 14.8% less time is 17.4% ahead.
QString changeWords(const View& view, const LargestChange& extreme) {
    const ShownResult result = absoluteResult(view, extreme.row);
    const RunIndex baseline = view.runs[extreme.run].baseline;
    const auto nameOf = [&](RunIndex run) {
        return view.isGrouped() ? variantWords(view, run) : runName(view, run);
    };
    const QString with = " with " + nameOf(extreme.run);
    const std::optional<Comparison>& comparison = result.cells[extreme.run].comparison;
    if (!comparison) {
        return "goes from " + cellText(result, baseline) + " to " + cellTextWithUnit(result, extreme.run) +
               with;
    }
    const QString change = valueChangeWords(result.metric, comparison->ratio);
    const QString than = view.runs.size() == 2
                             ? QString()
                             : (change.contains(u'×') ? " as with " : " than with ") + nameOf(baseline);
    return (isTimeTaken(result.metric) ? "takes " : "is ") + change + with + than + " (" +
           valuesText(result, extreme.run, baseline) +
           (result.metric.direction == Direction::Lower && !isTimeTaken(result.metric) ? "; lower is better)"
                                                                                       : ")");
}

QString placeAmongChanges(const LargestChange& extreme, bool isGain, const Story& story) {
    if (extreme.realCount < 2) {
        return {};
    }
    return (extreme.realCount == 2 ? ", the larger of " : ", the largest of ") +
           counted(extreme.realCount, isGain ? "gain" : "loss", isGain ? "gains" : "losses") +
           (story.runs.size() > 1                      ? " across all runs"
            : extreme.tests.size() < extreme.realCount ? " in " + counted(extreme.tests.size(), "test")
                                                       : QString());
}

void addChanges(QList<Finding>& findings, const View& view, const Story& story) {
    for (const auto& [key, extreme] : largestChangesOf(view, story)) {
        const auto [metric, isGain] = key;
        const bool isCost = metric >= 0;
        // With one result and one compared run, the title already states this change.
        if (!isCost && view.geomean && view.voters.size() == 1 && story.runs.size() == 1) {
            continue;
        }
        const QString subject = resultWords(view, extreme.row);
        const QString group = view.isGrouped() ? groupWords(view, extreme.run) + ": " : QString();
        const QString text =
            group + (view.options.relativeTo.isEmpty() ? "" : "Relative performance in ") + subject + ' ' +
            changeWords(view, extreme) +
            (metric == secondaryResults && story.runs.size() > 1 ? ", though the mean does not count it"
             : extreme.isReal                                    ? placeAmongChanges(extreme, isGain, story)
             : view.tables->facts->hasSpread                     ? ", with no error data to test it by"
                                                                 : "") +
            '.';
        findings.append(
            {isCost   ? Kind::Cost
             : isGain ? Kind::Gain
                      : Kind::Loss,
             text, subject, extreme.row,
             extreme.isReal ? std::optional(isGain ? Verdict::Better : Verdict::Worse) : std::nullopt});
    }
}

void addSharedPart(QList<Finding>& findings, const View& view, const Story& story) {
    if (!story.pair || !view.geomean || !story.dependsOn.isEmpty()) {
        return;
    }
    const auto [run, reference] = *story.pair;
    const GeomeanBasis basis(view, view.geomean->positions, view.options.weight);
    const Ratio whole = basis.ratio(run, reference);
    const double logRatio = std::log(whole.ratio);
    if (std::abs(logRatio) <= view.tables->logMargin || (whole.interval && whole.interval->contains(1))) {
        return;
    }
    const auto explains = [&](const std::optional<GeomeanBasis::Influence>& part) {
        return part && std::log(part->ratioWithout) / logRatio < 0.5;
    };
    const auto test = basis.size() > 2 ? basis.mostInfluentialTest(run, reference) : std::nullopt;
    if (const auto part = explains(test) ? test : basis.mostInfluentialOption(run, reference);
        explains(part)) {
        findings.append({Kind::Shared,
                         "Most of the " + QString(logRatio > 0 ? "gain" : "loss") + " is in " +
                             (explains(test) ? "" : "the results with ") + part->name + ". In the rest, " +
                             runName(view, run) + " is " +
                             GapWords(view).against(part->ratioWithout, runName(view, reference)) + '.',
                         part->name, rowAt(view, part->example)});
    }
}

void addReversal(QList<Finding>& findings, const View& view) {
    const QList<Effect> effects = itemsWhere(effectsOf(view), &Effect::reversal);
    if (effects.isEmpty()) {
        return;
    }
    const Effect effect = std::ranges::max(effects, {}, [](const Effect& one) {
        return one.reversal ? std::min(one.reversal->gain, 1 / one.reversal->loss) : 0;
    });
    const Effect::Reversal turn = effect.reversal.value_or(Effect::Reversal());
    // With up to two values beside the baseline, the title gives each one's figure in every group already.
    const QList<RunIndex> compared = view.isGrouped() ? view.comparedRuns() : QList<RunIndex>();
    const QStringList variants =
        distinctTextsOf(compared, [&](RunIndex run) { return view.runs[run].variant; });
    if (variants.size() <= 2 && variants.contains(effect.value) &&
        std::ranges::any_of(compared, [&](RunIndex run) { return groupWords(view, run) == turn.gainWith; })) {
        return;
    }
    const GapWords words(view, {turn.gain, turn.loss});
    findings.append(
        {Kind::Reversal, factorValueWords(view, effect.factor, effect.value) + " is " +
                             words.against(turn.gain, factorValueWords(view, effect.factor, effect.against)) +
                             " with " + turn.gainWith + ", but " + words.alone(turn.loss) + " with " +
                             turn.lossWith + '.'});
}

void addOddValue(QList<Finding>& findings, const View& view) {
    if (const std::optional<OddValue> odd = oddestValue(view)) {
        const RowIndex row = rowAt(view, odd->result);
        findings.append({Kind::OddValue,
                         "In " + resultWords(view, row) + ", " + runName(view, odd->run) + " is " +
                             timesText(odd->factor) +
                             " off every other run, unlike in most results. It may be a faulty measurement.",
                         resultWords(view, row), row});
    }
}

void addTail(QList<Finding>& findings, const View& view, const Story& story) {
    const std::optional<MovedTail> tail =
        story.pair ? movedTail(view, story.pair->run, story.pair->reference) : std::nullopt;
    if (!tail) {
        return;
    }
    const Metric& metric = view.result(tail->row).metric;
    const UnitScale scale = Unit::of(metric.unit).readableScale(tail->median);
    const auto figure = [&](double value) {
        return displayNumber(value * scale.factor, value * scale.factor < 10    ? 2
                                                   : value * scale.factor < 100 ? 1
                                                                                : 0);
    };
    const QString subject = resultWords(view, tail->row);
    findings.append({Kind::Tail,
                     "In " + subject + " the median is unchanged, at " +
                         (figure(tail->median) + ' ' + displayUnit(scale.unit)).trimmed() + ", but the " +
                         statisticName(tail->statistic) + " (" + tail->statistic + ") is " +
                         figure(tail->value) + " with " + runName(view, story.pair->run) + ", against " +
                         figure(tail->reference) + " with " + runName(view, story.pair->reference) + '.',
                     subject, tail->row,
                     performanceRatio(tail->value, tail->reference, metric.direction) < 1 ? Verdict::Worse
                                                                                          : Verdict::Better});
}

void addDrift(QList<Finding>& findings, const View& view, const Story& story) {
    const auto drifting = driftingResults(view, story);
    if (drifting.isEmpty()) {
        return;
    }
    const auto [row, run] = drifting.first();
    const Drift drift = driftIn(*view.measurement(row, run).measured()).value_or(Drift{1, 1});
    const QString subject = resultWords(view, row);
    findings.append(
        {Kind::Drift,
         "The samples of " + runName(view, run) + " drift in " + subject +
             ": the values of the last quarter are " + displayPercent(std::abs(drift.end / drift.start - 1)) +
             (drift.end < drift.start ? " below" : " above") +
             " those of the first, as with warm-up or throttling." +
             (drifting.size() > 1
                  ? ' ' + counted(drifting.size() - 1, "more measurement drifts.", "more measurements drift.")
                  : QString()),
         subject, row});
}

} // namespace

QString findingWord(Finding::Kind kind) {
    static const QStringList words = {"failed", "missing",   "tail",   "loss", "gain",  "cost", "reversal",
                                      "shared", "odd_value", "unfair", "busy", "debug", "drift"};
    return words[int(kind)];
}

QString findingSymbol(const Finding& finding) {
    return finding.isWarning() ? "!" : finding.verdict ? verdictSymbol(*finding.verdict) : "•";
}

QList<std::pair<RowIndex, RunIndex>> driftingResults(const View& view, const Story& story) {
    const QList<RunIndex> runs = withBaselines(view, story);
    QList<std::pair<RowIndex, RunIndex>> drifting;
    for (const RowIndex row : view.rows.indexes()) {
        const QList<RunPosition>& found =
            view.tables->allSamples->driftingRuns(*view.whole().set, view.rows[row]);
        for (const RunIndex run : !found.isEmpty() && view.factsOf(row).role == MetricRole::Performance
                                      ? runs
                                      : QList<RunIndex>()) {
            if (found.contains(view.runs[run].position)) {
                drifting.append({row, run});
            }
        }
    }
    return drifting;
}

QList<Finding> conditionFindings(const View& view, const Story& story) {
    QList<Finding> findings;
    for (const RunIndex run : story.runs) {
        const RunIndex baseline = view.runs[run].baseline;
        if (const QStringList unlike =
                baseline < 0 ? QStringList() : unfairDifferences(view.runData(run), view.runData(baseline));
            !unlike.isEmpty()) {
            findings.append({Kind::Unfair,
                             "The systems differ: " + runName(view, run) + " has " + listed(unlike) + '.',
                             "The systems"});
            break;
        }
    }
    QStringList busy;
    QStringList debug;
    BusyMachine busiest;
    for (const RunIndex run : withBaselines(view, story)) {
        if (const std::optional<BusyMachine> machine = busyMachineOf(view.runData(run))) {
            busy.append(runName(view, run));
            busiest = machine->load > busiest.load ? *machine : busiest;
        }
        if (usedDebugLibrary(view.runData(run))) {
            debug.append(runName(view, run));
        }
    }
    if (!busy.isEmpty()) {
        findings.append({Kind::Busy,
                         "The machine was busy during " + listed(busy) + ": load " +
                             displayNumber(std::floor(busiest.load * 10) / 10, 1) + " on " +
                             counted(busiest.processors, "CPU") + ". Differences may come from that.",
                         "The machine"});
    }
    if (!debug.isEmpty()) {
        findings.append(
            {Kind::DebugBuild,
             "A debug build of Google Benchmark measured " + listed(debug) + ", which may affect the times.",
             "A debug build"});
    }
    return findings;
}

QList<Finding> findingsOf(const View& view, const Story& story) {
    QList<Finding> findings = conditionFindings(view, story);
    addLosses(findings, view, story);
    addChanges(findings, view, story);
    addSharedPart(findings, view, story);
    addTail(findings, view, story);
    addReversal(findings, view);
    addOddValue(findings, view);
    addDrift(findings, view, story);
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
        return std::pair(finding.kind, finding.verdict != Verdict::Worse);
    });
    return findings;
}

QList<Finding> weightiest(const QList<Finding>& findings) {
    constexpr qsizetype most = 5;
    QList<Finding> kept = findings;
    // Drop findings kind by kind in this order, from the end, until five are left. One Cost finding always
    // stays.
    for (const Kind kind : {Kind::Cost, Kind::Shared, Kind::DebugBuild, Kind::Gain, Kind::Unfair,
                            Kind::OddValue, Kind::Missing, Kind::Drift}) {
        for (qsizetype at = kept.size() - 1; at >= 0 && kept.size() > most; --at) {
            if (kept[at].kind == kind &&
                (kind != Kind::Cost || std::ranges::count(kept, kind, &Finding::kind) > 1)) {
                kept.removeAt(at);
            }
        }
    }
    return kept;
}

} // namespace benchloupe
