#pragma once

#include "models/text/phrases.h"

#include <QMap>
#include <QStringList>

#include <cstdint>

namespace benchloupe {

/// Which side of an "A: B" run name names the groups.
enum class Grouping : std::uint8_t { Auto, Off, Prefix, Suffix };
enum class VerdictFilter : std::uint8_t { Any, Better, Worse, Same, Unclear, Untested };
enum class NormalizeTo : std::uint8_t { Baseline, Worst, Best };
/// What gets equal weight in a geometric mean.
enum class Weight : std::uint8_t { Result, Workload, Test };
enum class Whiskers : std::uint8_t { StandardError, StandardDeviation, Confidence, Range };
enum class ResultOrder : std::uint8_t { File, Title, Spread, Change, Unit, Duration, Suite, Value };
/// Auto is the file's order, except that charts of many runs put the best first.
enum class RunOrder : std::uint8_t { Auto, File, Name, Performance, Date };

enum class ChartStyle : std::uint8_t { Full, Clean };
/// How charts show a mean: 1.63, 163% or 184 FPS.
enum class MeanForm : std::uint8_t { Ratio, Percent, InUnit };
enum class Decimals : std::uint8_t { Auto, None, One, Two, Three, Four };
/// 1,234.5 or 1.234,5
enum class NumberFormat : std::uint8_t { Point, Comma };
enum class FrameAxis : std::uint8_t { Time, Rate };

/// What may be printed or drawn beside a bar.
enum class BarLabel : std::uint8_t { Whiskers, Change, Spread, Price, Percent };
inline const QStringList barLabelWords = {"whiskers", "change", "se", "price", "percent"};

/// How a result set is looked at. Runs are given by name; a name that no run has is ignored.
/// Every field has a row in option_table.cpp.
struct ViewOptions {
    QString baseline;    ///< Empty for the default. With grouped runs, a run's name or a ViewRun::variant.
    QString comparedRun; ///< The run that the headline, the Leads chart and the verdict filter are about.
    QStringList hiddenRuns;
    bool invertHiding = false; ///< If set, `hiddenRuns` lists the runs to show.
    QStringList highlightedRuns;
    QMap<QString, double> prices; ///< Any price adds performance-per-dollar charts.
    bool pricesAreHourly = false;
    QString currency; ///< A sign or a code. Empty for the file's, or else the dollar.
    Grouping grouping = Grouping::Auto;

    /// Names of factors. If the first three are empty, the runs are compared as they were read.
    QString compareBy;
    QString groupBy;
    QString repeatBy;
    QString xAxis;
    QStringList kept; ///< "FACTOR=VALUE". A factor that is not mentioned keeps all its values.

    bool hideNoisy = false;
    bool hideIncomplete = false;
    bool hideLittleChange = false;
    bool hideUnclear = false;
    double noisyPercent = 6;
    double littleChangePercent = 3;
    QString match;
    QString exclude;
    QString metricTerms;       ///< Shows only metrics with one of these terms in their name or unit.
    QStringList hiddenMetrics; ///< By name.
    QStringList suites;        ///< Titles of the suites and named sets to show.
    VerdictFilter onlyVerdict = VerdictFilter::Any;
    /// Names of runs. If both are set, only the results in which `winner` beats `loser` are shown.
    QString winner;
    QString loser;

    bool normalize = false;
    NormalizeTo normalizeTo = NormalizeTo::Baseline;
    bool geomean = false;
    Weight weight = Weight::Result;
    bool suiteGeomeans = false;
    bool harmonicMeans = false;
    bool wins = false;
    bool notable = false;
    bool removeOutliers = false;
    double marginPercent = 2;
    bool perWatt = false;

