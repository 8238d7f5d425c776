#pragma once

#include "models/analysis/facts/comparison.h"
#include "models/analysis/view/view.h"
#include "models/statistics/box_statistics.h"
#include "models/statistics/drift.h"

#include <QStringList>

#include <variant>

/// The bodies that a chart can have.
namespace benchloupe {

/// A run's colour, before a theme is chosen.
struct Ink {
    int slot = -1;             ///< ViewRun::colourSlot, or -1 for grey.
    QString chosen;            ///< "#rrggbb" where the user chose one.
    int shade = 0;             ///< Each detail of a metric is a step darker.
    bool isKeyOfShade = false; ///< In a legend, a grey that stands for this shade of any colour.
};

/// What a mark stands for. Either index may be none.
struct ChartTarget {
    RowIndex row;
    RunIndex run;
    bool operator==(const ChartTarget&) const = default;
};

struct LegendEntry {
    QString label;
    Ink ink;
};

/// A line across a plot, at a value that the user chose.
struct ReferenceLine {
    double value = 0;
    QString label;
};

/// Stands in place of a plot that cannot be drawn, and says why.
struct Message {
    QString text;
};

/// Why a bar or a line has no value.
struct Absence {
    enum class Kind : std::uint8_t { None, NotRun, Failed, Withheld, NotNormalized, NoBaseline, Words };
    Kind kind = Kind::None;
    QString reason; ///< For Words, what the run gave in place of a number.

    /// "Failed"
    QString heading() const;
    /// "Failed: out of memory"
    QString text() const;
};

struct Bar {
    QString group; ///< Neighbours with the same group stand together.
    QString label;
    Ink ink;
    ChartTarget target;
    bool isHighlighted = false;
    bool isPale = false; ///< A difference that could be noise.

    std::optional<double> value;
    Absence absence;
    std::optional<Interval> whisker;
    std::optional<BoxStatistics> box;
    QList<double> samples; ///< Drawn as points.
    std::optional<double> standardError;
    int count = 0;
    std::optional<double> change; ///< Of the value, against the baseline's.
    Verdict verdict = Verdict::Untested;

    QString valueText;
    QString changeText;
    QString detail; ///< "SE ± 1.10, n = 3"
    QString note;   ///< "min 90, max 120 · -O3"
    QString price;
    QString callout; ///< The user's remark.
                     /// "1% low", where this is a detail of the last bar before it that is none.
    QString metric;

    bool isDetail() const { return ink.shade > 0; }
};

enum class AxisUnit : std::uint8_t {
    Number,
    Change, ///< A fraction, shown as a signed percentage.
};

struct BarPlot {
    QList<Bar> bars;
    QString groupHeading = QStringLiteral("Group"); ///< For the chart's data.
    QString labelHeading = QStringLiteral("Run");
    AxisUnit axisUnit = AxisUnit::Number;
    bool hasAxis = true; ///< False where the bars are labelled in words that its figures would not match.
    bool isVertical = false;
    bool isLogarithmic = false;
    /// Boxes and points in place of bars, on an axis that need not start at zero.
    bool isDistribution = false;
    bool legendNamesBars = false;      ///< Only groups are labelled on the axis.
    std::optional<double> reference;   ///< A value marked by a line: the baseline's 1.
    std::optional<Interval> wholeSpan; ///< Of the chart that this is a part of.
    QList<Bar> wholeBars;              ///< Likewise, so that all parts have the same columns.
    bool changesHaveColumn = false;    ///< At the right edge, also where the figures follow the bars.
    bool nestsDetails = false;         ///< They lie within their bar, as a low does within an average.
};

struct DeltaBar {
    QString title;
    QString options;
    QString unit;
    ChartTarget target;
    double lead = 0; ///< The winner's; negative where that is the baseline.
    std::optional<Interval> whisker;
    Verdict verdict = Verdict::Untested;
    bool isMean = false; ///< Means stand above the results.
};

struct DeltaPlot {
    LegendEntry baseline;
    LegendEntry compared;
    QList<DeltaBar> bars;
    Interval span;              ///< Of the axis. It holds every bar, but a very wide whisker runs off it.
    bool isLogarithmic = false; ///< Each doubling of the ratio takes the same room.
    bool hasSpread = true;      ///< Without any, no bar is paler than another.
    /// Leads are printed as ratios to this run of the two, and not as percentages.
    std::optional<NormalizeTo> ratiosTo;
};

struct Line {
    QString label;
    Ink ink;
    ChartTarget target;
    bool isHighlighted = false;
    /// Ascending. A series without any counts its readings from 1.
    QList<double> positions;
    QList<double> values;
    QList<std::optional<Interval>> whiskers; ///< One per value, or none.
    QList<Ink> stopInks;                     ///< One per LinePlot::stops where those are runs, or none.
    QStringList figures;                     ///< One per LinePlot::figureHeadings.
    QList<ChartTarget> stopTargets;          ///< One per LinePlot::stops.
    Absence absence;
};

struct AxisTick {
    double position = 0;
    QString label;
};

struct LinePlot {
    QList<Line> lines;
    /// The places that have a value, for a curve. Empty for series.
    QList<AxisTick> stops;
    QString positionName;       ///< "Reading", "Threads"
    QStringList figureHeadings; ///< Of the table below the lines: "Min", "Mean", "Max".
    bool isLogarithmic = false;
    bool drawsEveryPoint = false; ///< Otherwise a long series is drawn as means within a band.
    std::optional<double> top;    ///< Of the upright axis. Larger values are cut off there.
};

struct Slice {
    QString label;
    Ink ink;
    ChartTarget target;
    int count = 0;
    QString detail; ///< "5 real differences"
};

struct PiePlot {
    QList<Slice> slices;
};

struct GridCell {
    QString text;
    std::optional<double> value;
    /// From -1 (worse, failed) through 0 (no colour) to 1 (better, passed).
    double tone = 0;
    bool isStrong = false;
    ChartTarget target;
    bool isPlain = false; ///< Without a tone it is still no quiet figure.
};

struct GridRow {
    QString label;
    QString detail;
    ChartTarget target;
    QList<GridCell> cells; ///< One per column, or one for all of them.
};

/// A column of a ruled table.
struct RuledColumn {
    /// What it shares with the column before. A wide table is divided where that is least.
    enum class Shares : std::uint8_t { Nothing, Group, Run };
    Shares shares = Shares::Nothing;
    bool isNumeric = false;
};

/// A table of tinted cells. Columns that do not fit side by side, even when narrowed, continue below.
struct GridPlot {
    QString rowHeading;
    QStringList columns;
    QList<GridRow> rows;
    bool isInPercent = false; ///< Narrow columns then say so once.
    bool isText = false;      ///< Its cells are words, which wrap and are never made compact.
    /// One for each column makes it a table for print: rules in place of tints, and widths that fit the
    /// cells.
    QList<RuledColumn> ruled;
};

/// One run's samples in the order that they were taken.
struct SampleStrip {
    struct Repeat {
        QList<double> samples;
        std::optional<Interval> fences; ///< Samples beyond them are outliers.
        std::optional<Drift> drift;
    };

