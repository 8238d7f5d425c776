#include "models/analysis/view/filters.h"

#include "models/analysis/facts/comparison.h"
#include "models/analysis/facts/suites.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"

#include <bitset>

namespace benchloupe {
namespace {

/// Keeps a figure that is exactly at a threshold on the side that the rule gives it.
constexpr double thresholdSlack = 1e-9;

using VerdictSet = std::bitset<allVerdicts.size()>;

QStringList termsOf(const QString& text) {
    QStringList terms;
    for (const QString& term : text.split(',')) {
        if (!term.trimmed().isEmpty()) {
            terms.append(term.trimmed());
        }
    }
    return terms;
}

bool hasAnyTerm(const QString& text, const QStringList& terms) {
    return std::any_of(terms.begin(), terms.end(), [&](const QString& term) { return text.contains(term); });
}

bool hasLittleChange(const View& view, ResultPosition result, const QList<int>& groupEnds) {
    const double threshold = view.options.littleChangePercent / 100 * (1 - thresholdSlack);
    RunIndex run = 0;
    for (const int end : groupEnds) {
        std::optional<Interval> range;
        for (; run < end; ++run) {
            if (const Figure& figure = figureOf(view, result, run); figure.hasValue) {
                range =
                    range ? Interval{std::min(range->low, figure.value), std::max(range->high, figure.value)}
                          : Interval{figure.value, figure.value};
            }
        }
        if (range && range->high > range->low &&
            range->high - range->low >= threshold * std::abs(range->low)) {
            return false;
        }
    }
    return true;
}

bool firstBeatsSecond(const View& view, ResultPosition result, RunIndex winner, RunIndex loser) {
    const Figure& one = figureOf(view, result, winner);
    const Figure& other = figureOf(view, result, loser);
    return one.hasRatio && other.hasRatio && one.score > other.score;
}

/// The options in the form in which each result is held against them.
class ResultJudge {
public:
    struct Judgement {
        bool isNoisy = false;
        bool isIncomplete = false;
        bool hasLittleChange = false;
        bool isUnclear = true;
        bool passesOnContent = false; ///< Noise, completeness and suites.
        bool passesOnOutcome = false; ///< All but the verdict filter.
        VerdictSet verdicts;          ///< Of the runs that the verdict filter is about.
    };

    explicit ResultJudge(const View& view)
        : m_view(view), m_winner(view.runNamed(view.options.winner)),
          m_loser(view.runNamed(view.options.loser)), m_chosenRun(view.runNamed(view.options.comparedRun)) {
        if (m_chosenRun >= 0 && !view.runs[m_chosenRun].isCompared()) {
            m_chosenRun = -1;
        }
        for (RunIndex run = 1; run <= view.runs.size(); ++run) {
            if (run == view.runs.size() || view.runs[run].group != view.runs[run.previous()].group) {
                m_groupEnds.append(run);
            }
        }
        for (const QString& name : view.options.suites) {
            if (const int suite = suiteNamed(name); suite >= 0) {
                m_suites.append(suite);
            }
        }
    }

