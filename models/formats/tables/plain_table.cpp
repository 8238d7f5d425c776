// Plain CSV and TSV: finds the tables among a file's rows. docs/spreadsheets.md describes the layouts.

#include "models/formats/io/format.h"
#include "models/formats/io/source.h"
#include "models/formats/tables/header_rows.h"
#include "models/formats/tables/table_rows.h"
#include "models/results/limits.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

#include <algorithm>

namespace benchloupe::plain_table {
namespace {

using tables::Role;
using tables::Row;
using tables::Section;

class PlainTableReader {
public:
    explicit PlainTableReader(const Source& source)
        : m_file(source.name()), m_table(tables::splitTable(source.text())), m_builder(source.name()) {}

    FileContents read() {
        const qsizetype headerAt = tables::findHeader(m_table.rows);
        if (headerAt < 0) {
            throw FileError(m_file,
                            "It is a table without a row of headings. Add one that names the runs, such as "
                            "“Test, Old, New”.");
        }
        const bool isPartial = dropCutCell(headerAt);
        const QList<Section> sections = findSections(headerAt);
        QList<tables::Layout> layouts;
        tables::DecimalMarkFinder marks;
        for (const Section& section : sections) {
            checkWidths(section);
            layouts.append(tables::findLayout(section, m_file));
            addNumbers(section, layouts.last(), marks);
        }
        tables::RowReader reader(m_builder, m_file, marks.decide(m_table.delimiter, m_file, m_builder),
                                 m_direction);
        for (qsizetype at = 0; at < sections.size(); ++at) {
            for (const QString& note : std::as_const(layouts[at].notes)) {
                m_builder.note(NoteKind::Assumed, note, sections[at].header.line);
            }
            reader.read(sections[at], layouts[at]);
        }
        reader.finish();
        if (m_builder.set().results.isEmpty()) {
            throw FileError(m_file, "The table has headings, but no values below them.",
                            m_table.rows[headerAt].line);
        }
        return {.set = m_builder.finish(), .isPartial = isPartial};
    }

private:
    /// Many programs write no final line end, so only a last row that is shorter than all others is cut.
    bool dropCutCell(qsizetype headerAt) {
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
        m_builder.note(NoteKind::CutShort, "The file seems to be cut short here, so this row was left out.",
                       last.line);
        rows.removeLast();
        return true;
    }

    void noteIfNumberMayBeCut(const Row& before, const Row& last) {
        const auto numberIn = [&](const Row& row, int column) {
            return tables::readBareNumber(row.at(column), m_table.delimiter == ';'
                                                              ? tables::DecimalMark::Comma
                                                              : tables::DecimalMark::Point);
        };
        const auto number = numberIn(last, last.writtenWidth - 1);
        const auto beside = numberIn(last, last.writtenWidth - 2);
        const auto other = beside ? beside : numberIn(before, last.writtenWidth - 1);
        if (number && other && number->decimals == 0 && number->value * 5 < other->value &&
            other->decimals > 0) {
            m_builder.note(NoteKind::CutShort,
                           "The file stops right after " + quoted(last.cells.last()) +
                               ". Check that this number is not cut short.",
                           last.line);
        }
    }

    QList<Section> findSections(qsizetype headerAt) {
        const QList<Row>& rows = m_table.rows;
        QList<Section> sections = {{rows[headerAt]}};
        const bool hasGroups = headerAt > 0 && joinGroupRow(rows[headerAt - 1], sections[0].header);
        readTitle(rows.first(headerAt - (hasGroups ? 1 : 0)));
        for (qsizetype at = headerAt + 1; at < rows.size(); ++at) {
            Section& section = sections.last();
            if (rows[at].cells == section.header.cells || (isComment(rows[at]) && !hasNumber(rows[at]))) {
                continue;
            }
            if (startsTable(rows[at], section.header)) {
                sections.append({rows[at]});
            } else if (!section.rows.isEmpty() || !joinUnitRow(rows[at], section.header)) {
                section.rows.append(rows[at]);
            }
        }
        sections.removeIf([](const Section& section) { return section.rows.isEmpty(); });
        for (Section& section : sections) {
            // A spreadsheet pads the headings too, where a column has none.
            for (const Row& row : std::as_const(section.rows)) {
                if (row.writtenWidth == section.header.writtenWidth && row.width() > section.header.width()) {
                    section.header.cells.resize(row.width());
                }
            }
        }
        return sections;
    }

