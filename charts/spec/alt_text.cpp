#include "charts/spec/chart_spec.h"
#include "models/analysis/facts/comparison.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include <QRegularExpression>

namespace benchloupe {
namespace {

constexpr qsizetype mostItemsInAltText = 8;

QString joinedItems(const QStringList& items) {
    const qsizetype more = items.size() - mostItemsInAltText;
    return items.mid(0, mostItemsInAltText).join("; ") +
           (more > 0 ? "; and " + displayNumber(double(more)) + " more." : ".");
}

QString barInWords(const Bar& bar) {
    const QString name = (bar.group.isEmpty() ? QString() : bar.group + ", ") + bar.label +
                         (bar.isDetail() ? ", " + bar.metric : QString()) + ": ";
    if (!bar.value) {
        return name + bar.absence.heading().toLower();
    }
    const bool isReal = isRealDifference(bar.verdict);
    return name + bar.valueText +
           (bar.changeText.isEmpty() ? QString()
                                     : " (" + bar.changeText + (isReal ? ", a clear difference)" : ")"));
}

/// The table's lowest and highest figure, each with its row and column. Empty if it has no figures.
QString rangeInWords(const GridPlot& plot) {
    struct Place {
        double value = 0;
        const GridRow* row = nullptr;
        qsizetype column = 0;
    };
    std::vector<Place> figures;
    for (const GridRow& row : plot.rows) {
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            if (const std::optional<double>& value = row.cells[column].value) {
                figures.push_back({*value, &row, column});
            }
        }
    }
    if (figures.empty()) {
        return {};
    }
    const auto inWords = [&](const Place& place) -> QString {
        return place.row->cells[place.column].text + " (" + place.row->label + ", " +
               plot.columns[place.column] + u')';
    };
    const auto [lowest, highest] = std::ranges::minmax(figures, {}, &Place::value);
    return inWords(lowest) + " to " + inWords(highest);
}

/// Applies the user's replacements to the alternative text, so that a name replaced in the image does not
/// survive there.
QString withRewrites(QString text, const QHash<QString, QString>& rewrites) {
    QStringList originals = rewrites.keys();
    std::ranges::sort(originals, std::greater(), &QString::size);
    const QRegularExpression any(listOf(originals, wholeWordPattern).join('|'));
    qsizetype shift = 0;
    for (const QRegularExpressionMatch& match : any.globalMatch(rewrites.isEmpty() ? QString() : text)) {
        const QString words = rewrites.value(match.captured(), match.captured());
        text.replace(match.capturedStart() + shift, match.capturedLength(), words);
        shift += words.size() - match.capturedLength();
    }
    return text;
}

struct PlotInWords {
    QString heading;

    QString operator()(const Message& message) const { return heading + ". " + message.text; }

    QString operator()(const BarPlot& plot) const {
        const QString start = (plot.isDistribution ? "Box plot of " : "Bar chart of ") + heading + ". ";
        QList<const Bar*> measured;
        for (const Bar& bar : plot.bars) {
            if (bar.value && !bar.isDetail()) {
                measured.append(&bar);
            }
        }
        if (plot.bars.size() > mostItemsInAltText && !measured.isEmpty()) {
            const auto [lowest, highest] = std::ranges::minmax(measured, {}, &Bar::value);
            return start + "Of " + counted(measured.size(), "value") + ", the highest is " +
                   barInWords(*highest) + " and the lowest " + barInWords(*lowest) + u'.';
        }
        return start + joinedItems(listOf(plot.bars, barInWords));
    }

    QString operator()(const DeltaPlot& plot) const {
        QList<DeltaBar> bars = plot.bars;
        if (!std::ranges::all_of(bars, &DeltaBar::isMean)) {
            bars.removeIf([](const DeltaBar& bar) { return bar.isMean; });
        }
        const auto count = [&](const auto& test) { return double(std::ranges::count_if(bars, test)); };
        const DeltaBar& largest = bars.first();
        const double real = count([](const DeltaBar& bar) { return isRealDifference(bar.verdict); });
        return QString("Chart of differences, %1. Of %2 drawn, %3 is ahead in %4 and %5 in %6, with %7. The "
                       "largest lead is %8, by %9.")
            .arg(heading, counted(bars.size(), "result"), plot.compared.label,
                 displayNumber(count([](const DeltaBar& bar) { return bar.lead > 0; })), plot.baseline.label,
                 displayNumber(count([](const DeltaBar& bar) { return bar.lead < 0; })),
                 counted(qint64(real), "clear difference"), displayPercent(std::abs(largest.lead)),
                 (largest.lead < 0 ? plot.baseline : plot.compared).label + " in " +
                     (largest.title + u' ' + largest.options).trimmed());
    }

