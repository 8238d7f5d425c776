#include "models/formats/tables/table_rows.h"

#include "models/files/file_error.h"
#include "models/formats/pts/exports/export_headings.h"
#include "models/formats/tables/name_words.h"
#include "models/formats/tables/row_numbering.h"
#include "models/formats/tables/settled_roles.h"
#include "models/formats/tables/table_cells.h"
#include "models/formats/tables/table_headings.h"
#include "models/results/metric_roles.h"
#include "models/results/timestamp.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"
#include "models/units/unit_meaning.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <span>

namespace benchloupe::tables {
namespace {

/// Finds the unit in a table without a Unit column, at the end of the test's name or of a metric's:
/// "Build (s)", "latency_ms".
Label labelOf(const RowNames& names, bool namesMetric) {
    static const QRegularExpression lastInBrackets(R"(, ([^,()]+)\)$)");
    Label label = splitLabel(names.test);
    if (label.unit.isEmpty() && namesMetric) {
        const QString last = lastInBrackets.match(names.test).captured(1);
        label.unit = isUnitText(last) ? last : readHeading(names.test).label.unit;
    }
    for (const Property& option : names.options) {
        if (label.unit.isEmpty() && option.name.isEmpty()) {
            const Heading metric = readHeading(option.value);
            label.unit = metric.isMeasure() ? metric.label.unit : QString();
        }
    }
    return label;
}

Options optionsOf(const QList<Property>& cells) {
    QList<Property> items;
    for (const Property& cell : cells) {
        items += cell.name.isEmpty() ? Options::fromText(cell.value).items() : QList{cell};
    }
    return cells.size() == 1 && cells[0].name.isEmpty() ? Options::fromText(cells[0].value) : Options(items);
}

/// A caption such as "Throughput: higher is better" cannot hold for both rates and times. Where a table has
/// both, the units that say otherwise win.
void limitDirectionOfCaption(std::span<Result> results, Direction caption) {
    const auto directionOfItsUnit = [](const Result& result) {
        return Unit::of(result.metric.unit).direction;
    };
    if (std::ranges::count(results, caption, directionOfItsUnit) == 0) {
        return;
    }
    for (Result& result : results) {
        if (result.metric.direction == caption && isDirected(directionOfItsUnit(result)) &&
            directionOfItsUnit(result) != caption) {
            result.metric.direction = Direction::Unstated;
        }
    }
}

/// A hash key made of a row's cells in the given columns. It copies no text, as a table may need 100,000
/// keys.
struct NamingCells {
    const Row* row = nullptr;
    const QList<int>* columns = nullptr;
    mutable size_t hash = 0; ///< Cached, as fetching the cells of an earlier row is slow. 0 until computed.

