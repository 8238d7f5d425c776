#include "models/formats/pts/html/tables.h"

#include "models/formats/pts/exports/export_headings.h"
#include "models/formats/pts/page/details.h"
#include "models/results/limits.h"
#include "models/text/number_text.h"

#include <QRegularExpression>

#include <cmath>

namespace benchloupe::html {
namespace {

/// How many rows without a chart may lie between two rows that have one.
constexpr qsizetype mostRowsPassed = 64;

/// Builds a "group: column" name for each column. A group's name is centred over its columns: a name at x =
/// 200 whose first column is at 150 has its last column at 250.
QStringList groupedNames(const QList<Item>& groups, const QList<Item>& columns) {
    QStringList names;
    for (const Item& group : groups) {
        const qsizetype first = names.size();
        const qsizetype last =
            first < columns.size() ? nearest(columns, &Item::x, 2 * group.x - columns[first].x) : -1;
        for (qsizetype column = first; column <= last; ++column) {
            names.append(group.text + ": " + columns[column].text);
        }
    }
    return names;
}

/// Puts a cell's text in its column. A cell shared by several runs lies on a rectangle that spans their
/// columns, and is copied to each.
void placeCell(const Item& cell, const QList<Box>& boxes, const QList<Item>& columns, double rowHeight,
               TableRow& row) {
    const auto shared = std::ranges::find_if(boxes, [&](const Box& box) {
        return box.area.height() < 1.5 * rowHeight && box.area.contains(cell.x, cell.y - rowHeight / 4);
    });
    row.cells[nearest(columns, &Item::x, cell.x)] = cell.text;
    for (qsizetype column = 0; shared != boxes.end() && column < columns.size(); ++column) {
        if (columns[column].x > shared->area.left() && columns[column].x < shared->area.right()) {
            row.cells[column] = cell.text;
        }
    }
}

bool agreesWith(const TableRow& row, const QHash<QString, qsizetype>& columns, const page::Chart& chart) {
    const auto isStored = [&](const page::Bar& bar) {
        const Measured* shown = bar.measurement.measured();
        const std::optional<double> stored = parseNumber(row.cells.value(columns.value(bar.run, -1)));
        return shown == nullptr || (stored && std::abs(*stored - shown->value) <=
                                                  0.5001 * std::pow(10, -shown->decimals.value_or(0)));
    };
    return chart.result.kind == ResultKind::Bar && std::ranges::all_of(chart.bars, isStored);
}

} // namespace

std::optional<Table> readTable(const SvgImage& image) {
    QList<Item> labels;
    QList<Item> centred;
    for (const Item& item : image.items.mid(0, std::max<qsizetype>(image.watermark, 0))) {
        // With many runs, the run names are rotated and right-aligned like the row labels, but at another x.
        if (item.anchor == "end" && centred.isEmpty() && (labels.isEmpty() || item.x == labels.first().x)) {
            labels.append(item);
        } else if (!labels.isEmpty()) {
            centred.append(item);
        }
    }
    if (centred.isEmpty() || !std::ranges::is_sorted(labels, {}, &Item::y)) {
        return std::nullopt;
    }
    const double rowHeight = labels.size() > 1 ? labels[1].y - labels[0].y : 16;
    QList<Item> groups;
    QList<Item> columns;
    while (!centred.isEmpty() && centred.first().y < labels.first().y - rowHeight / 2) {
        if (!columns.isEmpty() && columns.last().y != centred.first().y) {
            groups = std::exchange(columns, {});
        }
        columns.append(centred.takeFirst());
    }
    Table table{.runs = groups.isEmpty() ? listOf(columns, &Item::text) : groupedNames(groups, columns)};
    if (columns.isEmpty() || table.runs.size() != columns.size() || columns.size() > limits::runs ||
        columns.size() * labels.size() > limits::measurements) {
        return std::nullopt;
    }
    for (const Item& label : labels) {
        table.rows.append({label.text, identifierIn(label.link), QStringList(columns.size())});
    }
    const QList<Box> boxes = labels.size() <= 64 ? image.boxes : QList<Box>();
    for (const Item& cell : centred) {
        const qsizetype row =
            std::ranges::lower_bound(labels, cell.y - rowHeight / 2, {}, &Item::y) - labels.begin();
        if (row < labels.size()) {
            placeCell(cell, boxes, columns, rowHeight, table.rows[row]);
        }
    }
    for (const Item& note : image.items.mid(image.watermark + 1)) {
        table.notes += note.text + ' ';
    }
    return table;
}

QString identifierIn(const QString& link) {
    static const QRegularExpression address(R"(/test/([^/?&]+/[^/?&]+))");
    return address.match(link).captured(1);
}

void applySystemTable(const Table& table, page::Page& page) {
    for (qsizetype column = 0; column < table.runs.size(); ++column) {
        Run& run = page.run(table.runs[column]);
        for (const TableRow& row : table.rows) {
            if (!row.cells[column].isEmpty()) {
                pts_exports::addComponent({row.label, row.cells[column]}, run);
            }
        }
    }
    page::readDetails(table.notes, page);
}

void applyResultTable(const Table& table, page::Page& page) {
    QHash<QString, qsizetype> columns;
    for (qsizetype column = 0; column < table.runs.size(); ++column) {
        columns.insert(table.runs[column], column);
    }
    qsizetype next = 0;
    for (page::Chart& chart : page.charts) {
        for (qsizetype index = next; index < std::min(table.rows.size(), next + mostRowsPassed); ++index) {
            const TableRow& row = table.rows[index];
            const bool hasNoFigures = chart.result.kind != ResultKind::Bar && index == next &&
                                      row.cells.join(QString()).isEmpty() &&
                                      !chart.result.options.text().endsWith("Monitor");
            if (!hasNoFigures && !agreesWith(row, columns, chart)) {
                continue;
            }
            chart.result.identifier = row.identifier.isEmpty() ? chart.result.identifier : row.identifier;
            for (page::Bar& bar : chart.bars) {
                auto* shown = std::get_if<Measured>(&bar.measurement.outcome);
                const auto stored = parseMeasured(row.cells.value(columns.value(bar.run, -1)));
                if (shown != nullptr && stored) {
                    shown->value = stored->value;
                    shown->decimals = stored->decimals;
                }
            }
            next = index + 1;
            break;
        }
    }
}

} // namespace benchloupe::html
