#include "models/formats/io/json_records.h"

#include "models/results/index.h"
#include "models/results/limits.h"
#include "models/text/phrases.h"

namespace benchloupe::tables {
namespace {

using json_input::Json;

/// A record is an object that holds a number and no nested list of objects or lists.
bool isRecord(const Json& value) {
    const auto isNumber = [](const Json& member) { return json_input::toNumber(member).has_value(); };
    const auto holdsNumber = [&](const Json& member) {
        return isNumber(member) ||
               (member.is_structured() && std::any_of(member.begin(), member.end(), isNumber));
    };
    const auto isTable = [](const Json& member) {
        return member.is_array() && !member.empty() && member.front().is_structured();
    };
    return value.is_object() && std::any_of(value.begin(), value.end(), holdsNumber) &&
           std::none_of(value.begin(), value.end(), isTable);
}

bool isListOfRecords(const Json& value) {
    return value.is_array() && std::any_of(value.begin(), value.end(), isRecord);
}

/// The document's list of records: the root or one of its members. Null if there is none, or more than one.
const Json* listIn(const Json& root) {
    if (!root.is_object()) {
        return isListOfRecords(root) ? &root : nullptr;
    }
    return std::count_if(root.begin(), root.end(), isListOfRecords) == 1
               ? &*std::find_if(root.begin(), root.end(), isListOfRecords)
               : nullptr;
}

class RecordTable {
public:
    explicit RecordTable(QString file) : m_file(std::move(file)) {}

    void add(const Json& record) {
        if (!record.is_object() || !json_input::isWhole(record)) {
            return;
        }
        m_rows.append(Row{.line = int(m_rows.size()) + 1});
        put({}, record);
        m_cells += m_rows.last().writtenWidth = m_rows.last().width();
        if (m_cells > limits::workbookCells) {
            throw FileError(m_file, "It has more than " + counted(limits::workbookCells, "cell") +
                                        ", which is Benchloupe's limit.");
        }
    }

    QList<Row> takeRows() {
        m_rows.prepend({1, int(m_headings.size()), m_headings});
        return std::move(m_rows);
    }

private:
    void put(const QString& key, const Json& value) {
        for (const auto& [name, member] : json_input::membersOf(value)) {
            put((key.isEmpty() ? key : key + '.') + QString::fromStdString(name), member);
        }
        const QString text =
            (value.is_array() ? QString::fromStdString(value.dump()) : json_input::toText(value))
                .simplified();
        if (text.isEmpty()) {
            return;
        }
        const int column = numberOf(m_columns, key);
        if (column == m_headings.size()) {
            m_headings.append(key);
        }
        QStringList& cells = m_rows.last().cells;
        cells.resize(std::max<qsizetype>(cells.size(), column + 1));
        cells[column] = text;
    }

    QString m_file;
    QList<Row> m_rows;
    QStringList m_headings;
    QHash<QString, int> m_columns;
    qint64 m_cells = 0;
};

} // namespace

bool holdsRecords(const Source& source) {
    const json_input::Parsed& json = source.json();
    return listIn(json.root) != nullptr || (json.nextDocument >= 0 && isRecord(json.root));
}

Grid recordsAsGrid(const Source& source) {
    RecordTable table(source.name());
    Grid grid{.startsWithHeadings = true};
    const auto take = [&](const json_input::Parsed& json) {
        json.refuseIfFaulty(source.name());
        if (const Json* list = listIn(json.root)) {
            std::for_each(list->begin(), list->end(), [&](const Json& record) { table.add(record); });
        } else {
            table.add(json.root);
        }
        grid.isCutShort = json.isCutShort;
    };
    take(source.json());
    for (std::optional<Source> next = source.nextDocument(); next; next = next->nextDocument()) {
        take(next->json());
    }
    grid.table.rows = table.takeRows();
    return grid;
}

} // namespace benchloupe::tables
