#include "charts/kinds/run_bars.h"

#include "charts/spec/chart_theme.h"
#include "models/analysis/facts/comparison.h"
#include "models/analysis/summaries/currency.h"
#include "models/analysis/view/normalization.h"
#include "models/analysis/view/ordering.h"
#include "models/text/number_text.h"
#include "models/wording/view_words.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

QString spreadText(const Measured& measured) {
    const QString count = measured.count > 0 ? "n = " + displayNumber(measured.count) : QString();
    if (!measured.standardError) {
        return measured.more->deviation ? "SD ± " + displayNumber(*measured.more->deviation) : count;
    }
    const double error = *measured.standardError;
    const int twoDigits =
        error > 0 && std::isfinite(error) ? 1 - int(std::floor(std::log10(error * 1.005))) : 2;
    // An SE without samples is printed to its value's decimals; one with samples, to two significant digits.
    // Either gets at least two decimals.
    const int decimals = measured.samples.isEmpty() ? measured.decimals.value_or(twoDigits) : twoDigits;
    return "SE ± " + displayNumber(error, std::max(decimals, 2)) +
           (count.isEmpty() ? QString() : ", " + count);
}

/// Whether every group has the same few bars in the same order, each in a colour of its own.
bool suitsLegend(const QList<Bar>& bars, qsizetype each) {
    if (each < 2 || each > mostBarsInLegend || bars.size() % each != 0 || bars.first().group.isEmpty()) {
        return false;
    }
    for (qsizetype index = 0; index < bars.size(); ++index) {
        const Bar& bar = bars[index];
        const Bar& model = bars[index % each];
        const bool sharesColour =
            std::any_of(bars.begin(), bars.begin() + index % each, [&](const Bar& earlier) {
                return earlier.ink.chosen == bar.ink.chosen &&
                       (!bar.ink.chosen.isEmpty() || earlier.ink.slot == bar.ink.slot);
            });
        if (bar.label != model.label || bar.ink.chosen != model.ink.chosen || sharesColour ||
            bar.group != bars[index - index % each].group) {
            return false;
        }
    }
    return true;
}

} // namespace

Ink inkOf(const ViewRun& run) {
    return {run.colourSlot, run.colour};
}

Ink ownInkOf(const ViewRun& run) {
    return run.ownSlot < 0 ? inkOf(run) : Ink{run.ownSlot};
}

Ink lineInkOf(const View& view, RunIndex run) {
    Ink ink = ownInkOf(view.runs[run]);
    ink.slot += paletteHues * int(std::ranges::count_if(view.allRuns, [&](const ViewRun& other) {
                    return ownInkOf(other).slot == ink.slot && other.position < view.runs[run].position;
                }));
    return ink;
}

Bar runBar(const View& view, RowIndex row, RunIndex run) {
    const ViewRun& shown = view.runs[run];
    return {.group = groupWords(view, run),
            .label = variantWords(view, run),
            .ink = inkOf(shown),
            .target = {row, run},
            .isHighlighted = shown.isHighlighted,
            .price = shown.price && hasLabel(view.options, BarLabel::Price)
                         ? Currency(view).amountText(*shown.price)
                         : QString()};
}

void keepWantedLabels(Bar& bar, const View& view) {
    if (!hasLabel(view.options, BarLabel::Whiskers)) {
        bar.whisker.reset();
    }
    if (!hasLabel(view.options, BarLabel::Change)) {
        bar.changeText.clear();
    }
    if (!hasLabel(view.options, BarLabel::Spread)) {
        bar.detail.clear();
    }
}

Bar measuredBar(const View& view, RowIndex row, const ShownResult& result, RunIndex run) {
    Bar bar = runBar(view, row, run);
    const Cell& cell = result.cells[run];
    const Measured* measured = cell.measurement.measured();
    if (const Failed* failed = cell.measurement.failed()) {
        bar.absence = {Absence::Kind::Failed, failed->reason};
    } else if (const Text* text = cell.measurement.text()) {
        bar.absence = {Absence::Kind::Words, text->text};
    } else if (measured == nullptr) {
        bar.absence = {cell.withheld.isEmpty() ? Absence::Kind::NotRun : Absence::Kind::Withheld,
                       cell.withheld};
    }
    if (measured == nullptr) {
        return bar;
    }
    bar.value = measured->value;
    bar.valueText = cellText(result, run);
    bar.whisker = whiskerOf(*measured, view.options.whiskers);
    bar.standardError = measured->standardError;
    bar.count = measured->count;
    bar.detail = spreadText(*measured);
    if (const std::optional<double> ratio = valueRatioOf(result, run)) {
        bar.change = *ratio - 1;
    }
    bar.changeText = changeText(result, run);
    bar.verdict = verdictIn(cell).value_or(Verdict::Untested);
    keepWantedLabels(bar, view);
    return bar;
}

