#pragma once

#include "models/analysis/history/history.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// What the shown results of a view with a history have to say together.

/// A run at which results stepped, or a stretch of runs in which they drifted or had an episode.
struct HistoryEvent {
    enum class Kind : std::uint8_t { Step, Drift, Episode };
    struct Member {
        RowIndex row;
        qsizetype step = 0; ///< Among the result's changes of this kind.

        double size = 0;
    };

    /// Places in Timeline::runs. The cause lies after `before`, and no later than `last`.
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
/// The rows that the headline, the events and the gate are about: performance and costs, or else details.
QList<RowIndex> countedInHistory(const View& view);
/// Whether it is still measured, and its latest level is worse than its best.
bool isStillWorse(const View& view, RowIndex row);
enum class Changes : std::uint8_t { Hardware, System, All };
/// What the files record as different between the runs at two places.
QStringList changesBetween(const View& view, qsizetype before, qsizetype after, Changes which);
const QList<Step>& changesOf(const Course& course, HistoryEvent::Kind kind);
/// Oldest first.
QList<HistoryEvent> eventsOf(const View& view, HistoryEvent::Kind kind = HistoryEvent::Kind::Step);
/// The episodes, the drifts and then the steps.
QList<HistoryEvent> allEventsOf(const View& view);
/// The user's notes on runs within the step's range, which has places in Timeline::runs.
QString noteOnStep(const View& view, const Step& step);

struct MeanHistory {
    ResultHistory series; ///< Of the mean of the results, each against its first level.
    int used = 0;
};

/// Over the results that nearly all runs have, in the runs that have them all.
MeanHistory meanHistoryOf(const View& view);

/// Two runs, whose repeats are those on each side of the event.
ResultSet beforeAndAfter(const View& view, const HistoryEvent& event);

} // namespace benchloupe
