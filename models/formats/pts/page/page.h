#pragma once

#include "models/formats/io/format.h"

#include <map>

/// A result page of OpenBenchmarking.org or of PTS, as the readers of its text and of its HTML find it.
namespace benchloupe::page {

struct Bar {
    QString run;
    Measurement measurement;
};

struct Chart {
    Result result; ///< Without measurements.
    QList<Bar> bars;
    bool isBoxPlot = false;
    bool lacksBoxes = false; ///< It has fewer boxes than runs, and does not say which runs have none.
};

/// A reason why a chart was left out or only partly read. Each kind becomes one note that names its charts.
enum class Doubt : std::uint8_t {
    Unreadable,
    Ambiguous,
    NotInTable,
    UnknownRuns, ///< This kind and the three above: the chart could not be read.
    CountAssumed,
    ErrorsUnassigned,
    BarNotesUnassigned,
    BoxesAssumed,
    Derived,
    PointsLost,
};

struct Page {
    QString title;
    QString description;
    QString referenceId;
    QList<Run> runs;
    QList<Chart> charts;
    std::map<Doubt, QStringList> doubts;
    QList<Note> notes;
    bool isCutShort = false;

    void doubt(Doubt kind, const Result& result);
    /// The run of that name, which is added if it is new.
    Run& run(const QString& name);
    QStringList runNames() const;
};

/// Sets the unit and direction from a line such as "Seconds, Fewer Is Better".
void setUnit(Result& result, const QString& unitLine);

/// Turns the page into a result set, with a note for each kind of doubt. Throws FileError if it has no chart.
FileContents assemble(Page page, const QString& file);

} // namespace benchloupe::page
