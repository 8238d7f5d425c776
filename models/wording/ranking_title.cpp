#include "models/analysis/view/geomean.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/phrases.h"
#include "models/wording/gap_words.h"
#include "models/wording/headline_title.h"
#include "models/wording/view_words.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace benchloupe {

namespace {

/// Whether the gap justifies ranking one run above the other. Without an interval, it must exceed the margin.
bool setsApart(const View& view, const Gap& gap) {
    return gap.isClear && (gap.interval || std::abs(std::log(gap.ratio)) > view.tables->logMargin);
}

/// Builds the title for three or more runs. Every figure in it is against the baseline, as in the ranking
/// chart.
class RankingTitle {
public:
    RankingTitle(const View& view, const GeomeanBasis& basis)
        : m_view(view), m_basis(basis), m_words(view), m_ranking(ranked(view, view.runs.allIndexes())),
          m_leaders(leadersOf(view, basis, m_ranking)), m_baseline(view.runs[view.comparedRun].baseline) {}

    Title make() {
        m_story.runs = m_view.comparedRuns();
        if (std::ranges::count_if(m_view.runs, &ViewRun::isHighlighted) == 1) {
            addPlace(m_view.runs.find([](const ViewRun& run) { return run.isHighlighted; }));
        }
        if (m_leaders.size() == m_ranking.size()) {
            addDeadHeat();
        } else if (m_leaders.size() == 1) {
            addWinner();
        } else {
            addSharedLead();
        }
        m_story.pair = m_story.pair.value_or(RunPair{m_view.comparedRun, m_baseline});
        return {m_clauses.join("; "), m_story};
    }

private:
    Gap gapToBaseline(RunIndex run) const { return gapOf(m_view, m_basis, {run, m_baseline}); }

    /// Whether the runs next to it in the ranking are known to be better and worse.
    bool isPlaceCertain(qsizetype place) const {
        return std::ranges::all_of(QList{place - 1, place + 1}, [&](qsizetype other) {
            if (other < 0 || other >= m_ranking.size()) {
                return true;
            }
            const Gap gap = gapOf(m_view, m_basis, {m_ranking[place], m_ranking[other]});
            return gap.isClear && gap.interval;
        });
    }

    /// "vm is last of 3 runs, 12.0% behind host"
    void addPlace(RunIndex run) {
        static const QStringList places = {"first", "second", "third", "fourth", "fifth"};
        if (m_named.contains(run)) {
            return;
        }
        const qsizetype place = m_ranking.indexOf(run);
        QString clause =
            runName(m_view, run) + (isPlaceCertain(place) ? " is " : " ranks ") +
            (place + 1 == m_ranking.size() ? "last"
                                           : places.value(place, "number " + QString::number(place + 1))) +
            (m_clauses.isEmpty()
                 ? " of " + counted(m_ranking.size(), "run") +
                       (meanSubject(m_view).isEmpty() ? QString() : " in " + meanSubject(m_view))
                 : QString());
        if (run != m_baseline) {
            const Gap gap = gapToBaseline(run);
            // Once the baseline is the subject of the title, its name need not come again.
            const bool isImplied = m_named.value(0, -1) == m_baseline && m_ranking.first() == m_baseline;
            const QString baseline = runName(m_view, m_baseline);
            clause += ", " + (!gap.isClear ? "not clearly different from " + baseline
                              : isImplied  ? m_words.alone(gap.ratio)
                                           : m_words.against(gap.ratio, baseline));
            if (const QString share = m_words.shareOfSpeed(gap.ratio);
                gap.isClear && gap.ratio > 0.5 && !share.isEmpty()) {
                clause += " (" + share + ')';
            }
            if (!m_story.pair) {
                m_story.pair = RunPair{run, m_baseline};
                clause += gap.isClear ? dependenceClause(m_view, m_basis, gap, m_story) : QString();
            }
        }
        m_named.append(run);
        m_clauses.append(clause);
    }

    void addLast() {
        const RunIndex last = m_ranking.last();
        if (last != m_baseline && !m_leaders.contains(last) && setsApart(m_view, gapToBaseline(last))) {
            addPlace(last);
        }
    }

