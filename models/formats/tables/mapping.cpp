#include "models/formats/tables/mapping.h"

#include <algorithm>

namespace benchloupe::tables {

QList<int> Mapping::all(ColumnRole role) const {
    QList<int> found;
    for (int at = 0; at < columns.size(); ++at) {
        if (columns[at].role == role) {
            found.append(at);
        }
    }
    return found;
}

QList<int> Mapping::values() const {
    QList<int> found;
    for (int at = 0; at < columns.size(); ++at) {
        if (holdsMeasurements(columns[at].role) && !columns[at].isListOfSamples) {
            found.append(at);
        }
    }
    return found;
}

QString Mapping::keyOf(int column) const {
    const QString& heading = columns[column].heading;
    const auto alike = std::ranges::count_if(columns, [&](const MappedColumn& other) {
        return other.heading.compare(heading, Qt::CaseInsensitive) == 0;
    });
    return heading.isEmpty() || heading == u"*" || heading.startsWith('#') || alike > 1
               ? '#' + QString::number(column + 1)
               : heading;
}

QList<ColumnChoice> Mapping::asChoices() const {
    const QList<int> measured = values();
    const bool areAlike = measured.size() > 3 && all(columns[measured.first()].role) == measured;
    QList<ColumnChoice> choices;
    for (int at = 0; at < columns.size(); ++at) {
        if (areAlike && holdsMeasurements(columns[at].role) && !columns[at].isListOfSamples) {
            continue;
        }
        if (!columns[at].heading.isEmpty() || columns[at].role != ColumnRole::Ignore) {
            choices.append({keyOf(at), columns[at].role});
        }
    }
    if (areAlike) {
        choices.append({"*", columns[measured.first()].role});
    }
    return choices;
}

bool isChoiceFor(const ColumnChoice& choice, const QString& heading, int position) {
    return choice.heading.compare(heading, Qt::CaseInsensitive) == 0 ||
           choice.heading == '#' + QString::number(position + 1);
}

} // namespace benchloupe::tables
