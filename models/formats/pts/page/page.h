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

/// What a page leaves open about a chart. Each kind becomes one note that names its charts.
enum class Doubt : std::uint8_t {
    Unreadable,
    Ambiguous,
    NotInTable,
    UnknownRuns, ///< Up to this one, the chart is unread.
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

/// Whether the page computed this chart from the others, as it does a geometric mean.
bool isDerived(const Result& result);

/// Takes "Seconds, Fewer Is Better" apart.
void setUnit(Result& result, const QString& unitLine);

/// Throws FileError if no chart could be read.
FileContents assemble(Page page, const QString& file);

} // namespace benchloupe::page
