#include "models/formats/tables/table_layout.h"

#include "models/files/file_error.h"
#include "models/formats/cells/table_numbers.h"
#include "models/formats/tables/table_columns.h"
#include "models/formats/tables/table_subject.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <functional>

namespace benchloupe::tables {
namespace {

class LayoutFinder {
public:
    LayoutFinder(const Section& section, QString file)
        : m_section(section), m_file(std::move(file)), m_columns(describeColumns(section, m_leftOut)) {}

    Layout find() {
        takeDescriptions();
        m_layout.isOwn = isOwnHeader(m_section.header);
        if (m_layout.isOwn) {
            for (Column* column : freeColumns([](const Column& one) {
                     return !one.text.isEmpty() && (one.holdsValues() || one.error >= 0);
                 })) {
                addValues(*column).run = column->text;
            }
        } else {
            takeValues();
            if (!m_hasTestHeading && !looksLikeBenchmarks(m_columns, m_layout, m_isOfOneTest)) {
                refuse("It is a table, but it does not look like benchmark results. If it is, head the "
                       "column of tests “Test”, and give each run a column of numbers, or add the columns "
                       "“Run” and “Value”.");
            }
        }
        m_layout.expectsRepeats =
            m_layout.expectsRepeats || firstFree([](const Column& one) {
                                           return one.role == Role::Repeat || one.words == u"run";
                                       }) != nullptr;
        m_layout.rowsAreFrames = firstFree([](const Column& one) {
                                     return one.role == Role::Repeat && one.words.startsWith("frame");
                                 }) != nullptr;
        takeOtherColumns();
        if (m_layout.values.isEmpty()) {
            refuse("It is a table, but it has no column of numbers beside its tests.");
        }
        if (!m_leftOut.isEmpty()) {
            m_layout.notes.append("These columns were not read: " + listed(m_leftOut, 12) + ".");
        }
        return m_layout;
    }

private:
    using Condition = std::function<bool(const Column&)>;

    [[noreturn]] void refuse(const QString& cause) const {
        throw FileError(m_file, cause, m_section.header.line);
    }

    /// The columns that have no use yet and meet the condition.
    QList<Column*> freeColumns(const Condition& holds) {
        QList<Column*> found;
        for (Column& column : m_columns) {
            if (!column.isTaken && holds(column)) {
                found.append(&column);
            }
        }
        return found;
    }

    Column* firstFree(const Condition& holds) { return freeColumns(holds).value(0); }

    int takeFirst(const Condition& holds) {
        Column* column = firstFree(holds);
        if (column == nullptr) {
            return -1;
        }
        column->isTaken = true;
        return column->position;
    }

    int takeRole(Role role) {
        return takeFirst([&](const Column& one) { return one.role == role && one.error < 0; });
    }

    void takeDescriptions() {
        m_layout.test =
            takeFirst([](const Column& one) { return one.role == Role::Test && one.holdsText(); });
        if (m_layout.test < 0) {
            m_layout.test =
                takeFirst([](const Column& one) { return one.role == Role::Test && one.filled > 0; });
        }
        m_hasTestHeading = m_layout.test >= 0;
        if (!m_hasTestHeading) {
            m_layout.test =
                takeFirst([](const Column& one) { return one.role == Role::Name && one.holdsText(); });
        }
        if (m_layout.test < 0) {
            m_layout.test = takeFirst([](const Column& one) {
                return one.role == Role::Unknown && one.holdsText() && one.changes * 2 < one.filled;
            });
        }
        if (m_layout.test < 0) {
            // Sizes such as "5M" name the rows where nothing else does.
            m_layout.test = takeFirst([](const Column& one) {
                return one.position == 0 && one.role == Role::Count && one.holdsText();
            });
        }
        m_layout.version = takeRole(Role::Version);
        m_layout.unit = takeRole(Role::Unit);
        m_layout.better = takeRole(Role::Better);
        m_layout.status = takeRole(Role::Status);
        m_layout.remark = takeRole(Role::Remark);
        if (m_layout.better >= 0) {
            m_layout.directionOfYes =
                directionOfWord(m_columns[m_layout.better].words).value_or(Direction::Unstated);
        }
        for (Column* column : freeColumns([](const Column& one) {
                 return (one.role == Role::Options && one.error < 0) ||
                        ((one.role == Role::Name || one.role == Role::Test) && one.holdsText());
             })) {
            addOption(*column);
        }
    }

