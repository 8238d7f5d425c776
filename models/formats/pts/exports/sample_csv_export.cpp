// The export of `phoronix-test-suite result-file-raw-to-csv`: for each result a heading, perhaps a
// direction, and a row of samples per run.

#include "models/formats/cells/table_numbers.h"
#include "models/formats/io/format.h"
#include "models/formats/io/source.h"
#include "models/formats/pts/exports/export_headings.h"
#include "models/text/phrases.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace benchloupe::pts_sample_csv {
namespace {

using tables::Row;
using tables::Table;

Direction directionOfRow(const Row& row) {
    const auto says = [&](QStringView words) { return row.at(0).startsWith(words, Qt::CaseInsensitive); };
    return says(u"Higher Results Are Better")  ? Direction::Higher
           : says(u"Lower Results Are Better") ? Direction::Lower
                                               : Direction::Unstated;
}

bool hasOptionsDash(const Row& row) {
    static const QRegularExpression dash(" [-–](?: |$)");
    return row.width() == 1 && dash.match(row.at(0)).hasMatch();
}

bool recognizesSampleCsv(const Source& source) {
    const QList<Row>& rows = source.firstRows();
    for (qsizetype at = 1; at < rows.size(); ++at) {
        if (rows[at].width() == 1 && directionOfRow(rows[at]) != Direction::Unstated) {
            return rows[at - 1].width() == 1 && rows[at - 1].writtenWidth > 1;
        }
    }
    // No result has a direction, so only the shape is left: title, heading, empty line, samples.
    return rows.size() > 2 && rows[0].width() == 1 && rows[1].writtenWidth > 1 && hasOptionsDash(rows[1]) &&
           rows[1].line > rows[0].line + 1 && rows[2].line > rows[1].line + 1 && rows[2].width() > 2 &&
           std::all_of(rows[2].cells.begin() + 1, rows[2].cells.end(), tables::isBareNumber);
}

class SampleCsvReader {
public:
    explicit SampleCsvReader(const Source& source)
        : m_table(tables::splitTable(source.text())), m_builder(source.name()), m_results(m_builder) {}

    FileContents read() {
        QList<Row> rows = m_table.rows;
        tables::DecimalMarkFinder marks;
        for (const Row& row : rows) {
            for (const QString& cell : row.cells.mid(1)) {
                marks.add(cell, row.line);
            }
            if (row.width() > 1) {
                m_sampledRuns.insert(row.at(0));
            }
        }
        m_mark = marks.decideWithoutThousands();
        const bool isPartial = m_table.lastRowIsOpen && !isWhole(rows.last());
        if (isPartial) {
            rows.removeLast();
        }
        readRows(rows);
        if (m_builder.set().results.isEmpty()) {
            throw FileError(m_builder.file(),
                            isPartial
                                ? "This sample CSV of the Phoronix Test Suite ends before its first result."
                                : "This sample CSV of the Phoronix Test Suite holds no samples: it leaves "
                                  "out tests that ran only once. Open composite.xml or the CSV or JSON "
                                  "export instead.");
        }
        if (!m_unsampled.isEmpty()) {
            m_builder.note(NoteKind::LeftOut,
                           "This export has no figure for an entry that ran once, failed or is not a single "
                           "number, so entries are missing from " +
                               listed(m_unsampled) + ".");
        }
        if (isPartial) {
            pts_exports::noteCutShort(m_builder, m_table.rows.last().line);
        }
        m_results.finish();
        return {.set = m_builder.finish(), .isPartial = isPartial};
    }

private:
    /// Whether a last row without a line end has all its samples; the mean of only some would be wrong.
    /// Always false unless a spreadsheet padded all rows to one width.
    bool isWhole(const Row& row) const {
        const int paddedWidth = m_table.rows.first().writtenWidth;
        if (paddedWidth <= 2 || m_table.rows.first().width() > 1 || row.writtenWidth < paddedWidth) {
            return false;
        }
        QList<Measured> samples = tables::readBareNumbers(row.cells.mid(1), m_mark);
        if (row.writtenWidth > row.width() || samples.size() < row.width() - 1) {
            return row.width() < row.writtenWidth - 1;
        }
        const Measured last = samples.takeLast();
        return tables::looksWhole(last, samples);
    }

