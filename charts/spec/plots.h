#pragma once

#include "models/analysis/facts/comparison.h"
#include "models/analysis/view/view.h"
#include "models/statistics/box_statistics.h"
#include "models/statistics/drift.h"

#include <QStringList>

#include <variant>

/// The kinds of plot that a ChartSpec can hold.
namespace benchloupe {

/// A run's colour, before a theme is chosen.
struct Ink {
    int slot = -1;  ///< ViewRun::colourSlot, or -1 for grey.
    QString chosen; ///< "#rrggbb" where the user chose one.
    int shade = 0;  ///< 0 for a main bar; 1, 2... for its detail bars, which are darker.
    /// For a legend swatch: a grey that stands for this shade of every run's colour.
    bool isKeyOfShade = false;
};

/// The result and run that a mark stands for. Either index may be -1.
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
    QString reason; ///< For Kind::Words, the text that the run gave in place of a number.

    /// "Failed"
    QString heading() const;
    /// "Failed: out of memory"
    QString text() const;
};

struct Bar {
    QString group; ///< Adjacent bars with the same group are drawn as one group.
    QString label;
    Ink ink;
    ChartTarget target;
    bool isHighlighted = false;
    bool isPale = false; ///< Drawn pale, because the difference could be noise.

    std::optional<double> value;
    Absence absence;
    std::optional<Interval> whisker;
    std::optional<BoxStatistics> box;
    QList<double> samples; ///< Drawn as points.
    std::optional<double> standardError;
    int count = 0;
    std::optional<double> change; ///< Relative to the baseline's value: 0.1 is +10%.
    Verdict verdict = Verdict::Untested;

    QString valueText;
    QString changeText;
    QString detail; ///< "SE ± 1.10, n = 3"
    QString note;   ///< "min 90, max 120 · -O3"
    QString price;
    QString callout; ///< The user's remark.

    /// The metric's name, such as "1% low". A detail bar shows a secondary metric, and follows its run's main
    /// bar in the list.
    QString metric;

    bool isDetail() const { return ink.shade > 0; }
};

enum class AxisUnit : std::uint8_t {
    Number,
    Change, ///< A fraction, shown as a signed percentage.
};

struct BarPlot {
    QList<Bar> bars;
    QString groupHeading = QStringLiteral("Group"); ///< Column headings for chartData().
    QString labelHeading = QStringLiteral("Run");
    AxisUnit axisUnit = AxisUnit::Number;
    bool hasAxis = true; ///< False if the bars' labels ("2× faster") would not match the numbers on an axis.
    bool isVertical = false;
    bool isLogarithmic = false;
    /// Boxes and points in place of bars, on an axis that need not start at zero.
    bool isDistribution = false;
    bool legendNamesBars = false;    ///< The legend names the bars, so only their groups are labelled.
    std::optional<double> reference; ///< A value to mark with a line, such as the baseline's 1.
    /// Overrides the range of the axis, for example with that of the chart that this is a part of.
    std::optional<Interval> wholeSpan;
    /// All bars of the chart that this is a part of, so that every part gets the same column widths.
    QList<Bar> wholeBars;
    /// Changes are aligned at the right edge, even if values are printed at the bars' ends.
    bool changesHaveColumn = false;
    /// Detail bars are drawn inside their main bar, like a 1% low inside the average FPS.
    bool nestsDetails = false;
};

struct DeltaBar {
    QString title;
    QString options;
    QString unit;
    ChartTarget target;
    double lead = 0; ///< How far the winner is ahead: 0.25 is 25%. Negative if the baseline wins.
    std::optional<Interval> whisker;
    Verdict verdict = Verdict::Untested;
    bool isMean = false; ///< A geometric mean. Means are listed above the results.
};

struct DeltaPlot {
    LegendEntry baseline;
    LegendEntry compared;
    QList<DeltaBar> bars;
    Interval span; ///< The range of the axis. It covers every bar, but may cut off a very wide whisker.
    bool isLogarithmic = false; ///< Each doubling of the ratio takes the same room.
    bool hasSpread = true;      ///< False if no bar has error data. No bar is then drawn pale.
    /// If set, leads are printed as ratios to the baseline, the winner or the loser, instead of as
    /// percentages.
    std::optional<NormalizeTo> ratiosTo;
};