    void addOption(Column& column) {
        static const QRegularExpression prefix("^param[: _]+", QRegularExpression::CaseInsensitiveOption);
        const bool isWhole = column.role == Role::Options || column.role == Role::Name;
        column.isTaken = true;
        m_layout.options.append({column.position, isWhole ? QString() : QString(column.text).remove(prefix)});
    }

    SpreadColumn spreadColumn(int position, const Column& values) const {
        const QString unit = position < 0 || m_layout.isOwn ? QString() : m_columns[position].label.unit;
        return {position, unit.isEmpty() && !m_layout.isOwn ? values.label.unit : unit};
    }

    ValueColumn& addValues(Column& column) {
        column.isTaken = true;
        m_layout.values.append({.column = column.position,
                                .direction = column.label.direction,
                                .error = spreadColumn(column.error, column),
                                .deviation = spreadColumn(column.deviation, column),
                                .count = column.count});
        return m_layout.values.last();
    }

    /// Decides between a column per run and a column of runs.
    void takeValues() {
        const QList<Column*> measures = freeColumns([](const Column& one) {
            return one.isMeasure() && one.numbers + one.verdicts > 0 && one.holdsValues();
        });
        const auto mayBeRun = [](const Column& one) {
            return one.holdsValues() && !one.text.isEmpty() &&
                   (one.role == Role::Unknown || one.role == Role::Foreign || one.role == Role::Test ||
                    (one.role == Role::Run && (one.hasFractions || !one.words.startsWith("run"))));
        };
        QList<Column*> others =
            freeColumns([&](const Column& one) { return mayBeRun(one) && one.filled > 0; });
        QList<Column*> runNames =
            freeColumns([](const Column& one) { return one.role == Role::Run && one.holdsText(); });
        const bool hasPlainValue = std::any_of(measures.begin(), measures.end(), [](const Column* one) {
            return one->words.startsWith("value") || one->error >= 0 || one->deviation >= 0;
        });
        if (runNames.isEmpty() && !measures.isEmpty()) {
            runNames = freeColumns([&](const Column& one) {
                return one.role == Role::Run && one.filled > 0 &&
                       (one.words.startsWith("run") ||
                        ((others.size() == 1 || repeatsItself(one)) &&
                         distinctRows({m_layout.test}) < m_section.rows.size()));
            });
        }
        if (takeNumberedSamples(others, runNames) || takeRunsOfOneTest(others, runNames)) {
            return;
        }
        if (runNames.isEmpty() && !hasPlainValue && !others.isEmpty() &&
            takeUnlikeMeasures(measures, others)) {
            return;
        }
        if (!measures.isEmpty() && (others.isEmpty() || hasPlainValue || !runNames.isEmpty())) {
            takeLong(runNames, measures);
        } else if (!runNames.isEmpty() &&
                   (m_layout.test < 0 || others.size() == 1 || runNames[0]->words == u"run")) {
            takeLong(runNames, others);
        } else {
            takeWide(
                freeColumns([&](const Column& one) { return mayBeRun(one) || measures.contains(&one); }));
        }
    }

    /// Columns are runs only if they measure one thing. Where they do not, the rows are the runs, if the
    /// first column names each once and is not headed as tests are.
    bool takeUnlikeMeasures(const QList<Column*>& measures, const QList<Column*>& others) {
        if (m_layout.test < 0 || !measureUnlikeThings(measures + others)) {
            return false;
        }
        if (m_hasTestHeading || m_columns[m_layout.test].role == Role::Name) {
            const bool areOnlyMeasures =
                !measures.isEmpty() && std::ranges::all_of(others, [](const Column* one) {
                    return one->label.unit.isEmpty() && !one->hasUnits;
                });
            if (areOnlyMeasures) {
                takeLong({}, measures);
            }
            return areOnlyMeasures;
        }
        if (m_layout.test != 0 || distinctRows({0}) < m_section.rows.size()) {
            return false;
        }
        takeLong({&m_columns[std::exchange(m_layout.test, -1)]}, measures);
        return true;
    }