    Judgement judge(ResultPosition result) const {
        const ViewOptions& options = m_view.options;
        Judgement one{isNoisy(m_view, result), isIncomplete(m_view, result),
                      hasLittleChange(m_view, result, m_groupEnds)};
        for (const RunIndex run : m_view.runs.indexes()) {
            if (const std::optional<Verdict> verdict = verdictOf(m_view, result, run)) {
                one.isUnclear = one.isUnclear && !isRealDifference(verdict);
                if (m_chosenRun < 0 || m_chosenRun == run) {
                    one.verdicts.set(size_t(*verdict));
                }
            }
        }
        const QList<int>& suites = m_view.tables->facts->results[result].suites;
        const bool isInSuite =
            m_suites.isEmpty() || std::find_first_of(suites.begin(), suites.end(), m_suites.begin(),
                                                     m_suites.end()) != suites.end();
        one.passesOnContent =
            isInSuite && !(options.hideNoisy && one.isNoisy) && !(options.hideIncomplete && one.isIncomplete);
        one.passesOnOutcome =
            !(options.hideLittleChange && one.hasLittleChange) && !(options.hideUnclear && one.isUnclear) &&
            (m_winner < 0 || m_loser < 0 || firstBeatsSecond(m_view, result, m_winner, m_loser));
        return one;
    }

private:
    const View& m_view;
    RunIndex m_winner;
    RunIndex m_loser;
    RunIndex m_chosenRun;
    QList<int> m_groupEnds;
    QList<int> m_suites;
};

bool isAttemptedByAny(const View& view, ResultPosition result) {
    for (const RunIndex run : view.runs.indexes()) {
        if (figureOf(view, result, run).isAttempted()) {
            return true;
        }
    }
    return false;
}

Verdict verdictWanted(VerdictFilter filter) {
    return allVerdicts[size_t(filter) - 1];
}

} // namespace

bool isIncomplete(const View& view, ResultPosition result) {
    for (const RunIndex run : view.runs.indexes()) {
        if (!figureOf(view, result, run).succeeded) {
            return true;
        }
    }
    return false;
}

bool isNoisy(const View& view, ResultPosition result) {
    const double threshold = view.options.noisyPercent / 100 * (1 + thresholdSlack);
    int attempted = 0;
    int noisy = 0;
    for (const RunIndex run : view.runs.indexes()) {
        const Figure& figure = figureOf(view, result, run);
        attempted += figure.isAttempted() ? 1 : 0;
        noisy += figure.deviation > threshold * std::abs(figure.value) ? 1 : 0;
    }
    return noisy > (attempted > 5 ? (attempted + 4) / 5 : 0);
}

Filtered applyFilters(const View& view) {
    const ResultJudge judge(view);
    const QList<SetFacts::OfResult>& facts = view.tables->facts->results;
    const QStringList wanted = termsOf(view.options.match.toCaseFolded());
    const QStringList unwanted = termsOf(view.options.exclude.toCaseFolded());
    Filtered filtered;
    for (ResultPosition result = 0; result < facts.size(); ++result) {
        if (!isAttemptedByAny(view, result)) {
            continue;
        }
        // A series follows its result, but can also be found or hidden by its own words.
        const ResultPosition owner = facts[result].parent >= 0 ? facts[result].parent : result;
        const auto mentions = [&](const QStringList& terms) {
            return hasAnyTerm(facts[result].searchText, terms) ||
                   (owner != result && hasAnyTerm(facts[owner].searchText, terms));
        };
        const ResultJudge::Judgement one = judge.judge(owner);
        filtered.counts.noisy += one.isNoisy ? 1 : 0;
        filtered.counts.incomplete += one.isIncomplete ? 1 : 0;
        filtered.counts.littleChange += one.hasLittleChange ? 1 : 0;
        filtered.counts.unclear += one.isUnclear ? 1 : 0;
        if (!one.passesOnContent || (!wanted.isEmpty() && !mentions(wanted)) || mentions(unwanted)) {
            continue;
        }
        filtered.unselected.append(result);
        if (!one.passesOnOutcome) {
            continue;
        }
        for (const Verdict verdict : allVerdicts) {
            filtered.verdicts[verdict] += owner == result && one.verdicts[size_t(verdict)] ? 1 : 0;
        }
        // Series have no verdict, and would make the rows outnumber the count that was clicked.
        if (view.options.onlyVerdict == VerdictFilter::Any ||
            (owner == result && one.verdicts[size_t(verdictWanted(view.options.onlyVerdict))])) {
            filtered.shown.append(result);
        }
    }
    return filtered;
}

bool selectsByOutcome(const View& view) {
    const ViewOptions& options = view.options;
    return options.hideLittleChange || options.hideUnclear || options.onlyVerdict != VerdictFilter::Any ||
           (view.runNamed(options.winner) >= 0 && view.runNamed(options.loser) >= 0);
}

QStringList hiddenKinds(const View& view) {
    const ViewOptions& options = view.options;
    QStringList kinds;
    const auto add = [&](bool isActive, const QString& words) {
        if (isActive) {
            kinds.append(words);
        }
    };
    add(options.hideNoisy, "noisy");
    add(options.hideIncomplete, "incomplete");
    add(options.hideLittleChange, "under " + exactNumber(options.littleChangePercent) + "% change");
    add(options.hideUnclear, "not clearly different");
    if (options.onlyVerdict != VerdictFilter::Any) {
        kinds.append("those not " + verdictWord(verdictWanted(options.onlyVerdict)));
    }
    add(view.runNamed(options.winner) >= 0 && view.runNamed(options.loser) >= 0,
        "where " + options.winner + " does not beat " + options.loser);
    add(!termsOf(options.match).isEmpty(), "not matching " + quoted(termsOf(options.match).join(", ")));
    add(!termsOf(options.exclude).isEmpty(), "matching " + quoted(termsOf(options.exclude).join(", ")));
    add(!options.suites.isEmpty(), "outside " + listed(options.suites, 3));
    return kinds;
}

} // namespace benchloupe
