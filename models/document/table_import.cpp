#include "models/document/table_import.h"

#include "models/analysis/facts/set_facts.h"
#include "models/text/phrases.h"
#include "models/threads/in_parallel.h"

#include <QSet>

namespace benchloupe {

namespace {

constexpr qsizetype smallTableBytes = 1'000'000;

/// The number of distinct cells in each column of the first table that is read; 0 for a column of
/// measurements.
QList<qsizetype> distinctCellCounts(const tables::TableReading& reading) {
    const tables::Section table = reading.tables.value(reading.read.value(0));
    QList<qsizetype> counts;
    for (const tables::MappedColumn& column : reading.mappings.value(reading.read.value(0)).columns) {
        QSet<QString> cells;
        for (const tables::Row& row : holdsMeasurements(column.role) ? QList<tables::Row>() : table.rows) {
            cells.insert(row.at(int(counts.size())));
        }
        cells.remove({});
        counts.append(cells.size());
    }
    return counts;
}

tables::TableReading readWith(const tables::TableFile& file, const tables::TableChoices& choices) {
    Source source(file.name, file.bytes, file.encoding);
    source.choices = choices;
    try {
        return tables::readTables(source);
    } catch (const FileError& error) {
        return {.problem = error.cause()};
    }
}

View previewOf(ResultSet set, const QString& fileName) {
    for (Run& run : set.runs) {
        run.name = run.name.isEmpty() ? fileName : run.name;
    }
    return derive(set);
}

} // namespace

TableImport::TableImport(tables::TableFile file, QObject* parent)
    : QObject(parent), m_file(std::move(file)), m_view(derive(ResultSet())) {}

TableImport::~TableImport() {
    freeOnAnotherThread(std::pair(std::move(m_reading), std::move(m_view)));
}

void TableImport::choose(const tables::TableChoices& choices) {
    const int unnoticedMilliseconds = m_file.bytes.size() < smallTableBytes ? 150 : 0;
    m_file.choices = choices;
    m_job.start([this, file = m_file](const BackgroundJob::Progress&) -> BackgroundJob::Delivery {
        const tables::TableReading reading = readWith(file, file.choices);
        QList<View> offered;
        // Each preview reads the whole table again, so make them only if the user must choose or it is small.
        if (reading.readings.size() == 2 &&
            (!reading.problem.isEmpty() || file.bytes.size() < smallTableBytes)) {
            offered = listOf(reading.readings, [&](const tables::PlausibleReading& one) {
                return previewOf(readWith(file, one.choices).contents.set, file.name);
            });
        }
        return [this, reading, offered, counts = distinctCellCounts(reading),
                view = previewOf(reading.contents.set, file.name)] {
            // If nothing could be read, keep showing the old cells, so that the user can take the choice
            // back.
            if (reading.tables.isEmpty()) {
                m_reading.problem = reading.problem;
                m_reading.readings.clear();
            } else {
                freeOnAnotherThread(std::exchange(m_reading, reading));
                m_distinctCells = counts;
            }
            m_view = view;
            m_offeredViews = offered;
            emit changed();
        };
    });
    m_job.waitBriefly(unnoticedMilliseconds);
}

void TableImport::changeColumn(int column, const std::function<void(tables::ColumnChoice&)>& change) {
    tables::TableChoices choices = m_file.choices;
    change(choices.column(mapping().keyOf(column)));
    choose(choices);
}

QString TableImport::summaryOfColumn(int column) const {
    const tables::MappedColumn mapped = mapping().columns.value(column);
    if (!holdsMeasurements(mapped.role)) {
        return mapped.role == tables::ColumnRole::Ignore ? QString("not read")
                                                         : counted(m_distinctCells.value(column), "value");
    }
    QStringList units;
    QSet<Direction> directions;
    QSet<MetricRole> roles;
    for (const RowIndex row : m_view.rows.indexes()) {
        const Result& result = m_view.result(row);
        if ((mapped.test.isEmpty() || result.title == mapped.test) &&
            (mapped.option.isEmpty() || result.options.items().contains(Property{{}, mapped.option})) &&
            (mapped.metric.name.isEmpty() || result.metric.name == mapped.metric.name)) {
            units.append(result.metric.unit);
            directions.insert(result.metric.direction);
            roles.insert(m_view.factsOf(row).role);
        }
    }
    units.removeDuplicates();
    if (units.size() != 1 || directions.size() != 1 || roles.size() != 1) {
        return units.isEmpty() ? "no values" : "differs by row";
    }
    const Direction direction = *directions.cbegin();
    const QString unit = units[0].isEmpty() ? "no unit" : units[0];
    if (!isDirected(direction)) {
        return unit + " · no direction";
    }
    return unit + (direction == Direction::Higher ? " ↑ · " : " ↓ · ") + roleLabels[int(*roles.cbegin())];
}

QString TableImport::outcome() const {
    const ResultSet& set = *m_view.set;
    if (set.results.isEmpty()) {
        return "Nothing yet.";
    }
    QHash<int, int> workloads;
    for (const RowIndex row : m_view.rows.indexes()) {
        ++workloads[m_view.factsOf(row).workload];
    }
    const auto [fewest, most] = std::ranges::minmax(workloads.values());
    QString text = counted(set.runs.size(), "run") + " and " + counted(workloads.size(), "workload");
    if (most > 1) {
        text += QString(", with ") + (fewest == most ? "" : "up to ") + counted(most, "metric") +
                (workloads.size() > 1 ? " each" : "");
    }
    qsizetype samples = 0;
    for (const Result& result : set.results) {
        for (const Measurement& measurement : result.measurements) {
            samples = std::max(
                samples, measurement.measured() != nullptr ? measurement.measured()->samples.size() : 0);
        }
    }
    QStringList unread;
    for (const tables::MappedColumn& column : mapping().columns) {
        if (column.role == tables::ColumnRole::Ignore && !column.heading.isEmpty()) {
            unread.append(column.heading);
        }
    }
    const bool losesCells = std::ranges::any_of(set.notes, [](const Note& note) {
        return note.kind == NoteKind::LeftOut || note.kind == NoteKind::Unread ||
               note.kind == NoteKind::CutShort;
    });
    return text + ".\n" +
           (!unread.isEmpty() ? "Not read: " + listed(unread) + '.'
            : losesCells      ? "Some cells are not used; the notes will say which."
                              : "Every cell is used.") +
           (samples > 1 ? " Up to " + counted(samples, "sample") + " are averaged into each value."
                        : " Nothing is averaged.");
}

tables::TableChoices TableImport::fullChoices() const {
    tables::TableChoices choices = m_file.choices;
    for (const tables::ColumnChoice& choice :
         m_reading.read.size() == 1 ? mapping().asChoices() : QList<tables::ColumnChoice>()) {
        choices.column(choice.heading).role = choice.role;
    }
    return choices;
}

} // namespace benchloupe