    /// "Old 1, Old 2, New 1, New 2" in a wide table, or "Run 1, Run 2" beside a column of runs.
    bool takeNumberedSamples(const QList<Column*>& columns, const QList<Column*>& runNames) {
        const QStringList stems = stemsOfNumberedColumns(columns);
        const bool hasOneStem = stems.count(stems.value(0)) == stems.size();
        if (stems.isEmpty() || m_layout.test < 0 || hasOneStem == runNames.isEmpty() ||
            (hasOneStem && !isRepeatWord(stems.first()))) {
            return false;
        }
        takeLong(runNames, {});
        for (qsizetype at = 0; at < columns.size(); ++at) {
            ValueColumn& values = addValues(*columns[at]);
            values.run = stems[at];
            values.unit = columns[at]->label.unit;
        }
        m_layout.expectsRepeats = true;
        if (!hasOneStem) {
            m_layout.notes.append("Numbered columns such as " + quoted(columns.first()->text) +
                                  " were taken as samples of " + quoted(stems.first()) +
                                  ". If they are runs, give them other names.");
        }
        return true;
    }

    /// Without a column of tests, "Threads, Old (ms), New (ms)" and "before, after" are about one test.
    bool takeRunsOfOneTest(QList<Column*> columns, const QList<Column*>& runNames) {
        const bool hasUnnamedTests = distinctRows({m_layout.unit}) > 1 || firstFree([](const Column& one) {
                                                                              return one.role == Role::Test;
                                                                          }) != nullptr;
        if (m_layout.test >= 0 || !runNames.isEmpty() || columns.isEmpty() || hasUnnamedTests) {
            return false;
        }
        const QString unit = columns.last()->label.unit;
        columns.removeIf([&](const Column* one) {
            return one->label.unit != unit || (unit.isEmpty() && !isUsualRunName(one->words));
        });
        if (columns.size() < 2 || unit == u"%" || columns.last()->role == Role::Foreign) {
            return false;
        }
        takeWide(columns);
        m_isOfOneTest = true;
        return true;
    }

    bool repeatsItself(const Column& column) const {
        return distinctRows({column.position}) * 2 <= column.filled;
    }

    qsizetype distinctRows(const QList<int>& columns) const {
        QSet<QString> seen;
        for (const Row& row : m_section.rows) {
            QString key;
            for (const int column : columns) {
                key += row.at(column) + '\n';
            }
            seen.insert(key);
        }
        return seen.size();
    }

    void takeLong(QList<Column*> runNames, QList<Column*> measures) {
        m_layout.expectsRepeats = m_layout.test >= 0 && !runNames.isEmpty();
        std::stable_partition(runNames.begin(), runNames.end(),
                              [](const Column* one) { return one->words == u"run"; });
        for (Column* column : runNames) {
            if (m_layout.runs.isEmpty() ||
                distinctRows(m_layout.runs + QList{column->position}) > distinctRows(m_layout.runs)) {
                column->isTaken = true;
                m_layout.runs.append(column->position);
            }
        }
        if (m_layout.runs.size() == 1 && runNames[0]->words.startsWith("run") && runNames[0]->holdsValues()) {
            m_layout.notes.append("The numbers in the column " + quoted(runNames[0]->text) +
                                  " were taken as names of runs. If they number repeats, head it “Repeat”.");
        }
        if (m_layout.runs.isEmpty() && m_layout.version >= 0 && m_layout.test >= 0 &&
            distinctRows({m_layout.test, m_layout.version}) > distinctRows({m_layout.test})) {
            m_layout.runs.append(std::exchange(m_layout.version, -1));
        }
        // Where each run has a version of its own, that describes the run, and must not keep results apart.
        if (m_layout.test < 0 && m_layout.version >= 0 &&
            distinctRows(m_layout.runs + QList{m_layout.version}) == distinctRows(m_layout.runs)) {
            m_leftOut.append(m_columns[std::exchange(m_layout.version, -1)].text);
        }
        // The mean and the median are not two results.
        const auto isMedian = [](const Column* one) { return one->words == u"median"; };
        if (!std::all_of(measures.begin(), measures.end(), isMedian)) {
            measures.removeIf(isMedian);
        }
        // Without a test column the tests are side by side, under any names.
        if (m_layout.test < 0) {
            measures = freeColumns([&](const Column& one) {
                return measures.contains(&one) ||
                       (one.role == Role::Unknown && one.numbers > 0 && one.holdsValues());
            });
        }
        for (Column* column : measures) {
            ValueColumn& values = addValues(*column);
            values.unit = column->label.unit;
            values.fallbackUnit = column->role == Role::Metric ? column->label.name : QString();
            if (measures.size() > 1 || m_layout.test < 0) {
                values.metric =
                    column->label.name.isEmpty() && m_layout.test < 0 ? column->text : column->label.name;
            }
        }
    }