    QString operator()(const LinePlot& plot) const {
        QStringList items;
        for (const Line& line : plot.lines) {
            QStringList figures;
            for (qsizetype index = 0; index < line.figures.size(); ++index) {
                const QString& name = plot.figureHeadings[index];
                if (!line.figures[index].isEmpty()) {
                    figures.append(plot.stops.isEmpty() ? name.toLower() + u' ' + line.figures[index]
                                                        : line.figures[index] + " at " + name);
                }
            }
            items.append(line.label + ": " +
                         (figures.isEmpty() ? line.absence.text() : listed(figures, mostItemsInAltText)));
        }
        return "Line chart of " + heading + ". " + joinedItems(items);
    }

    QString operator()(const HistoryPlot& plot) const {
        const QStringList items = listOf(plot.bands, &HistoryPlot::Band::label);
        return "History of " + heading + " over " + counted(plot.values.size(), "run") + ". " +
               (items.isEmpty() ? "It has no step." : "Changes: " + joinedItems(items));
    }

    QString operator()(const SamplePlot& plot) const {
        QStringList items =
            listOf(plot.strips, [&](const SampleStrip& strip) { return strip.label + ": " + strip.remark; });
        return "Samples of " + heading + ". " + joinedItems(items);
    }

    QString operator()(const ScatterPlot& plot) const {
        const bool hasFrontier = std::ranges::any_of(plot.points, &ScatterPoint::isOnFrontier);
        QStringList items;
        for (const ScatterPoint& point : plot.points) {
            if (point.isOnFrontier || (!hasFrontier && items.size() < 50)) {
                items.append(point.label + ": " + point.uprightText + " at " + point.acrossText);
            }
        }
        return (plot.curves.isEmpty() ? "Scatter plot of " : "Line chart of ") + heading + ". " +
               (hasFrontier ? "Of " + counted(plot.points.size(), "point") + ", these are on the frontier. "
                            : QString()) +
               joinedItems(items);
    }

    QString operator()(const PiePlot& plot) const {
        const auto inWords = [](const Slice& slice) {
            return slice.label + ": " + displayNumber(slice.count);
        };
        return "Pie chart of " + heading + ". " + joinedItems(listOf(plot.slices, inWords));
    }

    QString operator()(const GridPlot& plot) const {
        if (const QString range = rangeInWords(plot); !range.isEmpty()) {
            return "Table of " + heading + ". Its figures range from " + range + u'.';
        }
        QStringList items;
        for (const GridRow& row : plot.rows) {
            QStringList texts;
            for (qsizetype column = 0; column < row.cells.size(); ++column) {
                if (const QString& text = row.cells[column].text; !text.isEmpty()) {
                    texts.append(row.cells.size() > 1 ? plot.columns[column] + u' ' + text : text);
                }
            }
            items.append(row.label + ": " +
                         (texts.isEmpty() ? row.detail : listed(texts, mostItemsInAltText)));
        }
        return "Table of " + heading + ". " + joinedItems(items);
    }
};

} // namespace

QString joinedWords(QStringList parts, const QString& separator) {
    parts.removeAll(QString());
    return parts.join(separator);
}

QString unitLine(const ChartSpec& spec) {
    return joinedWords({spec.unit, spec.unitNote}, ", ");
}

QString altText(const ChartSpec& spec) {
    const QString unit = unitLine(spec);
    QString heading = (spec.title + u' ' + spec.version).trimmed();
    heading += spec.subtitle.isEmpty() ? QString() : ", " + spec.subtitle;
    heading += unit.isEmpty() ? QString() : " (" + unit + u')';
    return withRewrites(std::visit(PlotInWords{heading}, spec.plot), spec.rewrites).simplified();
}

QString wordsOf(const ChartSpec& spec, const QString& key) {
    return key == chart_part::title ? joinedWords({spec.title, spec.version}, " ")
           : key == chart_part::subtitle
               ? joinedWords({spec.subtitle, spec.isClean ? unitLine(spec) : QString()})
           : key == chart_part::unit     ? joinedWords({spec.unit, spec.unitNote})
           : key == chart_part::footnote ? (spec.footer + spec.footnotes).join(' ')
                                         : spec.rewrites.value(key, key);
}

} // namespace benchloupe