    bool operator==(const NamingCells& other) const {
        return (hash == other.hash || hash == 0 || other.hash == 0) &&
               std::ranges::all_of(
                   *columns, [&](int column) { return row->cells[column] == other.row->cells[column]; });
    }
    friend size_t qHash(const NamingCells& cells, size_t seed) {
        if (cells.hash == 0) {
            for (const int column : *cells.columns) {
                cells.hash = qHashMulti(cells.hash, cells.row->cells[column]);
            }
        }
        return qHash(cells.hash, seed);
    }
};

/// Whether rows that name the same run and result have dates of different days.
bool measuresOnSeveralDays(const Section& section, const Mapping& mapping, int date) {
    static const QRegularExpression clock(R"([ T,]++\d\d?:\d\d.*)");
    const QList<int> naming = mapping.all(ColumnRole::Run) + mapping.all(ColumnRole::Test) +
                              mapping.all(ColumnRole::Option) + mapping.all(ColumnRole::Unit);
    QHash<QStringList, QString> dayOfNames;
    return std::ranges::any_of(section.rows, [&](const Row& row) {
        const QString day = row.at(date).remove(clock);
        const QStringList names = listOf(naming, [&](int column) { return row.at(column); });
        return !day.isEmpty() && *dayOfNames.insert(names, dayOfNames.value(names, day)) != day;
    });
}

Measurement inUnit(const Measurement& measurement, const QString& from, const QString& to) {
    return from == to ? measurement : convertedMeasurement(measurement, Unit::of(from), Unit::of(to));
}

} // namespace

RowReader::RowReader(ResultSetBuilder& builder, DecimalMark mark, bool isHistory)
    : m_builder(builder), m_isHistory(isHistory), m_notes(builder), m_namer(m_notes), m_cells(m_notes, mark),
      m_repeats(builder, m_notes) {}

void RowReader::read(const Section& section, const Mapping& mapping) {
    m_section = &section;
    m_mapping = &mapping;
    m_hasChosenRoles = m_hasChosenRoles || mapping.hasChosenRoles;
    m_places = {mapping.values(),
                mapping.first(ColumnRole::Test),
                mapping.first(ColumnRole::Unit),
                mapping.first(ColumnRole::Better),
                mapping.first(ColumnRole::Version),
                RowStatus(mapping),
                mapping.first(ColumnRole::Remark)};
    m_places.rowsNameMetrics = namesColumnOfMetrics(headingWords(section.header.at(m_places.test)));
    for (int column = 0; mapping.rowsAreFrames && column < mapping.columns.size(); ++column) {
        if (mapping.columns[column].role == ColumnRole::Repeat &&
            section.header.at(column).startsWith("frame", Qt::CaseInsensitive)) {
            m_places.frame = column;
        }
    }
    for (const ColumnRole role : {ColumnRole::Fact, ColumnRole::Price, ColumnRole::Date, ColumnRole::Run,
                                  ColumnRole::Commit, ColumnRole::Remark}) {
        m_places.aboutRuns += mapping.all(role);
    }
    std::ranges::sort(m_places.aboutRuns);
    if (const int date = mapping.first(ColumnRole::Date);
        date >= 0 && measuresOnSeveralDays(section, mapping, date)) {
        if (m_isHistory) {
            m_places.splittingDate = date;
        } else {
            m_builder.note(NoteKind::Averaged,
                           "The table measures the same thing on several dates, and those were pooled. To "
                           "follow each run over time, use --history or --along date.");
        }
    }
    const qsizetype earlierResults = m_builder.set().results.size();
    m_namer.startSection(section, mapping);
    // Fast path: working out a row's names costs far more than parsing its numbers, and a long table has few
    // distinct names. A row with the same naming cells as an earlier one just appends its numbers to the same
    // Repeats.
    const std::optional<QList<int>> naming = namingColumnsOf(section);
    RowNumbering<NamingCells> keys;
    std::vector<QList<Repeats*>> known;
    for (const Row& row : section.rows) {
        const bool isPlain = naming && std::ranges::all_of(m_places.values, [&](int column) {
                                 return row.cells[column].size() < 100 && isPlainDecimal(row.cells[column]);
                             });
        const int key = naming ? keys.of({&row, &*naming}) : 0;
        known.resize(size_t(std::max(keys.count(), 1)));
        if (!isPlain) {
            // The row may leave a gap, which only readRow() records.
            known[key].clear();
        }
        if (!known[key].isEmpty()) {
            const QList<Repeats*>& plain = known[key];
            for (qsizetype at = 0; at < plain.size(); ++at) {
                plain.at(at)->moreSamples.append(parseNumber(row.cells[m_places.values.at(at)]).value_or(0));
            }
        } else if (const std::optional<RowNames> names = m_namer.namesOf(row)) {
            if (const QList<Repeats*> repeats = readRow(row, *names);
                isPlain && !repeats.isEmpty() &&
                (m_mapping->expectsRepeats || repeats.first()->measurements.size() > 1)) {
                known[key] = repeats;
            }
        }
    }
    if (isDirected(section.direction) && m_places.better < 0) {
        limitDirectionOfCaption(std::span(m_builder.set().results).subspan(size_t(earlierResults)),
                                section.direction);
    }
}

std::optional<QList<int>> RowReader::namingColumnsOf(const Section& section) const {
    QList<int> naming;
    for (int column = 0; column < m_mapping->columns.size(); ++column) {
        const MappedColumn& mapped = m_mapping->columns[column];
        if (std::max({mapped.error, mapped.deviation, mapped.count, mapped.samples}) >= 0) {
            return std::nullopt;
        }
        if (!m_places.values.contains(column) && mapped.role != ColumnRole::Repeat &&
            mapped.role != ColumnRole::Ignore &&
            (mapped.role != ColumnRole::Date || column == m_places.splittingDate)) {
            naming.append(column);
        }
    }
    // An empty cell may inherit from the row above, which the fast path does not track.
    const bool isFull = std::ranges::all_of(section.rows, [&](const Row& row) {
        return row.width() == m_mapping->columns.size() && !row.cells.contains(QString());
    });
    return isFull && !m_mapping->isOwn && m_places.frame < 0 && m_cells.mark() == DecimalMark::Point
               ? std::optional(naming)
               : std::nullopt;
}

Result RowReader::workloadOf(const Row& row, const RowNames& names) {
    const Label label =
        m_places.unit >= 0 ? Label{names.test, names.unit} : labelOf(names, m_places.rowsNameMetrics);
    const Direction direction = m_cells.directionIn(row, m_places.better, m_mapping->directionOfYes);
    const bool holdsWords = std::ranges::any_of(m_places.values, [&](int column) {
        const QString cell = row.at(column);
        return !cell.isEmpty() && cell[0].isLetter() &&
               (isPassWord(cell) || (m_mapping->isOwn && cell == u"FAIL"));
    });
    Result workload{.title = label.name.isEmpty() ? names.test : label.name,
                    .version = textIn(row, m_places.version),
                    .options = optionsOf(names.options),
                    .metric = m_places.rowsNameMetrics ? metricCalled(label.name, label.unit)
                                                       : Metric{.unit = label.unit},
                    .kind = holdsWords ? ResultKind::PassFail : ResultKind::Bar,
                    .annotation = m_places.test < 0 ? QString() : textIn(row, m_places.remark)};
    for (const Direction stated : {label.direction, direction}) {
        if (stated != Direction::Unstated) {
            workload.metric.direction = stated;
            workload.metric.isDirectionInferred = false;
        }
    }
    if (m_mapping->isOwn && pts_exports::isSeriesHeading(workload)) {
        // Marking a sensor as a series keeps its mean out of the geometric mean.
        workload.kind = ResultKind::Series;
    }
    if (const int times = m_mapping->isOwn ? ++m_ownRows[resultIdentity(workload)] : 1; times > 1) {
        // Identical rows came from results that differed only in their arguments, which the CSV omits.
        workload.arguments = '#' + QString::number(times);
    }
    return workload;
}

Result RowReader::resultOf(Result workload, const MappedColumn& values) const {
    if (workload.title.isEmpty()) {
        workload.title = !values.test.isEmpty()       ? values.test
                         : m_section->title.isEmpty() ? QStringLiteral("Benchmark")
                                                      : m_section->title;
    } else if (!values.test.isEmpty() && m_places.values.size() > 1) {
        workload.options = workload.options.with({{}, values.test});
    }
    if (!values.option.isEmpty()) {
        workload.options = workload.options.with({{}, values.option});
    }
    Metric& metric = workload.metric;
    metric = values.standsApart ? Metric() : metric;
    metric.name = values.metric.name.isEmpty() ? metric.name : values.metric.name;
    metric.role = values.metric.role ? values.metric.role : metric.role;
    // Under "Old (fps)", the row "Turn time (s)" still is in seconds.
    const bool hasOwnUnit =
        values.role == ColumnRole::RunValues && values.metric.name.isEmpty() && !metric.unit.isEmpty() &&
        !values.metric.unit.isEmpty() &&
        Unit::of(tidyUnit(metric.unit)).family != Unit::of(tidyUnit(values.metric.unit)).family;
    for (const QString& unit : {hasOwnUnit ? QString() : values.metric.unit, metric.unit, values.unitOfCells,
                                metric.name.isEmpty() ? m_section->unit : QString(), values.fallbackUnit}) {
        if (!unit.isEmpty()) {
            metric.unit = unit;
            break;
        }
    }
    if (metric.direction == Direction::Unstated || values.isDirectionChosen) {
        metric.direction = values.metric.direction;
        metric.isDirectionInferred = values.metric.isDirectionInferred;
    }
    // A direction stated above the table does not override the unit of a named metric: "lower is better"
    // cannot hold for both a time and a rate.
    if (metric.direction == Direction::Unstated &&
        (metric.name.isEmpty() || !isDirected(Unit::of(metric.unit).direction))) {
        metric.direction = m_section->direction;
    }
    return workload;
}

RunPosition RowReader::runOf(const Row& row, const RowNames& names, const MappedColumn& values) {
    const QString name =
        names.run.isEmpty() || values.run.isEmpty() ? names.run + values.run : names.run + ": " + values.run;
    const QString date = row.at(m_places.splittingDate);
    const qsizetype known = m_builder.set().runs.size();
    const RunPosition position =
        m_builder.run(date.isEmpty() || name.isEmpty() ? name + date : name + ", " + date);
    if (position == known) {
        m_builder.runAt(position).factors = names.factors;
        if (position == 0 && !names.runHeading.isEmpty() && values.run.isEmpty() && date.isEmpty()) {
            addProperty(m_builder.set().metadata, runHeadingKey, names.runHeading);
        }
        if (m_places.splittingDate >= 0 && names.factors.isEmpty()) {
            addProperty(m_builder.runAt(position).factors, "Series", name);
        }
        describeRun(m_builder.runAt(position), row);
    }
    return position;
}

void RowReader::describeRun(Run& run, const Row& row) const {
    for (const int column : m_places.aboutRuns) {
        const MappedColumn& mapped = m_mapping->columns[column];
        const QString cell = row.at(column);
        if (cell.isEmpty()) {
            continue;
        }
        if (mapped.role == ColumnRole::Fact) {
            run.details.append({mapped.name, cell});
        } else if (mapped.role == ColumnRole::Price) {
            takePrice(run, cell, mapped.heading);
        } else if (mapped.role == ColumnRole::Date ||
                   (mapped.role == ColumnRole::Run && readHeading(mapped.heading).hint == Hint::Date)) {
            // A spreadsheet stores a date as days since 30 December 1899. Accept the years from 1982 to 2119.
            const double day = parseNumber(cell).value_or(0);
            run.time = Timestamp::parse(day > 30'000 && day < 80'000
                                            ? QDate(1899, 12, 30).addDays(qint64(day)).toString(Qt::ISODate)
                                            : cell);
            run.time.text = run.time.text.isEmpty() ? cell : run.time.text;
        } else if (mapped.role == ColumnRole::Commit ||
                   (mapped.role == ColumnRole::Run && namesCommits(mapped.heading))) {
            run.commit = cell;
        } else if (mapped.role == ColumnRole::Remark && m_places.test < 0) {
            run.notes = cell;
        }
    }
}

void RowReader::takePrice(Run& run, const QString& cell, const QString& heading) const {
    QList<Property>& metadata = m_builder.set().metadata;
    const QString currency = currencyIn(cell + ' ' + heading);
    const QString usual = propertyValue(metadata, "Currency");
    if (usual.isEmpty()) {
        addProperty(metadata, "Currency", currency);
    } else if (!currency.isEmpty() && currency != usual) {
        m_builder.noteAbout(NoteKind::LeftOut,
                            "Prices in another currency than " + usual + " were left out:", cell);
        return;
    }
    run.cost = priceIn(cell, m_cells.mark());
}

QList<Repeats*> RowReader::readRow(const Row& row, const RowNames& names) {
    QList<Repeats*> plain;
    const Result workload = workloadOf(row, names);
    const bool holdsWords = workload.kind == ResultKind::PassFail;
    const std::optional<Failed> failure = m_places.status.failureOf(row);
    for (const int column : std::as_const(m_places.values)) {
        const MappedColumn& values = m_mapping->columns[column];
        Result result = resultOf(workload, values);
        const RunPosition run = runOf(row, names, values);
        m_notes.run = m_builder.runAt(run).name;
        const QString cell = row.at(column);
        const std::optional<Outcome> outcome =
            failure ? *failure
            : holdsWords && (isPassWord(cell) || cell.toUpper() == u"FAIL")
                ? Text{cell.toUpper().remove(' ')}
                : m_cells.outcomeOf(row, *m_mapping, column, result.metric.unit);
        if (!outcome) {
            m_repeats.addBlank(result, run);
            continue;
        }
        if (result.metric.unit.isEmpty() && values.role == ColumnRole::RunValues &&
            values.metric.name.isEmpty() && !holdsWords) {
            result.metric.unit = m_cells.unitOfNeighbours(row, *m_mapping);
        }
        if (!m_tidyUnits.contains(result.metric.unit)) {
            m_tidyUnits.insert(result.metric.unit,
                               m_mapping->isOwn ? result.metric.unit : tidyUnit(result.metric.unit));
        }
        result.metric.unit = m_tidyUnits.value(result.metric.unit);
        const ResultPosition position = resultFor(result, row.line);
        Repeats& repeats = m_repeats.of(position, run);
        if (std::holds_alternative<Failed>(*outcome)) {
            repeats.gaps.append(repeats.entryCount() + repeats.blanks);
        }
        for (const double sample : std::exchange(repeats.moreSamples, {})) {
            repeats.measurements.append(Measurement{Measured{sample}});
        }
        if (!failure && result.metric.unit == m_builder.resultAt(position).metric.unit) {
            plain.append(&repeats);
        }
        repeats.measurements.append(
            inUnit({*outcome}, result.metric.unit, m_builder.resultAt(position).metric.unit));
        if (m_places.frame >= 0) {
            const double frame = parseNumber(row.at(m_places.frame)).value_or(repeats.frame.value_or(0));
            if (repeats.frame > frame) {
                repeats.starts.append(repeats.measurements.size() - 1);
            }
            repeats.frame = frame;
        }
        if (repeats.measurements.size() == 2 && !m_mapping->expectsRepeats) {
            repeats.secondLine = row.line;
        }
    }
    m_notes.run.clear();
    const qsizetype distinct = plain.size() > 1 ? QSet(plain.cbegin(), plain.cend()).size() : plain.size();
    return distinct == m_places.values.size() ? plain : QList<Repeats*>();
}

/// Finds or adds the result. Values in ms and in s go to one result, in the unit that came first.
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
            m_builder.file(),
            "This row and an earlier one disagree on which way is better for " + result.label() + ".", line);
    }
    return known;
}

void RowReader::finish() {
    m_repeats.finish();
    if (!m_hasChosenRoles) {
        settleRoles(m_builder);
    }
    m_notes.countTheRest();
    if (const int line = m_cells.unusedSpreadLine(); line > 0) {
        m_builder.note(NoteKind::LeftOut,
                       "The error data was not used, as it takes a column “SE”, or “SD” and “N”, to "
                       "test a difference.",
                       line);
    }
    if (QStringList totals = m_namer.totals(); !totals.isEmpty()) {
        totals.removeDuplicates();
        m_builder.note(NoteKind::LeftOut,
                       "Rows that sum up the others were left out: " + listed(totals) + ".");
    }
}

} // namespace benchloupe::tables
