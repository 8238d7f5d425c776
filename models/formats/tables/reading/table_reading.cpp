#include "models/formats/tables/reading/table_reading.h"

#include "models/formats/io/json_records.h"
#include "models/formats/io/markdown_tables.h"
#include "models/formats/tables/guess/mapping_guess.h"
#include "models/formats/tables/second_figures.h"
#include "models/formats/tables/table_rows.h"
#include "models/formats/workbooks/workbook.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <QSet>

namespace benchloupe::tables {
namespace {

QString describeTable(const Section& section) {
    return "the table in row " + QString::number(section.header.line) +
           (section.title.isEmpty() ? QString() : " (" + section.title + ')');
}

/// Tables that compare the same runs.
struct TableGroup {
    QList<int> tables;
    QSet<QString> runs;
    QHash<QString, Measurement> cells; ///< By the result's label and the run's name.
    qsizetype figures = 0;             ///< Counts each sample.
    bool collides = false;
};

class TablesReader {
public:
    explicit TablesReader(const Source& source) : m_source(source) { m_reading.choices = source.choices; }

    TableReading read() {
        findTables();
        m_reading.tables = std::exchange(m_sections.tables, {});
        for (Section& section : m_reading.tables) {
            checkWidths(section, m_source.name());
            splitSecondFigures(section);
        }
        if (m_reading.choices == TableChoices() && m_reading.tables.size() == 1) {
            m_reading.choices = m_source.remembered.value(m_reading.headings());
        }
        for (const Section& section : std::as_const(m_reading.tables)) {
            m_guesses.append(guessMapping(section, m_reading.choices));
            m_reading.mappings.append(m_guesses.last().mapping);
        }
        if (m_reading.tables.isEmpty()) {
            throw FileError(m_source.name(), "It has no cells.");
        }
        chooseTables();
        findProblems();
        summarize();
        try {
            m_reading.contents = {.set = setOf(m_reading.read, m_notes), .isPartial = m_sections.isPartial};
        } catch (const FileError&) {
            // If the reading is already in doubt, the error may only be a consequence, so report the doubt.
            if (m_reading.problem.isEmpty()) {
                throw;
            }
        }
        if (m_reading.contents.set.results.isEmpty()) {
            report("The table has headings, but no values below them.",
                   m_reading.tables[m_reading.read[0]].header.line);
        }
        return std::move(m_reading);
    }

private:
    void report(const QString& problem, int line, const QList<PlausibleReading>& readings = {}) {
        if (m_reading.problem.isEmpty() && !problem.isEmpty()) {
            m_reading.problem = problem;
            m_reading.line = line;
            m_reading.readings = readings;
        }
    }

    void summarize() {
        ReadingSummary& summary = m_reading.summary;
        for (const int table : std::as_const(m_reading.read)) {
            summary.headings += m_reading.tables[table].header.cells;
            summary.roles += listOf(m_reading.mappings[table].columns, &MappedColumn::role);
            summary.areRunsGuessed = summary.areRunsGuessed || m_guesses[table].areRunsGuessed;
        }
        const DecimalMarkFinder::Decision& decimal = m_reading.decimal;
        summary.provenMark = decimal.isProven ? std::optional(decimal.mark) : std::nullopt;
        summary.isMarkAssumed =
            !decimal.isProven && !decimal.openNumber.isEmpty() && !m_reading.choices.decimal;
        const Mapping& first = m_reading.mappings[m_reading.read[0]];
        const qsizetype tables = m_reading.read.size();
        summary.sentence =
            first.isOwn ? QString()
                        : (tables > 1 ? counted(tables, "table") + " were read. The first: " : QString()) +
                              first.sentence();
        if (m_reading.problem.isEmpty() && tables == 1) {
            m_reading.readings = m_guesses[m_reading.read[0]].readings;
        }
    }

