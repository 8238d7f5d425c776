#include "models/formats/tables/sections.h"

#include "models/formats/cells/table_numbers.h"
#include "models/formats/cells/unit_words.h"
#include "models/formats/tables/header_rows.h"
#include "models/formats/tables/nightly_rows.h"
#include "models/formats/tables/summary_rows.h"
#include "models/formats/tables/table_cells.h"
#include "models/results/limits.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <QRegularExpression>

namespace benchloupe::tables {
namespace {

/// Takes the section's direction and unit from text above the table, such as "(lower is better)",
/// "times in ms" or "Keep-alive QPS".
void takeUnitAndDirection(const QString& text, Section& section) {
    static const QRegularExpression better(
        R"(\b(higher|more|bigger|larger|lower|less|fewer|smaller) (?:is|are|=) better)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression unit(R"(\bin ([\p{L}µ/]{2,20})[.,:)]? *(?:\(.*\))?[.:]?$)");
    static const QRegularExpression rate(R"((?<![A-Za-z])(?:[FQRT]|IO)PS$)");
    QList<Direction> directions;
    for (const auto& match : better.globalMatch(text)) {
        directions.append(directionOfWord(match.captured(1)).value_or(Direction::Unstated));
    }
    if (!directions.isEmpty() && directions.count(directions[0]) == directions.size()) {
        section.direction = directions[0];
    }
    for (const QString& candidate : {splitLabel(section.title).unit, unit.match(text.trimmed()).captured(1),
                                     rate.match(section.title).captured()}) {
        section.unit = section.unit.isEmpty() && isUnitText(candidate) ? candidate : section.unit;
    }
}

/// The heading above the names may speak for the values: "Test (median ms)" or "ns/op (lower is better)".
void takeUnitOfCorner(Section& section) {
    static const QRegularExpression divider("[ ,;()]+");
    const QString corner = section.header.at(0);
    takeUnitAndDirection(corner, section);
    for (const QString& word : corner.split(divider)) {
        // "min" may be the minimum, and a lone "Day" or "Second" names its own column.
        if (word != u"min" && (word.contains('/') || corner.section('(', 1).contains(word)) &&
            isUnitText(word) && Unit::of(tidyUnit(word)).isTimeOrRate() && section.unit.isEmpty()) {
            section.unit = word;
        }
    }
}

/// The rows' cells from one column up to another.
QList<Row> slice(const QList<Row>& rows, int from, int to) {
    QList<Row> sliced;
    for (const Row& row : rows) {
        Row part{row.line, std::min(row.writtenWidth, to) - from, row.cells.mid(from, to - from)};
        while (!part.cells.isEmpty() && part.cells.last().isEmpty()) {
            part.cells.removeLast();
        }
        if (!part.cells.isEmpty()) {
            sliced.append(part);
        }
    }
    return sliced;
}

bool isWordCell(const QString& cell) {
    return !isMissingMark(cell) && !failureIn(cell) && !isPassWord(cell) && !hasNumber({.cells = {cell}});
}

/// Splits tables that stand side by side with an empty column between them. Drops empty columns at the left.
QList<QList<Row>> sideBySide(const QList<Row>& rows) {
    QList<bool> isUsed;
    for (const Row& row : rows) {
        isUsed.resize(std::max<qsizetype>(isUsed.size(), row.width()));
        for (int column = 0; column < row.width(); ++column) {
            isUsed[column] = isUsed[column] || !row.cells[column].isEmpty();
        }
    }
    const QList<Row> top = rows.mid(0, 50);
    const auto holdsNames = [&](int column) {
        return std::ranges::count_if(top, [&](const Row& row) { return isWordCell(row.at(column)); }) > 1;
    };
    QList<QList<Row>> parts;
    int start = int(std::max<qsizetype>(isUsed.indexOf(true), 0));
    for (int column = start + 3; column + 1 < isUsed.size(); ++column) {
        if (!isUsed[column - 1] && isUsed[column] && column - start > 2 && holdsNames(column) &&
            std::ranges::any_of(slice(top, column + 1, column + 2), hasNumber) &&
            std::ranges::any_of(slice(top, start, column), hasNumber)) {
            parts.append(slice(rows, std::exchange(start, column), column - 1));
        }
    }
    return parts << (start == 0 ? rows : slice(rows, start, std::numeric_limits<int>::max()));
}

/// Whether `row` is the headings of a new table: it follows a blank line, holds only words, and has numbers
/// below it.
bool startsAnotherTable(const Row& above, const Row& row, const Row& below) {
    return row.line > above.line + 1 && row.width() > 1 && below.width() > 1 &&
           std::all_of(row.cells.begin() + 1, row.cells.end(), isWordCell) && !hasNumber(row) &&
           hasNumber(below) && row.width() + 1 >= below.width();
}

/// As findHeader(), but prefers a narrow table above a wide one, which findHeader() would skip as title
/// lines.
qsizetype findFirstHeader(const QList<Row>& rows) {
    const qsizetype widest = findHeader(rows);
    const QList<Row> above = rows.first(std::max<qsizetype>(widest, 0));
    const auto numbered = std::ranges::count_if(
        above, [](const Row& row) { return row.width() > 2 && hasNumber(row) && !isComment(row); });
    const qsizetype earlier = numbered >= 2 ? findHeader(above) : -1;
    return earlier >= 0 ? earlier : widest;
}

class SectionFinder {
public:
    SectionFinder(const Grid& grid, Table table, Sections& found)
        : m_grid(grid), m_table(std::move(table)), m_found(found) {}

