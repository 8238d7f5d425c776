#pragma once

#include "models/results/result_set.h"

/// The parts of PTS's text export, as found with or without its line breaks.
namespace benchloupe::pts_text {

struct TextSystem {
    QString name;
    QString hardware;
    QString software;
};

struct TextRow {
    QString run;
    QString value; ///< "58.85", "MIN: 1.0  AVG: 3.0  MAX: 6.0" or "PASS"
    int line = 0;
};

struct TextBlock {
    Result heading;
    QList<TextRow> rows;
    bool startsNextExport = false; ///< The first block of a later export in a concatenated file.
};

struct TextExport {
    QString title;
    QString description;
    QList<TextSystem> systems;
    QList<TextBlock> blocks;
    QList<Note> notes;
    bool isCutShort = false;
};

/// Split an export that has its line breaks, or one that lost them. Terminal escapes must be removed first.
TextExport splitLines(const QString& text);
TextExport splitFlowed(const QString& text);

/// Regular expressions that both splitters use.
namespace patterns {
/// Matches "> Higher Is Better" and "< Lower Is Better", and captures "Higher" or "Lower".
constexpr auto direction = R"((?:[<>]|&[lg]t;) ?(Higher|Lower) Is Better)";
constexpr auto series = R"(MIN: ?[-\d.]++[ /]++AVG: ?[-\d.]++[ /]++MAX: ?[-\d.]++)";
/// The characters that draw a series as a box plot.
constexpr auto boxPlot = R"((?: ++[-|#*X.\[\]]++(?= |$))*+)";
constexpr auto word = R"((?:PASS|FAIL)(?:,(?:PASS|FAIL))*+)";
} // namespace patterns

} // namespace benchloupe::pts_text
