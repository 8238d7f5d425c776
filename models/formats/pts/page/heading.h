#pragma once

#include "models/results/result_set.h"

#include <QSet>

namespace benchloupe::page {

/// A chart's head, such as "Redis 5.0.5Test: GETOldNew", runs its title, version, description and run names
/// together. This holds the parts that the page's headings above the chart ("Redis", "Test: GET") identify.
struct PageHeading {
    QString title; ///< Empty if no heading matches.
    QString version;
    QString description;
    /// Where the run names begin in the head; -1 if the headings do not repeat the description.
    qsizetype labelsStart = -1;
    QString legend; ///< A grouped chart's legend, which follows the headings.
};

/// Matches a chart's head against the headings in `lead`, the text since the previous chart. The lead
/// "Redis\nTest: GET" shows that the head "Redis 5.0.5Test: GETOldNew" has the version "5.0.5" and the labels
/// "OldNew". Both texts keep their line breaks.
PageHeading matchHeading(const QString& lead, const QString& head, const QString& previousTitle);

/// Splits "Redis 5.0.5Test: GET" into title, version and options. `title` is empty if it is not known.
void splitCaption(const QString& caption, const QString& title, Result& result);

/// As splitCaption(), for spaced text such as "Redis 5.0.5 Test: GET". The version is then a single word.
void splitSpacedCaption(const QString& caption, const QString& title, Result& result);

/// The first seven characters of the options in each row label of the result table: "1024 Ha" for the label
/// "asmfish: 1024 Hash Memory".
QSet<QString> optionOpenings(const QString& tableText);

/// Repairs a version that swallowed the start of the options, using optionOpenings(). Example: the version
/// "2018-07-231024" with the options "Hash Memory" becomes "2018-07-23" with "1024 Hash Memory".
void mendVersion(const QSet<QString>& openings, Result& result);

} // namespace benchloupe::page