QList<RunIndex> attemptingRuns(const View& view, const ShownResult& result) {
    QList<RunIndex> runs = result.metric.hasDirection() && !view.isGrouped() && chartsPutBestFirst(view)
                               ? runsByPerformance(result, view)
                               : result.runOrder;
    runs.removeIf([&](RunIndex run) {
        return result.cells[run].measurement.isMissing() && result.cells[run].withheld.isEmpty();
    });
    QHash<QString, qsizetype> places;
    for (const RunIndex run : std::as_const(runs)) {
        places.insert(view.runs[run].group, places.value(view.runs[run].group, places.size()));
    }
    std::ranges::stable_sort(runs, {}, [&](RunIndex run) { return places.value(view.runs[run].group); });
    return runs;
}

void setBars(ChartSpec& spec, BarPlot plot) {
    const QList<Bar>& bars = plot.bars;
    const auto second = std::find_if(bars.begin(), bars.end(),
                                     [&](const Bar& bar) { return bar.group != bars.first().group; });
    plot.legendNamesBars =
        spec.legend.isEmpty() && second != bars.end() && suitsLegend(bars, second - bars.begin());
    for (auto bar = bars.begin(); plot.legendNamesBars && bar != second; ++bar) {
        spec.legend.append({bar->label, bar->ink});
    }
    spec.plot = std::move(plot);
}

void evenOutDecimals(QList<Bar>& bars) {
    QList<double> values;
    QStringList texts;
    for (const Bar& bar : std::as_const(bars)) {
        if (bar.value) {
            values.append(*bar.value);
            texts.append(bar.valueText);
        }
    }
    texts = withEvenDecimals(values, texts);
    for (Bar& bar : bars) {
        bar.valueText = bar.value ? texts.takeFirst() : bar.valueText;
    }
}

void applyAxisOptions(ChartSpec& spec, BarPlot& plot, const ViewOptions& options) {
    plot.isVertical = options.vertical;
    if (!options.logAxis) {
        return;
    }
    plot.isLogarithmic = std::ranges::all_of(plot.bars, [](const Bar& bar) {
        return bar.value.value_or(1) > 0 && (!bar.box || bar.box->minimum > 0);
    });
    addToFooter(spec,
                plot.isLogarithmic ? "Logarithmic axis." : "Linear axis, since a value is not above zero.");
}

void setCurves(ChartSpec& spec, const BarPlot& plot, const QList<double>& positions) {
    const bool isGrouped = !plot.bars.first().group.isEmpty();
    LinePlot curves{.isLogarithmic = plot.isLogarithmic};
    QList<qsizetype> stopOfBar;
    for (qsizetype index = 0; index < plot.bars.size(); ++index) {
        const Bar& bar = plot.bars[index];
        if (!isGrouped || index == 0 || bar.group != plot.bars[index - 1].group) {
            const qsizetype stop = curves.stops.size();
            curves.stops.append({positions.value(stop, double(stop)), isGrouped ? bar.group : bar.label});
            curves.figureHeadings.append(curves.stops.last().label);
        }
        stopOfBar.append(curves.stops.size() - 1);
    }
    QHash<QString, qsizetype> places;
    QStringList remarks;
    for (qsizetype index = 0; index < plot.bars.size(); ++index) {
        const Bar& bar = plot.bars[index];
        const QString label = isGrouped ? bar.label : QStringLiteral("Value");
        if (!places.contains(label)) {
            places.insert(label, curves.lines.size());
            curves.lines.append({.label = label,
                                 .ink = isGrouped ? bar.ink : Ink(),
                                 .target = {bar.target.row},
                                 .figures = QStringList(curves.stops.size()),
                                 .stopTargets = QList<ChartTarget>(curves.stops.size())});
        }
        Line& line = curves.lines[places.value(label)];
        const qsizetype stop = stopOfBar[index];
        line.isHighlighted = line.isHighlighted || (isGrouped && bar.isHighlighted);
        line.stopTargets[stop] = bar.target;
        line.figures[stop] = bar.value ? bar.valueText : bar.absence.heading();
        if (bar.value) {
            line.positions.append(curves.stops[stop].position);
            line.values.append(*bar.value);
            line.whiskers.append(bar.whisker);
        }
        if (!isGrouped) {
            line.stopInks.append(bar.ink);
        }
        if (const QString remark = bar.value                                  ? bar.note
                                   : bar.absence.kind == Absence::Kind::Words ? QString()
                                                                              : bar.absence.reason;
            !remark.isEmpty()) {
            remarks.append((isGrouped ? bar.group + ", " : QString()) + bar.label + ": " + remark);
        }
    }
    if (!remarks.isEmpty()) {
        spec.footnotes.append(remarks.join("; "));
    }
    spec.plot = curves;
}

