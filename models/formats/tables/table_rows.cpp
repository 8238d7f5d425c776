#include "models/formats/tables/table_rows.h"

#include "models/files/file_error.h"
#include "models/formats/pts/exports/export_headings.h"
#include "models/formats/tables/table_cells.h"
#include "models/formats/tables/table_headings.h"
#include "models/results/repeats.h"
#include "models/statistics/samples.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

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

/// Slow frames last longer, so the mean of each frame's FPS would flatter a run that stutters.
Measured meanOfFrames(QList<double> frames, const Unit& unit) {
    if (!unit.isRate || std::ranges::min(frames) <= 0) {
        return {mean(frames)};
    }
    std::ranges::transform(frames, frames.begin(), [](double rate) { return 1 / rate; });
    return {1 / mean(frames)};
}

Measurement inUnit(const Measurement& measurement, const QString& from, const QString& to) {
    return from == to ? measurement : convertedMeasurement(measurement, Unit::of(from), Unit::of(to));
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
                .options = Options::fromText(
                    (QStringList(names.group.isEmpty() ? 0 : 1, names.group) + names.options).join(" - ")),
                .metric = {.unit = label.unit,
                           .direction = direction == Direction::Unstated ? label.direction : direction},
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
            result.options = result.options.with({{}, values.metric});
        }
        result.metric.unit = !values.unit.isEmpty()          ? values.unit
                             : !result.metric.unit.isEmpty() ? result.metric.unit
                                                             : values.fallbackUnit;
        for (const Direction other : {values.direction, m_direction}) {
            result.metric.direction =
                result.metric.direction == Direction::Unstated ? other : result.metric.direction;
        }
        const int run = m_builder.run(layout.runs.isEmpty() ? values.run : names.run);
        const QString cell = row.at(values.column);
        const std::optional<Outcome> outcome =
            holdsWords && (isPassWord(cell) || cell.toUpper() == u"FAIL")
                ? Text{cell.toUpper().remove(' ')}
                : m_cells.outcomeOf(row, layout, values, result.metric.unit);
        if (!outcome) {
            continue;
        }
        if (result.metric.unit.isEmpty() && layout.runs.isEmpty() && values.metric.isEmpty() && !holdsWords) {
            result.metric.unit = m_cells.unitOfNeighbours(row, layout);
        }
        if (!m_tidyUnits.contains(result.metric.unit)) {
            m_tidyUnits.insert(result.metric.unit,
                               layout.isOwn ? result.metric.unit : tidyUnit(result.metric.unit));
        }
        result.metric.unit = m_tidyUnits.value(result.metric.unit);
        const ResultPosition position = resultFor(result, row.line);
        Repeats& repeats = m_repeats[{position, run}];
        repeats.measurements.append(
            inUnit({*outcome}, result.metric.unit, m_builder.resultAt(position).metric.unit));
        repeats.areFrames = layout.rowsAreFrames;
        if (repeats.measurements.size() == 2 && !layout.expectsRepeats) {
            repeats.secondLine = row.line;
        }
    }
}

/// Values in ms and in s are one result, in the unit that came first.
ResultPosition RowReader::resultFor(Result result, int line) {

    const QString key = result.title + '\n' + result.version + '\n' + result.options.text() + '\n' +
                        result.arguments + '\n' + Unit::of(result.metric.unit).family + '\n' +
                        QString::number(int(result.kind));
    const ResultPosition known = m_results.value(key);
    if (known < 0) {
        return *m_results.insert(key, m_builder.appendResult(std::move(result)));
    }
    Result& earlier = m_builder.resultAt(known);
    if (earlier.metric.direction == Direction::Unstated) {
        earlier.metric.direction = result.metric.direction;
    } else if (result.metric.direction != Direction::Unstated &&
               result.metric.direction != earlier.metric.direction) {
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
        Pooled pooled = joinSamples(repeats.measurements);
        if (const Measured* frames = pooled.measurement.measured();
            repeats.areFrames && frames != nullptr && !frames->samples.isEmpty()) {
            pooled.measurement.outcome =
                meanOfFrames(frames->samples, Unit::of(m_builder.resultAt(place.first).metric.unit));
            m_builder.noteAbout(
                NoteKind::Assumed,
                "Each row was taken for a frame, so a rate is frames over time and has no spread, in",
                m_builder.resultAt(place.first).label());
        }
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
            NoteKind::LeftOut,
            "A spread was not used, as it takes a column “SE” or “SD” and a column “N” to test a difference.",
            line);
    }
    if (QStringList totals = m_namer.totals(); !totals.isEmpty()) {
        totals.removeDuplicates();
        m_builder.note(NoteKind::LeftOut,
                       "Rows that sum up the others were left out: " + listed(totals) + ".");
    }
}

} // namespace benchloupe::tables
