#include "models/formats/tables/table_rows.h"

#include "models/files/file_error.h"
#include "models/formats/pts/exports/export_headings.h"
#include "models/formats/tables/table_cells.h"
#include "models/formats/tables/table_headings.h"
#include "models/results/repeats.h"
#include "models/text/phrases.h"
#include "models/units/unit_conversion.h"

#include <algorithm>
#include <functional>

namespace benchloupe::tables {
namespace {

/// Without a column of units, the unit may end the test's name or a metric's: "Build (s)", "latency_ms".
Label labelOf(const Row& row, const Layout& layout, const QString& test) {
    Label label = splitLabel(test);
    for (const OptionColumn& option : layout.options) {
        if (label.unit.isEmpty() && option.name.isEmpty()) {
            const Heading metric = readHeading(textIn(row, option.column));
            label.unit = metric.role == Role::Metric ? metric.label.unit : QString();
        }
    }
    return label;
}

Measurement inUnit(const Measurement& measurement, const QString& from, const QString& to) {
    return from == to ? measurement : convertedMeasurement(measurement, unitSize(from), unitSize(to));
}

} // namespace

RowReader::RowReader(ResultSetBuilder& builder, QString file, DecimalMark mark, Direction direction)
    : m_builder(builder), m_file(std::move(file)), m_direction(direction), m_notes(builder), m_namer(m_notes),
      m_cells(m_notes, mark) {}

void RowReader::read(const Section& section, const Layout& layout) {
    m_namer.startSection(section, layout);
    for (const Row& row : section.rows) {
        if (const std::optional<RowNames> names = m_namer.namesOf(row, layout)) {
            readRow(row, layout, *names);
        }
    }
}

void RowReader::readRow(const Row& row, const Layout& layout, const RowNames& names) {
    const Label label = layout.unit >= 0 ? Label{names.test, names.unit} : labelOf(row, layout, names.test);
    const Direction direction = m_cells.directionOf(row, layout);
    const bool holdsWords =
        std::any_of(layout.values.begin(), layout.values.end(), [&](const ValueColumn& values) {
            return isPassWord(row.at(values.column)) || (layout.isOwn && row.at(values.column) == u"FAIL");
        });
    Result base{.title = label.name.isEmpty() ? names.test : label.name,
                .version = textIn(row, layout.version),
                .description =
                    (QStringList(names.group.isEmpty() ? 0 : 1, names.group) + names.options).join(" - "),
                .unit = label.unit,
                .direction = direction == Direction::None ? label.direction : direction,
                .kind = holdsWords ? ResultKind::PassFail : ResultKind::Bar,
                .annotation = textIn(row, layout.remark)};
    if (layout.isOwn && pts_exports::isSeriesHeading(base)) {
        // A sensor's mean is not to join the geometric mean.
        base.kind = ResultKind::Series;
    }
    if (const int times = layout.isOwn ? ++m_ownRows[resultIdentity(base)] : 1; times > 1) {
        // They differed in arguments, which the table does not show.
        base.arguments = '#' + QString::number(times);
    }
    for (const ValueColumn& values : layout.values) {
        Result result = base;
        if (layout.test < 0) {
            result.title = values.metric.isEmpty() ? "Benchmark" : values.metric;
        } else if (!values.metric.isEmpty()) {
            result.description += (result.description.isEmpty() ? "" : " - ") + values.metric;
        }
        result.unit = !values.unit.isEmpty()   ? values.unit
                      : !result.unit.isEmpty() ? result.unit
                                               : values.fallbackUnit;
        for (const Direction other : {values.direction, m_direction}) {
            result.direction = result.direction == Direction::None ? other : result.direction;
        }
        const int run = m_builder.run(layout.runs.isEmpty() ? values.run : names.run);
        const QString cell = row.at(values.column);
        const std::optional<Outcome> outcome = holdsWords && (isPassWord(cell) || cell.toUpper() == u"FAIL")
                                                   ? Text{cell.toUpper().remove(' ')}
                                                   : m_cells.outcomeOf(row, layout, values, result.unit);
        if (!outcome) {
            continue;
        }
        if (result.unit.isEmpty() && layout.runs.isEmpty() && values.metric.isEmpty() && !holdsWords) {
            result.unit = m_cells.unitOfNeighbours(row, layout);
        }
        if (!m_tidyUnits.contains(result.unit)) {
            m_tidyUnits.insert(result.unit, layout.isOwn ? result.unit : tidyUnit(result.unit));
        }
        result.unit = m_tidyUnits.value(result.unit);
        const int position = resultFor(result, row.line);
        Repeats& repeats = m_repeats[{position, run}];
        repeats.measurements.append(inUnit({*outcome}, result.unit, m_builder.resultAt(position).unit));
        if (repeats.measurements.size() == 2 && !layout.expectsRepeats) {
            repeats.secondLine = row.line;
        }
    }
}

/// Values in ms and in s are one result, in the unit that came first.
int RowReader::resultFor(Result result, int line) {

    const QString key = result.title + '\n' + result.version + '\n' + result.description + '\n' +
                        result.arguments + '\n' + unitSize(result.unit).family + '\n' +
                        QString::number(int(result.kind));
    const int known = m_results.value(key, -1);
    if (known < 0) {
        return *m_results.insert(key, m_builder.appendResult(std::move(result)));
    }
    Result& earlier = m_builder.resultAt(known);
    if (earlier.direction == Direction::None) {
        earlier.direction = result.direction;
    } else if (result.direction != Direction::None && result.direction != earlier.direction) {
        throw FileError(
            m_file, "This row and an earlier one disagree on which way is better for " + result.label() + ".",
            line);
    }
    return known;
}

void RowReader::finish() {
    for (const auto& [place, repeats] : m_repeats) {
        if (repeats.measurements.size() == 1) {
            m_builder.add(place.first, place.second, repeats.measurements.first());
            continue;
        }
        // Equal rows are samples that happen to agree, and the builder would drop them as copies.
        const Pooled pooled = poolRepeats(repeats.measurements);
        m_builder.add(place.first, place.second, pooled.measurement);
        const bool allSucceeded = std::all_of(repeats.measurements.begin(), repeats.measurements.end(),
                                              std::mem_fn(&Measurement::succeeded));
        if (repeats.secondLine > 0 || !allSucceeded) {
            const QString run = m_builder.runAt(place.second).name;
            m_notes.add((run.isEmpty() ? "The run" : quoted(run)) + " has " +
                            QString::number(repeats.measurements.size()) + " entries in " +
                            m_builder.resultAt(place.first).label() + ": " + pooled.explanation + ".",
                        repeats.secondLine);
        }
    }
    m_notes.countTheRest();
    if (const int line = m_cells.unusedSpreadLine(); line > 0) {
        m_builder.note(
            "A spread was not used, as it takes a column “SE” or “SD” and a column “N” to test a difference.",
            line);
    }
    if (QStringList totals = m_namer.totals(); !totals.isEmpty()) {
        totals.removeDuplicates();
        m_builder.note("Rows that sum up the others were left out: " + listed(totals) + ".");
    }
}

} // namespace benchloupe::tables