    Whiskers whiskers = Whiskers::StandardError;
    bool confidenceCharts = false;
    bool lineGraphs = false;
    bool scalar = false;
    bool vertical = false;
    bool condense = false;
    bool logAxis = false;
    double minimumLeadPercent = 2; ///< Smaller leads are left off the Leads chart.
    QString capture;               ///< The one run whose frame times are drawn, frame by frame.
    FrameAxis frameAxis = FrameAxis::Time;
    QString frameLimit; ///< The top of the frame chart's axis as a number, or empty.
    ChartStyle style = ChartStyle::Full;
    MeanForm summary = MeanForm::Ratio;
    Decimals decimals = Decimals::Auto;
    NumberFormat numbers = NumberFormat::Point;
    QString labels; ///< Comma-separated barLabelWords, or "none". Empty for the style's default.
    QString colourBy;
    QString firstColour; ///< The run that gets the palette's first colour. Empty for the default baseline.
    /// The lists from here to `sets` hold "KEY=VALUE" entries. If two entries apply, the later one wins.
    QStringList colours;
    QStringList chartTitles;
    QStringList chartSubtitles;
    QStringList captions;
    QStringList footnotes;
    QStringList lines;    ///< "TERMS=VALUE:LABEL"
    QStringList callouts; ///< "RUN=TEXT"
    QStringList rewrites; ///< "OLD=NEW"; see own_words.h.
    QStringList sets;

    /// value_options.h gives the syntax of `formulas`, `statistic` and `plot`.
    QStringList formulas;
    QString statistic;  ///< Empty for the mean.
    QString relativeTo; ///< "threads=1"
    bool asEfficiency = false;
    QString plot;

    QString machine;  ///< The machine whose history is shown. Empty for the one that ran last.
    QString along;    ///< One of Timeline::orders, by which to sort a history. Empty for the first.
    QString since;    ///< A date, from which a history is shown.
    QString lastRuns; ///< How many of a history's newest runs are shown. Empty for all.
    bool strictSteps = false;
    /// Steps are "RUN=RESULT", where RESULT is a result's label or * for all. Notes are "RUN=TEXT".
    QStringList addedSteps;
    QStringList dismissedSteps;
    QStringList stepNotes;

    bool detailedTable = false;
    bool detailedSystems = false;

    /// Spread, Duration and Value put the largest first, and Change the best. Results that lack the figure to
    /// sort by come last.
    ResultOrder resultOrder = ResultOrder::File;
    QString sortRun; ///< The run whose value or change is the sort key. Empty for the compared run.
    bool reverseResults = false;
    RunOrder runOrder = RunOrder::Auto;
    bool reverseRuns = false;

    bool operator==(const ViewOptions&) const = default;
};

/// Whether both options choose the same factors and kept values for arrange().
bool arrangeAlike(const ViewOptions& one, const ViewOptions& other);
/// Copies from `other` the factor choices, the grouping, the statistic, Relative to and the plot.
ViewOptions withArrangementOf(ViewOptions options, const ViewOptions& other);

/// Renames a factor in compareBy, groupBy, repeatBy, xAxis, colourBy and kept.
ViewOptions withFactorRenamed(ViewOptions options, const QString& from, const QString& to);

/// Copies from `other` what all charts of a comparison share: colours, prices, sets, formulas and step marks.
ViewOptions withSharedOf(ViewOptions options, const ViewOptions& other);
/// Copies from `other` the user's additions to charts: titles, captions, lines, callouts and rewrites.
ViewOptions withWordsOf(ViewOptions options, const ViewOptions& other);
/// withSharedOf() and withWordsOf() together, except that the prices of `options` are kept.
ViewOptions withWritingOf(ViewOptions options, const ViewOptions& other);
/// withWritingOf(), plus the style, the bar labels and the format of means and numbers.
ViewOptions withLookOf(ViewOptions options, const ViewOptions& other);

/// The TEXT of each "RUN=TEXT" entry for that run. Unlike keyOfPair(), it allows '=' in the run's name.
QStringList valuesForRun(const QStringList& pairs, const QString& run);

bool hasLabel(const ViewOptions& options, BarLabel label);
ViewOptions withLabel(ViewOptions options, BarLabel label, bool isShown);

/// The two sides of "KEY=VALUE", split at the first '=' because a value such as a title may contain one.
QString keyOfPair(const QString& pair);
QString valueOfPair(const QString& pair);

} // namespace benchloupe
