#pragma once

#include "models/analysis/options/view_options.h"
#include "models/results/result_set.h"

namespace benchloupe {

inline const QString alongDate = QStringLiteral("date");
inline const QString alongReading = QStringLiteral("order");

/// The runs of one machine, oldest first.
struct Timeline {
    QList<RunPosition> runs;
    QList<RunPosition> earlierRuns; ///< Runs that --since or --last cut off. They still help to find steps.

    QList<double> moments; ///< Each run's time in seconds since 1970. Empty unless the order is by date.
    QString along;
    QStringList orders; ///< The possible values of `along`, such as "date", "Kernel" and "order".
    /// A message if the order is a guess, naming the flags that settle it. Empty if it is certain or was
    /// chosen.
    QString doubt;
    QString machine;
    QStringList machines; ///< All machines, if there are several. Environments and suites count as machines.
    /// The machines that ran last or measured the newest commit. If the machines are only values of factors,
    /// such as branches, all are listed.
    QStringList newestMachines;
    QStringList machineFacts; ///< The names of the facts that tell machines apart.
    /// Facts that change in more than half of the runs. Their changes are not worth reporting.
    QStringList restlessFacts;
    int hiddenRuns = 0; ///< How many runs of this machine are hidden.
    bool isNamedByDate = false;
    bool isPlain = false; ///< The runs are clearly a history, or --along asked for one.

    qsizetype allRunCount() const { return earlierRuns.size() + runs.size(); }
    bool operator==(const Timeline&) const = default;
};

/// For each of `machines`, its runs in order. An unknown or empty name stands for the machine that ran last.
/// A timeline has no runs if no order can be found.
QList<Timeline> timelinesOf(const ResultSet& set, const QList<RunPosition>& visible,
                            const ViewOptions& options, const QStringList& machines);
/// As Timeline::doubt, for runs that only have the order in which they were read.
QString doubtOfReadingOrder(const ResultSet& set, const QList<RunPosition>& runs);

QString machineOf(const Run& run, const QStringList& facts);
/// A run's factors, hardware, software and details, without its file name, load average and clock speed,
/// which change from run to run.
QList<Property> lastingFactsOf(const Run& run);

} // namespace benchloupe
