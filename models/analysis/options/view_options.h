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
/// What has one vote in a geometric mean.
enum class Weight : std::uint8_t { Result, Workload, Test };
enum class Whiskers : std::uint8_t { StandardError, StandardDeviation, Confidence, Range };
enum class ResultOrder : std::uint8_t { File, Title, Spread, Change, Unit, Duration, Suite, Value };
/// Auto is the file's order, except that charts of many runs put the best first.
enum class RunOrder : std::uint8_t { Auto, File, Name, Performance, Date };

enum class ChartStyle : std::uint8_t { Full, Clean };
/// How charts give a mean: 1.63, 163% or 184 FPS.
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
    QString baseline;    ///< Empty for the default. With grouped runs, a run or a value of the compared side.
    QString comparedRun; ///< Whose change the headline, the delta chart and the verdict filter are about.
    QStringList hiddenRuns;
    bool invertHiding = false; ///< The listed runs are the ones shown.
    QStringList highlightedRuns;
    QMap<QString, double> prices; ///< Any price adds performance-per-dollar charts.
    bool pricesAreHourly = false;
    QString currency; ///< A sign or a code. Empty for the file's, or else the dollar.
    Grouping grouping = Grouping::Auto;

    /// Factors by name. With none of the first three, the runs are compared as they were read.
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
    QString metricTerms;       ///< Only metrics with a term in their name or unit.
    QStringList hiddenMetrics; ///< By name.
    QStringList suites;        ///< Titles.
    VerdictFilter onlyVerdict = VerdictFilter::Any;
    /// Only results where the first run beats the second; both must be set.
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
    double minimumLeadPercent = 2; ///< Smaller leads are left off the delta chart.
    QString capture;               ///< The one run whose frame times are drawn, frame by frame.
    FrameAxis frameAxis = FrameAxis::Time;
    QString frameLimit; ///< The top of that axis as a number, or empty.
    ChartStyle style = ChartStyle::Full;
    MeanForm summary = MeanForm::Ratio;
    Decimals decimals = Decimals::Auto;
    NumberFormat numbers = NumberFormat::Point;
    QString labels; ///< Of barLabelWords, with commas, or "none". Empty for those of the style.
    QString colourBy;
    QString firstColour; ///< The run that has it. Empty for the default baseline.
    /// Each entry of these is a pair, "KEY=VALUE". Of two that apply, the later one wins.
    QStringList colours;
    QStringList chartTitles;
    QStringList chartSubtitles;
    QStringList captions;
    QStringList footnotes;
    QStringList lines;    ///< "TERMS=VALUE:LABEL"
    QStringList callouts; ///< "RUN=TEXT"
    QStringList rewrites; ///< See own_words.h.
    QStringList sets;

    /// value_options.h has the forms of these.
    QStringList formulas;
    QString statistic;  ///< Empty for the mean.
    QString relativeTo; ///< "threads=1"
    bool asEfficiency = false;
    QString plot;

    QString machine;  ///< Whose history is shown. Empty for the one that ran last.
    QString along;    ///< What puts a history's runs in order. Empty for the first that can.
    QString since;    ///< A date, from which a history is shown.
    QString lastRuns; ///< How many of its newest runs are shown. Empty for all.
    bool strictSteps = false;
    /// Pairs again: the name of a run, and the label of a result, * for all, or the text of a note.
    QStringList addedSteps;
    QStringList dismissedSteps;
    QStringList stepNotes;

    bool detailedTable = false;
    bool detailedSystems = false;

    /// Spread, duration and value put the largest first, and change the best; blanks are always last.
    ResultOrder resultOrder = ResultOrder::File;
    QString sortRun; ///< Whose value or change is sorted by; empty for the compared run.
    bool reverseResults = false;
    RunOrder runOrder = RunOrder::Auto;
    bool reverseRuns = false;

    bool operator==(const ViewOptions&) const = default;
};

/// Whether the two make the same runs and results of a set.
bool arrangeAlike(const ViewOptions& one, const ViewOptions& other);
/// `options` with the arrangement of `other`.
ViewOptions withArrangementOf(ViewOptions options, const ViewOptions& other);

/// The same arrangement after a factor was renamed.
ViewOptions withFactorRenamed(ViewOptions options, const QString& from, const QString& to);

/// `options` with what all charts of a comparison share in `other`: colours, prices, sets and marked steps.
ViewOptions withSharedOf(ViewOptions options, const ViewOptions& other);
/// `options` with the words and marks that the user gave charts in `other`.
ViewOptions withWordsOf(ViewOptions options, const ViewOptions& other);
/// Both of those, but for the prices.
ViewOptions withWritingOf(ViewOptions options, const ViewOptions& other);
/// The same, with the style, the labels and the form of numbers too.
ViewOptions withLookOf(ViewOptions options, const ViewOptions& other);

/// The values of the pairs whose key is that name, which may hold an equals sign.
QStringList valuesForRun(const QStringList& pairs, const QString& run);

bool hasLabel(const ViewOptions& options, BarLabel label);
ViewOptions withLabel(ViewOptions options, BarLabel label, bool isShown);

/// The two sides of "KEY=VALUE". The first sign divides, since a title may hold one.
QString keyOfPair(const QString& pair);
QString valueOfPair(const QString& pair);

} // namespace benchloupe
