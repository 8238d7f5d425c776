#pragma once

#include "models/results/result_set.h"

#include <QSet>

namespace benchloupe::page {

/// What the headings above a chart settle of its `head`: title, version, description and run names, which
/// run together.
struct PageHeading {
    QString title; ///< Empty if no heading matches.
    QString version;
    QString description;
    /// Where the run names begin in the head; -1 if the headings do not repeat the description.
    qsizetype labelsStart = -1;
    QString legend; ///< What stands between the headings and a grouped chart.
};

/// `lead` is the text since the chart before. Both texts have their line breaks.
PageHeading matchHeading(const QString& lead, const QString& head, const QString& previousTitle);

/// Splits "Redis 5.0.5Test: GET". The title may be unknown.
void splitCaption(const QString& caption, const QString& title, Result& result);

/// The same where a space follows the version, which is then one word.
void splitSpacedCaption(const QString& caption, const QString& title, Result& result);

/// How the options begin in the labels of the result table: "asmfish: 1024 Hash Memory".
QSet<QString> optionOpenings(const QString& tableText);

/// Moves the end of the version to the description where the table shows that it begins with digits.
void mendVersion(const QSet<QString>& openings, Result& result);

} // namespace benchloupe::page