    void find(std::optional<int> headingRow) {
        QList<Row>& rows = m_table.rows;
        qsizetype headerAt = m_grid.startsWithHeadings ? 0 : findFirstHeader(rows);
        if (headingRow > 0) {
            headerAt = std::ranges::lower_bound(rows, *headingRow, {}, &Row::line) - rows.begin();
        }
        if (headingRow == 0 || headerAt < 0 || headerAt >= rows.size()) {
            rows.prepend(numberedHeadings());
            headerAt = 0;
        }
        m_found.isPartial = dropTruncatedRow(headerAt) || m_found.isPartial;
        QList<Section> sections = {sectionAt(rows[headerAt], m_grid.title)};
        const bool hasGroups = headerAt > 0 && joinGroupRow(rows[headerAt - 1], sections[0].header);
        readTitle(rows.first(headerAt - (hasGroups ? 1 : 0)), sections[0]);
        for (qsizetype at = headerAt + 1; at < rows.size(); ++at) {
            addRow(at, sections);
        }
        for (Section& section : sections) {
            // Spreadsheets pad every row to one width. A column with values but no heading gets an empty one.
            for (const Row& row : std::as_const(section.rows)) {
                if ((row.writtenWidth == section.header.writtenWidth || !m_grid.sheet.isEmpty()) &&
                    row.width() > section.header.width()) {
                    section.header.cells.resize(row.width());
                }
            }
            if (!section.rows.isEmpty() && isWordCell(section.rows[0].at(0))) {
                takeUnitOfCorner(section);
            }
            m_found.notes += dropSummaryRows(section);
            joinTimesOfOneNight(section);
            if (!section.rows.isEmpty() || sections.size() == 1) {
                m_found.tables.append(section);
            }
        }
    }

private:
    void note(const QString& sentence, int line) {
        m_found.notes.append({NoteKind::CutShort, sentence, {}, {}, line});
    }

    Row numberedHeadings() const {
        Row header;
        for (const Row& row : std::as_const(m_table.rows)) {
            header.writtenWidth = std::max(header.writtenWidth, row.width());
        }
        for (int column = 1; column <= header.writtenWidth; ++column) {
            header.cells.append(placeholderHeading(column));
        }
        return header;
    }

    Section sectionAt(const Row& header, const QString& title) const {
        Section section{.header = header,
                        .title = title.isEmpty() ? m_grid.sheet : title,
                        .sheet = m_grid.sheet,
                        .delimiter = m_table.delimiter};
        takeUnitAndDirection(title, section);
        takeUnitAndDirection(m_grid.prose, section);
        return section;
    }

    void addRow(qsizetype at, QList<Section>& sections) const {
        const QList<Row>& rows = m_table.rows;
        const Row& row = rows[at];
        Section& section = sections.last();
        if (row.cells == section.header.cells || (isComment(row) && !hasNumber(row))) {
            return;
        }
        if (section.rows.isEmpty() && (joinUnitRow(row, section.header) ||
                                       joinSecondHeadings(row, rows.value(at + 1), section.header))) {
            return;
        }
        const bool hasTitle = !section.rows.isEmpty() && section.rows.last().width() == 1;
        if (startsTable(row, section.header) ||
            (section.rows.size() > (hasTitle ? 1 : 0) &&
             startsAnotherTable(rows[at - (hasTitle ? 2 : 1)], row, rows.value(at + 1)))) {
            Section next = sectionAt(row, hasTitle ? section.rows.takeLast().at(0) : QString());
            next.direction = hasTitle ? next.direction : section.direction;
            sections.append(next);
        } else {
            section.rows.append(row);
        }
    }

