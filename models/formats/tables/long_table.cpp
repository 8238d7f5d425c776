#include "models/formats/cells/table_numbers.h"
#include "models/formats/io/format.h"
#include "models/formats/io/source.h"
#include "models/formats/tables/table_cells.h"
#include "models/results/metric_roles.h"
#include "models/results/result_set_builder.h"
#include "models/text/phrases.h"

namespace benchloupe::long_table {
namespace {

using tables::Row;

const QStringList ownHeadings = {"run",    "test",   "version", "options", "metric", "role", "unit", "better",
                                 "result", "repeat", "sample",  "value",   "se",     "n",    "error"};

/// Reads the output of `show --format csv-long`, even after another program has filtered or sorted its rows.
class LongTableReader {
public:
    explicit LongTableReader(const Source& source)
        : m_table(tables::splitTable(source.text())), m_builder(source.name()) {
        for (const QString& heading : ownHeadings) {
            m_columns.insert(heading, int(m_table.rows[0].cells.indexOf(heading)));
        }
    }

    FileContents read() {
        const bool isCut =
            m_table.lastRowIsOpen && m_table.rows.last().writtenWidth < m_table.rows[0].writtenWidth;
        for (qsizetype at = 1; at < m_table.rows.size() - (isCut ? 1 : 0); ++at) {
            readRow(m_table.rows[at]);
        }
        for (const auto& [place, byNumber] : m_repeats) {
            QList<Repeat> repeats;
            Measured measured;
            for (const Repeat& repeat : byNumber) {
                measured = repeat.samples.isEmpty() ? Measured{.value = repeat.value,
                                                               .standardError = repeat.standardError,
                                                               .count = repeat.count}
                                                    : Measured::fromSamples(repeat.samples);
                repeats.append(measured.asRepeat());
            }
            m_builder.add(place.first, place.second,
                          {repeats.size() == 1 ? measured : Measured::fromRepeats(repeats)});
        }
        if (isCut) {
            m_builder.note(NoteKind::CutShort,
                           "The file seems to be cut short here, so this row was left out.",
                           m_table.rows.last().line);
        }
        return {.set = m_builder.finish(), .isPartial = isCut};
    }

private:
    QString cell(const Row& row, const QString& heading) const {
        return tables::textIn(row, m_columns.value(heading));
    }

    std::optional<double> number(const Row& row, const QString& heading) const {
        const std::optional<Measured> read =
            tables::readBareNumber(cell(row, heading), m_table.delimiter == ';' ? tables::DecimalMark::Comma
                                                                                : tables::DecimalMark::Point);
        return read ? std::optional(read->value) : std::nullopt;
    }

    RunPosition runOf(const Row& row) {
        const bool isNew = !m_builder.hasRun(cell(row, "run"));
        const RunPosition position = m_builder.run(cell(row, "run"));
        const Row& header = m_table.rows[0];
        for (int column = m_columns.value("run") + 1; isNew && column < header.width(); ++column) {
            Run& run = m_builder.runAt(position);
            if (!row.at(column).isEmpty() &&
                (column < m_columns.value("test") || column > m_columns.value("error"))) {
                (column < m_columns.value("test") ? run.factors : run.details)
                    .append({tables::textIn(header, column), tables::textIn(row, column)});
            }
        }
        return position;
    }

    ResultPosition resultOf(const Row& row) {
        const QStringList key = {cell(row, "result"), cell(row, "test"), cell(row, "options"),
                                 cell(row, "unit")};
        if (!m_results.contains(key)) {
            Result result{.title = key[1],
                          .version = cell(row, "version"),
                          .options = Options::fromText(key[2]),
                          .metric = {.unit = key[3]}};
            result.metric.direction = cell(row, "better") == u"higher"  ? Direction::Higher
                                      : cell(row, "better") == u"lower" ? Direction::Lower
                                                                        : Direction::Unstated;
            result.metric.name =
                metricNameOf(result) == cell(row, "metric") ? QString() : cell(row, "metric");
            if (const qsizetype role = roleWords.indexOf(cell(row, "role")); role >= 0) {
                result.metric.role = MetricRole(role);
            }
            m_results.insert(key, m_builder.appendResult(result));
        }
        return m_results.value(key);
    }

    void readRow(const Row& row) {
        if (row.cells == m_table.rows[0].cells) {
            return;
        }
        const std::optional<double> value = number(row, "value");
        if (!value && tables::isMissingMark(cell(row, "error"))) {
            throw FileError(m_builder.file(),
                            "The value " + quoted(cell(row, "value").left(60)) + " is not a number.",
                            row.line);
        }
        const std::pair place(resultOf(row), runOf(row));
        if (!value) {
            m_builder.add(place.first, place.second,
                          {Failed{cell(row, "error") == u"failed" ? QString() : cell(row, "error")}});
            return;
        }
        Repeat& repeat = m_repeats[place][number(row, "repeat").value_or(1)];
        if (number(row, "sample")) {
            repeat.samples.append(*value);
        } else {
            repeat = {*value, {}, number(row, "se"), int(std::clamp(number(row, "n").value_or(0), 0.0, 1e9))};
        }
    }

    tables::Table m_table;
    ResultSetBuilder m_builder;
    QHash<QString, int> m_columns;
    QHash<QStringList, ResultPosition> m_results;
    std::map<std::pair<ResultPosition, RunPosition>, QMap<double, Repeat>> m_repeats;
};

bool recognizesLongTable(const Source& source) {
    return source.text().left(1 << 14).contains("repeat") &&
           std::ranges::all_of(ownHeadings, [&](const QString& heading) {
               return source.firstRows().value(0).cells.contains(heading);
           });
}

} // namespace

extern const Format format = {"Benchloupe's long CSV", "*.csv", recognizesLongTable,
                              [](const Source& source) { return LongTableReader(source).read(); }};

} // namespace benchloupe::long_table