struct Line {
    QString label;
    Ink ink;
    ChartTarget target;
    bool isHighlighted = false;
    /// The x of each value, ascending. If empty, the values are placed at 1, 2, 3...
    QList<double> positions;
    QList<double> values;
    QList<std::optional<Interval>> whiskers; ///< One per value, or none.
    QList<Ink> stopInks;                     ///< Each run's colour if LinePlot::stops are runs; else empty.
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
    /// The labelled x positions of a curve, such as 1, 2 and 4 threads. Empty for a series of readings.
    QList<AxisTick> stops;
    QString positionName;       ///< "Reading", "Threads"
    QStringList figureHeadings; ///< Column headings of the table below the lines: "Minimum", "Mean".
    bool isLogarithmic = false;
    bool drawsEveryPoint = false; ///< If false, a long series is drawn as local means within a min-max band.
    std::optional<double> top;    ///< The upper limit of the y axis. Larger values are clipped to it.
};

struct Slice {
    QString label;
    Ink ink;
    ChartTarget target;
    int count = 0;
    QString detail; ///< "(5 clear differences)"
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
    /// Keeps the normal text colour. Without this, the text is muted unless the cell has a tone or isStrong.
    bool isPlain = false;
};

struct GridRow {
    QString label;
    QString detail;
    ChartTarget target;
    QList<GridCell> cells; ///< One per column, or a single cell that spans all columns.
};

/// A column of a table for print. See GridPlot::ruled.
struct RuledColumn {
    /// What a column has in common with the one before. A wide table is split where neighbours share least,
    /// which keeps a run's columns together.
    enum class Shares : std::uint8_t { Nothing, Group, Run };
    Shares shares = Shares::Nothing;
    bool isNumeric = false;
};

/// A table of tinted cells. Columns that do not fit side by side, even when narrowed, continue below.
struct GridPlot {
    QString rowHeading;
    QStringList columns;
    QList<GridRow> rows;
    /// The cells are percentages. A compact layout then drops the % signs and says "In percent".
    bool isInPercent = false;
    bool isText = false; ///< The cells hold text, so they wrap and the compact layout is not used.
    /// If filled (one entry per column), the table is drawn for print: ruled lines instead of tinted cells,
    /// and columns sized to their contents.
    QList<RuledColumn> ruled;
};

/// One run's samples in the order that they were taken.
struct SampleStrip {
    struct Repeat {
        QList<double> samples;
        std::optional<Interval> fences; ///< Samples outside this range are outliers.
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
    /// If unset, the axis runs from zero to a little beyond the largest point.
    std::optional<Interval> range;
    bool isLogarithmic = false;
    QList<AxisTick> ticks; ///< If empty, round numbers are chosen.

    /// The axis zoomed in by `factor` and panned, within `whole`. `from` and `to` are fractions of its
    /// length: the value that was at `from` moves to `to`. With both at 0.5, it zooms about the centre.
    ScatterAxis zoomed(double from, double to, double factor, const ScatterAxis& whole) const;
};

/// Points and curves on two numeric axes. If points are on the frontier (no other point beats them on both
/// axes), a line joins them and the rest are pale.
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
        double endValue = 0; ///< Differs from `value` for a drift, which is drawn as a slope.
    };
    struct Band {
        Interval span;
        bool isWorse = false;
        double size = 0; ///< The size of the step. If labels compete for room, larger steps win.
        QString label;
        /// False for a drift, which gets only a label because its sloping line marks it.
        bool isFilled = true;
    };
    /// The x of each dot, ascending: seconds since 1970 if `isDated`, and otherwise the run's number.
    QList<double> positions;
    QList<double> values;
    QStringList names; ///< The name of each dot's run.
    QList<double> dotLevels;
    QList<Level> levels;
    QList<Band> bands;
    Interval span;
    ChartTarget target;
    bool isDated = false;
    bool isLogarithmic = false;
};

/// Up to about `count` ticks for the range `shown`: round dates, or run names if the history is undated.
QList<AxisTick> historyTicks(const HistoryPlot& plot, Interval shown, int count);
/// The x range of all the lines. It starts at 0 if they have times, and at 1 if their readings are just
/// numbered.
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

/// The range of values that a bar plot's axis must cover. A logarithmic axis ignores values of zero or less.
Interval spanOf(const BarPlot& plot);

} // namespace benchloupe