    void findTables() {
        const bool hasSheets = isWorkbook(m_source.bytes());
        QList<Grid> grids = hasSheets                ? sheetsOf(m_source)
                            : holdsRecords(m_source) ? QList{recordsAsGrid(m_source)}
                                                     : markdownTables(m_source.text());
        if (grids.isEmpty() && !hasSheets) {
            grids.append({splitTable(m_source.text())});
        }
        for (const Grid& grid : std::as_const(grids)) {
            if (hasSheets) {
                m_reading.sheets.append(grid.sheet);
            }
        }
        const QString& sheet = m_reading.choices.sheet;
        if (!sheet.isEmpty() && hasSheets) {
            const QString name = m_reading.sheets.contains(sheet, Qt::CaseInsensitive)
                                     ? sheet
                                     : m_reading.sheets.value(sheet.toInt() - 1);
            grids.removeIf(
                [&](const Grid& grid) { return grid.sheet.compare(name, Qt::CaseInsensitive) != 0; });
            if (grids.isEmpty()) {
                throw FileError(m_source.name(), "It has no sheet " + quoted(sheet) + ". Its sheets are " +
                                                     listed(m_reading.sheets, 20) + ".");
            }
        }
        for (const Grid& grid : std::as_const(grids)) {
            for (const auto& [count, noun] :
                 {std::pair{grid.hiddenRows, "hidden row"}, {grid.hiddenColumns, "hidden column"}}) {
                if (count > 0) {
                    m_notes.append({NoteKind::LeftOut, "Left out " + counted(count, noun) + " of the sheet " +
                                                           quoted(grid.sheet) + '.'});
                }
            }
        }
        m_sections = findSections(std::move(grids), m_reading.choices.headingRow);
        m_notes += m_sections.notes;
    }

    QList<TableGroup> groupTables() {
        QList<TableGroup> groups;
        for (int at = 0; at < m_guesses.size(); ++at) {
            if (m_guesses[at].mapping.values().isEmpty()) {
                continue;
            }
            const ResultSet set = setOf({at}, {});
            const QStringList names = set.runNames();
            const QSet<QString> runs(names.begin(), names.end());
            const auto isAlike = [&](const TableGroup& group) {
                return group.runs.contains(runs) || runs.contains(group.runs) ||
                       (group.runs & runs).size() * 2 > (group.runs | runs).size();
            };
            const auto found = std::ranges::find_if(groups, isAlike);
            TableGroup& group = found != groups.end() ? *found : groups.emplace_back();
            bool isCopy = !group.tables.isEmpty();
            qsizetype figures = 0;
            bool collides = false;
            for (const Result& result : set.results) {
                for (const RunPosition run : result.measurements.runs()) {
                    const QString cell =
                        result.label() + '\n' + Unit::of(result.metric.unit).family + '\n' + names[run];
                    collides = collides || group.cells.contains(cell);
                    isCopy = isCopy && group.cells.value(cell) == result.measurements[run];
                    group.cells.insert(cell, result.measurements[run]);
                    const Measured* measured = result.measurements[run].measured();
                    figures += std::max<qsizetype>(measured != nullptr ? measured->samples.size() : 0, 1);
                }
            }
            group.runs += runs;
            group.figures += isCopy ? 0 : figures;
            group.collides = group.collides || (collides && !isCopy);
            (isCopy ? m_copies : group.tables).append(at);
        }
        groups.removeIf([](const TableGroup& group) { return group.cells.isEmpty(); });
        return groups;
    }

    void chooseTables() {
        const int chosen = m_reading.choices.table;
        if (chosen > m_reading.tables.size()) {
            throw FileError(m_source.name(),
                            "It has only " + counted(m_reading.tables.size(), "table") + ".");
        }
        m_reading.read = {std::max(chosen - 1, 0)};
        const QList<TableGroup> groups =
            chosen == 0 && m_reading.tables.size() > 1 ? groupTables() : QList<TableGroup>();
        if (groups.isEmpty()) {
            return;
        }
        m_reading.read = groups[0].tables;
        if (groups[0].collides) {
            tellApart(groups[0].tables);
        }
        qsizetype cells = 0;
        qsizetype figures = 0;
        QStringList others;
        QStringList wordy;
        QList<PlausibleReading> readings;
        for (const TableGroup& group : groups) {
            cells += group.cells.size();
            figures += group.figures;
            for (const int table : group.tables) {
                readings.append({"Only " + describeTable(m_reading.tables[table]), m_reading.choices});
                readings.last().choices.table = table + 1;
            }
        }
        for (int table = 0; table < m_reading.tables.size(); ++table) {
            if (m_copies.contains(table)) {
                m_notes.append({NoteKind::LeftOut, "The figures of " +
                                                       describeTable(m_reading.tables[table]) +
                                                       " are a copy, and count once."});
            } else if (!m_reading.read.contains(table)) {
                (m_reading.mappings[table].values().isEmpty() ? wordy : others)
                    .append(describeTable(m_reading.tables[table]));
            }
        }
        if (!wordy.isEmpty()) {
            m_notes.append(
                {NoteKind::LeftOut, "Tables without measurements were left out: " + listed(wordy) + '.'});
        }
        if (groups[0].cells.size() * 2 < cells && groups[0].figures * 2 < figures) {
            report("It has " + counted(readings.size(), "table") + " that do not all compare the same runs.",
                   0, readings);
        } else if (!others.isEmpty()) {
            m_notes.append({NoteKind::Unread, "Tables that do not compare the same runs were not read: " +
                                                  listed(others) + "."});
        }
    }

