#pragma once

#include "models/analysis/history/history.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// Combines the histories of the shown results into events. All functions need View::history to be set.

/// A run at which results stepped, or a stretch of runs in which they drifted or had an episode.
struct HistoryEvent {
    enum class Kind : std::uint8_t { Step, Drift, Episode };
    struct Member {
        RowIndex row;
        qsizetype step = 0; ///< An index into changesOf(the result's history, kind).

        double size = 0;
    };

    /// Indexes into Timeline::runs. The cause lies after `before`, and no later than `last`.
    qsizetype run = 0;
    qsizetype before = 0;
    qsizetype last = 0;
    QList<Member> members;   ///< The largest first.
    QStringList alsoChanged; ///< "Compiler: GCC 11 → GCC 13"
    bool changesHardware = false;
    QString note;
    Kind kind = Kind::Step;
};

const ResultHistory& historyOfRow(const View& view, RowIndex row);
const Run& runInHistory(const View& view, qsizetype place);
/// The rows that the headline, the events and `check` are about: performance results and resources, or if
/// there are none, secondary metrics.
QList<RowIndex> countedInHistory(const View& view);
/// Whether the result is at present worse than its best level by more than the margin, and one of the last
/// five runs measured it.
bool isStillWorse(const View& view, RowIndex row);
enum class Changes : std::uint8_t { Hardware, System, All };
/// The recorded facts that differ between two runs, given as indexes into Timeline::runs.
QStringList changesBetween(const View& view, qsizetype before, qsizetype after, Changes which);
const QList<Step>& changesOf(const Course& course, HistoryEvent::Kind kind);
/// Oldest first.
QList<HistoryEvent> eventsOf(const View& view, HistoryEvent::Kind kind = HistoryEvent::Kind::Step);
/// The episodes, the drifts and then the steps.
QList<HistoryEvent> allEventsOf(const View& view);
/// The user's notes on runs within the step's range. The step's indexes must be into Timeline::runs.
QString noteOnStep(const View& view, const Step& step);

struct MeanHistory {
    ResultHistory series; ///< The mean of the results, each relative to its own first level.
    int used = 0;
};

/// The history of the geometric mean. It uses the results that 90% of the runs have, and only the runs that
/// have all of those results.
MeanHistory meanHistoryOf(const View& view);

/// A set of two runs, "before" and "after", each with up to ten runs next to the event as its repeats.
ResultSet beforeAndAfter(const View& view, const HistoryEvent& event);

} // namespace benchloupe
