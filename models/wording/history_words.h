#pragma once

#include "models/analysis/summaries/history_events.h"

namespace benchloupe {

/// Sentences about a view that has a history. A `place` is an index into Timeline::runs. A `size` is a change
/// as a log ratio, in which positive is worse.

struct HistoryHeadline {
    QString title;
    QString detail;
};

HistoryHeadline historyHeadlineOf(const View& view);
/// "240 runs of ci-linux, 26 Feb to 18 Aug 2026; 2 left out"
QString timelineWords(const View& view);

/// A short name for a run: its version, commit, date or name.
QString runWords(const View& view, qsizetype place);
/// "14 Apr 2026 · 9f3c2e1"
QString datedRunWords(const View& view, qsizetype place);
/// "2026-06-05", whether the date is in the run's name or was recorded. Empty if the runs have no dates.
QString isoDayOfRun(const View& view, qsizetype place);
/// The change of the value, in words: "27% more time", "13% higher". A row of -1 means the geometric mean.
QString sizeWords(const View& view, RowIndex row, double size);
/// As sizeWords(), preceded by ✗ for worse or ✓ for better.
QString markedSizeWords(const View& view, RowIndex row, double size);
/// As markedSizeWords(), with the details of a drift or an episode, if the change is one. Examples: "✗ 18%
/// more time, drifting 0.28% a run" and "✗ 10% more time for 7 runs, then back".
QString changeWords(const View& view, RowIndex row, const Step& inRuns, HistoryEvent::Kind kind);
/// "Last good 5be2a90, first bad 9f3c2e1"
QString rangeWords(const View& view, qsizetype before, qsizetype last, double size);
/// "5be2a90..9f3c2e1" with the whole ids, for git, or else the names of the runs.
QString rangeToBisect(const View& view, qsizetype before, qsizetype last);

/// "9 Aug 2026 · 77e01bc to 0d94f3a"
QString eventTitle(const View& view, const HistoryEvent& event);
/// "✗ 5 results, up to 27% more time"
QString eventSummary(const View& view, const HistoryEvent& event);
/// What else changed, and the user's note.
QStringList eventRemarks(const HistoryEvent& event);

} // namespace benchloupe
