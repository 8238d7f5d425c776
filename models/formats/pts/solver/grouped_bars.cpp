#include "models/formats/pts/solver/grouped_bars.h"

#include <algorithm>

namespace benchloupe::page {
namespace {

std::optional<QList<qsizetype>> columnsOf(const QStringList& values, const QList<CellSupport>& row) {
    QList<qsizetype> columns(values.size(), -1);
    QStringList open = values;
    QList<bool> isTaken(row.size());
    for (bool hasProgressed = true; hasProgressed && columns.contains(-1);) {
        hasProgressed = false;
        for (qsizetype column = 0; column < row.size(); ++column) {
            QSet<QString> options = row[column].values;
            options.removeIf([&](const QString& value) { return !open.contains(value); });
            const bool needsValue = !row[column].mayBeAbsent || values.size() == row.size() ||
                                    (options.size() == 1 &&
                                     columnsWith(*options.cbegin(), row) == values.count(*options.cbegin()));
            if (!isTaken[column] && needsValue && options.size() == 1) {
                const qsizetype bar = open.indexOf(*options.cbegin());
                open[bar].clear();
                columns[bar] = column;
                isTaken[column] = hasProgressed = true;
            }
        }
    }
    for (qsizetype column = 0; column < row.size(); ++column) {
        if (!isTaken[column] && !row[column].mayBeAbsent) {
            return std::nullopt;
        }
    }
    return columns.contains(-1) ? std::nullopt : std::optional(columns);
}

QString legendItem(const QString& run, bool isTransposed) {
    return isTransposed ? run.section(':', 1) : run.section(':', 0, 0);
}

/// Swaps runs between bars of equal value until each bar's run belongs to the bar's legend item. Returns
/// whether that worked.
bool orderTwins(const QStringList& values, const QStringList& items, bool isTransposed, QStringList& runs) {
    for (qsizetype bar = 0; bar < values.size(); ++bar) {
        qsizetype twin = bar;
        while (twin < values.size() &&
               (values[twin] != values[bar] || legendItem(runs[twin], isTransposed) != items[bar])) {
            ++twin;
        }
        if (twin == values.size()) {
            return false;
        }
        runs.swapItemsAt(bar, twin);
    }
    return true;
}

} // namespace

qsizetype columnsWith(const QString& value, const QList<CellSupport>& row) {
    return std::ranges::count_if(row, [&](const CellSupport& cell) { return cell.values.contains(value); });
}

std::optional<DealtBars> dealOut(const QStringList& values, const QStringList& columns,
                                 const QList<CellSupport>& row, bool isTransposed) {
    const std::optional<QList<qsizetype>> places = columnsOf(values, row);
    if (!places) {
        return std::nullopt;
    }
    DealtBars bars;
    QStringList items;
    QStringList legend;
    for (qsizetype bar = 0; bar < values.size(); ++bar) {
        bars.runs.append(columns[places->at(bar)]);
        items.append(legendItem(bars.runs.last(), isTransposed));
        if (values.count(values[bar]) == 1 && !legend.endsWith(items.last())) {
            legend.append(items.last());
        }
    }
    if (legend.removeDuplicates() > 0) {
        return std::nullopt;
    }
    for (const QString& item : std::as_const(legend)) {
        bars.items += QStringList(items.count(item), item);
    }
    if (bars.items.size() < values.size()) {
        return DealtBars{bars.runs, {}};
    }
    return orderTwins(values, bars.items, isTransposed, bars.runs) ? std::optional(bars) : std::nullopt;
}

} // namespace benchloupe::page
