#include "models/formats/pts/page_text/bars.h"

#include "models/formats/pts/page/chart_notes.h"

namespace benchloupe::page {
namespace {

/// Whether the last value may be truncated. A value at the very end of the text is trusted only if it has as
/// many decimals as the last standard error.
bool mayLackDigits(const ChartText& text, const Solution& solution) {
    const int decimals = parseMeasured(solution.split.values.last())->decimals.value_or(0);
    return text.reachesEnd && (text.errors.isEmpty() || decimals != text.errors.last().decimals);
}

StatedError errorOf(qsizetype bar, const ChartText& text, const Solution& solution) {
    StatedError error = text.errors[bar];
    error.count = bar + 1 == text.errors.size() && text.startsWithCount ? solution.split.count : error.count;
    return error;
}

/// Whether another bar of the same legend item has the same value but a different error. It is then unknown
/// which run has which error.
bool hasTwin(qsizetype bar, const ChartText& text, const Solution& solution) {
    const QStringList& values = solution.split.values;
    for (qsizetype other = 0; solution.isGrouped && other < values.size(); ++other) {
        if (values[other] == values[bar] &&
            solution.legendItems.value(other) == solution.legendItems.value(bar) &&
            errorOf(other, text, solution) != errorOf(bar, text, solution)) {
            return true;
        }
    }
    return false;
}

/// Gives each bar its standard error and N. Returns false if any error could not be assigned.
bool assignErrors(const ChartText& text, const Solution& solution, Chart& chart) {
    if (text.errors.size() != chart.bars.size()) {
        return text.errors.isEmpty();
    }
    bool isComplete = true;
    for (qsizetype bar = 0; bar < chart.bars.size(); ++bar) {
        if (hasTwin(bar, text, solution)) {
            isComplete = false;
            continue;
        }
        auto& measured = std::get<Measured>(chart.bars[bar].measurement.outcome);
        measured.standardError = text.errors[bar].value;
        measured.count = errorOf(bar, text, solution).count;
    }
    return isComplete;
}

/// Gives each bar its note. Returns false if there are notes, but not exactly one for each bar.
bool assignBarNotes(const ChartText& text, Chart& chart) {
    static const QRegularExpression withExtremes(
        R"(.*?(?:MIN: -?[\d.]+(?: / MAX: -?[\d.]+)?|MAX: -?[\d.]+))");
    QStringList notes;
    if (text.isSpaced && text.head.contains('\n')) {
        notes = text.barNotes.split('\n', Qt::SkipEmptyParts);
    } else {
        for (const QRegularExpressionMatch& match : withExtremes.globalMatch(withoutBreaks(text.barNotes))) {
            notes.append(match.captured().trimmed());
        }
    }
    if (notes.size() != chart.bars.size()) {
        return text.barNotes.isEmpty();
    }
    for (qsizetype bar = 0; bar < notes.size(); ++bar) {
        applyBarNote(notes[bar], chart.bars[bar].measurement);
    }
    return true;
}

/// Reads a line chart's minimum, mean and maximum: "20.161.588.0" is 20.1, 61.5 and 88.0. Nothing if the
/// split is ambiguous.
std::optional<Measured> splitLegendFigures(const QString& figures) {
    static const QRegularExpression marked(R"(^(\d+\.\d) ?(\d+\.\d) ?(\d+\.\d)$|^(\d+) (\d+) (\d+)$)");
    if (const QRegularExpressionMatch match = marked.match(figures); match.hasMatch()) {
        const int first = match.hasCaptured(1) ? 1 : 4;
        return meanBetween(match.captured(first), match.captured(first + 1), match.captured(first + 2));
    }
    // Whole numbers without spaces are split only into three of equal length: "203145" is 20, 31 and 45.
    const qsizetype length = figures.size() / 3;
    return figures.contains('.') || figures.size() % 3 != 0 || length > 4
               ? std::nullopt
               : meanBetween(figures.left(length), figures.mid(length, length), figures.right(length));
}

} // namespace

void addBarChart(const ChartText& text, Chart chart, const Solution& solution, Page& page) {
    const bool isSettled = !solution.split.values.isEmpty();
    if (text.reachesEnd && (!isSettled || mayLackDigits(text, solution))) {
        page.isCutShort = true;
        return;
    }
    if (solution.doubt) {
        page.doubt(*solution.doubt, chart.result);
    }
    if (!isSettled) {
        return;
    }
    for (qsizetype bar = 0; bar < solution.runs.size(); ++bar) {
        chart.bars.append({solution.runs[bar], {.outcome = *parseMeasured(solution.stored[bar])}});
    }
    if (!assignErrors(text, solution, chart)) {
        page.doubt(Doubt::ErrorsUnassigned, chart.result);
    }
    applyFootnotes(text.footnotes, chart);
    if (!assignBarNotes(text, chart)) {
        page.doubt(Doubt::BarNotesUnassigned, chart.result);
    }
    addFailures(text.after, page.runNames(), chart);
    page.charts.append(std::move(chart));
}

void addBoxChart(const ChartText& text, Chart chart, const QStringList& runs, Page& page) {
    const QList<Measured> means = parseBoxLabels(text.figures);
    chart.isBoxPlot = true;
    if (text.reachesEnd) {
        page.isCutShort = true;
    } else if (means.size() != runs.size() || runs.isEmpty()) {
        page.doubt(runs.isEmpty() ? Doubt::NotInTable : Doubt::Unreadable, chart.result);
    } else {
        for (qsizetype box = 0; box < runs.size(); ++box) {
            chart.bars.append({runs[box], {.outcome = means[box]}});
        }
        page.charts.append(std::move(chart));
    }
}

void addLineChart(const ChartText& text, Chart chart, Page& page) {
    chart.result.kind = ResultKind::Series;
    QStringList runs = page.runNames();
    std::ranges::stable_sort(runs, std::greater(), &QString::size);
    // The legend reads "Old20.161.588.0New31.470.290.3". A name that begins with a digit cannot be told from
    // the figures before it.
    QString legend = text.figures;
    while (!legend.isEmpty()) {
        static const QRegularExpression figures(R"([\d. ]+)");
        const auto run =
            std::ranges::find_if(runs, [&](const QString& name) { return legend.startsWith(name); });
        const QString digits =
            run == runs.end() ? QString() : matchAt(figures, legend, run->size()).captured();
        const std::optional<Measured> mean = splitLegendFigures(digits.trimmed());
        if (!mean) {
            page.doubt(Doubt::Unreadable, chart.result);
            return;
        }
        chart.bars.append({*run, {.outcome = *mean}});
        legend = legend.mid(run->size() + digits.size());
        runs.erase(run);
    }
    if (!chart.bars.isEmpty()) {
        page.charts.append(std::move(chart));
    }
}

} // namespace benchloupe::page
