#include "models/formats/tables/guess/derived_columns.h"

#include "models/formats/tables/name_words.h"
#include "models/formats/tables/summary_rows.h"
#include "models/results/index.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace benchloupe::tables {
namespace {

/// Whether the column varies and equals `expected`, allowing for rounding, in at least four rows and with
/// under 10% of exceptions.
bool matchesExpected(const Column& column, const std::function<double(qsizetype row)>& expected) {
    QList<double> agreed;
    qsizetype others = 0;
    for (qsizetype row = 0; row < column.figures.size(); ++row) {
        const double figure = column.figures[row];
        if (const double gap = std::abs(figure - expected(row)); gap <= 0.006 + std::abs(figure) * 0.002) {
            agreed.append(figure);
        } else if (!std::isnan(gap)) {
            ++others;
        }
    }
    return agreed.size() >= 4 && others * 10 < agreed.size() &&
           std::ranges::max(agreed) - std::ranges::min(agreed) > 0.1;
}

bool ranks(const Column& column, const Column& values) {
    return !column.hasFractions && column.figures.size() > 4 && values.hasFractions &&
           std::ranges::any_of(std::array{1.0, -1.0}, [&](double sign) {
               return matchesExpected(column, [&](qsizetype row) {
                   return 1 + double(std::ranges::count_if(values.figures, [&](double other) {
                              return sign * other < sign * values.figures[row];
                          }));
               });
           });
}

/// The two columns of `values` whose ratio stands in `ratios`, as "Speedup" may be "Old" over "New". Or none.
Columns columnsComparedBy(const Column& ratios, const Columns& values) {
    for (Column* first : values.mid(0, 24)) {
        for (Column* second : values.mid(0, 24)) {
            qsizetype balance = 0;
            for (qsizetype row = 0; row < ratios.figures.size() && first != second; ++row) {
                const double ratio = first->figures[row] / second->figures[row];
                const double given = ratios.figures[row];
                // A row agrees if a percentage is right to a quarter of a point, or a ratio to about 5%.
                // A row that disagrees cancels two that agree.
                const double gap = ratios.unit() == u"%"
                                       ? std::abs(std::abs(ratio - 1) - std::abs(given) / 100) * 20
                                       : std::abs(ratio - given) / (0.5 + ratio / 2);
                balance += std::isnan(gap) ? 0 : gap < 0.05 ? 1 : -2;
            }
            if (balance > 0) {
                return {first, second};
            }
        }
    }
    return {};
}

/// Whether the column, such as "Average" after three games, holds the mean of the columns `before` it.
bool isMeanOfColumns(const Column& column, const Columns& before) {
    if (!speaksOfMean(column.label.name)) {
        return false;
    }
    // The mean of "Min" and "Max", or of "Trial 1" and "Trial 2", is the main figure.
    const Columns parts = itemsWhere(before, [&](const Column* one) {
        return one->hint == Hint::Unknown && statisticIn(one->words).isEmpty() &&
               !isRepeatWord(one->words.section(' ', 0, 0)) &&
               (column.unit().isEmpty() || one->unit() == column.unit());
    });
    // A row that disagrees cancels three that agree.
    qsizetype balance = 0;
    for (qsizetype row = 0; row < column.figures.size(); ++row) {
        balance +=
            isMeanOf(column.figures[row], listOf(parts, [&](const Column* one) { return one->figures[row]; }))
                ? 1
                : -3;
    }
    return balance > 0;
}

/// Whether the column is computed from the columns `before` it: their ratio, their rank, their difference as
/// an "Overhead", or the same figures times 1000.
bool onlyRepeats(const Column& column, const Columns& before) {
    const qsizetype reference = column.figures.indexOf(1);
    const bool isBare = column.unit().isEmpty();
    for (const Column* first : before) {
        const QList<double>& own = first->figures;
        const auto isRatio = [&](const Column* second) {
            return second != first && column.hasFractions &&
                   matchesExpected(column, [&](qsizetype row) { return own[row] / second->figures[row]; });
        };
        const auto isDifference = [&](const Column* second) {
            return second != first &&
                   matchesExpected(column, [&](qsizetype row) { return own[row] - second->figures[row]; });
        };
        const bool isRelative =
            reference >= 0 && column.hasFractions &&
            (matchesExpected(column, [&](qsizetype row) { return own[row] / own[reference]; }) ||
             matchesExpected(column, [&](qsizetype row) { return own[reference] / own[row]; }));
        if (matchesExpected(column, [&](qsizetype row) { return own[row] * 1000; }) ||
            (column.words.contains("overhead") && std::ranges::any_of(before, isDifference)) ||
            (isBare && (isRelative || ranks(column, *first) || std::ranges::any_of(before, isRatio)))) {
            return true;
        }
    }
    return false;
}

} // namespace

void dropDerived(TableShape& table) {
    constexpr qsizetype mostCompared = 24;
    constexpr qsizetype mostAveraged = 100;
    const Columns values = table.measurements();
    const bool hasOwnFigures =
        std::ranges::any_of(values, [](const Column* one) { return one->hint != Hint::Derived; });
    Columns before;
    for (Column* column : values) {
        if (!column->isChosen && (hasOwnFigures || QStringList{"p", "q", "rank"}.contains(column->words)) &&
            (column->hint == Hint::Derived ||
             (before.size() < mostCompared && onlyRepeats(*column, before)) ||
             (before.size() < mostAveraged && isMeanOfColumns(*column, before)))) {
            column->role = ColumnRole::Ignore;
            column->content = Content::Other;
            column->hint = Hint::Derived;
        } else {
            before.append(column);
        }
    }
    for (const Column* ratios : table.columnsWhere(&Column::holdsRatios).mid(0, 4)) {
        if (table.comparedByAuthor.isEmpty()) {
            table.comparedByAuthor = columnsComparedBy(*ratios, before);
        }
    }
}

} // namespace benchloupe::tables