void addToFooter(ChartSpec& spec, const QString& sentence) {
    if (!sentence.isEmpty() && !spec.footer.contains(sentence)) {
        spec.footer.append(sentence);
    }
}

void evenOutChanges(QList<Bar>& bars) {
    double largest = 0;
    for (const Bar& bar : std::as_const(bars)) {
        largest = std::max(largest, bar.change.value_or(0) + 1);
    }
    for (Bar& bar : bars) {
        if (bar.change && !bar.changeText.isEmpty()) {
            bar.changeText = valueChangeText(*bar.change + 1, notationOfValues(largest));
        }
    }
}

void showPercentOfBaseline(ChartSpec& spec, BarPlot& plot, const View& view) {
    if (!hasLabel(view.options, BarLabel::Percent) || view.comparedRun < 0) {
        return;
    }
    plot.changesHaveColumn = true;
    for (Bar& bar : plot.bars) {
        const bool hasShare =
            bar.value && !bar.isDetail() && (bar.change || view.runs[bar.target.run].isBaseline);
        bar.changeText =
            hasShare ? displayNumber(std::round(100 + 100 * bar.change.value_or(0)), 0) + '%' : QString();
        bar.verdict = Verdict::Untested;
    }
    addToFooter(spec, baselineWords(view) + " is 100%.");
}

void explainBars(ChartSpec& spec, const QList<Bar>& bars, const View& view) {
    const auto any = [&](const auto& test) { return std::any_of(bars.begin(), bars.end(), test); };
    if (any([](const Bar& bar) { return bar.whisker.has_value(); })) {
        addToFooter(spec, "Whiskers: " + whiskerWords(view.options.whiskers) + u'.');
    } else if (hasLabel(view.options, BarLabel::Whiskers) &&
               any([](const Bar& bar) { return bar.standardError.has_value(); })) {
        addToFooter(spec, "The file lacks what whiskers of this kind need (" +
                              whiskerWords(view.options.whiskers) + ").");
    }
    if (hasLabel(view.options, BarLabel::Percent) ||
        !any([](const Bar& bar) { return !bar.changeText.isEmpty(); })) {
        return;
    }
    addToFooter(spec, "Change against " + baselineWords(view) + u'.');
    if (any([](const Bar& bar) { return isRealDifference(bar.verdict); })) {
        addToFooter(spec, "✓ clearly better, ✗ clearly worse.");
        addToFooter(spec, footingSentence(view));
    } else if (!any([](const Bar& bar) { return bar.standardError || bar.verdict != Verdict::Untested; })) {
        addToFooter(spec, "No error data.");
    }
}

QString normalizedWords(const View& view) {
    const QString among = view.isGrouped() ? " of each group" : "";
    switch (view.options.normalizeTo) {
    case NormalizeTo::Worst:
        return "The worst run" + among + " is 1.";
    case NormalizeTo::Best:
        return "The best run" + among + " is 1.";
    default:
        return "The baseline" + among + ", " + view.baselineName() + ", is 1.";
    }
}

QString disclosureSentence(const View& view, qsizetype used) {
    return "From " + disclosure(view, int(used)) + u'.';
}

QString meanSentence(const View& view, qsizetype used) {
    return "From " + meanDisclosure(view, int(used)) + u'.';
}

ChartSpec messageChart(const QString& why) {
    return {.plot = Message{why}};
}

} // namespace benchloupe
