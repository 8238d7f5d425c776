#include "models/analysis/options/option_table.h"

#include "models/analysis/options/value_options.h"
#include "models/results/timestamp.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

namespace benchloupe {
namespace {

using O = ViewOptions;

QString formOfCurrency(const QString& text) {
    return text.size() <= 8 ? "" : "takes a sign or a code, such as € or CHF";
}

QString formOfLabels(const QString& text) {
    const auto isKnown = [](const QString& word) { return word == u"none" || barLabelWords.contains(word); };
    return std::ranges::all_of(termsOf(text), isKnown) ? QString()
                                                       : "takes none, or some of " + barLabelWords.join(',');
}

QString formOfColour(const QString& text) {
    static const QRegularExpression colour("^#[0-9a-fA-F]{6}$");
    return !termsOf(keyOfPair(text)).isEmpty() && valueOfPair(text).contains(colour)
               ? ""
               : "takes terms and a colour, such as Radeon=#d43d3d";
}

QString formOfChartText(const QString& text) {
    return !termsOf(keyOfPair(text)).isEmpty() && text.contains('=')
               ? ""
               : "takes terms and a text, such as 'Redis=Redis gains most'. The term * is every chart";
}

QString formOfLine(const QString& text) {
    return !termsOf(keyOfPair(text)).isEmpty() && parseNumber(valueOfPair(text).section(':', 0, 0))
               ? ""
               : "takes terms, a number and perhaps a label, such as '*=60:60 FPS'";
}

QString formOfRunText(const QString& text) {
    return !keyOfPair(text).isEmpty() && !valueOfPair(text).isEmpty()
               ? ""
               : "takes the name of a run, an equals sign and a text";
}

QString formOfRewrite(const QString& text) {
    return !keyOfPair(text).isEmpty() && text.contains('=')
               ? ""
               : "takes a text of the chart and what is to replace it, such as Average=Durchschnitt";
}

QString formOfLimit(const QString& text) {
    return text.isEmpty() || parseNumber(text) > 0.0 ? "" : "takes a number above zero, such as 50";
}

QString formOfDate(const QString& text) {
    return text.isEmpty() || Timestamp::parse(text).moment().isValid() ? ""
                                                                       : "takes a date such as 2026-09-30";
}

QString formOfRunCount(const QString& text) {
    return text.isEmpty() || text.toInt() >= 2 ? "" : "takes a number of runs, from 2 up";
}

QString formOfStatistic(const QString& text) {
    return text.isEmpty() || text == u"mean" || quantileOfStatistic(text)
               ? ""
               : "takes mean, median, min, max or a percentile such as p99";
}

QString formOfFormula(const QString& text) {
    return text.size() > 2 * Formula::longestText
               ? "takes a formula of at most " + counted(Formula::longestText, "character")
           : Formula::parse(text) ? ""
                                  : "takes a name, perhaps a unit and higher or lower, and a formula, such "
                                    "as 'speed,MB/s,higher=bytes / time / 1e6'";
}

QString formOfSetting(const QString& text) {
    return text.isEmpty() || (!keyOfPair(text).isEmpty() && !valueOfPair(text).isEmpty())
               ? ""
               : "takes a factor and one of its values, such as threads=1";
}

QString formOfPlot(const QString& text) {
    return PlotRequest::parse(text)
               ? ""
               : "takes what to show and against what, such as y=time,x=level,series=tool";
}

QString formOfSet(const QString& text) {
    return !keyOfPair(text).isEmpty() && !termsOf(valueOfPair(text)).isEmpty()
               ? ""
               : "takes a name and terms, such as Rendering=Blender,POV-Ray";
}

template <auto field>
OptionChoice choiceOf(const QStringList& words, const QStringList& labels) {
    using Enumeration = std::remove_cvref_t<decltype(ViewOptions().*field)>;
    return {words, labels, [](const ViewOptions& options) { return int(options.*field); },
            [](ViewOptions& options, int index) { options.*field = Enumeration(index); }};
}

ViewOption optionRow(const QString& name, const QString& label, const QString& valueName, const QString& help,
                     const ViewOption::Field& field, const QList<Need>& needs = {},
                     QString (*formOf)(const QString&) = nullptr) {
    return {name, {}, label, valueName, help, field, needs, formOf};
}

QList<ViewOption> inArea(const QString& area, QList<ViewOption> options) {
    for (ViewOption& option : options) {
        option.area = area;
    }
    return options;
}

QList<ViewOption> runOptions() {
    return {
        optionRow("baseline", "Baseline", "RUN", "The run that the others are compared with.", &O::baseline,
                  {Need::TwoRuns}),
        optionRow("compare", "Compared run", "RUN",
                  "The run that the headline, the Overview's chart and the verdict filter are about.",
                  &O::comparedRun, {Need::TwoRuns}),
        optionRow("hide-run", "Hide run", "RUN", "Leaves a run out of everything.", &O::hiddenRuns,
                  {Need::TwoRunsInFile}),
        optionRow("invert-hiding", "Invert hiding", "", "Shows only the runs that are marked as hidden.",
                  &O::invertHiding, {Need::TwoRunsInFile}),
        optionRow("highlight", "Highlight run", "RUN", "Makes a run stand out in charts.",
                  &O::highlightedRuns),
        optionRow("price", "Price", "RUN=AMOUNT",
                  "Gives a run a price, which adds performance-per-dollar charts.", &O::prices),
        optionRow("hourly-prices", "Prices are per hour", "",
                  "Takes each price as that of an hour, so that a time becomes the cost of the work.",
                  &O::pricesAreHourly),
        optionRow("currency", "Currency", "SIGN",
                  "The sign or code of the prices' currency, such as € or CHF.", &O::currency, {},
                  formOfCurrency),
        optionRow("group", "Group runs", "", "Which side of run names like “A: B” names the groups.",
                  choiceOf<&O::grouping>({"auto", "off", "prefix", "suffix"},
                                         {"Automatic", "Off", "By first part", "By second part"}),
                  {Need::TwoPartNames}),
    };
}

QList<ViewOption> factorOptions() {
    return {
        optionRow("compare-by", "Compare by", "FACTOR",
                  "Chooses what is compared: the runs, or the values of a factor such as the compiler.",
                  &O::compareBy, {Need::Factors}),
        optionRow("group-by", "Group by", "FACTOR",
                  "Makes a separate comparison for each value of a factor, such as each resolution.",
                  &O::groupBy, {Need::Factors}),
        optionRow("repeat-by", "Average over", "FACTOR",
                  "Averages over the values of a factor, each of which counts as one repeat.", &O::repeatBy,
                  {Need::Factors}),
        optionRow("x-axis", "Curves along", "FACTOR",
                  "Draws a factor such as threads or size as the x axis, with a line for each run.",
                  &O::xAxis, {Need::NumericFactor}),
        optionRow("keep", "Keep", "FACTOR=VALUE", "Leaves only these values of a factor.", &O::kept,
                  {Need::Factors}),
    };
}

QList<ViewOption> filterOptions() {
    return {
        optionRow("hide-noisy", "Hide noisy results", "",
                  "Hides a result when a measurement of three or more samples has a standard deviation above "
                  "the noise threshold (6% of its value, unless changed). Among more than five measurements, "
                  "the noisy ones must outnumber a fifth.",
                  &O::hideNoisy, {Need::Spread}),
        optionRow("hide-incomplete", "Hide incomplete results", "",
                  "Hides a result that a visible run lacks or failed.", &O::hideIncomplete),
        optionRow("hide-little-change", "Hide results with little change", "",
                  "Hides a result whose largest value is less than the change threshold (3%, unless changed) "
                  "above its smallest; with grouped runs, within every group.",
                  &O::hideLittleChange, {Need::TwoRuns}),
        optionRow("hide-unclear", "Hide results that are not clearly different", "",
                  "Hides a result in which no run is clearly better or worse than its baseline.",
                  &O::hideUnclear, {Need::TwoRuns, Need::Spread}),
        optionRow("noise-threshold", "Noise threshold", "PERCENT",
                  "The deviation above which a measurement is noisy.", &O::noisyPercent, {Need::Spread}),
        optionRow("change-threshold", "Change threshold", "PERCENT",
                  "The difference between runs below which a result has little change.",
                  &O::littleChangePercent, {Need::TwoRuns}),
        optionRow("match", "Show matching", "TERMS",
                  "Shows only results with any of these comma-separated terms in their title, options or "
                  "test identifier, or with that name in their tool's output.",
                  &O::match),
        optionRow("exclude", "Hide matching", "TERMS",
                  "Hides results with any of these comma-separated terms in their title, options or test "
                  "identifier.",
                  &O::exclude),
        optionRow("metric", "Show metrics", "TERMS",
                  "Shows only the metrics with any of these comma-separated terms in their name or unit.",
                  &O::metricTerms, {Need::Metrics}),
        optionRow("hide-metric", "Hide metric", "NAME",
                  "Hides the results of one metric, such as “CPU time”.", &O::hiddenMetrics, {Need::Metrics}),
        optionRow("suite", "Limit to set or suite", "NAME",
                  "Shows only the tests of the chosen sets and suites.", &O::suites, {Need::SetsOrSuites}),
        optionRow("only", "Only verdict", "", "Shows only results with this verdict.",
                  choiceOf<&O::onlyVerdict>({"any", "better", "worse", "same", "unclear", "untested"},
                                            {"Any", "Better", "Worse", "Same", "Unclear", "No error data"}),
                  {Need::TwoRuns}),
        optionRow("where", "Only where", "RUN",
                  "Shows only results in which this run beats another, by any margin.", &O::winner,
                  {Need::TwoRuns}),
        optionRow("beats", "Beats", "RUN", "The run that is to be beaten.", &O::loser, {Need::TwoRuns}),
    };
}

QList<ViewOption> statisticsOptions() {
    return {
        optionRow("normalize", "Normalize", "", "Shows values as ratios, in which higher is always better.",
                  &O::normalize, {Need::TwoRuns}),
        optionRow(
            "normalize-to", "Normalize to", "", "The run that is 1 when values are normalized.",
            choiceOf<&O::normalizeTo>({"baseline", "worst", "best"}, {"Baseline", "Worst run", "Best run"}),
            {Need::TwoRuns}),
        optionRow("geomean", "Geomean", "",
                  "Adds the geometric mean, the average of the ratios between runs, to the Overview, the "
                  "charts and the table.",
                  &O::geomean, {Need::TwoRuns}),
        optionRow(
            "summary", "Means as", "",
            "Gives the means in charts as ratios, as percentages of the baseline, or in the results' unit. "
            "The unit adds cost per frame and frames per watt where there are prices or watts.",
            choiceOf<&O::summary>({"ratio", "percent", "unit"}, {"Ratio", "Percent", "The results' unit"}),
            {Need::TwoRuns}),
        optionRow("weight", "Equal weight for each", "",
                  "What counts equally in a geometric mean: each result, each workload (a test with its "
                  "options, in all its units), or each test.",
                  choiceOf<&O::weight>({"result", "workload", "test"}, {"Result", "Workload", "Test"}),
                  {Need::TwoRuns}),
        optionRow("suite-geomeans", "Geometric mean per suite", "",
                  "Adds a geometric mean for each suite of tests.", &O::suiteGeomeans,
                  {Need::TwoRuns, Need::Suites}),
        optionRow("set", "Sets", "NAME=TERMS",
                  "Makes a named set of the results that match, with its own mean and chart.", &O::sets,
                  {Need::TwoRuns}, formOfSet),
        optionRow("harmonic-means", "Harmonic means", "", "Adds a harmonic mean for each unit of rate.",
                  &O::harmonicMeans, {Need::TwoRuns, Need::Rates}),
        optionRow("wins", "Wins and losses", "", "Counts first and last places, however small the margin.",
                  &O::wins, {Need::TwoRuns}),
        optionRow("notable", "Notable results", "",
                  "Lists the results in which the runs differ most, leaving out noisy ones.", &O::notable,
                  {Need::TwoRuns}),
        optionRow("remove-outliers", "Remove outliers", "",
                  "Drops samples that lie far from the median. Verdicts still come from all samples.",
                  &O::removeOutliers, {Need::ThreeSamples}),
        optionRow("margin", "Margin", "PERCENT",
                  "Runs are the same when the whole interval lies within this margin.", &O::marginPercent,
                  {Need::TwoRuns, Need::Spread}),
        optionRow("per-watt", "Performance per watt", "",
                  "Adds an efficiency chart to each result that has power readings.", &O::perWatt,
                  {Need::Power}),
    };
}

QList<ViewOption> chartOptions() {
    return {
        optionRow("whiskers", "Whiskers", "", "What the whiskers on bars show.",
                  choiceOf<&O::whiskers>({"se", "sd", "ci", "range"},
                                         {"Standard error", "Standard deviation", "95% interval", "Range"}),
                  {Need::Spread}),
        optionRow("confidence-charts", "Confidence charts", "",
                  "Adds a chart of each run's samples, or of its interval where only SE and N are known.",
                  &O::confidenceCharts, {Need::Spread}),
        optionRow("line-graphs", "Force line graphs", "",
                  "Draws lines across groups, runs or a condensed option.", &O::lineGraphs),
        optionRow("scalar", "Convert series to bars", "",
                  "Draws a series as a bar of its mean, with its minimum and maximum.", &O::scalar,
                  {Need::Series}),
        optionRow("capture", "Frames of", "RUN",
                  "Draws only this run's frame times, with every frame as it was.", &O::capture,
                  {Need::Frames}),
        optionRow("frame-axis", "Frames as", "", "Draws each frame as its time or as a rate.",
                  choiceOf<&O::frameAxis>({"time", "fps"}, {"Time", "FPS"}), {Need::Frames}),
        optionRow("frame-limit", "Top of the frame axis", "NUMBER",
                  "Ends the axis of frame times there, so that one long frame does not flatten the rest.",
                  &O::frameLimit, {Need::Frames}, formOfLimit),
        optionRow("vertical", "Vertical bars", "", "Draws bars upright.", &O::vertical),
        optionRow("condense", "One chart per test", "", "Draws the options of a test in one chart.",
                  &O::condense, {Need::SeveralOptions}),
        optionRow("log", "Logarithmic axis", "",
                  "Uses a logarithmic axis, for values of very different sizes.", &O::logAxis),
        optionRow("minimum-lead", "Smallest difference", "PERCENT",
                  "Leaves smaller differences off the Overview's chart of two runs.", &O::minimumLeadPercent,
                  {Need::TwoRuns}),
    };
}

QList<ViewOption> tableOptions() {
    return {
        optionRow("detailed-table", "Detailed result table", "",
                  "Adds samples, deviation, the normalized value, the interval, p and q.", &O::detailedTable),
        optionRow("detailed-systems", "Detailed system table", "",
                  "Shows every note, including those that all runs share.", &O::detailedSystems),
    };
}

QList<ViewOption> orderOptions() {
    return {
        optionRow("sort", "Sort results by", "", "The order of results.",
                  choiceOf<&O::resultOrder>(
                      {"file", "title", "spread", "change", "unit", "duration", "suite", "value"},
                      {"File order", "Title", "Largest difference", "Change", "Unit", "Duration", "Suite",
                       "Value"})),
        optionRow("sort-by-run", "Sort by run", "RUN", "The run whose value or change is sorted by.",
                  &O::sortRun),
        optionRow("reverse-results", "Reverse results", "", "Reverses the order of results.",
                  &O::reverseResults),
        optionRow(
            "sort-runs", "Sort runs by", "",
            "The order of runs. Left automatic, charts of more than four ungrouped runs put the best first.",
            choiceOf<&O::runOrder>({"auto", "file", "name", "performance", "date"},
                                   {"Automatic", "File order", "Name", "Performance", "Date"}),
            {Need::TwoRuns}),
        optionRow("reverse-runs", "Reverse runs", "", "Reverses the order of runs.", &O::reverseRuns,
                  {Need::TwoRuns}),
    };
}

QList<ViewOption> lookOptions() {
    return {
        optionRow("style", "Style", "",
                  "Full charts have an axis and every figure. Clean ones, for print, have long bars with the "
                  "value at the end.",
                  choiceOf<&O::style>({"full", "clean"}, {"Full", "Clean"})),
        optionRow("decimals", "Decimals", "", "The decimal places of the values at bars.",
                  choiceOf<&O::decimals>({"auto", "0", "1", "2", "3", "4"},
                                         {"Automatic", "0", "1", "2", "3", "4"})),
        optionRow("numbers", "Numbers", "",
                  "Writes the figures of charts with a decimal point or a decimal comma.",
                  choiceOf<&O::numbers>({"point", "comma"}, {"1,234.5", "1.234,5"})),
        optionRow("labels", "Beside the bars", "LIST",
                  "Some of whiskers, change, se, price and percent, or none. The Full style has the first "
                  "three, and Clean the first.",
                  &O::labels, {}, formOfLabels),
        optionRow("colour-by", "Colour by", "FACTOR",
                  "Gives the runs that share a value of a factor one colour.", &O::colourBy,
                  {Need::RunFactors}),
        optionRow("first-colour", "First colour", "RUN",
                  "The run that takes the first colour. By default it is the likeliest baseline.",
                  &O::firstColour, {Need::TwoRuns}),
        optionRow("colour", "Colours by name", "TERMS=#RRGGBB",
                  "Colours the runs with any of these comma-separated terms in their name.", &O::colours, {},
                  formOfColour),
        optionRow("chart-title", "Chart titles", "TERMS=TEXT",
                  "Gives a title to the charts of the results that match, and to summaries with a term in "
                  "their title.",
                  &O::chartTitles, {}, formOfChartText),
        optionRow("chart-subtitle", "Chart subtitles", "TERMS=TEXT", "Gives them a subtitle in the same way.",
                  &O::chartSubtitles, {}, formOfChartText),
        optionRow("caption", "Captions", "TERMS=TEXT", "Adds a line below them in the same way.",
                  &O::captions, {}, formOfChartText),
        optionRow("footnote", "Footnotes", "TERMS=TEXT",
                  "Replaces all that is written below them. An empty text removes it.", &O::footnotes, {},
                  formOfChartText),
        optionRow("line", "Reference lines", "TERMS=VALUE:LABEL",
                  "Draws a line across them at a value. The label may be left out.", &O::lines, {},
                  formOfLine),
        optionRow("callout", "Callouts", "RUN=TEXT", "Writes a remark at a run's bar or point.", &O::callouts,
                  {}, formOfRunText),
        optionRow("rewrite", "Rewritten words", "OLD=NEW",
                  "Replaces a whole label, legend or other text wherever a chart has it. @title, @subtitle, "
                  "@unit and @footnote stand for those parts.",
                  &O::rewrites, {}, formOfRewrite),
    };
}

QList<ViewOption> valueOptions() {
    return {
        optionRow("statistic", "Statistic", "mean|median|min|max|pNN",
                  "What stands for a measurement's samples in every table, chart, mean and check.",
                  &O::statistic, {Need::ThreeSamples}, formOfStatistic),
        optionRow("compute", "Formulas", "NAME[,UNIT[,higher|lower]]=FORMULA",
                  "Adds a metric that is worked out from a test's other metrics and its numeric factors.",
                  &O::formulas, {}, formOfFormula),
        optionRow("relative-to", "Relative to", "FACTOR=VALUE",
                  "Gives each value as a multiple of the performance at that value of a factor, with all "
                  "else equal. With threads=1 it is the speed-up.",
                  &O::relativeTo, {Need::NumericFactor}, formOfSetting),
        optionRow("efficiency", "As efficiency", "", "Divides that speed-up by the ideal one.",
                  &O::asEfficiency, {Need::Relative}),
        optionRow(
            "plot", "Plot", "y=METRIC,x=FACTOR,…",
            "Draws a metric against a factor, two factors joined by *, another metric, price or samples. It "
            "also takes series=FACTOR, panels=FACTOR, and FACTOR=VALUE or FACTOR=average for the others.",
            &O::plot, {}, formOfPlot),
    };
}

QList<ViewOption> historyOptions() {
    return {
        optionRow("machine", "Machine", "NAME",
                  "Shows the history of this machine or environment, where there are several.", &O::machine,
                  {Need::History}),
        optionRow("along", "Along", "ORDER",
                  "Puts the runs in order by date, as they were read (order), or by a version such as "
                  "Kernel. For dates that can be read in two ways: day-first, month-first or year-first.",
                  &O::along, {Need::History}),
        optionRow("since", "Since", "DATE",
                  "Shows a history from that day on. Earlier runs still help to find its steps.", &O::since,
                  {Need::History}, formOfDate),
        optionRow("last", "Last runs", "N", "Shows only that many of the newest runs, in the same way.",
                  &O::lastRuns, {Need::History}, formOfRunCount),
        optionRow("strict-steps", "Only the clearest steps", "",
                  "Reports fewer steps that are noise, and misses more real ones.", &O::strictSteps,
                  {Need::History}),
        optionRow("add-step", "Added steps", "RUN=RESULT",
                  "Adds a step at a run. RESULT is a result's label, or * for all.", &O::addedSteps,
                  {Need::History}, formOfRunText),
        optionRow("dismiss-step", "Dismissed steps", "RUN=RESULT", "Takes away a step in the same way.",
                  &O::dismissedSteps, {Need::History}, formOfRunText),
        optionRow("step-note", "Notes on steps", "RUN=TEXT", "Says why the steps at a run happened.",
                  &O::stepNotes, {Need::History}, formOfRunText),
    };
}

} // namespace

const QList<ViewOption>& optionTable() {
    static const QList<ViewOption> table =
        inArea("Runs", runOptions()) + inArea("Factors", factorOptions()) +
        inArea("Filters", filterOptions()) + inArea("Values", valueOptions()) +
        inArea("Statistics", statisticsOptions()) + inArea("Charts", chartOptions()) +
        inArea("Tables", tableOptions()) + inArea("Order", orderOptions()) + inArea("Look", lookOptions()) +
        inArea("History", historyOptions());
    return table;
}

const ViewOption& optionNamed(const QString& name) {
    for (const ViewOption& option : optionTable()) {
        if (option.name == name) {
            return option;
        }
    }
    qFatal("There is no option named %s.", qPrintable(name));
}

} // namespace benchloupe
