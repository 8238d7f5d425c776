#include "models/formats/io/table_choices.h"

#include "models/text/phrases.h"

#include <algorithm>

namespace benchloupe::tables {

namespace {

const QStringList directionChoices = {"", "higher", "lower", "neither"};

QString takeColumn(TableChoices& choices, const QString& text) {
    const qsizetype sign = text.lastIndexOf('=');
    const QStringList words = text.mid(sign + 1).split(',');
    ColumnChoice choice{text.left(sign).trimmed()};
    for (qsizetype at = 0; at < words.size() && sign > 0; ++at) {
        const QString word = words[at].trimmed().toLower();
        if (at == 0 && columnRoleWords.contains(word)) {
            choice.role = ColumnRole(columnRoleWords.indexOf(word));
        } else if (directionChoices.indexOf(word) > 0) {
            choice.direction = Direction(directionChoices.indexOf(word));
        } else if (roleWords.contains(word)) {
            choice.metricRole = MetricRole(roleWords.indexOf(word));
        } else if (at > 0) {
            choice.unit = words[at].trimmed();
        } else if (!word.isEmpty()) {
            break;
        }
    }
    if (choice == ColumnChoice{choice.heading}) {
        return "--column takes a heading and its role, such as GPU=run or Time=metric,ms,lower, not " +
               quoted(text) + ". The roles are " + columnRoleWords.join(", ") + '.';
    }
    choices.column(choice.heading) = choice;
    return {};
}

QString textOfChoice(const ColumnChoice& choice) {
    QStringList words = {choice.role ? columnRoleWords[int(*choice.role)] : QString()};
    if (choice.unit) {
        words.append(QString(*choice.unit).replace(',', ' ').replace('=', ' '));
    }
    if (choice.direction != Direction::Unstated) {
        words.append(directionChoices[int(choice.direction)]);
    }
    if (choice.metricRole) {
        words.append(roleWords[int(*choice.metricRole)]);
    }
    return choice.heading + '=' + words.join(',');
}

} // namespace

QString TableChoices::take(const QString& flag, const QString& value) {
    if (flag == u"column") {
        return takeColumn(*this, value);
    }
    if (flag == u"sheet") {
        sheet = value;
        return {};
    }
    if (flag == u"decimal") {
        const qsizetype mark = QStringList{"point", "comma"}.indexOf(value.toLower());
        decimal = mark < 0 ? decimal : DecimalMark(mark);
        return mark < 0 ? "--decimal takes point or comma, not " + quoted(value) + '.' : QString();
    }
    bool isNumber = false;
    const int number = value.toInt(&isNumber);
    if (!isNumber || number < (flag == u"table" ? 1 : 0)) {
        return "--" + flag + " takes a number, counted from 1, not " + quoted(value) + '.';
    }
    if (flag == u"table") {
        table = number;
    } else {
        headingRow = number;
    }
    return {};
}

QStringList TableChoices::arguments() const {
    QStringList words;
    if (!sheet.isEmpty()) {
        words << "--sheet" << sheet;
    }
    if (table > 0) {
        words << "--table" << QString::number(table);
    }
    if (headingRow) {
        words << "--heading-row" << QString::number(*headingRow);
    }
    if (decimal) {
        words << "--decimal" << (decimal == DecimalMark::Point ? "point" : "comma");
    }
    for (const ColumnChoice& choice : columns) {
        words << "--column" << textOfChoice(choice);
    }
    return words;
}

TableChoices TableChoices::fromArguments(const QStringList& arguments) {
    TableChoices choices;
    for (qsizetype at = 0; at + 1 < arguments.size(); at += 2) {
        if (tableFlags.contains(arguments[at].mid(2))) {
            choices.take(arguments[at].mid(2), arguments[at + 1]);
        }
    }
    return choices;
}

ColumnChoice& TableChoices::column(const QString& heading) {
    const auto found = std::ranges::find(columns, heading, &ColumnChoice::heading);
    return found != columns.end() ? *found : columns.emplace_back(ColumnChoice{heading});
}

} // namespace benchloupe::tables