    /// Gives each table a unique Section::group. The same result in two tables was measured under different
    /// conditions, and must not be pooled as repeats.
    void tellApart(const QList<int>& tables) {
        const QStringList titles = listOf(tables, [&](int table) { return m_reading.tables[table].title; });
        for (const int table : tables) {
            Section& section = m_reading.tables[table];
            section.group = titles.count(section.title) == 1 && !section.title.isEmpty()
                                ? section.title
                                : (section.title.isEmpty() ? "Table" : section.title) + ' ' +
                                      QString::number(tables.indexOf(table) + 1);
        }
    }

    void findProblems() {
        QList<ColumnChoice> unknown = m_reading.choices.columns;
        for (const Section& section : std::as_const(m_reading.tables)) {
            for (int column = 0; column < section.header.width(); ++column) {
                unknown.removeIf([&](const ColumnChoice& choice) {
                    return choice.heading == u"*" || isChoiceFor(choice, section.header.at(column), column);
                });
            }
        }
        if (!unknown.isEmpty()) {
            report("It has no column " + quoted(unknown[0].heading) + ".", 0);
        }
        for (const int table : std::as_const(m_reading.read)) {
            const Section& section = m_reading.tables[table];
            if (m_source.wasFound && !m_guesses[table].looksLikeResults &&
                m_reading.choices.columns.isEmpty()) {
                report("It is a table, but it does not look like benchmark results.", section.header.line);
            }
            report(section.rows.isEmpty() ? QString() : m_guesses[table].problem, section.header.line,
                   m_guesses[table].readings);
        }
        m_reading.decimal = findDecimalMark();
        QList<PlausibleReading> readings;
        for (const DecimalMark mark : {DecimalMark::Point, DecimalMark::Comma}) {
            const QString& number = m_reading.decimal.openNumber;
            readings.append(
                {number + " is " +
                     exactNumber(readCellNumber(number, mark).value_or(CellNumber()).measured.value),
                 m_reading.choices});
            readings.last().choices.decimal = mark;
        }
        report(m_reading.decimal.doubt, m_reading.decimal.line, readings);
        if (!m_reading.decimal.assumption.isEmpty()) {
            m_notes.append({NoteKind::Assumed, m_reading.decimal.assumption, {}, {}, m_reading.decimal.line});
        }
    }

    DecimalMarkFinder::Decision findDecimalMark() const {
        // A workbook's numbers already have decimal points: see SheetWriter::finish().
        if (!m_reading.sheets.isEmpty()) {
            return {};
        }
        DecimalMarkFinder marks;
        for (const int table : m_reading.read) {
            const Mapping& mapping = m_reading.mappings[table];
            const QList<int> figures =
                mapping.values() + mapping.all(ColumnRole::Error) + mapping.all(ColumnRole::Deviation);
            for (const Row& row : m_reading.tables[table].rows) {
                for (const int column : figures) {
                    marks.add(row.at(column), row.line);
                }
            }
        }
        const DecimalMarkFinder::Decision decision =
            marks.decision(m_reading.tables[m_reading.read[0]].delimiter);
        return m_reading.choices.decimal
                   ? DecimalMarkFinder::Decision{*m_reading.choices.decimal, decision.openNumber}
                   : decision;
    }

    ResultSet setOf(const QList<int>& tables, const QList<Note>& notes) const {
        ResultSetBuilder builder(m_source.name());
        const Section& first = m_reading.tables[tables[0]];
        builder.set().title = tables[0] == 0 && first.group.isEmpty() ? m_sections.title
                              : tables.size() == 1                    ? first.title
                                                                      : QString();
        builder.set().description = m_sections.description;
        for (const Note& note : notes) {
            builder.note(note.kind, note.statement, note.line);
        }
        RowReader reader(builder, m_reading.decimal.mark, m_source.isOfHistory);
        for (const int table : tables) {
            for (const Note& note : m_reading.mappings[table].notes) {
                builder.note(note.kind, note.statement, m_reading.tables[table].header.line);
            }
            reader.read(m_reading.tables[table], m_reading.mappings[table]);
        }
        reader.finish();
        return builder.finish();
    }

    const Source& m_source;
    Sections m_sections;
    QList<Guess> m_guesses;
    QList<int> m_copies;
    QList<Note> m_notes;
    TableReading m_reading;
};

} // namespace

TableReading readTables(const Source& source) {
    return TablesReader(source).read();
}

} // namespace benchloupe::tables
