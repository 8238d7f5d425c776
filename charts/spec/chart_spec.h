#pragma once

#include "charts/spec/plots.h"

#include <functional>

#include <QHash>

namespace benchloupe {

/// Everything that a chart shows, independent of size and theme. The screen and every export draw from it. It
/// holds no reference to its View, and its text has no markup.
struct ChartSpec {
    QString title;
    QString version;
    QString subtitle;
    QString unit;     ///< "MB/s"
    QString unitNote; ///< "higher is better"
    QList<LegendEntry> legend;
    Plot plot;
    QStringList footer;    ///< How to read the chart, and what it leaves out.
    QStringList footnotes; ///< Compiler flags, the annotation and the like.
    bool isClean = false;  ///< Whether it has the Clean style, which is meant for print.
    /// True if each mark shows the measurement of its target, false for means and other derived figures.
    bool marksAreMeasurements = false;
    QList<ReferenceLine> lines;
    /// The user's replacements for labels, by original text. They also apply to texts that the layout
    /// generates.
    QHash<QString, QString> rewrites;
    bool hasDecimalComma = false;
    /// Run names that start with a digit, so that a kernel called "6.1" is not formatted as a number.
    QSet<QString> names;
};

/// Keys for rewriting the fixed parts of a chart. A label is keyed by its text, but the text of these parts
/// changes with the data.
namespace chart_part {
inline const QString title = QStringLiteral("@title");
inline const QString subtitle = QStringLiteral("@subtitle");
inline const QString unit = QStringLiteral("@unit");
inline const QString footnote = QStringLiteral("@footnote");
} // namespace chart_part

/// The current text for a rewrite key, which is a chart_part or a label's original text.
QString wordsOf(const ChartSpec& spec, const QString& key);

/// "MB/s, higher is better"
QString unitLine(const ChartSpec& spec);
/// The parts that are not empty, with the separator between them.
QString joinedWords(QStringList parts, const QString& separator = QStringLiteral(" · "));

/// A sentence or two with the chart's figures, for readers who cannot see it.
QString altText(const ChartSpec& spec);
/// The chart's figures at full precision, as rows of equal length under a row of headings.
QList<QStringList> chartData(const ChartSpec& spec);

/// The number of bars or table rows; 1 for a chart that cannot be divided.
int chartLength(const ChartSpec& spec);
/// A chart of at most `count` rows from `first` on, with the axis of the whole chart. Its footer says "Rows
/// 21 to 40 of 60."
ChartSpec chartPart(const ChartSpec& spec, int first, int count);
/// The first `most` rows, with a footer that says how many more there are.
ChartSpec cappedChart(const ChartSpec& spec, int most);
/// How many rows take about as much space as `ordinaryRows` normal ones. A table of over 50 columns wraps
/// each row, so it gets fewer: 100 becomes 25 at 200 columns.
int rowsOfLikeSize(const ChartSpec& spec, int ordinaryRows);
/// A table chart cut down to `count` columns from `first` on.
ChartSpec columnsOfChart(ChartSpec spec, qsizetype first, qsizetype count);

using HeightOfChart = std::function<double(const ChartSpec&)>;

/// Splits the chart between rows into parts no taller than `height`. A part of a single row may be taller.
QList<ChartSpec> partsWithin(const ChartSpec& spec, double height, const HeightOfChart& heightOf);
/// Like partsWithin(), for separate images: the parts get similar lengths, and a wide table is also split by
/// columns.
QList<ChartSpec> partsForImages(ChartSpec spec, double height, const HeightOfChart& heightOf);

} // namespace benchloupe
