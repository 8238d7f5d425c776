#include "models/formats/pts/solver/solver.h"

#include <algorithm>

namespace benchloupe::page {
namespace {

constexpr int mostRounds = 6;
constexpr qsizetype mostCells = 400'000;

using BarValues = QList<QSet<QString>>;

BarValues valuesIn(const QList<Split>& splits) {
    BarValues values;
    for (const Split& split : splits) {
        values.resize(std::max(values.size(), split.values.size()));
        for (qsizetype bar = 0; bar < split.values.size(); ++bar) {
            values[bar].insert(split.values[bar]);
        }
    }
    return values;
}

BarValues firstCandidates(const Puzzle& puzzle) {
    const Splits splits = splitFigures(puzzle.figures);
    return splits.isComplete ? valuesIn(splits.found) : possibleValues(puzzle.figures);
}

QStringList candidatesOfRun(const Puzzle& puzzle, const BarValues& values, const QString& run) {
    if (!puzzle.runs.isEmpty()) {
        return values.value(puzzle.runs.indexOf(run)).values();
    }
    QSet<QString> any;
    for (const QSet<QString>& ofBar : values) {
        any.unite(ofBar);
    }
    return any.values();
}

qsizetype columnsWith(const QString& value, const QList<CellSupport>& row) {
    return std::ranges::count_if(row, [&](const CellSupport& cell) { return cell.values.contains(value); });
}

Splits supportedSplits(const Puzzle& puzzle, const QStringList& columns, const QList<CellSupport>& row) {
    return splitFigures(puzzle.figures, [&](int bar, const QString& value) {
        if (puzzle.runs.isEmpty()) {
            return columnsWith(value, row) > 0;
        }
        const qsizetype column = columns.indexOf(puzzle.runs[bar]);
        return column < 0 || row[column].values.contains(value);
    });
}

/// For each chart, what the table supports in each of its columns.
using TableRows = QList<QList<CellSupport>>;

struct TableFit {
    TableReading table;
    bool allowsGaps = false;
    QList<BarValues> candidates;
    TableRows rows;
};

/// Fills fit.rows by aligning the candidates with the table, and returns whether they fit. With
/// `needsEveryBar`, every bar whose run is known must be found in the table.
bool alignRows(const QList<Puzzle>& puzzles, TableFit& fit, bool needsEveryBar = false) {
    QList<Cell> cells;
    for (const QString& run : fit.table.runs) {
        for (qsizetype chart = 0; chart < puzzles.size(); ++chart) {
            const QStringList values = candidatesOfRun(puzzles[chart], fit.candidates[chart], run);
            cells.append({values, !needsEveryBar || values.isEmpty() || puzzles[chart].runs.isEmpty()});
        }
    }
    const auto support = alignWithTable(fit.table.figures, cells, fit.allowsGaps);
    fit.rows = TableRows(puzzles.size());
    for (qsizetype cell = 0; support && cell < cells.size(); ++cell) {
        fit.rows[cell % puzzles.size()].append(support->at(cell));
    }
    return support.has_value();
}

/// Alternates two steps until nothing changes: align the charts' candidate values with the table, then drop
/// the candidates that the alignment does not support.
std::optional<TableFit> fitTable(const QList<Puzzle>& puzzles, const TableReading& table, bool allowsGaps) {
    if (puzzles.size() * table.runs.size() > mostCells) {
        return std::nullopt;
    }
    TableFit fit{table, allowsGaps, listOf(puzzles, firstCandidates)};
    QList<BarValues> before;
    for (int round = 0; round < mostRounds && (round == 0 || fit.candidates != before); ++round) {
        if (!alignRows(puzzles, fit)) {
            return std::nullopt;
        }
        before = fit.candidates;
        for (qsizetype chart = 0; chart < puzzles.size(); ++chart) {
            const Splits splits = supportedSplits(puzzles[chart], table.runs, fit.rows[chart]);
            if (splits.isComplete) {
                fit.candidates[chart] = valuesIn(splits.found);
            }
        }
    }
    return fit;
}

qsizetype decimalsIn(const QString& value) {
    return value.section('.', 1).size();
}

/// Whether the table may have rows that no chart has. A whole number in such a row would look like extra
/// decimals: 12.35 followed by 7 reads as 12.357.
bool mayHideRows(const TableFit& fit) {
    const auto isMatched = [](const CellSupport& cell) {
        return !cell.values.isEmpty() && !cell.mayBeAbsent;
    };
    const auto matched = std::ranges::count_if(
        fit.rows, [&](const QList<CellSupport>& row) { return std::ranges::any_of(row, isMatched); });
    return !fit.table.figures.isSpaced && (fit.allowsGaps || matched < fit.table.figures.rows);
}

/// Whether the chart may show rounded values. PTS rounds to two decimals, and only if no value is below 10.
bool mayBeRounded(const QStringList& values) {
    return std::ranges::all_of(
        values, [](const QString& value) { return decimalsIn(value) == 2 && value.toDouble() >= 10; });
}

/// Replaces the charts' rounded values by the table's more precise ones, by aligning the solved values again.
void takeStoredValues(QList<Puzzle> puzzles, TableFit fit, QList<Solution>& solutions) {
    for (qsizetype chart = 0; chart < puzzles.size(); ++chart) {
        if (!solutions[chart].runs.isEmpty() && !fit.candidates[chart].isEmpty()) {
            puzzles[chart].runs = solutions[chart].runs;
            fit.candidates[chart] = valuesIn({solutions[chart].split});
        }
    }
    // First require every bar, or a bar's whole number could be taken for decimals of the value before it.
    if (!alignRows(puzzles, fit, true) && !alignRows(puzzles, fit)) {
        return;
    }
    const bool hidesRows = mayHideRows(fit);
    for (qsizetype chart = 0; chart < puzzles.size(); ++chart) {
        Solution& solution = solutions[chart];
        // One extra decimal is safe to take, as a hidden row is hardly ever a single digit.
        const int safeDigits = mayBeRounded(solution.split.values) ? 1 : 0;
        for (qsizetype bar = 0; bar < solution.runs.size(); ++bar) {
            const CellSupport cell = fit.rows[chart].value(fit.table.runs.indexOf(solution.runs[bar]));
            const QString stored = cell.stored.size() == 1 ? *cell.stored.cbegin() : QString();
            if (!stored.isEmpty() && !cell.mayBeAbsent &&
                (!hidesRows || decimalsIn(stored) <= decimalsIn(solution.stored[bar]) + safeDigits)) {
                solution.stored[bar] = stored;
            }
        }
    }
}

Solution choose(const Puzzle& puzzle, const Splits& splits, bool isConfirmed) {
    const QList<Split> fitting = bestFitting(splits.found, puzzle.figures.step);
    if (fitting.isEmpty()) {
        return {.doubt = splits.isComplete ? Doubt::Unreadable : Doubt::Ambiguous};
    }
    const int count = fitting.first().count;
    const qsizetype rivals = std::ranges::count(fitting, count, &Split::count) - 1;
    const bool hasLargerCount = fitting.last().count != count;
    const bool listsAllOfCount = splits.isComplete || splits.found.last().count != count;
    // Prefer the smallest N only if it is the likely one. N = 3 is far more common than 35, but N = 2 is no
    // more common than 25, unless another bar has N = 2.
    const bool isLikely = count > 2 || puzzle.figures.statesCountOfTwo;
    if (rivals > 0 || !listsAllOfCount || (!isConfirmed && hasLargerCount && !isLikely)) {
        return {.doubt = Doubt::Ambiguous};
    }
    Solution solution{fitting.first(), puzzle.runs, std::nullopt, puzzle.runs.isEmpty(),
                      fitting.first().values};
    if (!isConfirmed && hasLargerCount) {
        solution.doubt = Doubt::CountAssumed;
    }
    return solution;
}

/// Whether N may have swallowed the first digit of the first value. "N = 41472.22" can be 41 and 472.22, or 4
/// and 1472.22, and a table match with gaps accepts both.
bool countMayIncludeValueDigit(const JoinedValues& figures, int count) {
    return count >= 30 && std::ranges::count(splitFigures(figures).found, count / 10, &Split::count) > 0;
}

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

struct DealtBars {
    QStringList runs;
    /// The legend item of each bar, or empty if uncertain. It tells bars of equal value apart.
    QStringList items;
};

/// Assigns the values of a grouped chart to runs, which are named "group: half". The chart lists its values
/// one legend item (group) at a time, in no known order within an item. A transposed chart has the halves in
/// its legend. Nothing unless the table allows only one assignment, and that keeps each legend item's bars
/// together.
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

Solution solveGrouped(const Puzzle& puzzle, const QStringList& columns, const QList<CellSupport>& row) {
    Splits splits = supportedSplits(puzzle, columns, row);
    const auto deal = [&](const Split& split) {
        return dealOut(split.values, columns, row, puzzle.isTransposed);
    };
    splits.found.removeIf([&](const Split& split) { return !deal(split); });
    // Usually each bar has a standard error. So if three are stated, prefer N = 25 with three values to N = 2
    // with four values.
    const auto hasBarWithoutError = [&](const Split& split) {
        return split.values.size() > puzzle.figures.fewest;
    };
    if (puzzle.figures.startsWithCount && !std::ranges::all_of(splits.found, hasBarWithoutError)) {
        splits.found.removeIf(hasBarWithoutError);
    }
    if (splits.found.isEmpty()) {
        return {.doubt = Doubt::NotInTable};
    }
    Solution solution = choose(puzzle, splits, true);
    if (countMayIncludeValueDigit(puzzle.figures, solution.split.count)) {
        return {.doubt = Doubt::Ambiguous};
    }
    if (const std::optional<DealtBars> bars = solution.doubt ? std::nullopt : deal(solution.split)) {
        solution.runs = bars->runs;
        solution.legendItems = bars->items;
    }
    return solution;
}

Solution solveChart(const Puzzle& puzzle, const QStringList& columns, const QList<CellSupport>& row) {
    if (puzzle.runs.isEmpty()) {
        return solveGrouped(puzzle, columns, row);
    }
    const bool isInTable =
        std::ranges::all_of(puzzle.runs, [&](const QString& run) { return columns.contains(run); });
    if (const Splits splits = supportedSplits(puzzle, columns, row); isInTable && !splits.found.isEmpty()) {
        return choose(puzzle, splits, true);
    }
    return choose(puzzle, splitFigures(puzzle.figures), false);
}

/// Whether a value of one or two digits stands among much longer ones. So short a value matches almost
/// anywhere in a table with gaps, so it is probably a wrong split.
bool hasStrayDigits(const QStringList& values) {
    if (values.isEmpty()) {
        return false;
    }
    const auto [shortest, longest] = std::ranges::minmax(values, {}, &QString::size);
    return shortest.size() <= 2 && longest.size() >= shortest.size() + 3;
}

/// Replaces with doubts the solutions that a table match with gaps cannot confirm. Of the grouped charts that
/// match in at least half their cells, 70% must be solved. Otherwise the match has probably slipped between
/// columns, and no grouped chart is trusted.
void rejectUnconfirmedSolutions(const QList<Puzzle>& puzzles, const TableFit& fit,
                                QList<Solution>& solutions) {
    int matched = 0;
    int settled = 0;
    for (qsizetype chart = 0; chart < puzzles.size(); ++chart) {
        const auto cells = std::ranges::count_if(
            fit.rows[chart], [](const CellSupport& cell) { return !cell.values.isEmpty(); });
        if (puzzles[chart].runs.isEmpty() && 2 * cells >= fit.rows[chart].size()) {
            ++matched;
            settled += solutions[chart].runs.isEmpty() ? 0 : 1;
        }
    }
    for (qsizetype chart = 0; chart < puzzles.size(); ++chart) {
        if (puzzles[chart].runs.isEmpty() && 10 * settled < 7 * matched) {
            solutions[chart] = {.doubt = Doubt::NotInTable};
        } else if (countMayIncludeValueDigit(puzzles[chart].figures, solutions[chart].split.count) ||
                   (solutions[chart].isGrouped && hasStrayDigits(solutions[chart].split.values))) {
            solutions[chart] = {.doubt = Doubt::Ambiguous};
        }
    }
}

} // namespace

Solutions solve(const QList<Puzzle>& puzzles, const QList<TableReading>& tables) {
    Solutions solutions;
    std::optional<TableFit> fit;
    for (qsizetype index = 0; index < tables.size() && !fit; ++index) {
        fit = fitTable(puzzles, tables[index], false);
    }
    solutions.explainsTable = fit && !mayHideRows(*fit);
    if (!fit && !tables.isEmpty()) {
        fit = fitTable(puzzles, tables.first(), true);
    }
    for (qsizetype chart = 0; chart < puzzles.size(); ++chart) {
        solutions.charts.append(fit ? solveChart(puzzles[chart], fit->table.runs, fit->rows[chart])
                                    : solveChart(puzzles[chart], {}, {}));
    }
    if (fit && fit->allowsGaps && !fit->table.figures.isSpaced) {
        rejectUnconfirmedSolutions(puzzles, *fit, solutions.charts);
    }
    if (fit) {
        takeStoredValues(puzzles, *fit, solutions.charts);
    }
    return solutions;
}

} // namespace benchloupe::page