    void addWinner() {
        addPlace(m_ranking.first());
        // A winner over 5× ahead is often only a reference, such as memcpy among compressors, so name the
        // second too.
        const bool isFarAhead =
            m_view.geomean->ratios[m_ranking[0]]->ratio > 5 * m_view.geomean->ratios[m_ranking[1]]->ratio;
        if (m_ranking.first() == m_baseline || isFarAhead) {
            addPlace(m_ranking[1]);
        }
        addLast();
    }

    /// For a tie for first place: says how far the leaders are from the baseline, or who fell behind.
    void addSharedLead() {
        const RunIndex first = m_ranking.first();
        if (!m_leaders.contains(m_baseline)) {
            const Gap gap = gapToBaseline(first);
            const QString rivals = m_leaders.size() == 2 ? runName(m_view, m_leaders.last())
                                                         : counted(m_leaders.size() - 1, "other run");
            m_clauses.append(runName(m_view, first) +
                             (m_named.contains(first)
                                  ? QString(" is")
                                  : m_words.verb(gap.interval.has_value()) +
                                        m_words.against(gap.ratio, runName(m_view, m_baseline)) +
                                        ", but is") +
                             " too close to call against " + rivals);
            m_story.pair = m_story.pair.value_or(RunPair{first, m_baseline});
            addLast();
            return;
        }
        addLast();
        if (m_clauses.isEmpty()) {
            addDeadHeat();
            return;
        }
        const bool areAllOthers = m_leaders.size() > 2 && m_named.size() == 1 &&
                                  !m_leaders.contains(m_named.first()) &&
                                  m_leaders.size() == m_ranking.size() - 1;
        m_clauses.append((areAllOthers ? "the other " + QString::number(m_leaders.size())
                          : m_leaders.size() == 2
                              ? runName(m_view, first) + " and " + runName(m_view, m_leaders.last())
                              : counted(m_leaders.size(), "run")) +
                         " are too close to call" + (areAllOthers ? "" : " for first place"));
    }

    void addDeadHeat() {
        const bool areAllLevel = std::ranges::all_of(m_story.runs, [&](RunIndex run) {
            const Gap gap = gapToBaseline(run);
            return gap.isLevel || (!gap.interval && !setsApart(m_view, gap));
        });
        const QString clause =
            areAllLevel ? "Every run" + verbOf(*m_view.geomean->ratios[m_view.comparedRun]) + "within " +
                              marginWords(m_view) + " of " + runName(m_view, m_baseline)
                        : "No clear winner among " + counted(m_ranking.size(), "run");
        m_clauses.append((m_clauses.isEmpty() ? clause : clause.front().toLower() + clause.mid(1)) +
                         mixedClause(m_view, m_story.runs));
    }

    const View& m_view;
    const GeomeanBasis& m_basis;
    const GapWords m_words;
    const QList<RunIndex> m_ranking;
    const QList<RunIndex> m_leaders;
    const RunIndex m_baseline;
    QList<RunIndex> m_named;
    QStringList m_clauses;
    Story m_story;
};

} // namespace

QList<RunIndex> ranked(const View& view, QList<RunIndex> runs) {
    std::ranges::stable_sort(runs, {}, [&](RunIndex run) {
        return std::pair(view.groups.indexOf(view.runs[run].group),
                         -view.geomean->ratios[run].value_or(Ratio()).ratio);
    });
    return runs;
}

QList<RunIndex> leadersOf(const View& view, const GeomeanBasis& basis, const QList<RunIndex>& ranking) {
    QList<RunIndex> leaders = ranking;
    leaders.removeIf([&](RunIndex run) {
        // The view stores ratios of a run against its baseline, so put the baseline second in the pair.
        const RunPair pair =
            view.runs[run].isBaseline ? RunPair{ranking.first(), run} : RunPair{run, ranking.first()};
        return run != ranking.first() && setsApart(view, gapOf(view, basis, pair));
    });
    return leaders;
}

Title rankingTitle(const View& view, const GeomeanBasis& basis) {
    return RankingTitle(view, basis).make();
}

} // namespace benchloupe
