#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// One fact about the visible runs: a component, a note or a date.
struct SystemRow {
    QString section;      ///< "Hardware", "Software", "Notes" or "Run".
    QString name;         ///< "Kernel", "Scaling governor"
    QStringList values;   ///< One per View::runs; empty where it is not recorded.
    bool differs = false; ///< Dates and durations never count as differences.
};

/// The details and notes of a run that say something about its system, under readable headings.
QList<Property> systemNotesOf(const Run& run);

/// Every recorded fact, by section.
QList<SystemRow> allSystemRows(const View& view);
/// Differences first. Long notes that all runs share are left out unless the view asks for detail.
QList<SystemRow> systemRows(const View& view);

/// For each run of the view, the runs as read that it stands for, in the order of the file. A run made by
/// arrange() may stand for several.
IndexedList<RunIndex, QList<const Run*>> runsAsRead(const View& view);

struct TextSpan {
    int start = 0;
    int length = 0;
    bool operator==(const TextSpan&) const = default;
};
/// The words of one run's value that some other run's value lacks.
QList<TextSpan> differingWords(const SystemRow& row, RunIndex run);

/// The page of a result on OpenBenchmarking.org, and the command that compares one's own system with it.
struct PublicResult {
    QString id;
    QString url;
    QString command;
};
/// Nothing unless the set has a well-formed ID. That check makes the command safe to paste into a shell.
std::optional<PublicResult> publicResultOf(const ResultSet& set);

/// The mean of the visible runs' durations, in seconds.
std::optional<double> meanDuration(const View& view);

} // namespace benchloupe
