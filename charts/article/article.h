#pragma once

#include "charts/export/export_settings.h"
#include "models/results/keys.h"

namespace benchloupe {

/// A chart pinned to the article, with its own view options, texts, marks, canvas and file name.
struct Pin {
    QString fileName; ///< Without extension. If empty, its charts get their default names.
    /// The canvas, and the pinned chart's id in `chosenCharts`. A job's pin may choose many charts, and has
    /// its own credit and logo.
    ExportSettings settings;
    QVariantMap view; ///< Saved ViewOptions, without the colours, sets and prices that all pins share.
    /// The keys of the runs that `view` names or mentions, so that a hidden run stays hidden after a rename.
    RunDirectory runs;
    /// One key for each run that existed when the view was chosen, to recognise runs added later. Empty if
    /// unknown.
    QStringList knownRuns;
    QString wordedFigures; ///< ShownPin::figures() when the user last wrote or reviewed the pin's texts.
    /// The name of the job that the pin belongs to, or empty. A job is a named export with its own folder
    /// (`export --job NAME`); saved exports in older files load as jobs.
    QString job;
    QString folder;

    bool operator==(const Pin&) const = default;
};

struct Article {
    QList<Pin> pins;
    QString folder; ///< The export folder for pins without their own. Empty until the first export.
    QVariantMap exportedFigures; ///< The digest of each pin's figures as they were last exported, by keyOf().
    ExportSettings shared; ///< The document's own settings, which supply the house style, credit and logo.

    static Article of(const QVariantMap& exportSettings);
    QVariantMap savedInto(QVariantMap exportSettings) const;
    /// The pin's settings, plus the article's house style and, unless the pin is in a job, its credit and
    /// logo.
    ExportSettings settingsOf(const Pin& pin) const;
    /// `wanted` as a safe file name, with "-2", "-3"... added if another pin has it. `place` is the index of
    /// the pin being renamed, if any.
    QString freeFileName(const QString& wanted, qsizetype place = -1) const;

    static QString keyOf(const Pin& pin) { return pin.job + '/' + pin.fileName; }
};

/// The number of pins, without the cost of parsing them.
qsizetype pinCount(const QVariantMap& exportSettings);

} // namespace benchloupe