    void readTitle(const QList<Row>& rows, Section& section) {
        QString title = m_grid.title;
        QStringList lines;
        for (const Row& row : rows) {
            QStringList cells = row.cells;
            cells.removeAll(QString());
            // A row of group names is not a title.
            const bool isTitle =
                !isComment(row) &&
                (cells.size() == 1 || row.width() < section.header.width() - 1 || row.width() == 2);
            if (isTitle && title.isEmpty() && !row.at(0).isEmpty()) {
                title = cells.join(", ");
            } else {
                lines.append(cells.join(", "));
            }
        }
        title = title.isEmpty() && !m_grid.prose.contains('\n') && m_grid.prose.size() < 100 ? m_grid.prose
                                                                                             : title;
        section.title = title.isEmpty() ? section.title : title;
        takeUnitAndDirection(title + '\n' + lines.join('\n'), section);
        if (m_found.tables.isEmpty()) {
            m_found.title = title;
            m_found.description = lines.join('\n');
        }
    }

    /// Drops the last row if the file was truncated in it, and returns whether it did. Many programs write no
    /// final line end, so the row must also end inside quotes, or be the only one with too few cells.
    bool dropTruncatedRow(qsizetype headerAt) {
        QList<Row>& rows = m_table.rows;
        if (!m_table.lastRowIsOpen || rows.size() < headerAt + 2) {
            return false;
        }
        const int width = rows[headerAt].width();
        const bool othersAreFull = std::all_of(rows.begin() + headerAt, rows.end() - 1, [&](const Row& row) {
            return row.writtenWidth >= width || row.width() == 1;
        });
        Row& last = rows.last();
        if (!m_table.endsInsideQuotes && (last.writtenWidth >= width || !othersAreFull)) {
            noteIfNumberMayBeCut(rows[rows.size() - 2], last);
            return false;
        }
        note("The file seems to be cut short here, so this row was left out.", last.line);
        rows.removeLast();
        return true;
    }

    void noteIfNumberMayBeCut(const Row& before, const Row& last) {
        const auto numberIn = [&](const Row& row, int column) {
            return readBareNumber(row.at(column),
                                  m_table.delimiter == ';' ? DecimalMark::Comma : DecimalMark::Point);
        };
        const auto number = numberIn(last, last.writtenWidth - 1);
        const auto beside = numberIn(last, last.writtenWidth - 2);
        const auto other = beside ? beside : numberIn(before, last.writtenWidth - 1);
        if (number && other && number->decimals == 0 && number->value * 5 < other->value &&
            other->decimals > 0) {
            note("The file stops right after " + quoted(last.cells.last()) +
                     ". Check that this number is not cut short.",
                 last.line);
        }
    }

    const Grid& m_grid;
    Table m_table;
    Sections& m_found;
};

} // namespace

Sections findSections(QList<Grid> grids, std::optional<int> headingRow) {
    Sections found;
    for (Grid& grid : grids) {
        if (grid.isCutShort) {
            found.isPartial = true;
            found.notes.append(
                {NoteKind::CutShort, "The file is cut short, so only its whole records were read."});
        }
        QList<QList<Row>> parts = sideBySide(std::exchange(grid.table.rows, {}));
        for (QList<Row>& rows : parts) {
            Table table = grid.table;
            table.rows = std::move(rows);
            table.lastRowIsOpen = table.lastRowIsOpen && parts.size() == 1;
            if (!table.rows.isEmpty()) {
                SectionFinder(grid, std::move(table), found)
                    .find(found.tables.isEmpty() ? headingRow : std::nullopt);
            }
        }
    }
    return found;
}

void checkWidths(const Section& section, const QString& file) {
    // Benchloupe's own CSV has nine columns per run.
    constexpr qint64 columnsPerRun = 10;
    if (section.header.width() > limits::runs * columnsPerRun ||
        section.header.width() * section.rows.size() > limits::measurements * columnsPerRun) {
        throw FileError(file, "The table has more runs or measurements than Benchloupe's limit.",
                        section.header.line);
    }
    static const QRegularExpression splitThousands(R"(,\d{1,3},\d{3}(?:\.\d+)?(?:,|$))");
    const bool othersFit = std::any_of(section.rows.begin(), section.rows.end(), [&](const Row& row) {
        return row.writtenWidth == section.header.writtenWidth;
    });
    for (const Row& row : section.rows) {
        const bool spillsIntoEmptyCell = section.delimiter == ',' && othersFit &&
                                         row.writtenWidth > section.header.writtenWidth &&
                                         splitThousands.match(row.cells.join(',')).hasMatch();
        if (row.width() > section.header.width() || spillsIntoEmptyCell) {
            throw FileError(
                file,
                QString("This row has %1 cells, but there are only %2. Give each column a heading, and put "
                        "quotation marks around a name or number that holds a comma.")
                    .arg(QString::number(std::max(row.width(), section.header.width() + 1)),
                         counted(section.header.width(), "heading")),
                row.line);
        }
    }
}

} // namespace benchloupe::tables
