#pragma once

#include "charts/export/export_settings.h"
#include "models/results/keys.h"

namespace benchloupe {

/// A chart with its own view, words, marks, canvas and file name.
struct Pin {
    QString fileName; ///< Without its ending. Empty for the usual names of its charts.
    /// Its canvas, and its chart as the one chosen. A job may choose many, and has its own credit and logo.
    ExportSettings settings;
    QVariantMap view;  ///< Without colours, sets and prices, which all pins take from the comparison.
    RunDirectory runs; ///< Those that the view names, so that one which is renamed stays hidden.
    /// A key of each run that the comparison had when the view was chosen. Empty where that is not known.
    QStringList knownRuns;
    QString wordedFigures; ///< The digest of its figures when its words were last written or read again.
    /// Pins of one job are exported by that name, into a folder of their own. The saved exports of earlier
    /// files are jobs.
    QString job;
    QString folder;

    bool operator==(const Pin&) const = default;
};

struct Article {
    QList<Pin> pins;
    QString folder;              ///< Of the pins that have none. Empty until the first export.
    QVariantMap exportedFigures; ///< The digest of each pin's figures as they were last exported, by keyOf().
    ExportSettings shared;       ///< The document's: its house style, credit and logo.

    static Article of(const QVariantMap& exportSettings);
    QVariantMap savedInto(QVariantMap exportSettings) const;
    /// With what the pin takes from the article.
    ExportSettings settingsOf(const Pin& pin) const;
    /// The wanted name, safe on any disk, with a number if a pin other than the one at `place` has it.
    QString freeFileName(const QString& wanted, qsizetype place = -1) const;

    static QString keyOf(const Pin& pin) { return pin.job + '/' + pin.fileName; }
};

/// Quicker than reading them.
qsizetype pinCount(const QVariantMap& exportSettings);

} // namespace benchloupe
