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
    QHash<QString, QString> firstTimeOfDay;
    QHash<QString, QString> joinedTimes; // From each timestamp to the first one of its day.
    QSet<QStringList> measured;
    for (const Row& row : std::as_const(section.rows)) {
        const QString time = row.at(column);
        QString& joined = joinedTimes[time];
        if (joined.isNull()) {
            const QString day = QString(time).remove(clock);
            joined = *firstTimeOfDay.insert(day, firstTimeOfDay.value(day, time));
        }
        QStringList names = row.cells;
        names.removeIf(
            [&](const QString& cell) { return cell == time || isPlainDecimal(cell) || isBareNumber(cell); });
        if (measured.contains(names << joined)) {
            return;
        }
        measured.insert(names);
    }
    for (qsizetype at = 0; firstTimeOfDay.size() >= fewestPointsForSteps && at < section.rows.size(); ++at) {
        if (Row& row = section.rows[at]; column < row.width()) {
            row.cells[column] = joinedTimes[row.at(column)];
        }
    }
}

} // namespace benchloupe::tables
