#include "models/formats/tables/nightly_rows.h"

#include "models/formats/cells/table_numbers.h"
#include "models/formats/tables/name_words.h"
#include "models/formats/tables/table_headings.h"
#include "models/statistics/steps.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace benchloupe::tables {

void joinTimesOfOneNight(Section& section) {
    static const QRegularExpression clock(R"([ T,]++\d\d?:\d\d.*)");
    const QStringList& headings = section.header.cells;
    const auto isDate = [](const QString& heading) {
        return hintOfWords(headingWords(heading)) == Hint::Date;
    };
    const QStringList leading = headings.mid(0, 50);
    const auto column = int(std::ranges::find_if(leading, isDate) - leading.begin());
    if (column == leading.size() || !section.rows.value(0).at(column).contains(clock) ||
        std::ranges::any_of(headings, namesCommits)) {
        return;
    }
    const auto dayOf = [&](const Row& row) { return row.at(column).remove(clock); };
    QHash<QString, QString> firstTimes;
    QSet<QStringList> measured;
    for (const Row& row : std::as_const(section.rows)) {
        QStringList names = row.cells;
        names.removeIf([&](const QString& cell) { return cell == row.at(column) || isBareNumber(cell); });
        if (measured.contains(names << dayOf(row))) {
            return;
        }
        measured.insert(names);
        firstTimes.insert(dayOf(row), firstTimes.value(dayOf(row), row.at(column)));
    }
    for (qsizetype at = 0; firstTimes.size() >= fewestPointsForSteps && at < section.rows.size(); ++at) {
        if (Row& row = section.rows[at]; column < row.width()) {
            row.cells[column] = firstTimes[dayOf(row)];
        }
    }
}

} // namespace benchloupe::tables