    /// Whether the row is a result's heading. A run without samples is also a row of one cell, but does not
    /// stand alone between empty lines.
    bool isHeading(const QList<Row>& rows, qsizetype at) const {
        if (at + 1 < rows.size() && directionOfRow(rows[at + 1]) != Direction::Unstated) {
            return true;
        }
        const bool followsHeading = at > 0 && directionOfRow(rows[at - 1]) != Direction::Unstated;
        const bool standsAlone = at > 0 && rows[at].line > rows[at - 1].line + 1 &&
                                 (at + 1 == rows.size() || rows[at + 1].line > rows[at].line + 1);
        return hasOptionsDash(rows[at]) && !followsHeading && !m_sampledRuns.contains(rows[at].at(0)) &&
               !m_builder.hasRun(rows[at].at(0)) && (standsAlone || m_heading.has_value());
    }

    void readRows(const QList<Row>& rows) {
        for (qsizetype at = 0; at < rows.size(); ++at) {
            const Row& row = rows[at];
            if (const Direction direction = directionOfRow(row);
                direction != Direction::Unstated && m_heading) {
                m_heading->metric.direction = direction;
            } else if (isHeading(rows, at)) {
                const auto [test, options] = pts_exports::splitAtOptions(row.at(0));
                m_heading = Result{.options = Options::fromText(options)};
                pts_exports::setTitleAndVersion(*m_heading, test);
                m_isAdded = false;
                m_lacksEntries = false;
            } else if (m_heading) {
                readEntry(row);
            } else if (m_builder.set().title.isEmpty()) {
                m_builder.set().title = row.cells.join(", ");
            }
        }
    }

    void readEntry(const Row& row) {
        if (row.at(0).isEmpty()) {
            m_builder.note(NoteKind::Unread, "This line names no run and was left out.", row.line);
            return;
        }
        const RunPosition run = m_builder.run(row.at(0));
        const QList<Measured> samples = tables::readBareNumbers(row.cells.mid(1), m_mark);
        if (samples.size() < row.width() - 1) {
            m_builder.note(NoteKind::Unread,
                           QString("%1 of the samples of %2 could not be read as a number. The value is the "
                                   "mean of the rest.")
                               .arg(QString::number(row.width() - 1 - samples.size()), quoted(row.at(0))),
                           row.line);
        }
        if (samples.isEmpty()) {
            if (!std::exchange(m_lacksEntries, true)) {
                m_unsampled.append(m_heading->label());
            }
            return;
        }
        if (!std::exchange(m_isAdded, true)) {
            m_position = m_results.add(*m_heading);
        }
        QList<double> values;
        std::optional<int> decimals;
        for (const Measured& sample : samples) {
            values.append(sample.value);
            decimals = std::max(decimals, sample.decimals);
        }
        Measured measured = Measured::fromSamples(std::move(values));
        measured.decimals = decimals;
        if (m_position) {
            m_builder.add(*m_position, run, {measured}, row.line);
        }
    }

    Table m_table;
    ResultSetBuilder m_builder;
    pts_exports::ExportedResults m_results;
    tables::DecimalMark m_mark = tables::DecimalMark::Point;
    QSet<QString> m_sampledRuns;
    QStringList m_unsampled;

    std::optional<Result> m_heading; ///< The current heading, added as a result once it has samples.
    std::optional<ResultPosition> m_position;
    bool m_isAdded = false;
    bool m_lacksEntries = false;
};

} // namespace

extern const Format format = {
    "PTS sample CSV export",
    "*.csv",
    recognizesSampleCsv,
    [](const Source& source) { return SampleCsvReader(source).read(); },
};

} // namespace benchloupe::pts_sample_csv
