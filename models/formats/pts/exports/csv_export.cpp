// The export of `phoronix-test-suite result-file-to-csv`: a title, a block of components and a block of
// results, each block under a row of run names.

#include "models/formats/cells/table_numbers.h"
#include "models/formats/io/format.h"
#include "models/formats/io/source.h"
#include "models/formats/pts/exports/export_headings.h"
#include "models/formats/pts/xml/xml_vocabulary.h"
#include "models/results/components.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

#include <algorithm>

namespace benchloupe::pts_csv {
namespace {

using tables::Row;
using tables::Table;

/// The column (1 or 2) of the first name in a row of run names, or 0 for any other row.
int firstNameColumn(const Row& row) {
    return !row.at(0).isEmpty() ? 0 : !row.at(1).isEmpty() ? 1 : !row.at(2).isEmpty() ? 2 : 0;
}

QStringList namesIn(const Row& row) {
    return row.cells.mid(firstNameColumn(row));
}

bool isProportion(const QString& cell) {
    static const QStringList words = {"HIB", "LIB", "ABSTRACT"};
    return words.contains(QString(cell).remove('.').normalized(QString::NormalizationForm_KC),
                          Qt::CaseInsensitive);
}

/// Whether the row describes a component. A row of numbers does not: a plain table may have a test called
/// Memory or Disk.
bool isComponentRow(const Row& row) {
    static const QRegularExpression words(R"(\p{L}{3,} \S)");
    static const QStringList hardware = {"Processor", "Motherboard", "Chipset", "Memory", "Disk", "Graphics"};
    return (hardware.contains(row.at(0)) || isSoftwareComponent(row.at(0))) && row.width() > 1 &&
           std::none_of(row.cells.begin() + 1, row.cells.end(), tables::isBareNumber) &&
           (row.at(0) == u"Processor" || row.at(0) == u"OS" || words.match(row.cells.last()).hasMatch());
}

bool isResultRow(const Row& row) {
    return isProportion(row.at(1)) || std::ranges::any_of(row.cells.mid(1), tables::isBareNumber);
}

/// The indexes of the two rows of run names. They are equal if there is no block of components.
struct Blocks {
    qsizetype components = 0;
    qsizetype results = 0;
};

std::optional<Blocks> findBlocks(const QList<Row>& rows) {
    for (qsizetype at = 0; at + 1 < rows.size(); ++at) {
        if (firstNameColumn(rows[at]) == 0) {
            continue;
        }
        const auto next = std::find_if(rows.begin() + at + 1, rows.end(), firstNameColumn);
        if (std::any_of(rows.begin() + at + 1, next, isComponentRow)) {
            return Blocks{at, next - rows.begin()};
        }
        if (firstNameColumn(rows[at]) == 2 && std::any_of(rows.begin() + at + 1, next, [](const Row& row) {
                return isProportion(row.at(1));
            })) {
            return Blocks{at, at};
        }
    }
    return std::nullopt;
}

/// The offset of the "(" that opens the unit at the end of a label such as "Redis (Reqs/sec)", or -1.
qsizetype unitStart(const QString& label) {
    int depth = 0;
    for (qsizetype at = label.size() - 1; at > 0 && label.endsWith(')'); --at) {
        depth += label[at] == u')' ? 1 : label[at] == u'(' ? -1 : 0;
        if (depth == 0) {
            return label[at - 1] == u' ' ? at : -1;
        }
    }
    return -1;
}

class CsvExportReader {
public:
    explicit CsvExportReader(const Source& source)
        : m_table(tables::splitTable(source.text())), m_builder(source.name()), m_results(m_builder) {}

    FileContents read() {
        QList<Row> rows = m_table.rows;
        bool isPartial = false;
        for (auto blocks = std::optional(findBlocks(rows).value_or(Blocks{0, rows.size()})); blocks;) {
            QList<Row> results = readHeading(rows, *blocks);
            const Row header = rows[blocks->results];
            // Several exports may be concatenated, so look for another and drop its title rows from this one.
            rows = results;
            blocks = findBlocks(rows);
            if (blocks) {
                results.resize(blocks->components);
                while (!results.isEmpty() && !isResultRow(results.last())) {
                    results.removeLast();
                }
            }
            findLayout(header, results);
            isPartial = !blocks && dropWhatIsCut(results);
            for (const Row& row : std::as_const(results)) {
                readResult(row);
            }
            m_results.startNextExport();
            m_firstHeaderLine = m_firstHeaderLine > 0 ? m_firstHeaderLine : header.line;
        }
        if (std::ranges::all_of(m_builder.set().results,
                                [](const Result& one) { return one.measurements.runs().isEmpty(); })) {
            throw FileError(m_builder.file(),
                            "This CSV export of the Phoronix Test Suite holds no values that can be read.",
                            m_firstHeaderLine);
        }
        if (isPartial) {
            pts_exports::noteCutShort(m_builder, m_table.rows.last().line);
        }
        m_results.finish();
        return {.set = m_builder.finish(), .isPartial = isPartial};
    }

private:
    /// Reads the title, the runs and their components, and returns the rows below.
    QList<Row> readHeading(const QList<Row>& rows, const Blocks& blocks) {
        if (blocks.results + 1 >= rows.size()) {
            throw FileError(m_builder.file(),
                            "This CSV export of the Phoronix Test Suite ends before its first result.");
        }
        if (m_runs.isEmpty()) {
            readTitle(rows.first(blocks.components));
        }
        m_runs = addRuns(rows[blocks.results]);
        const QList<RunPosition> componentRuns = runsOfComponents(rows[blocks.components]);
        for (qsizetype at = blocks.components + 1; at < blocks.results; ++at) {
            readComponent(rows[at], firstNameColumn(rows[blocks.components]), componentRuns);
        }
        return rows.sliced(blocks.results + 1);
    }

