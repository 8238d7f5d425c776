#pragma once

#include "models/analysis/options/view_options.h"
#include "models/results/result_set.h"

namespace benchloupe {

inline const QString alongDate = QStringLiteral("date");
inline const QString alongReading = QStringLiteral("order");

/// The runs of one machine, oldest first.
struct Timeline {
    QList<RunPosition> runs;
    QList<RunPosition> earlierRuns; ///< Those before the range that the options show.

    QList<double> moments; ///< Seconds since 1970 for each, if the order is by date.
    QString along;
    QStringList orders; ///< What it could be along.
    /// Why this order is a guess, with the flags that settle it. Empty if it is certain, or was asked for.
    QString doubt;
    QString machine;
    QStringList machines; ///< All that there are, if several. Environments and suites count as machines.
    QStringList newestMachines; ///< Those that measured the newest commit, or all that a factor tells apart.
    QStringList machineFacts;   ///< The names of the facts that tell machines apart.
    QStringList restlessFacts;  ///< Those that keep changing from run to run, and so are no news.
    int hiddenRuns = 0;         ///< Of this machine.
    bool isNamedByDate = false;
    bool isPlain = false; ///< A history is plainly what the files are.

    qsizetype allRunCount() const { return earlierRuns.size() + runs.size(); }
    bool operator==(const Timeline&) const = default;
};

/// It has no runs if nothing puts them in order.
Timeline timelineOf(const ResultSet& set, const QList<RunPosition>& visible, const ViewOptions& options);
/// As Timeline::doubt, for runs that only have the order in which they were read.
QString doubtOfReadingOrder(const ResultSet& set, const QList<RunPosition>& runs);

QString machineOf(const Run& run, const QStringList& facts);
/// Hardware, software, factors and details, without what differs between any two runs.
QList<Property> lastingFactsOf(const Run& run);

} // namespace benchloupe
