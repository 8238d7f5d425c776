#include "models/analysis/options/option_table.h"

namespace benchloupe {
namespace {

template <auto field>
OptionChoice choiceOf(const QStringList& words, const QStringList& labels) {
    using Enumeration = std::remove_cvref_t<decltype(ViewOptions().*field)>;
    return {words, labels, [](const ViewOptions& options) { return int(options.*field); },
            [](ViewOptions& options, int index) { options.*field = Enumeration(index); }};
}

QList<Option> runOptions() {
    using O = ViewOptions;
    const QString area = "Runs";
    return {
        {"baseline", area, "Baseline", "RUN", "The run that the others are compared with.", &O::baseline},
        {"compare", area, "Compared run", "RUN",
         "The run that the headline, the delta chart and the verdict filter are about.", &O::comparedRun},
        {"hide-run", area, "Hide run", "RUN", "Leaves a run out of everything.", &O::hiddenRuns},
        {"invert-hiding", area, "Invert hiding", "", "Shows only the runs that are marked as hidden.",
         &O::invertHiding},
        {"highlight", area, "Highlight run", "RUN", "Makes a run stand out in charts.", &O::highlightedRuns},
        {"price", area, "Price", "RUN=AMOUNT",
         "Gives a run a price, which adds performance-per-dollar charts.", &O::prices},
        {"hourly-prices", area, "Prices are per hour", "",
         "Costs each result as the price times the time that it took. Untimed runs are left out.",
         &O::pricesAreHourly},
        {"group", area, "Group runs", "", "Which side of run names like “A: B” names the groups.",
         choiceOf<&O::grouping>({"auto", "off", "prefix", "suffix"},
                                {"Automatic", "Off", "By first part", "By second part"})},
    };
}

QList<Option> filterOptions() {
    using O = ViewOptions;
    const QString area = "Filters";
    return {
        {"hide-noisy", area, "Hide noisy results", "",
         "Hides a result when a measurement of three or more samples has a standard deviation above the "
         "noise threshold (6% of its value, unless changed). Among more than five measurements, the noisy "
         "ones must outnumber a fifth.",
         &O::hideNoisy},
        {"hide-incomplete", area, "Hide incomplete results", "",
         "Hides a result that a visible run lacks or failed.", &O::hideIncomplete},
        {"hide-little-change", area, "Hide results with little change", "",
         "Hides a result whose largest value is less than the change threshold (3%, unless changed) above "
         "its smallest; with grouped runs, within every group.",
         &O::hideLittleChange},
        {"hide-unclear", area, "Hide results that are not clearly different", "",
         "Hides a result in which no run is clearly better or worse than its baseline.", &O::hideUnclear},
        {"noise-threshold", area, "Noise threshold", "PERCENT",
         "The deviation above which a measurement is noisy.", &O::noisyPercent},
        {"change-threshold", area, "Change threshold", "PERCENT",
         "The spread below which a result has little change.", &O::littleChangePercent},
        {"match", area, "Show matching", "TERMS",
         "Shows only results with any of these comma-separated terms in their title, options or test "
         "identifier.",
         &O::match},
        {"exclude", area, "Hide matching", "TERMS",
         "Hides results with any of these comma-separated terms in their title, options or test identifier.",
         &O::exclude},
        {"suite", area, "Limit to suite", "NAME", "Shows only the tests of the chosen suites.", &O::suites},
        {"only", area, "Only verdict", "", "Shows only results with this verdict.",
         choiceOf<&O::onlyVerdict>({"any", "better", "worse", "same", "unclear", "untested"},
                                   {"Any", "Better", "Worse", "Same", "Unclear", "Without spread"})},
        {"where", area, "Only where", "RUN",
         "Shows only results in which this run beats another, by any margin.", &O::winner},
        {"beats", area, "Beats", "RUN", "The run that is to be beaten.", &O::loser},
    };
}

QList<Option> statisticsOptions() {
    using O = ViewOptions;
    const QString area = "Statistics";
    return {
        {"normalize", area, "Normalize", "", "Shows values as ratios, in which higher is always better.",
         &O::normalize},
        {"normalize-to", area, "Normalize to", "", "The run that is 1 when values are normalized.",
         choiceOf<&O::normalizeTo>({"baseline", "worst", "best"}, {"Baseline", "Worst run", "Best run"})},
        {"geomean", area, "Geomean", "", "Adds the geometric mean to the charts and the table.", &O::geomean},
        {"weight", area, "One vote per", "",
         "What has one vote in a geometric mean: each result, each workload (its units share the vote), or "
         "each test.",
         choiceOf<&O::weight>({"result", "workload", "test"}, {"Result", "Workload", "Test"})},
        {"suite-geomeans", area, "Geometric mean per suite", "",
         "Adds a geometric mean for each suite of tests.", &O::suiteGeomeans},
        {"harmonic-means", area, "Harmonic means", "", "Adds a harmonic mean for each unit of rate.",
         &O::harmonicMeans},
        {"wins", area, "Wins and losses", "", "Counts first and last places, however small the margin.",
         &O::wins},
        {"notable", area, "Notable results", "",
         "Lists the results with the largest spread, leaving out noisy ones.", &O::notable},
        {"remove-outliers", area, "Remove outliers", "",
         "Drops samples that lie far from the median. Verdicts still come from all samples.",
         &O::removeOutliers},
        {"margin", area, "Margin", "PERCENT",
         "Runs are the same when the whole interval lies within this margin.", &O::marginPercent},
        {"per-watt", area, "Performance per watt", "",
         "Adds an efficiency chart to each result that has power readings.", &O::perWatt},
    };
}

QList<Option> presentationOptions() {
    using O = ViewOptions;
    return {
        {"whiskers", "Charts", "Whiskers", "", "What the whiskers on bars show.",
         choiceOf<&O::whiskers>({"se", "sd", "ci", "range"},
                                {"Standard error", "Standard deviation", "95% interval", "Range"})},
        {"confidence-charts", "Charts", "Confidence charts", "",
         "Adds a chart of each run's samples, or of its interval where only SE and N are known.",
         &O::confidenceCharts},
        {"line-graphs", "Charts", "Force line graphs", "",
         "Draws lines across groups, runs or a condensed option.", &O::lineGraphs},
        {"scalar", "Charts", "Convert series to bars", "",
         "Draws a series as a bar of its mean, with its minimum and maximum.", &O::scalar},
        {"vertical", "Charts", "Vertical bars", "", "Draws bars upright.", &O::vertical},
        {"condense", "Charts", "Condense test options", "", "Draws the options of a test in one chart.",
         &O::condense},
        {"log", "Charts", "Logarithmic axis", "",
         "Uses a logarithmic axis, for values of very different sizes.", &O::logAxis},
        {"minimum-lead", "Charts", "Smallest lead drawn", "PERCENT",
         "Leaves smaller leads off the delta chart.", &O::minimumLeadPercent},
        {"detailed-table", "Tables", "Detailed result table", "",
         "Adds samples, deviation, the normalized value, the interval, p and q.", &O::detailedTable},
        {"detailed-systems", "Tables", "Detailed system table", "",
         "Shows every note, including those that all runs share.", &O::detailedSystems},
        {"sort", "Order", "Sort results by", "", "The order of results.",
         choiceOf<&O::resultOrder>(
             {"file", "title", "spread", "change", "unit", "duration", "suite", "value"},
             {"File order", "Title", "Spread", "Change", "Unit", "Duration", "Suite", "Value"})},
        {"sort-by-run", "Order", "Sort by run", "RUN", "The run whose value or change is sorted by.",
         &O::sortRun},
        {"reverse-results", "Order", "Reverse results", "", "Reverses the order of results.",
         &O::reverseResults},
        {"sort-runs", "Order", "Sort runs by", "", "The order of runs.",
         choiceOf<&O::runOrder>({"file", "name", "performance", "date"},
                                {"File order", "Name", "Performance", "Date"})},
        {"reverse-runs", "Order", "Reverse runs", "", "Reverses the order of runs.", &O::reverseRuns},
    };
}

} // namespace

const QList<Option>& optionTable() {
    static const QList<Option> table =
        runOptions() + filterOptions() + statisticsOptions() + presentationOptions();
    return table;
}

const Option& optionNamed(const QString& name) {
    for (const Option& option : optionTable()) {
        if (option.name == name) {
            return option;
        }
    }
    qFatal("There is no option named %s.", qPrintable(name));
}

} // namespace benchloupe
