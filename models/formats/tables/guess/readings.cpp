#include "models/formats/tables/guess/readings.h"

#include "models/formats/tables/name_words.h"
#include "models/results/limits.h"
#include "models/statistics/steps.h"

#include <algorithm>

namespace benchloupe::tables {
namespace {

constexpr qsizetype mostLabelsTried = 16;

/// Whether the user or the manual says that the column has this role.
bool mustBe(const Column& column, ColumnRole role) {
    return column.role ? column.role == role
                       : column.content != Content::Measurement && roleInManual(column.words) == role;
}

bool hasColumnThatMustBe(const TableShape& table, ColumnRole role) {
    return std::ranges::any_of(table.columns, [&](const Column& one) { return mustBe(one, role); });
}

/// The columns whose headings say that they name runs. "Machine, Compiler" name the runs together. In
/// "Laptop, CPU, GPU", only the first is returned, as the others merely describe each laptop.
Columns labelsHeadedAsRuns(TableShape& table) {
    Columns named = table.columnsWhere([](const Column& one) {
        return !one.role && one.content == Content::Names && one.hint == Hint::Run;
    });
    named = named.mid(0, mostLabelsTried);
    QHash<const Column*, std::tuple<bool, bool, qsizetype>> order;
    for (const Column* column : std::as_const(named)) {
        // Sort "Run" first and commits last. Otherwise prefer the column with the most distinct names, with a
        // bonus of 50% for the table's first column.
        const qsizetype names = table.allRows.by(*column).count();
        order[column] = {column->words != u"run", namesCommits(column->words),
                         names == 1 ? 0 : -names * (column->position == 0 ? 3 : 2)};
    }
    std::ranges::stable_sort(named, {}, [&](const Column* one) { return order[one]; });
    Columns group = table.columnsWhere([](const Column& one) { return one.role == ColumnRole::Run; });
    // A column with gaps and one or two values, such as an "LTO" of "yes" or empty, marks a variant of a run.
    const Columns switches = table.columnsWhere([&](const Column& one) {
        return !one.role && one.hasGaps && one.hint == Hint::Unknown && !one.followsValues &&
               one.position > 0 && (one.content == Content::Names || one.content == Content::Setting) &&
               table.namesIn(one).size() <= 2;
    });
    RowGroups runs = table.allRows.by(group);
    for (Column* column : named + (named.isEmpty() ? Columns() : switches)) {
        if (group.isEmpty() ||
            (column->hint == Hint::Run ? !describesRuns(table, runs, *column) : !runs.determines(*column))) {
            group.append(column);
            runs = runs.by(*column);
        }
    }
    return group;
}

/// Each set of labels that could name the runs.
QList<Columns> labelsForRuns(TableShape& table) {
    const bool hasTests = hasColumnThatMustBe(table, ColumnRole::Test);
    const Columns group = labelsHeadedAsRuns(table);
    QList<Columns> sets = {group};
    Columns texts;
    for (Column* label : table.labels().mid(0, 2 * mostLabelsTried)) {
        const bool isSwitch =
            label->content == Content::Setting && label->hint != Hint::Specification &&
            (label->distinctFigures() == QList{0.0, 1.0} || label->distinctFigures() == QList{1.0, 0.0});
        if (label->role || mustBe(*label, ColumnRole::Test) ||
            (hasTests && mustBe(*label, ColumnRole::Option)) ||
            (label->content != Content::Names && !isSwitch) || table.allRows.determines(*label)) {
            continue;
        }
        // If two columns group the rows almost alike, only the first can name the runs: "Parser, Language".
        const bool isTwin = !group.isEmpty() && group[0]->position < label->position &&
                            describesRuns(table, table.allRows.by(group), *label) &&
                            table.allRows.by(*label).count() * 3 >= table.allRows.by(group).count() * 2;
        if (!group.contains(label) && !isTwin) {
            sets.append({label});
        }
        if (label->hint != Hint::Test && !isSwitch && !table.allRows.by(texts).determines(*label)) {
            texts.append(label);
        }
    }
    if (texts.size() > 1 && !sets.contains(texts)) {
        sets.append(texts);
    }
    // Dates can be the runs of a history, if there are enough and no heading suggests runs.
    for (Column* dates : table.columnsWhere(
             [](const Column& one) { return one.role == ColumnRole::Date && !one.isChosen; })) {
        if (const qsizetype count = group.isEmpty() ? table.allRows.by(*dates).count() : 0;
            count >= fewestPointsForSteps && count <= limits::runs) {
            sets.append({dates});
        }
    }
    sets.removeAll(Columns());
    return sets;
}

bool keepsToChoices(TableShape& table, const Reading& reading) {
    const auto isRunColumn = [&](const Column& column) {
        return std::ranges::count(reading.runHeadings, &column, &RunHeading::column) > 0;
    };
    const bool hasTests = hasColumnThatMustBe(table, ColumnRole::Test);
    const bool hasChosenRuns = std::ranges::count(table.columns, ColumnRole::Run, &Column::role) > 0;
    return std::ranges::all_of(table.columns, [&](const Column& column) {
        if (column.content == Content::Measurement) {
            return !column.role || isRunColumn(column) == (column.role == ColumnRole::RunValues);
        }
        if (!mustBe(column, ColumnRole::Run) || reading.runLabels.contains(&column)) {
            return true;
        }
        // A column whose heading the manual lists for runs need not name the runs if it only describes them,
        // as "GPU" does when each laptop has one. But beside "Test", a lone "System" must name the runs.
        return !column.role &&
               (hasChosenRuns || (column.words != u"run" && (!hasTests || !reading.runLabels.isEmpty()) &&
                                  (reading.runLabels.isEmpty()
                                       ? table.allRows.determines(column)
                                       : describesRuns(table, table.allRows.by(reading.runLabels), column))));
    });
}

} // namespace

QStringList Reading::runNames(const TableShape& table) const {
    QStringList names = listOf(runHeadings.mid(0, 50), [](const RunHeading& heading) {
        return heading.run.isEmpty() ? heading.column->label.name : heading.run;
    });
    names.removeDuplicates();
    return names.isEmpty() && !runLabels.isEmpty() ? table.namesIn(*runLabels.first()) : names;
}

bool describesRuns(TableShape& table, const RowGroups& runs, const Column& label) {
    const bool hasTests = std::ranges::any_of(table.labels(), [](const Column* one) {
        return one->role ? one->role == ColumnRole::Test : one->hint == Hint::Test;
    });
    return runs.determines(label) || (!hasTests && runs.count() * 2 > table.section.rows.size() &&
                                      runs.by(label).count() * 2 < runs.count() * 3);
}

bool isWideLayout(TableShape& table, const Reading& reading) {
    const auto unread =
        std::ranges::count_if(table.measurements(), std::not_fn(sumsUpOthers)) - reading.runHeadings.size();
    return !reading.runHeadings.isEmpty() && unread <= 0 && hasColumnThatMustBe(table, ColumnRole::Test);
}

QList<Reading> listReadings(TableShape& table, bool filesAreRuns) {
    const QList<Columns> labelSets = labelsForRuns(table);
    const bool hasHeadings =
        table.section.header.line > 0 || hasColumnThatMustBe(table, ColumnRole::RunValues);
    const bool hasRunLabel = hasColumnThatMustBe(table, ColumnRole::Run);
    QList<Reading> readings = {{}};
    for (const Columns& labels : labelSets) {
        readings.append({labels});
    }
    for (const QList<RunHeading>& headings :
         hasHeadings ? runsInHeadings(table) : QList<QList<RunHeading>>()) {
        readings.append({{}, headings});
        // "Test, System, Old, New" compares two runs on each system.
        if (const Reading both{labelSets.value(0), headings};
            hasRunLabel && (hasColumnThatMustBe(table, ColumnRole::RunValues) ||
                            (isWideLayout(table, both) && headings.size() > 1 && !both.runLabels.isEmpty() &&
                             !both.runLabels[0]->isChosen && both.runLabels[0]->words != u"run"))) {
            readings.append(both);
        }
    }
    const auto isGuess = [&](const Reading& reading) {
        return !reading.isOneRun() && !isWideLayout(table, reading) && !hasRunLabel &&
               !hasColumnThatMustBe(table, ColumnRole::RunValues);
    };
    const Reading fallback = hasRunLabel ? Reading{labelSets.value(0)} : Reading();
    readings.removeIf(
        [&](const Reading& one) { return !keepsToChoices(table, one) || (filesAreRuns && isGuess(one)); });
    return readings.isEmpty() ? QList{fallback} : readings;
}

} // namespace benchloupe::tables
