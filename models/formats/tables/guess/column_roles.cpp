#include "models/formats/tables/guess/column_roles.h"

#include "models/formats/tables/name_words.h"
#include "models/text/phrases.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <cmath>

namespace benchloupe::tables {
namespace {

/// Whether the names only say whether something is so, and mean nothing without their heading.
bool areStates(const QStringList& names) {
    static const QRegularExpression state = anyCasePattern("^(?:true|false|yes|no|on|off)$");
    return names.filter(state) == names;
}

/// Scores how well a label would name the tests, from 0 (not at all) to 6.
int fitnessForTests(const Column& label, bool hasRunLabels) {
    if (label.hint == Hint::Test) {
        return label.content != Content::Names ? 0 : roleInManual(label.words) ? 6 : 5;
    }
    if (label.content != Content::Names) {
        return !hasRunLabels && label.position == 0 && (label.text.isEmpty() || label.multiples > 0) ? 1 : 0;
    }
    switch (label.hint) {
    case Hint::Either:
    case Hint::Name:
        return 4;
    case Hint::Unknown:
    case Hint::Repeat:
        return label.followsValues || label.hasGaps ? 1 : 3;
    default:
        return hasRunLabels || label.holdsValues() || label.hint == Hint::Version ? 0 : 2;
    }
}

/// Whether a supposed setting is fixed by the run and test, and mostly differs between runs, such as a count
/// of iterations. As an option, it would leave the runs with few results in common.
bool onlyKeepsRunsApart(TableShape& table, const RowGroups& runs, const Column& setting,
                        const std::function<bool(const Column*)>& isOfRuns) {
    Columns others = table.labels().mid(0, 32);
    others.removeIf(
        [&](const Column* one) { return one == &setting || one->role == ColumnRole::Run || isOfRuns(one); });
    const RowGroups results = table.allRows.by(others);
    return runs.count() > 1 && (setting.hint != Hint::Parameter || !isRound(setting)) &&
           runs.by(others).determines(setting) && results.by(setting).count() * 2 >= results.count() * 3;
}

/// Whether the setting does not apply to some run, which only has 1, 0 or nothing for it, while others vary
/// it. In "serial, 1", "parallel, 1", "parallel, 8", the threads make variants of the runs. As an option,
/// they would leave only one thread to compare. That is fair among tools such as "gzip, 1", "xz, 1", "xz, 8",
/// so there it stays an option.
bool appliesToSomeRuns(const TableShape& table, const Columns& runLabels, const Column& setting) {
    static const QRegularExpression plain(R"(\b(?:serial|seq|single|naive|base|ref|scalar))");
    constexpr qsizetype mostVariants = 64;
    QHash<QString, QSet<double>> valuesOfRun;
    for (qsizetype row = 0; row < table.sampledRows.size(); ++row) {
        const QStringList cells = listOf(
            runLabels, [&](const Column* label) { return table.sampledRows[row]->at(label->position); });
        if (!cells.first().isEmpty()) {
            valuesOfRun[cells.join(' ')].insert(std::isnan(setting.figures[row]) ? -1 : setting.figures[row]);
        }
    }
    const auto isUnset = [](const QSet<double>& values) {
        return values.size() == 1 && *values.cbegin() <= 1;
    };
    const auto isCutOff = [&](const QString& run) {
        const QSet<double> own = valuesOfRun.value(run);
        return isUnset(own) && std::ranges::any_of(valuesOfRun, [&](const QSet<double>& other) {
                   return !isUnset(other) && (!other.contains(own) || headingWords(run).contains(plain));
               });
    };
    return !setting.hasFractions && table.allRows.by(runLabels).by(setting).count() <= mostVariants &&
           std::ranges::any_of(valuesOfRun.keys(), isCutOff);
}

/// The labels of the reading's runs, with the settings that make variants of them.
Columns withVariants(TableShape& table, const Columns& runLabels) {
    // A variant that the user chose, or that came back from the dialog, is named as if it had been guessed.
    for (Column* label : runLabels) {
        Columns others = runLabels;
        if (others.removeOne(label) && !others.isEmpty() && label->isChosen && label->holdsValues() &&
            appliesToSomeRuns(table, others, *label)) {
            label->content = Content::Setting;
        }
    }
    if (runLabels.isEmpty() || roleInManual(runLabels[0]->words) == ColumnRole::Run) {
        return runLabels;
    }
    Columns labels = runLabels;
    RowGroups key = table.allRows.by(runLabels).by(
        table.columnsWhere([](const Column& one) { return one.content == Content::Names; }).mid(0, 32));
    for (Column* setting : table.labels().mid(0, 32)) {
        if (setting->content == Content::Setting && !setting->role &&
            appliesToSomeRuns(table, runLabels, *setting)) {
            if (!key.determines(*setting)) {
                labels.append(setting);
            } else if (table.allRows.by(labels).determines(*setting)) {
                // A run called "parallel_8" implies its 8 threads, so the setting only describes the run.
                setting->isKnownHeading = false;
            }
        }
        key = key.by(*setting);
    }
    return labels;
}

void assignLabels(TableShape& table, const Reading& reading, QList<Note>& notes) {
    const auto has = [&](ColumnRole role) {
        return std::ranges::count(table.columns, role, &Column::role) > 0;
    };
    const bool hasRunLabels = !reading.runLabels.isEmpty();
    const RowGroups runs = table.allRows.by(reading.runLabels);
    Columns free = table.labels();
    free.removeIf([](const Column* one) { return one->role.has_value(); });
    const auto isOfRuns = [&](const Column* one) {
        return hasRunLabels && runs.count() > 1 && describesRuns(table, runs, *one);
    };
    const auto fitness = [&](const Column* one) {
        // An empty cell continues the test above it, so a column that starts empty can only be an option.
        const bool startsEmpty =
            one->hasGaps && table.sampledRows.first()->at(one->position).isEmpty() && one->position > 0;
        const int fits = std::min(fitnessForTests(*one, hasRunLabels), startsEmpty ? 1 : 6);
        if (fits >= 5) {
            return fits * 2;
        }
        if (fits == 0 || isOfRuns(one) || areStates(table.namesIn(*one))) {
            return 0;
        }
        // A label that is the same in every row names the test only if its heading suggests that, or if it is
        // the only label left and precedes the values.
        const bool mayBeConstant = fits > 3 || (free.size() == 1 && !one->followsValues);
        return !table.allRows.determines(*one) ? fits + 4 : mayBeConstant ? fits : 0;
    };
    if (Column* test = free.isEmpty() || has(ColumnRole::Test)
                           ? nullptr
                           : std::ranges::max(free.mid(0, 32), {}, fitness);
        test != nullptr && fitness(test) > 0) {
        test->role = ColumnRole::Test;
        free.removeOne(test);
    }
    RowGroups key = runs.by(table.columnsWhere([](const Column& one) {
        return one.role == ColumnRole::Test || one.role == ColumnRole::Option || one.role == ColumnRole::Unit;
    }));
    QStringList unequalSettings;
    for (Column* label : std::as_const(free)) {
        const bool isConstant = table.allRows.determines(*label);
        const bool isNamedOption =
            namesColumnOfMetrics(label->words) ||
            (label->isKnownHeading && (label->hint == Hint::Options || label->hint == Hint::Parameter));
        const bool refines = !key.determines(*label);
        const bool keepsRunsApart = label->content == Content::Setting && !isConstant &&
                                    onlyKeepsRunsApart(table, runs, *label, isOfRuns);
        if (label->hint == Hint::Version && label->isKnownHeading && !has(ColumnRole::Version) &&
            has(ColumnRole::Test) && (isConstant || !isOfRuns(label))) {
            label->role = ColumnRole::Version;
        } else if (isNamedOption && (roleInManual(label->words) || !keepsRunsApart) &&
                   (isConstant || !isOfRuns(label) || has(ColumnRole::Test))) {
            label->role = ColumnRole::Option;
        } else if (isConstant || isOfRuns(label)) {
            label->role = namesCommits(label->words) && !refines ? ColumnRole::Commit : ColumnRole::Fact;
            unequalSettings += !isConstant && label->hint == Hint::Parameter
                                   ? QStringList{quoted(label->text)}
                                   : QStringList();
        } else if (keepsRunsApart) {
            // A column of small numbers with an unknown heading probably only counts the rows.
            const bool isIndex = label->hint == Hint::Unknown && std::ranges::max(label->distinctFigures()) <
                                                                     double(table.section.rows.size());
            label->role = isIndex ? std::optional(ColumnRole::Ignore) : std::nullopt;
            label->content = isIndex ? Content::Measurement : Content::Context;
            continue;
        } else {
            label->role =
                refines || label->content == Content::Setting ? ColumnRole::Option : ColumnRole::Ignore;
        }
        if (label->role == ColumnRole::Option && label->hint == Hint::Unknown && !label->text.isEmpty() &&
            label->distinctFigures().mid(0, 2) == QList{1.0, 2.0} && key.count() > 1) {
            notes.append(
                {NoteKind::Assumed,
                 "The column " + quoted(label->text) +
                     " was taken as an option of the tests. If it only numbers repeats, head it “Repeat”."});
        }
        key = refines ? key.by(*label) : key;
    }
    // A note such as "DLSS on" may be all that tells two rows apart, and they are then no samples of one
    // thing.
    for (Column* note : table.columnsWhere(
             [](const Column& one) { return one.role == ColumnRole::Remark && !one.isChosen; })) {
        if (!has(ColumnRole::Repeat) && !has(ColumnRole::Date) &&
            key.count() * 2 > table.section.rows.size() && !key.determines(*note) &&
            key.by(*note).tellsAllApart()) {
            note->role = ColumnRole::Option;
        }
    }
    if (!unequalSettings.isEmpty()) {
        notes.append({NoteKind::Misleading, "The runs differ in " + listed(unequalSettings) +
                                                ", so they may not have done the same work."});
    }
}

/// Gives the remaining columns of numbers their roles. Beside "Time (ms)", "Swaps" is a second metric. In
/// "Blender, 7-Zip, Score", the first two columns are tests.
void assignValues(TableShape& table, const Reading& reading) {
    const Columns values = table.measurements();
    const auto measures = std::ranges::count_if(
        values, [](const Column* one) { return one->isMeasure() || sumsUpOthers(one); });
    const bool hasOwnResults = std::ranges::any_of(table.columns, [](const Column& one) {
        return one.role == ColumnRole::Test || one.role == ColumnRole::Option;
    });
    const auto chosen = std::ranges::find_if(values, &Column::isChosen);
    const ColumnRole ofNamed = chosen != values.end() ? (*chosen)->role.value_or(ColumnRole::Metric)
                               : measures * 2 >= values.size() ||
                                       (hasOwnResults && (measures > 0 || values.size() == 1)) ||
                                       reading.isOneRun()
                                   ? ColumnRole::Metric
                                   : ColumnRole::TestValues;
    // Among times, a column without a unit is a count or a code, and no further test.
    const bool areMostTimes = std::ranges::count_if(values, &Column::isTimeOrRate) * 2 >= values.size();
    for (Column* column : table.columnsWhere(
             [](const Column& one) { return !one.role && one.content >= Content::Measurement; })) {
        const bool isMeasure = column->isMeasure() || sumsUpOthers(column) ||
                               column->content == Content::Context ||
                               (areMostTimes && column->unit().isEmpty() &&
                                ofNamed == ColumnRole::TestValues && chosen == values.end());
        column->role = !reading.runHeadings.isEmpty() || column->filled == 0 ||
                               (ofNamed == ColumnRole::Sample && sumsUpOthers(column))
                           ? ColumnRole::Ignore
                       : isMeasure || ofNamed == ColumnRole::RunValues ? ColumnRole::Metric
                                                                       : ofNamed;
    }
}

/// Turns an SD column without an N into a metric of its own. It can give no verdict, but users want to see
/// it.
void showUnusedDeviations(TableShape& table, QList<Note>& notes) {
    const bool hasCount = std::ranges::count(table.columns, ColumnRole::Count, &Column::role) > 0;
    for (Column* spread : table.columnsWhere([&](const Column& one) {
             return !hasCount && one.role == ColumnRole::Deviation && !one.isChosen && one.owner >= 0 &&
                    table.columns[one.owner].role == ColumnRole::Metric &&
                    std::ranges::count(table.columns, one.owner, &Column::owner) == 1;
         })) {
        spread->label.unit =
            spread->unit().isEmpty() ? table.columns[spread->owner].unit() : spread->label.unit;
        spread->role = ColumnRole::Metric;
        spread->content = Content::Context;
        spread->owner = -1;
        notes.append(
            {NoteKind::Conditions,
             quoted(spread->text) +
                 " is only shown. To test a difference with it, add a column “N” that counts the samples."});
    }
}

} // namespace

QList<Note> assignRoles(TableShape& table, Reading reading) {
    reading.runLabels = withVariants(table, reading.runLabels);
    QList<Note> notes;
    for (Column* label : reading.runLabels) {
        label->role = ColumnRole::Run;
        const QStringList names = table.namesIn(*label);
        label->content = !label->text.isEmpty() && areStates(names) ? Content::Setting : label->content;
        if (!label->isChosen && label->words == u"run" && names == QStringList{"1", "2"}) {
            notes.append({NoteKind::Assumed,
                          "The column " + quoted(label->text) +
                              " was taken to name two runs. If it only numbers repeats, head it “Repeat”."});
        }
    }
    for (const auto& [column, run, metric] : reading.runHeadings) {
        column->role = ColumnRole::RunValues;
        column->runPart = run;
        column->metricPart = metric;
    }
    if (const RunHeading first = reading.runHeadings.value(0);
        !first.run.isEmpty() && first.metric.isEmpty()) {
        notes.append({NoteKind::Assumed, "Numbered columns such as " + quoted(first.column->text) +
                                             " were taken as samples of " + quoted(first.run) +
                                             ". If they are runs, give them other names."});
    }
    assignLabels(table, reading, notes);
    assignValues(table, reading);
    showUnusedDeviations(table, notes);
    return notes;
}

} // namespace benchloupe::tables