    /// Reads the title and description. PTS does not quote their commas, so the cells are joined again.
    void readTitle(const QList<Row>& rows) {
        const QStringList lines =
            listOf(rows, [&](const Row& row) { return row.cells.mid(firstNameColumn(row)).join(", "); });
        m_builder.set().title = lines.value(0);
        m_builder.set().description = lines.mid(1).join('\n');
    }

    QList<RunPosition> addRuns(const Row& header) {
        QList<RunPosition> runs;
        for (const QString& name : namesIn(header)) {
            runs.append(m_builder.run(name.isEmpty() ? "Run " + QString::number(runs.size() + 1) : name));
        }
        return runs;
    }

    /// The run of each component column: by name, or by position if the runs were renamed only above the
    /// results.
    QList<RunPosition> runsOfComponents(const Row& header) {
        const QStringList names = namesIn(header);
        if (names.size() != m_runs.size()) {
            return addRuns(header);
        }
        QList<RunPosition> runs = m_runs;
        for (qsizetype at = 0; at < names.size(); ++at) {
            runs[at] = m_builder.hasRun(names[at]) ? m_builder.run(names[at]) : runs[at];
        }
        return runs;
    }

    void readComponent(const Row& row, int firstColumn, const QList<RunPosition>& runs) {
        QStringList values = row.cells.mid(firstColumn);
        if (values.size() > runs.size()) {
            // A comma inside a component split its cell. The cells can be rejoined if every run has the same
            // value.
            const QStringList one = values.first(values.size() / runs.size());
            if (QStringList(runs.size(), one.join(',')).join(',') != values.join(',')) {
                m_builder.note(NoteKind::LeftOut,
                               "The row " + quoted(row.at(0)) +
                                   " has more cells than there are runs and was left out.",
                               row.line);
                return;
            }
            values = QStringList(runs.size(), one.join(','));
        }
        for (qsizetype at = 0; at < values.size(); ++at) {
            if (!values[at].isEmpty()) {
                // A run's name may head two columns, and the first value is kept.
                pts_exports::addComponent({row.at(0), values[at]}, m_builder.runAt(runs[at]));
            }
        }
    }

    void findLayout(const Row& header, const QList<Row>& rows) {
        const bool hasProportion =
            firstNameColumn(header) == 2 ||
            std::ranges::any_of(rows, [](const Row& row) { return isProportion(row.at(1)); });
        m_firstValue = hasProportion ? 2 : 1;
        m_isPadded = m_table.rows.first().writtenWidth >= header.width() && header.width() > 2 &&
                     m_table.rows.first().line < header.line;
        qsizetype labels = 0;
        qsizetype units = 0;
        tables::DecimalMarkFinder marks;
        for (const Row& row : rows) {
            labels += isProportion(row.at(1)) ? 1 : 0;
            units += isProportion(row.at(1)) && unitStart(row.at(0)) > 0 ? 1 : 0;
            for (const QString& cell : row.cells.mid(m_firstValue)) {
                marks.add(cell, row.line);
                m_keepsGaps = m_keepsGaps || cell.isEmpty();
            }
        }
        // Before PTS 10.0 a label had no unit, though its options could end in brackets. So brackets count as
        // units only if at least three labels in four end in them.
        m_hasUnits = hasProportion && units * 4 >= labels * 3;
        m_keepsGaps = m_keepsGaps || hasProportion;
        m_mark = marks.decideWithoutThousands();
    }