    void takeWide(QList<Column*> runs) {
        static const QRegularExpression valueEnding("[ _](?:mean|avg|average|value)$",
                                                    QRegularExpression::CaseInsensitiveOption);
        static const QStringList summaries = {"mean", "average", "avg", "median"};
        if (runs.size() > 2) {
            runs.removeIf([](const Column* one) {
                return summaries.contains(one->words) || one->role == Role::Foreign;
            });
        }

        // Brackets that only some runs have are part of their names.
        const bool allHaveUnits = std::all_of(runs.begin(), runs.end(), [](const Column* one) {
            return !one->label.unit.isEmpty() || one->filled == 0;
        });
        for (Column* column : runs) {
            ValueColumn& values = addValues(*column);
            const bool isSplit =
                (allHaveUnits || column->label.unit.isEmpty()) && !column->label.name.isEmpty();
            values.run = isSplit ? column->label.name : column->text;
            values.unit =
                column->text.contains(column->label.unit + ')') || isSplit ? column->label.unit : QString();
            if (column->error >= 0 || column->deviation >= 0) {
                values.run.remove(valueEnding);
            }
        }
    }

    /// A column that tells apart rows which are otherwise alike is an option. One that differs in every
    /// row only numbers the repeats or measures something else.
    void takeOtherColumns() {
        QList<int> key = m_layout.runs + QList{m_layout.test, m_layout.version, m_layout.unit};
        for (Column* column :
             freeColumns([](const Column& one) { return one.role == Role::Parameter && one.filled > 0; })) {
            addOption(*column);
        }
        for (const OptionColumn& option : std::as_const(m_layout.options)) {
            key.append(option.column);
        }
        qsizetype distinct = distinctRows(key);
        int tried = 0;
        for (Column* column : freeColumns([](const Column& one) { return one.filled > 0; })) {
            const bool mayBeOption = column->role != Role::Repeat && column->role != Role::Derived &&
                                     column->role != Role::Remark && !column->words.startsWith("run") &&
                                     !column->text.isEmpty() && distinct < m_section.rows.size() &&
                                     ++tried <= mostColumnsTried &&
                                     (column->holdsText() || repeatsItself(*column) || !column->hasFractions);
            const qsizetype withColumn = mayBeOption ? distinctRows(key + QList{column->position}) : 0;
            if (withColumn > distinct &&
                (column->holdsText() || m_layout.runs.isEmpty() || repeatsItself(*column))) {
                addOption(*column);
                key.append(column->position);
                distinct = withColumn;
                m_layout.notes.append(
                    "The column " + quoted(column->text) +
                    " was taken as an option of the tests. If it only numbers repeats, head it “Repeat”.");
            } else if (column->role != Role::Repeat && !column->words.startsWith("run")) {
                m_leftOut.append(column->text.isEmpty() ? "column " + QString::number(column->position + 1)
                                                        : column->text);
            }
        }
    }

    static constexpr int mostColumnsTried = 32;

    const Section& m_section;
    QString m_file;
    QStringList m_leftOut;
    QList<Column> m_columns;
    Layout m_layout;
    bool m_hasTestHeading = false;
    bool m_isOfOneTest = false;
};

} // namespace

Layout findLayout(const Section& section, const QString& file) {
    return LayoutFinder(section, file).find();
}

} // namespace benchloupe::tables
