#include "models/formats/tables/value_roles.h"

#include "models/formats/cells/unit_words.h"
#include "models/formats/tables/companions.h"
#include "models/formats/tables/label_columns.h"
#include "models/formats/tables/name_words.h"
#include "models/formats/tables/value_columns.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

namespace benchloupe::tables {
namespace {

/// Evidence between these two leaves the reading open.
constexpr double surelyRuns = 0.5;
constexpr double surelyTests = -1.5;

bool isSummary(const Column* column) {
    static const QStringList words = {"mean", "average", "avg", "median"};
    return words.contains(column->words);
}

void assignRole(const Columns& columns, ColumnRole role) {
    for (Column* column : columns) {
        column->role = role;
    }
}

QStringList headingsOf(const Columns& columns) {
    return listOf(columns, &Column::text);
}

class ValueSorter {
public:
    ValueSorter(const Section& section, QList<Column>& columns, const Columns& labels,
                const TableChoices& choices, QList<Note>& notes)
        : m_section(section), m_columns(columns), m_labels(labels), m_choices(choices), m_notes(notes),
          m_test(testLabelOf(labels)), m_run(runLabelOf(labels)) {}

    ValueDoubt sort() {
        const QSet<const Column*> labels(m_labels.begin(), m_labels.end());
        Columns values = freeColumns(m_columns, [&](const Column& one) {
            return !labels.contains(&one) && one.holdsValues() && one.hint != Hint::Version;
        });
        if (values.size() > 2 || m_test == nullptr) {
            values.removeIf([](const Column* one) { return one->hint == Hint::Foreign; });
        }
        const auto forAll = std::ranges::find(m_choices.columns, "*", &ColumnChoice::heading);
        if (forAll != m_choices.columns.end() && forAll->role) {
            if (forAll->role == ColumnRole::RunValues && !splitRunsFromMetrics(values)) {
                sortValues(values);
            }
            assignRole(values, *forAll->role);
        } else if (!values.isEmpty() && !takeSamples(values)) {
            takeSorted(values);
        }
        return m_doubt;
    }

private:
    /// "Trial 1, Trial 2", or "Old 1, Old 2, New 1, New 2".
    bool takeSamples(Columns values) {
        const bool hasSummary = values.removeIf(isSummary) > 0;
        const QStringList stems = stemsOfNumberedColumns(values);
        if (stems.isEmpty()) {
            return false;
        }
        if (stems.count(stems.first()) == stems.size()) {
            // "Run 1" and "Run 2" alone may be the two things that are compared.
            const bool isRun = headingWords(stems.first()) == u"run" || headingWords(stems.first()) == u"r";
            const bool areSamples = stems.first().isEmpty()
                                        ? stems.size() > 20 && areOfOneSize(*values.first(), *values.last())
                                        : isRepeatWord(stems.first()) &&
                                              (!isRun || hasSummary || m_run != nullptr || stems.size() >= 4);
            if (areSamples) {
                assignRole(values, ColumnRole::Sample);
            }
            return areSamples;
        }
        if (m_run != nullptr && m_test == nullptr) {
            return false;
        }
        for (qsizetype at = 0; at < values.size(); ++at) {
            values[at]->runPart = stems[at];
        }
        assignRole(values, ColumnRole::RunValues);
        m_notes.append({NoteKind::Assumed, "Numbered columns such as " + quoted(values.first()->text) +
                                               " were taken as samples of " + quoted(stems.first()) +
                                               ". If they are runs, give them other names."});
        return true;
    }

    void takeSorted(const Columns& values) {
        if (m_run == nullptr && splitRunsFromMetrics(values)) {
            assignRole(values, ColumnRole::RunValues);
            return;
        }
        auto [measures, named] = sortValues(values);
        if (named.size() > 1 && std::ranges::all_of(measures, isSummary)) {
            measures.clear();
        }
        if (!measures.isEmpty() && !named.isEmpty() && areRunsToo(measures, named, values)) {
            named = values;
            measures.clear();
        }
        if (const std::optional<ColumnRole> chosen = chosenRole()) {
            assignRole(named, *chosen);
            assignRole(chosen == ColumnRole::RunValues ? Columns() : measures, ColumnRole::Metric);
        } else if (measures.isEmpty()) {
            takeNamed(named);
        } else {
            takeMeasures(measures, named);
        }
    }

    /// The columns of one kind follow the first that the user has given a role.
    std::optional<ColumnRole> chosenRole() const {
        for (const Column& column : std::as_const(m_columns)) {
            if (column.isChosen && column.role >= ColumnRole::RunValues &&
                column.role <= ColumnRole::Sample && column.lists == 0) {
                return column.role;
            }
        }
        return std::nullopt;
    }

    /// "Baseline, Result" are two runs.
    bool areRunsToo(const Columns& measures, const Columns& named, const Columns& values) const {
        const bool isPlain =
            std::ranges::any_of(measures, [](const Column* one) { return one->words.startsWith("value"); });
        return m_run == nullptr && !isPlain && measures.size() == 1 && measureOneThing(values) &&
               std::ranges::all_of(named, [&](const Column* one) {
                   return one->filled > 0 && (isUsualRunName(one->words) ||
                                              (m_test != nullptr && measures[0]->hint == Hint::Value &&
                                               areOfOneSize(*one, *measures[0])));
               });
    }