    /// Drops a last cell that may be truncated, and returns whether the file is cut short. PTS ends every row
    /// with a line break; a row without one is trusted only if it looks complete, as after a spreadsheet
    /// re-saved it.
    bool dropWhatIsCut(QList<Row>& rows) const {
        if (!m_table.lastRowIsOpen) {
            return false;
        }
        Row& last = rows.last();
        if (last.writtenWidth >= m_firstValue + m_runs.size() && !m_table.endsInsideQuotes) {
            const QList<Measured> numbers = tables::readBareNumbers(last.cells.mid(m_firstValue), m_mark);
            if (last.writtenWidth > m_firstValue + m_runs.size() ||
                (last.writtenWidth == last.width() && tables::isBareNumber(last.cells.last()) &&
                 !numbers.isEmpty() &&
                 tables::looksWhole(numbers.last(), numbers.first(numbers.size() - 1)))) {
                return false;
            }
        }
        last.cells = last.cells.mid(0, last.writtenWidth - 1);
        if (last.width() <= m_firstValue) {
            rows.removeLast();
        }
        return true;
    }

    Result resultOf(const Row& row) const {
        static const QRegularExpression profile(R"(^[a-z]+/(\S+?)(?:-\d+\.\d+\.\d+)?$)");
        Result result;
        QString label = row.at(0);
        if (const qsizetype start = m_hasUnits ? unitStart(label) : -1; start > 0) {
            result.metric.unit = label.mid(start + 1, label.size() - start - 2).trimmed();
            label.truncate(start);
        }
        const auto [title, options] = pts_exports::splitAtOptions(label.trimmed());
        result.title = title;
        result.options = Options::fromText(options);
        if (const auto match = profile.match(result.title); match.hasMatch()) {
            result.identifier = result.title;
            result.arguments = result.options.text();
            result.title = match.captured(1);
        }
        const QString proportion = row.at(1).normalized(QString::NormalizationForm_KC);
        result.metric.direction = pts_xml::directionOfProportion(proportion.toUpper().left(3));
        if (pts_exports::isSeriesHeading(result)) {
            result.kind = ResultKind::Series;
        }
        return result;
    }

    /// Why the row's cells cannot be assigned to the runs, or an empty string.
    QString problemOf(const Row& row, const Result& result, const QStringList& cells) const {
        if (cells.size() > m_runs.size()) {
            return "it has more cells than there are runs";
        }
        const qsizetype written = m_isPadded ? cells.size() : row.writtenWidth - m_firstValue;
        if (!m_keepsGaps && !cells.isEmpty() && written < m_runs.size()) {
            return "a run lacks it, and this old export does not say which";
        }
        if (result.metric.direction == Direction::Unstated && !cells.isEmpty() &&
            result.metric.unit.contains(',') &&
            cells.count(QString("0")) + cells.count(QString()) == cells.size()) {
            return "the export has zeros in place of its PASS and FAIL words";
        }
        return {};
    }

    void readResult(const Row& row) {
        Result result = resultOf(row);
        const QStringList cells = row.cells.mid(m_firstValue);
        if (row.writtenWidth == 1 || result.title.isEmpty()) {
            const bool hasFigures = !tables::readBareNumbers(cells, m_mark).isEmpty();
            m_builder.note(hasFigures ? NoteKind::Unread : NoteKind::LeftOut,
                           hasFigures ? "This line names no test and was left out."
                                      : "This line is not a result and was left out.",
                           row.line);
            return;
        }
        if (const QString problem = problemOf(row, result, cells); !problem.isEmpty()) {
            m_builder.note(NoteKind::Unread, result.label() + " was left out: " + problem + ".", row.line);
            return;
        }
        if (cells.contains(u"PASS") || cells.contains(u"FAIL")) {
            result.kind = ResultKind::PassFail;
        }
        const bool isWords = result.kind == ResultKind::PassFail;
        const std::optional<ResultPosition> position = m_results.add(std::move(result));
        for (qsizetype at = 0; position && at < cells.size(); ++at) {
            if (cells[at].isEmpty()) {
                continue;
            }
            if (isWords) {
                m_builder.add(*position, m_runs[at], {Text{cells[at]}}, row.line);
            } else if (const auto number = tables::readBareNumber(cells[at], m_mark)) {
                m_builder.add(*position, m_runs[at], {*number}, row.line);
            } else {
                m_builder.note(NoteKind::Unread,
                               quoted(cells[at]) + " in " + row.at(0) + " is not a number and was left out.",
                               row.line);
            }
        }
    }

    Table m_table;
    ResultSetBuilder m_builder;
    pts_exports::ExportedResults m_results;
    QList<RunPosition> m_runs;
    int m_firstValue = 1;
    int m_firstHeaderLine = 0;
    bool m_hasUnits = false;
    bool m_isPadded = false;
    /// Whether a missing entry leaves an empty cell. Before PTS 6.0 the cell was omitted.
    bool m_keepsGaps = false;
    tables::DecimalMark m_mark = tables::DecimalMark::Point;
};

} // namespace

extern const Format format = {
    "PTS CSV export",
    "*.csv",
    [](const Source& source) { return findBlocks(source.firstRows()).has_value(); },
    [](const Source& source) { return CsvExportReader(source).read(); },
};

} // namespace benchloupe::pts_csv