    void readTitle(const QList<Row>& rows) {
        static const QRegularExpression better(R"(\b(higher|more|lower|less|fewer) (?:is|=) better)",
                                               QRegularExpression::CaseInsensitiveOption);
        QStringList lines;
        for (const Row& row : rows) {
            QStringList cells = row.cells;
            cells.removeAll(QString());
            const QString line = cells.join(", ");
            // A row of group names is not a title.
            const bool isTitle =
                !isComment(row) && (cells.size() == 1 ||
                                    row.width() < m_table.rows[rows.size()].width() - 1 || row.width() == 2);
            if (isTitle && m_builder.set().title.isEmpty() && !row.at(0).isEmpty()) {
                m_builder.set().title = line;
            } else {
                lines.append(line);
            }
        }
        m_builder.set().description = lines.join('\n');
        QList<Direction> directions;
        for (const auto& match :
             better.globalMatch(m_builder.set().title + '\n' + m_builder.set().description)) {
            directions.append(tables::directionOfWord(match.captured(1)).value_or(Direction::Unstated));
        }
        m_direction = !directions.isEmpty() && directions.count(directions[0]) == directions.size()
                          ? directions[0]
                          : Direction::Unstated;
    }

    /// An unquoted delimiter moves every later value under the wrong heading.
    void checkWidths(const Section& section) const {
        // Benchloupe's own CSV has nine columns per run.
        constexpr qint64 columnsPerRun = 10;
        if (section.header.width() > limits::runs * columnsPerRun ||
            section.header.width() * section.rows.size() > limits::measurements * columnsPerRun) {
            throw FileError(m_file, "The table has more runs or measurements than Benchloupe's limit.",
                            section.header.line);
        }
        static const QRegularExpression splitThousands(R"(,\d{1,3},\d{3}(?:\.\d+)?(?:,|$))");
        const bool othersFit = std::any_of(section.rows.begin(), section.rows.end(), [&](const Row& row) {
            return row.writtenWidth == section.header.writtenWidth;
        });
        for (const Row& row : section.rows) {
            const bool spillsIntoEmptyCell = m_table.delimiter == ',' && othersFit &&
                                             row.writtenWidth > section.header.writtenWidth &&
                                             splitThousands.match(row.cells.join(',')).hasMatch();
            if (row.width() > section.header.width() || spillsIntoEmptyCell) {
                throw FileError(
                    m_file,
                    QString(
                        "This row has %1 cells, but there are only %2. Give each column a heading, and put "
                        "quotation marks around a name or number that holds a comma.")
                        .arg(QString::number(std::max(row.width(), section.header.width() + 1)),
                             counted(section.header.width(), "heading")),
                    row.line);
            }
        }
    }

    static void addNumbers(const Section& section, const tables::Layout& layout,
                           tables::DecimalMarkFinder& marks) {
        for (const Row& row : section.rows) {
            for (const tables::ValueColumn& values : layout.values) {
                marks.add(row.at(values.column), row.line);
            }
            for (const tables::ValueColumn& values : layout.values) {
                for (const int column : {values.error.column, values.deviation.column}) {
                    marks.addAlone(row.at(column), row.line);
                }
            }
        }
    }

    QString m_file;
    tables::Table m_table;
    ResultSetBuilder m_builder;
    Direction m_direction = Direction::Unstated;
};

bool recognizesTable(const Source& source) {
    static const QRegularExpression markup(R"(^\s*(?:\{|<[?!\w]|\[\s*[\[{"\d]))");
    if (markup.match(QString::fromUtf8(source.text().left(256))).hasMatch()) {
        return false;
    }
    const QList<Row>& rows = source.firstRows();
    const qsizetype withNumbers = std::count_if(
        rows.begin(), rows.end(), [](const Row& row) { return row.width() > 1 && hasNumber(row); });
    const qsizetype header = tables::findHeader(rows);
    return (header >= 0 && hasHeading(rows[header], {Role::Test})) ||
           (withNumbers > 0 && withNumbers * 4 >= rows.size());
}

} // namespace

extern const Format format = {
    "CSV or TSV table",
    "*.csv *.tsv *.txt",
    recognizesTable,
    [](const Source& source) { return PlainTableReader(source).read(); },
};

} // namespace benchloupe::plain_table