    void takeMeasures(Columns measures, Columns named) {
        named.removeIf([](const Column* one) { return one->filled == 0; });
        if (m_run == nullptr && named.size() > 1 && measureOneThing(named) &&
            runLikeness(headingsOf(named)) > 0 &&
            evidenceForRunColumns(m_section, named, mainLabelOf(m_labels)) >= surelyRuns) {
            assignRole(named, ColumnRole::RunValues);
            return;
        }
        // The mean and the median are not two results.
        const auto isMedian = [](const Column* one) { return one->words == u"median"; };
        if (!std::ranges::all_of(measures, isMedian)) {
            measures.removeIf(isMedian);
        }
        assignRole(measures, ColumnRole::Metric);
        const bool hasTests =
            m_test != nullptr ||
            (m_run != nullptr && namesTestsBeside(m_section, *mainLabelOf(m_labels), *m_run));
        for (Column* column : std::as_const(named)) {
            if (!hasTests || !(m_run != nullptr ? column->label.unit : column->unit()).isEmpty()) {
                column->role = !hasTests && m_run != nullptr ? ColumnRole::TestValues : ColumnRole::Metric;
            }
        }
    }

    void takeNamed(const Columns& named) {
        const Column* label = mainLabelOf(m_labels);
        if (!measureOneThing(named)) {
            takeUnlike(named);
        } else if (m_test != nullptr && m_run != nullptr) {
            const bool areRuns = named.size() > 1 && !m_run->isChosen && m_run->words != u"run" &&
                                 runLikeness(headingsOf(named)) >= 0;
            assignRole(named, areRuns            ? ColumnRole::RunValues
                              : named.size() > 1 ? ColumnRole::TestValues
                                                 : ColumnRole::Metric);
        } else if (named.size() == 1) {
            assignRole(named, m_run != nullptr                         ? ColumnRole::TestValues
                              : label != nullptr && label->holdsText() ? ColumnRole::RunValues
                                                                       : ColumnRole::Metric);
        } else {
            label = m_run != nullptr && (m_run->isChosen || !RowGroups(m_section).determines(*m_run)) ? m_run
                                                                                                      : label;
            const double evidence = evidenceForRunColumns(m_section, named, label);
            const bool canTurn = label != nullptr && (label->holdsText() || label == m_run);
            assignRole(named, evidence > (surelyRuns + surelyTests) / 2 ? ColumnRole::RunValues
                              : canTurn                                 ? ColumnRole::TestValues
                                                                        : ColumnRole::Metric);
            if (canTurn && evidence > surelyTests && evidence < surelyRuns && m_section.rows.size() > 1) {
                askForRuns(named, *label);
            }
        }
    }

    /// Columns are runs only if they measure one thing.
    void takeUnlike(const Columns& named) {
        QMap<QString, Columns> byFamily;
        for (Column* column : named) {
            byFamily[Unit::of(tidyUnit(column->unit())).family].append(column);
        }
        const Columns most = std::ranges::max(byFamily.values(), {}, &Columns::size);
        const Columns bare = byFamily.value(Unit::of({}).family);
        const Column* withUnit =
            *std::ranges::find_if(named, [](const Column* one) { return !one->unit().isEmpty(); });
        const bool hasTests = m_test != nullptr && m_run == nullptr;
        if (hasTests && byFamily.size() == 2 && !bare.isEmpty() && areOfOneSize(*bare.first(), *withUnit)) {
            assignRole(named, ColumnRole::RunValues);
            m_doubt = {"The column " + quoted(bare.first()->text) + " has no unit, and " +
                           quoted(withUnit->text) + " has one.",
                       {{"The columns are runs, all in " + withUnit->unit(),
                         chosen({"*", ColumnRole::RunValues, withUnit->unit()})},
                        {"The columns are metrics", chosen({"*", ColumnRole::Metric})}}};
        } else if (hasTests && most.size() > 1 && runLikeness(headingsOf(most)) >= 0 &&
                   most.size() * 2 > named.size()) {
            assignRole(most, ColumnRole::RunValues);
        } else {
            assignRole(named, m_test != nullptr || m_labels.isEmpty() || mainLabelOf(m_labels)->holdsValues()
                                  ? ColumnRole::Metric
                                  : ColumnRole::TestValues);
        }
    }

    TableChoices chosen(const ColumnChoice& choice) const {
        TableChoices choices = m_choices;
        choices.column(choice.heading) = choice;
        return choices;
    }

    void askForRuns(const Columns& named, const Column& label) {
        const QString key = label.text.isEmpty() ? '#' + QString::number(label.position + 1) : label.text;
        m_doubt = {
            "It is unclear whether its rows or its columns are the runs.",
            {{"The runs are " + listed(headingsOf(named)), chosen({key, ColumnRole::Test})},
             {"The runs are " + listed(firstCellsOf(m_section, label)), chosen({key, ColumnRole::Run})}}};
    }

    const Section& m_section;
    QList<Column>& m_columns;
    const Columns& m_labels;
    const TableChoices& m_choices;
    QList<Note>& m_notes;
    const Column* m_test;
    const Column* m_run;
    ValueDoubt m_doubt;
};

void dropRepetitions(QList<Column>& columns) {
    constexpr qsizetype mostCompared = 24;
    Columns before;
    for (Column& column : columns) {
        if (!column.role || !holdsMeasurements(*column.role) || column.role == ColumnRole::Sample ||
            before.size() >= mostCompared) {
            continue;
        }
        if (!column.isChosen && onlyRepeats(column, before)) {
            column.role = ColumnRole::Ignore;
            column.hint = Hint::Derived;
        } else {
            before.append(&column);
        }
    }
}

} // namespace

ValueDoubt takeValues(const Section& section, QList<Column>& columns, const Columns& labels,
                      const TableChoices& choices, QList<Note>& notes) {
    const ValueDoubt doubt = ValueSorter(section, columns, labels, choices, notes).sort();
    dropRepetitions(columns);
    return doubt;
}

} // namespace benchloupe::tables
