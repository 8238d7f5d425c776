#pragma once

#include "charts/spec/plots.h"

#include <functional>

#include <QHash>

namespace benchloupe {

/// Everything that a chart shows, free of size and theme: one description for the screen and every export.
/// It does not refer to its view, and all its text is plain.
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
    bool isClean = false;  ///< In the style for print.
    /// Each mark stands for the measurement of its target, and not for a mean or a figure made from it.
    bool marksAreMeasurements = false;
    QList<ReferenceLine> lines;
    /// What stands in place of a label or any other whole text, also of one that the layout makes.
    QHash<QString, QString> rewrites;
    bool hasDecimalComma = false;
    QSet<QString> names; ///< Of the runs. A kernel called 6.1 is no figure.
};

/// The parts of a chart that are rewritten by their place, as their words change with the data.
namespace chart_part {
inline const QString title = QStringLiteral("@title");
inline const QString subtitle = QStringLiteral("@subtitle");
inline const QString unit = QStringLiteral("@unit");
inline const QString footnote = QStringLiteral("@footnote");
} // namespace chart_part

/// What the chart now says for a part or a label.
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
/// At most `count` rows from `first` on, on the axis of the whole. The footer says which rows they are.
ChartSpec chartPart(const ChartSpec& spec, int first, int count);
/// The first `most` rows, with a footer that says how many more there are.
ChartSpec cappedChart(const ChartSpec& spec, int most);
/// Fewer than `ordinaryRows` for a table of hundreds of columns, each of whose rows wraps many times.
int rowsOfLikeSize(const ChartSpec& spec, int ordinaryRows);
/// Some columns of a chart of a table.
ChartSpec columnsOfChart(ChartSpec spec, qsizetype first, qsizetype count);

using HeightOfChart = std::function<double(const ChartSpec&)>;

/// The chart in parts of whole rows that are no taller than `height`, as far as it can be divided.
QList<ChartSpec> partsWithin(const ChartSpec& spec, double height, const HeightOfChart& heightOf);
/// The same for images, which each stand alone: parts are of like length, and a wide table is divided too.
QList<ChartSpec> partsForImages(ChartSpec spec, double height, const HeightOfChart& heightOf);

} // namespace benchloupe