    QString label;
    QString remark; ///< "10 samples, 1 outlier"
    Ink ink;
    ChartTarget target;
    QList<Repeat> repeats;
};

struct SamplePlot {
    QList<SampleStrip> strips;
};

struct ScatterPoint {
    QString label;
    Ink ink;
    ChartTarget target;
    bool isHighlighted = false;
    bool isOnFrontier = false;
    double across = 0;
    double upright = 0;
    QString acrossText;
    QString uprightText;
    std::optional<Interval> whisker;
};

struct ScatterCurve {
    QList<double> across; ///< Ascending.
    QList<double> upright;
    Ink ink;
};

struct ScatterAxis {
    /// Empty for one from zero to a little beyond the points.
    std::optional<Interval> range;
    bool isLogarithmic = false;
    QList<AxisTick> ticks; ///< Empty for round numbers.

    /// `from` and `to` are shares of its length: what lay at the first comes to lie at the second. It stays
    /// within `whole`.
    ScatterAxis zoomed(double from, double to, double factor, const ScatterAxis& whole) const;
};

/// Points and curves on two axes of numbers. A line joins the points of the frontier, and the others are then
/// pale.
struct ScatterPlot {
    QList<ScatterPoint> points; ///< From left to right.
    QString acrossName;
    QList<ScatterCurve> curves;
    ScatterAxis across;
    ScatterAxis upright;
    bool labelsPoints = true;
};

/// One result over time: a dot for each run, a line at each level, and a band where a step may lie.
struct HistoryPlot {
    struct Level {
        Interval span;
        double value = 0;
        double endValue = 0; ///< Another one for a drift.
    };
    struct Band {
        Interval span;
        bool isWorse = false;
        double size = 0; ///< Where labels lack room, those of larger steps come first.
        QString label;
        bool isFilled = true; ///< A drift has only its label, as its line shows where it is.
    }; /// Seconds since 1970 if it is dated, and otherwise the runs' numbers. Ascending.
    QList<double> positions;
    QList<double> values;
    QStringList names; ///< Of each dot's run.
    QList<double> dotLevels;
    QList<Level> levels;
    QList<Band> bands;
    Interval span;
    ChartTarget target;
    bool isDated = false;
    bool isLogarithmic = false;
};

/// At most about `count` round dates within `shown`, or names of runs.
QList<AxisTick> historyTicks(const HistoryPlot& plot, Interval shown, int count);
/// The positions that the series cover: from 0 for times, and from 1 for readings.
Interval spanOfSeries(const LinePlot& plot);

using Plot = std::variant<Message, BarPlot, DeltaPlot, LinePlot, PiePlot, GridPlot, SamplePlot, ScatterPlot,
                          HistoryPlot>;

constexpr double largestOnAxis = 1e150;

/// The range that a plot's values cover.
class Extent {
public:
    void add(double value);
    /// 0 to 1 when empty.
    Interval interval() const { return m_interval.value_or(Interval{0, 1}); }

private:
    std::optional<Interval> m_interval;
};

/// The range of a plot's bars, whiskers and points; under a logarithmic axis, of those above zero.
Interval spanOf(const BarPlot& plot);

} // namespace benchloupe
