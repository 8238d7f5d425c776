#include "models/formats/tables/guess/mapping_guess.h"

#include "models/formats/tables/guess/accounting.h"
#include "models/formats/tables/guess/column_roles.h"
#include "models/formats/tables/guess/companions.h"
#include "models/formats/tables/guess/mapping_maker.h"
#include "models/formats/tables/guess/scoring.h"
#include "models/formats/tables/name_words.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

namespace benchloupe::tables {
namespace {

/// Drops rows such as "Total" near the table's end, as their figures would distort the column profiles.
Section withoutTotals(Section section) {
    constexpr qsizetype rowsLookedAt = 300;
    for (qsizetype at = section.rows.size() - 1, end = at - rowsLookedAt; at > 0 && at > end; --at) {
        if (isTotalLabel(section.rows.at(at).at(0))) {
            section.rows.removeAt(at);
        }
    }
    return section;
}

void takeChoices(QList<Column>& columns, const TableChoices& choices) {
    for (Column& column : columns) {
        for (const ColumnChoice& choice : choices.columns) {
            if (isChoiceFor(choice, column.text, column.position)) {
                column.role = choice.role ? choice.role : column.role;
                column.isChosen = column.role.has_value();
                column.cellUnit = choice.unit.value_or(column.cellUnit);
            }
        }
    }
}

void takeOwnColumns(TableShape& table) {
    constexpr std::array leading = {ColumnRole::Test, ColumnRole::Version, ColumnRole::Option,
                                    ColumnRole::Unit, ColumnRole::Better};
    takeOwnCompanions(table.columns);
    for (Column* column :
         table.columnsWhere([](const Column& one) { return !one.role && !one.text.isEmpty(); })) {
        column->role =
            column->position < int(leading.size()) ? leading.at(column->position) : ColumnRole::RunValues;
    }
}

/// Gives all value columns the role that the user chose for "*". Without that choice, marks numbered columns
/// such as "Trial 1, Trial 2" as samples.
void takeRoleOfAllValues(TableShape& table, const TableChoices& choices) {
    const auto forAll = std::ranges::find(choices.columns, "*", &ColumnChoice::heading);
    const bool isChosen = forAll != choices.columns.end() && forAll->role;
    const ColumnRole role = isChosen ? forAll->role.value_or(ColumnRole::Sample) : ColumnRole::Sample;
    for (Column* column : isChosen ? table.measurements() : sampleColumnsOf(table)) {
        column->role = column->role.value_or(role);
        column->isChosen = true;
    }
}

/// Whether a heading, unit or title suggests benchmark results. Any table has names and numbers, so one found
/// by scanning a folder is read only if this is true.
bool looksLikeResults(TableShape& table) {
    static const QRegularExpression benchmarkWord("bench|performance",
                                                  QRegularExpression::CaseInsensitiveOption);
    const auto isSign = [](const Column& one) {
        const bool hasUnit = !one.unit().isEmpty() && one.unit() != u"%" && !one.unit().startsWith(u'°');
        const bool isMeasure =
            one.hint == Hint::Metric && one.words != u"score" && !one.words.startsWith("temp");
        return one.isChosen || one.role == ColumnRole::Unit || one.role == ColumnRole::Better ||
               (one.content == Content::Measurement ? hasUnit || isMeasure || soundsLikeRun(one.words) ||
                                                          (one.verdicts > 0 && one.numbers > 0)
                                                    : one.content == Content::Names && one.isKnownHeading &&
                                                          (one.hint == Hint::Test || one.hint == Hint::Run));
    };
    return std::ranges::any_of(table.columns, isSign) || table.section.direction != Direction::Unstated ||
           table.section.title.contains(benchmarkWord);
}

/// Describes `reading` for the user, with the choices that select it over `rival`: its labels become runs or,
/// if it has none, the rival's first label becomes the test.
PlausibleReading offerOf(const TableShape& table, const Mapping& mapping, const Reading& reading,
                         const Reading& rival, TableChoices choices) {
    for (const Column* label : reading.runLabels.isEmpty() ? rival.runLabels.mid(0, 1) : reading.runLabels) {
        choices.column(mapping.keyOf(label->position)).role =
            reading.runLabels.isEmpty() ? ColumnRole::Test : ColumnRole::Run;
    }
    if (reading.isOneRun() && !rival.runHeadings.isEmpty()) {
        choices.column("*").role = ColumnRole::Metric;
    } else if (rival.isOneRun() && !reading.runHeadings.isEmpty()) {
        choices.column("*").role = ColumnRole::RunValues;
    }
    return {reading.isOneRun() ? "The table is one run" : "The runs are " + listed(reading.runNames(table)),
            choices};
}

/// Whether the two readings divide the table into different runs. "Lib" and "Lib, Version" do not, as the
/// second only subdivides the first.
bool haveDifferentRuns(const TableShape& table, const Reading& one, const Reading& other) {
    if (one.runLabels.isEmpty() || other.runLabels.isEmpty()) {
        return one.runLabels.isEmpty() != other.runLabels.isEmpty() || one.isOneRun() != other.isOneRun();
    }
    const RowGroups first = table.allRows.by(one.runLabels);
    const RowGroups second = table.allRows.by(other.runLabels);
    return first.by(other.runLabels).count() > std::max(first.count(), second.count());
}

} // namespace

Guess guessMapping(const Section& table, const TableChoices& choices, bool filesAreRuns) {
    const Section section = withoutTotals(table);
    TableShape shape(section);
    shape.hasTotal =
        !table.rows.isEmpty() && table.rows.last().at(0).startsWith("total", Qt::CaseInsensitive);
    takeChoices(shape.columns, choices);
    if (isOwnHeader(section.header)) {
        takeOwnColumns(shape);
        return {.mapping = makeMapping(shape.columns, choices, true), .looksLikeResults = true};
    }
    accountForColumns(shape);
    takeRoleOfAllValues(shape, choices);
    QList<Reading> readings = listReadings(shape, filesAreRuns);
    for (Reading& reading : readings) {
        reading.score = readings.size() > 1 ? scoreOf(shape, reading) : 0;
    }
    std::ranges::stable_sort(readings, std::greater(), &Reading::score);
    const Reading& best = readings.first();
    const auto rival = std::ranges::find_if(
        readings, [&](const Reading& one) { return haveDifferentRuns(shape, best, one); });

    Guess guess{.looksLikeResults = looksLikeResults(shape)};
    guess.areRunsGuessed = !best.isOneRun() && rival != readings.end() && !isWideLayout(shape, best) &&
                           std::ranges::none_of(best.runLabels, [](const Column* one) {
                               return one->role || roleInManual(one->words) == ColumnRole::Run;
                           });
    const QList<Note> notes = assignRoles(shape, best);
    guess.mapping = makeMapping(shape.columns, choices, false);
    guess.mapping.notes += notes;
    if (const Column first = shape.columns.value(guess.mapping.first(ColumnRole::Sample));
        best.isOneRun() && choices.columns.isEmpty() && first.words.startsWith("run ")) {
        guess.mapping.notes.append(
            {NoteKind::Assumed,
             "Numbered columns such as " + quoted(first.text) +
                 " were taken as samples of one run. If they are runs, give them other names."});
    }
    if (guess.mapping.values().isEmpty()) {
        guess.problem = "It is a table, but none of its columns holds measurements.";
    } else if (section.header.line == 0 && choices.columns.isEmpty() &&
               std::ranges::none_of(shape.columns, &Column::holdsText) &&
               (shape.labels().isEmpty() || section.rows.size() < 3)) {
        guess.problem = "It is a table of numbers with neither headings nor names.";
    } else if (rival != readings.end()) {
        guess.readings = {offerOf(shape, guess.mapping, best, *rival, choices),
                          offerOf(shape, guess.mapping, *rival, best, choices)};
        if (isTooCloseToCall(best, *rival)) {
            guess.problem = "It is unclear what the table compares.";
        } else if (guess.areRunsGuessed) {
            guess.mapping.notes.append(
                {NoteKind::Assumed, "The reading of the table is a guess. " + guess.mapping.sentence()});
        }
    }
    return guess;
}

} // namespace benchloupe::tables
