#include "models/formats/pts/html/charts.h"

#include "models/formats/pts/exports/export_headings.h"
#include "models/formats/pts/html/tables.h"
#include "models/formats/pts/page/chart_notes.h"
#include "models/formats/pts/page/heading.h"
#include "models/results/limits.h"
#include "models/text/number_text.h"

#include <QRegularExpression>
#include <QSet>

namespace benchloupe::html {
namespace {

using page::Bar;
using page::Chart;

/// Titles and footnotes begin within this distance of the left edge.
constexpr double leftMargin = 7;

struct ChartParts {
    QList<Item> legend;
    QString unitLine;
    QList<Item> captions; ///< Title and version, then the lines of the description.
    QList<Item> labels;
    bool hasAxis = false;
    QList<Item> figures; ///< The texts drawn after the axis, except footnotes.
    QStringList footnotes;
};

bool startsAxis(const QList<Item>& items, qsizetype at) {
    static const QRegularExpression tick(R"(^[\d.]+[KM]?$)");
    return at + 2 < items.size() && items[at].y == items[at + 2].y && items[at].x < items[at + 1].x &&
           items[at].text.contains(tick) && items[at + 2].text.contains(tick);
}

ChartParts partsOf(const SvgImage& image) {
    static const QRegularExpression footnote(R"(^\d+\. (.*))");
    const QList<Item>& items = image.items;
    const auto isAtMargin = [](const Item& item) { return item.x < leftMargin && item.anchor == "start"; };
    ChartParts parts{.legend = items.first(image.watermark)};
    qsizetype at = image.watermark + 1;
    if (at < items.size() && !isAtMargin(items[at])) {
        parts.unitLine = items[at++].text;
    }
    for (; at < items.size() && isAtMargin(items[at]); ++at) {
        parts.captions.append(items[at]);
    }
    for (; at < items.size() && !startsAxis(items, at); ++at) {
        parts.labels.append(items[at]);
    }
    parts.hasAxis = at < items.size();
    for (const qsizetype first = at; at < items.size() && items[at].y == items[first].y;) {
        ++at;
    }
    for (const Item& item : items.mid(at)) {
        if (const auto match = footnote.match(item.text); match.hasMatch() && isAtMargin(item)) {
            parts.footnotes.append(match.captured(1));
        } else {
            parts.figures.append(item);
        }
    }
    return parts;
}

Result resultShownBy(const ChartParts& parts, const EmbeddedSvg& figure) {
    Result result;
    const QString& caption = parts.captions.first().text;
    const bool isHeaded = !figure.heading.isEmpty() && (caption + ' ').startsWith(figure.heading + ' ');
    page::splitCaption(caption + '\n', isHeaded ? figure.heading : QString(), result);
    for (const Item& line : parts.captions.mid(1)) {
        result.options = Options::fromText((result.options.text() + ' ' + line.text).trimmed());
    }
    if (!result.options.text().isEmpty() && figure.subheading.startsWith(result.options.text().left(8))) {
        result.options = Options::fromText(figure.subheading);
    }
    result.identifier = identifierIn(parts.captions.first().link);
    page::setUnit(result, parts.unitLine);
    return result;
}

/// Rejoins the labels of a grouped chart. PTS draws "Stock - 4K" rotated, as the lines "4K" and "Stock".
QList<Item> joinedLabels(const QList<Item>& lines) {
    QList<Item> labels;
    for (const Item& line : lines) {
        if (!labels.isEmpty() && labels.last().y == line.y) {
            labels.last().text.prepend(line.text + " - ");
        } else {
            labels.append(line);
        }
    }
    return labels;
}

/// The full run name for a bar: "group: label", or "label: group" in a transposed chart. A chart with a
/// single group has no legend, so the label is matched to the end of a known name; empty if several match.
QString wholeName(const QString& group, const QString& label, const QStringList& runs) {
    if (!group.isEmpty()) {
        const QString name = group + ": " + label;
        return !runs.contains(name) && runs.contains(label + ": " + group) ? label + ": " + group : name;
    }
    if (runs.isEmpty() || runs.contains(label)) {
        return label;
    }
    QStringList ending = runs;
    ending.removeIf([&](const QString& run) { return !run.endsWith(": " + label); });
    return ending.isEmpty() ? label : ending.size() == 1 ? ending.first() : QString();
}

/// The legend entry with the colour of the bar at this height.
QString groupAt(double y, const SvgImage& image, const QList<Item>& legend) {
    for (const Box& box : image.boxes) {
        const auto entry = std::ranges::find(legend, box.fill, &Item::fill);
        if (box.area.top() < y && y <= box.area.bottom() + 1 &&
            std::ranges::count(legend, box.fill, &Item::fill) == 1) {
            return entry->text;
        }
    }
    return {};
}

void addRemark(const Item& remark, const QList<Item>& values, Chart& chart) {
    static const QRegularExpression error(R"(^SE \+/- ([\d.]+)(?:, N = (\d{1,6}))?$)");
    // A bar's note is drawn a little above its value, hence the offset of 4.
    const QRegularExpressionMatch match = error.match(remark.text);
    const qsizetype bar = nearest(values, &Item::y, remark.y + (match.hasMatch() ? 0 : 4));
    auto& measured = std::get<Measured>(chart.bars[bar].measurement.outcome);
    if (match.hasMatch()) {
        measured.standardError = parseNumber(match.captured(1));
        measured.count = match.captured(2).toInt();
    } else {
        page::applyBarNote(remark.text, chart.bars[bar].measurement);
    }
}

/// Reads the bars or boxes and assigns them to runs. Returns false if that fails. `after` is the text below
/// the chart.
bool readBars(const SvgImage& image, const ChartParts& parts, const QString& after, const QStringList& runs,
              Chart& chart) {
    QList<Item> labels = joinedLabels(parts.labels);
    QList<Item> values;
    QList<Item> remarks;
    for (const Item& item : parts.figures) {
        const QList<Measured> boxes = page::parseBoxLabels(item.text);
        const std::optional<Measured> measured = boxes.isEmpty() ? parseMeasured(item.text) : boxes.first();
        (measured ? values : remarks).append(item);
        if (measured) {
            chart.isBoxPlot = chart.isBoxPlot || !boxes.isEmpty();
            chart.bars.append({{}, {.outcome = *measured}});
        }
    }
    if (values.isEmpty() || values.size() > limits::runs) {
        return false;
    }
    // PTS closes the gap of a run that has no box, so the boxes after it stand beside the wrong labels.
    if (chart.isBoxPlot && parts.legend.isEmpty() && values.size() < labels.size()) {
        Chart failures;
        page::addFailures(after, listOf(labels, &Item::text), failures);
        labels.removeIf(
            [&](const Item& label) { return std::ranges::count(failures.bars, label.text, &Bar::run) > 0; });
        chart.lacksBoxes = values.size() < labels.size();
        labels = labels.mid(0, values.size());
    }
    const bool isInOrder = parts.legend.isEmpty() && values.size() == labels.size();
    if (labels.isEmpty()) {
        return false;
    }
    QSet<QString> seen;
    for (qsizetype bar = 0; bar < values.size(); ++bar) {
        const QString group = groupAt(values[bar].y, image, parts.legend);
        const qsizetype label = isInOrder ? bar : nearest(labels, &Item::y, values[bar].y - 4);
        const QString run = wholeName(group, labels[label].text, runs);
        if (run.isEmpty() || group.isEmpty() != parts.legend.isEmpty() ||
            (!isInOrder && seen.contains(run))) {
            return false;
        }
        seen.insert(run);
        chart.bars[bar].run = run;
    }
    page::applyFootnotes(parts.footnotes, chart);
    for (const Item& remark : remarks) {
        addRemark(remark, values, chart);
    }
    return true;
}

/// Reads a line chart's legend, which has a name, a minimum, a mean and a maximum for each run.
bool readLineLegend(QList<Item> legend, Chart& chart) {
    legend.removeIf(
        [](const Item& item) { return item.text == "Min" || item.text == "Avg" || item.text == "Max"; });
    std::ranges::stable_sort(legend, {}, [](const Item& item) { return std::pair(item.y, item.x); });
    for (qsizetype at = 0; at + 3 < legend.size(); at += 4) {
        if (const auto mean =
                page::meanBetween(legend[at + 1].text, legend[at + 2].text, legend[at + 3].text)) {
            chart.bars.append({legend[at].text, {.outcome = *mean}});
        }
    }
    chart.result.kind = ResultKind::Series;
    return !legend.isEmpty() && chart.bars.size() * 4 == legend.size();
}

/// Reads a PASS/FAIL grid: one row for each run, with column headings if there are several columns.
bool readVerdicts(const ChartParts& parts, const QStringList& runs, Chart& chart) {
    QList<Item> names = parts.labels;
    names.removeIf([](const Item& item) { return item.anchor != "end"; });
    QList<Item> words = parts.labels;
    words.removeIf([](const Item& item) { return item.anchor == "end"; });
    if (names.isEmpty() || names.size() > limits::runs) {
        return false;
    }
    std::ranges::stable_sort(words, {}, &Item::x);
    QStringList headings;
    QList<QStringList> rows(names.size());
    for (const Item& word : words) {
        (word.y < names.first().y - 14 ? headings : rows[nearest(names, &Item::y, word.y)]).append(word.text);
    }
    // The rows of grouped runs show only the second half of each name: "Stock" for "Ryzen 7: Stock".
    bool hasEveryRun = names.size() == runs.size();
    for (qsizetype row = 0; hasEveryRun && row < names.size(); ++row) {
        hasEveryRun = runs[row].endsWith(": " + names[row].text);
    }
    for (qsizetype row = 0; row < names.size(); ++row) {
        const QString run = hasEveryRun ? runs[row] : wholeName({}, names[row].text, runs);
        if (run.isEmpty() || rows[row].isEmpty()) {
            return false;
        }
        chart.bars.append({run, {.outcome = Text{rows[row].join(',')}}});
    }
    chart.result.kind = ResultKind::PassFail;
    chart.result.metric.unit = headings.join(',');
    return true;
}

} // namespace

void readChart(const SvgImage& image, const EmbeddedSvg& figure, page::Page& page) {
    if (image.watermark < 0) {
        return;
    }
    const ChartParts parts = partsOf(image);
    const auto isVerdict = [](const Item& item) { return item.text == "PASS" || item.text == "FAIL"; };
    const bool hasVerdicts = !parts.hasAxis && std::ranges::any_of(parts.labels, isVerdict);
    if (parts.captions.isEmpty() || (parts.unitLine.isEmpty() && !hasVerdicts && parts.figures.isEmpty())) {
        return;
    }
    Chart chart{.result = resultShownBy(parts, figure)};
    const QStringList runs = page.runNames();
    const bool isLines = std::ranges::count(parts.legend, "Avg", &Item::text) > 0;
    if (pts_exports::isGeneratedSummary(chart.result)) {
        page.doubt(page::Doubt::Derived, chart.result);
    } else if (hasVerdicts ? readVerdicts(parts, runs, chart)
               : isLines   ? readLineLegend(parts.legend, chart)
                           : readBars(image, parts, figure.after, runs, chart)) {
        page::addFailures(figure.after, runs, chart);
        page.charts.append(std::move(chart));
    } else {
        page.doubt(page::Doubt::Unreadable, chart.result);
    }
}

} // namespace benchloupe::html
