#include "models/formats/tables/mapping.h"

#include "models/results/index.h"
#include "models/text/phrases.h"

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

QString Mapping::sentence() const {
    const auto namesOf = [&](const QList<int>& places) {
        QStringList names = listOf(places, [&](int at) {
            return columns[at].heading.isEmpty() || isPlaceholderHeading(columns[at].heading)
                       ? "column " + QString::number(at + 1)
                       : quoted(columns[at].heading);
        });
        names.removeDuplicates();
        return names;
    };
    QStringList runsInHeadings =
        listOf(all(ColumnRole::RunValues), [&](int at) { return quoted(columns[at].run); });
    runsInHeadings.removeDuplicates();
    const QList<int> runLabels = all(ColumnRole::Run);
    QStringList clauses = {
        runsInHeadings.size() > 1 ? "the columns " + listed(runsInHeadings) + " are the runs"
        : runLabels.isEmpty()
            ? QString("the table is one run")
            : listed(namesOf(runLabels)) + (runLabels.size() == 1 ? " names" : " name") + " the runs"};
    const auto add = [&](const QList<int>& places, const QString& ofOne, const QString& ofSeveral) {
        if (const QStringList names = namesOf(places); !names.isEmpty()) {
            clauses += listed(names) + ' ' + (names.size() == 1 ? ofOne : ofSeveral);
        }
    };
    add(runsInHeadings.size() > 1 ? runLabels : QList<int>(), "groups them", "group them");
    add(all(ColumnRole::Test), "names the tests", "name the tests");
    add(all(ColumnRole::Option), "is a setting", "are settings");
    add(all(ColumnRole::Metric) + all(ColumnRole::TestValues), "is what was measured",
        "are what was measured");
    add(all(ColumnRole::Sample), "holds samples", "hold samples");
    add(all(ColumnRole::Count), "counts the samples", "count the samples");
    const QString text = clauses.join("; ") + '.';
    return text.first(1).toUpper() + text.sliced(1);
}

bool isChoiceFor(const ColumnChoice& choice, const QString& heading, int position) {
    return choice.heading.compare(heading, Qt::CaseInsensitive) == 0 ||
           choice.heading == '#' + QString::number(position + 1);
}

} // namespace benchloupe::tables
