#include "models/formats/tables/row_names.h"

#include "models/formats/tables/header_rows.h"

#include "models/formats/tables/summary_rows.h"
#include "models/formats/tables/table_cells.h"
#include "models/text/phrases.h"

#include <QSet>

namespace benchloupe::tables {
namespace {

/// Whether some test appears under two different subheadings (rows with a single cell). Only then are the
/// subheadings needed as options.
bool groupsTellApart(const Section& section, int testColumn) {
    QHash<QString, QString> groupOfTest;
    QString group;
    if (std::ranges::none_of(section.rows, [](const Row& row) { return row.width() == 1; })) {
        return false;
    }
    for (const Row& row : section.rows) {
        if (row.width() == 1) {
            group = row.at(0);
            continue;
        }
        const QString test = row.at(testColumn);
        if (!test.isEmpty() && groupOfTest.value(test, group) != group) {
            return true;
        }
        groupOfTest.insert(test, group);
    }
    return false;
}

/// Whether the figures of a row such as "Sum" or "Median" cannot come from the other rows, so that it is a
/// test of that name: a sum is smaller than them all, or a mean lies outside them.
bool sumsUpNothing(const Row& row, const QList<Row>& others, int nameColumn, const QList<int>& values) {
    const QString word = readHeading(row.at(nameColumn)).words;
    return QStringList{"sum", "mean", "median", "average", "avg"}.contains(word) &&
           std::ranges::any_of(values, [&](int column) {
               const QList<double> figures =
                   listOf(readBareNumbers(listOf(others, [&](const Row& one) { return one.at(column); }),
                                          DecimalMark::Point),
                          &Measured::value);
               const std::optional<Measured> own = readBareNumber(row.at(column), DecimalMark::Point);
               return own && own->value != 0 && figures.size() == others.size() && !figures.isEmpty() &&
                      (own->value < 0.9 * std::ranges::min(figures) ||
                       (word != u"sum" && own->value > 1.1 * std::ranges::max(figures)));
           });
}

/// The names in `column` that only look like a total's. "avg" among "min", "p95" and "max" is one statistic
/// of several. The case "average" among "worst" and "best" comes before there are two other rows to sum up,
/// and recurs.
QStringList namesLikeTotals(const Section& section, int column, const QList<int>& values) {
    constexpr qsizetype mostRowsChecked = 300;
    const QList<Row> rows =
        section.rows.size() <= mostRowsChecked && column >= 0 ? section.rows : QList<Row>();
    const auto isTotal = [&](const Row& row) { return isTotalLabel(row.at(column)); };
    const QList<Row> totals = itemsWhere(rows, isTotal);
    const auto isStatistic = [&](const Row& row) { return namesStatistic(row.at(column)); };
    const qsizetype statistics = totals.isEmpty() ? 0 : std::ranges::count_if(rows, isStatistic);
    QStringList names;
    for (const Row& row : totals.mid(0, 20)) {
        const bool isOneOfSeveral = isStatistic(row) && statistics > totals.size() &&
                                    statistics * 2 >= rows.size() &&
                                    std::ranges::any_of(rows.mid(0, 2), isStatistic);
        if (isOneOfSeveral || sumsUpNothing(row, itemsWhere(rows, std::not_fn(isTotal)), column, values)) {
            names.append(row.at(column));
        }
    }
    for (const Row& row : section.rows.mid(0, 2)) {
        const QString name = row.at(column);
        if (isTotalLabel(name) &&
            std::ranges::count_if(section.rows, [&](const Row& one) { return one.at(column) == name; }) > 2) {
            names.append(name);
        }
    }
    return names;
}

} // namespace

void RowNamer::startSection(const Section& section, const Mapping& mapping) {
    m_mapping = &mapping;
    m_tests = mapping.all(ColumnRole::Test);
    m_runs = mapping.all(ColumnRole::Run);
    // A run's name starts with a name, and not with a switch: "parallel threads=8".
    std::ranges::rotate(
        m_runs, std::ranges::find_if(m_runs, [&](int column) { return !mapping.columns[column].isSwitch; }));
    m_options = mapping.all(ColumnRole::Option);
    std::ranges::stable_sort(m_options, {}, [&](int column) { return mapping.columns[column].optionOrder; });
    m_values = mapping.values();
    m_unit = mapping.first(ColumnRole::Unit);
    m_status = RowStatus(mapping);
    m_usesGroups = !mapping.isOwn && groupsTellApart(section, (m_tests + m_options + m_runs).value(0, -1));
    m_namesLikeTotals = namesLikeTotals(section, m_tests.value(0, -1), m_values);
    m_tableGroup = section.group;
    m_group.clear();
    findNamesakes(section);
    m_names = QStringList(mapping.columns.size());
}

void RowNamer::findNamesakes(const Section& section) {
    m_namesakes.clear();
    m_names = QStringList(m_mapping->columns.size());
    const QList<int> facts = m_mapping->all(ColumnRole::Fact);
    QHash<QString, QList<const Row*>> rowsOfRun;
    for (const Row& row : section.rows) {
        if (row.width() > 1 && !facts.isEmpty() && !m_runs.isEmpty()) {
            fillDown(row);
            rowsOfRun[joinedCells(m_runs)].append(&row);
        }
    }
    for (const auto& [name, rows] : std::as_const(rowsOfRun).asKeyValueRange()) {
        QStringList keys(rows.size());
        qsizetype distinct = 1;
        for (const int fact : facts) {
            QStringList finer = keys;
            QSet<QString> written;
            for (qsizetype at = 0; at < rows.size(); ++at) {
                finer[at] += '\n' + rows[at]->at(fact);
                // In a table with tests, a fact may be written only in a run's first row, so ignore empty
                // cells.
                if (m_tests.isEmpty() || !rows[at]->at(fact).isEmpty()) {
                    written.insert(finer[at]);
                }
            }
            if (written.size() > distinct) {
                distinct = written.size();
                keys = finer;
                m_namesakes[name].append(fact);
            }
        }
    }
}

bool RowNamer::fillDown(const Row& row) {
    const auto isBlank = [&](const QList<int>& columns) {
        return std::ranges::all_of(columns, [&](int column) { return row.at(column).isEmpty(); });
    };
    const bool lacksTest = !m_tests.isEmpty() && isBlank(m_tests);
    const bool lacksRun = !m_runs.isEmpty() && isBlank(m_runs);
    const qsizetype firstFilled = std::ranges::find_if_not(row.cells, &QString::isEmpty) - row.cells.begin();
    bool isMerged = false;
    // Cells are never merged across an empty line, so forget the names above one.
    if (std::exchange(m_latestLine, row.line) + 1 < row.line && firstFilled > 0) {
        m_names.fill({});
    }
    const auto take = [&](int column, bool keepsAbove) {
        const QString text = textIn(row, column);
        if (text.isEmpty() && (keepsAbove || column < firstFilled) && !m_names[column].isEmpty() &&
            !m_mapping->isOwn) {
            isMerged = true;
        } else {
            m_names[column] = text;
        }
    };
    for (const int column : std::as_const(m_tests)) {
        take(column, lacksTest);
    }
    for (const int column : std::as_const(m_runs)) {
        take(column, lacksRun && !m_mapping->columns[column].isSwitch);
    }
    for (const int column : std::as_const(m_options)) {
        take(column, false);
    }
    if (m_unit >= 0) {
        take(m_unit, lacksTest);
    }
    return isMerged;
}

QString RowNamer::joinedCells(const QList<int>& columns) const {
    if (columns.size() == 1) {
        return m_names[columns[0]];
    }
    QString joined;
    for (const int column : columns) {
        const MappedColumn& mapped = m_mapping->columns[column];
        const QString& cell = m_names[column];
        if (mapped.isSwitch ? !isMissingMark(cell) : !cell.isEmpty()) {
            const bool needsHeading = mapped.isSwitch && !cell.contains(mapped.heading);
            joined += (joined.isEmpty()  ? ""
                       : mapped.isSwitch ? " "
                                         : ": ") +
                      (needsHeading ? mapped.heading + '=' + cell : cell);
        }
    }
    return joined;
}

/// The label of a row that sums up the others, or nothing.
QString RowNamer::totalIn(const Row& row) const {
    const QString test = row.at(m_tests.value(0, -1));
    if (m_namesLikeTotals.contains(test)) {
        return {};
    }
    if (m_mapping->isOwn && test.startsWith("Geometric mean of", Qt::CaseInsensitive)) {
        return test;
    }
    // In Benchloupe's own table, a row called "Total" that has a unit and a direction is a test.
    const bool isDescribed = m_mapping->isOwn && !row.at(m_unit).isEmpty() &&
                             !row.at(m_mapping->first(ColumnRole::Better)).isEmpty();
    if (!isDescribed && !test.isEmpty() && isTotalLabel(test)) {
        return test;
    }
    const bool isFirstName = m_runs.contains(0) || test.isEmpty() || m_values.value(0) == 0;
    return isFirstName && isTotalLabel(row.at(0)) ? row.at(0) : QString();
}

std::optional<RowNames> RowNamer::namesOf(const Row& row) {
    if (const QString total = totalIn(row); !total.isEmpty()) {
        if (!m_mapping->isOwn || !total.startsWith("Geometric", Qt::CaseInsensitive)) {
            m_totals.append(total);
        }
        return std::nullopt;
    }
    if (row.width() == 1 && m_usesGroups) {
        m_group = row.at(0);
    }
    const auto isFilled = [&](int column) { return !row.at(column).isEmpty(); };
    m_latestLine = row.width() == 1 ? row.line : m_latestLine;
    const bool isMerged = row.width() > 1 && fillDown(row);
    if (std::ranges::none_of(m_values, isFilled) && !m_status.failureOf(row)) {
        return std::nullopt;
    }
    if (m_status.isSkipped(row)) {
        m_notes.add("This row was skipped, so its figures were left out.", row.line, NoteKind::LeftOut);
        return std::nullopt;
    }
    // Drop a run that has no values, such as a planned run or a row of remarks. The geometric mean uses only
    // results that every run has, so one empty run would exclude them all.
    const auto hasOutcome = [&](int column) {
        const QString cell = row.at(column);
        return hasNumber({.cells = {cell}}) || failureIn(cell) || isPassWord(cell) || cell.startsWith('[');
    };
    if (!m_runs.isEmpty() && m_tests.isEmpty() && !m_status.failureOf(row) &&
        std::ranges::none_of(m_values, hasOutcome)) {
        const bool isBlank =
            std::ranges::all_of(m_values, [&](int column) { return isMissingMark(row.at(column)); });
        m_notes.add("This row has no values and was left out.", row.line,
                    isBlank ? NoteKind::LeftOut : NoteKind::Unread);
        return std::nullopt;
    }
    RowNames names{.test = joinedCells(m_tests), .run = joinedCells(m_runs), .unit = m_names.value(m_unit)};
    const bool isNamed = std::ranges::any_of(m_tests, isFilled) || std::ranges::any_of(m_runs, isFilled) ||
                         std::ranges::any_of(m_options, isFilled) || (m_tests.isEmpty() && m_runs.isEmpty());
    if (!isNamed || (!m_tests.isEmpty() && names.test.isEmpty()) ||
        (!m_runs.isEmpty() && names.run.isEmpty())) {
        m_notes.add("This row names no test or no run and was left out.", row.line, NoteKind::Unread);
        return std::nullopt;
    }
    if (isMerged) {
        m_notes.add("This row lacks a name and was given that of the row above, as for merged cells.",
                    row.line);
    }
    QStringList facts = listOf(m_namesakes.value(names.run), [&](int fact) { return row.at(fact); });
    facts.removeAll(QString());
    names.test = m_runs.isEmpty() ? names.test : firstSpelling(names.test, m_testSpellings, row.line);
    names.run = firstSpelling(names.run, m_runSpellings, row.line) +
                (facts.isEmpty() ? QString() : " (" + facts.join(", ") + ')');
    // The heading above a table names the test where no column does.
    names.test = m_tests.isEmpty() ? m_tableGroup : names.test;
    for (const QString& group : {m_tests.isEmpty() ? QString() : m_tableGroup, m_group}) {
        if (!group.isEmpty()) {
            names.options.append({{}, group});
        }
    }
    for (const int column : std::as_const(m_options)) {
        if (!m_names[column].isEmpty()) {
            names.options.append({m_mapping->columns[column].name, m_names[column]});
        }
    }
    for (const int column : std::as_const(m_runs)) {
        const QString& factor = m_mapping->columns[column].name;
        names.runHeading = m_runs.size() == 1 ? factor : QString();
        if (m_runs.size() > 1 && !factor.isEmpty()) {
            names.factors.append({factor, m_names[column].isEmpty() ? "none" : m_names[column]});
        }
    }
    return names;
}

QString RowNamer::firstSpelling(const QString& name, Spellings& spellings, int line) {
    if (const auto known = spellings.ofName.constFind(name); known != spellings.ofName.constEnd()) {
        return *known;
    }
    const QString letters = spellingKey(name);
    const QString first = spellings.ofLetters.value(letters, name);
    if (first != name) {
        m_notes.add(quoted(name) + " was taken for another spelling of " + quoted(first) + ".", line);
    }
    spellings.ofLetters.insert(letters, first);
    spellings.ofName.insert(name, first);
    return first;
}

} // namespace benchloupe::tables
