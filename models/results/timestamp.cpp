#include "models/results/timestamp.h"

#include "models/results/index.h"

#include <QRegularExpression>

namespace benchloupe {
namespace {

Timestamp dateIn(const QString& text, DateOrder order) {
    static const QString clock = R"((?:[ T_,-]{1,2}(\d\d?)[:.h-]?(\d\d)(?:[:.-]?(\d\d))?( ?[AP]M)?)?(?!\d))";
    static const QRegularExpression yearFirst(
        R"((?<!\d)((?:19|20)\d\d)(?|[-/._](\d\d?)[-/._](\d\d?)|(\d\d)(\d\d)))" + clock);
    static const QRegularExpression yearLast(
        R"((?<![\d.])(\d\d?|[A-Za-z]{3,9})[-/. ]{1,2}(\d\d?|[A-Za-z]{3,9})[-/., ]{1,2}((?:19|20)\d\d))" +
        clock);
    // Versions such as 1.2.10 resemble dates. A date with a two-digit year therefore needs slashes, a month's
    // name, or two digits in each part.
    static const QRegularExpression shortYear(
        R"((?<![\d.])(?|(\d\d?)/(\d\d?)/|(\d\d)[-._](\d\d)[-._]|(\d\d?)[- ]([A-Za-z]{3})[- ])(\d\d))" +
        clock);
    const auto monthOf = [](const QString& name) {
        const qsizetype place =
            QString("jan feb mar apr may jun jul aug sep oct nov dec").indexOf(name.left(3).toLower());
        return name.front().isDigit() ? name.toInt() : place % 4 == 0 ? int(place / 4) + 1 : 0;
    };
    QRegularExpressionMatch match = yearFirst.match(text);
    QDate day(match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt());
    if (!day.isValid() && (text.contains(yearLast, &match) || text.contains(shortYear, &match))) {
        const auto yearAt = [&](int group) {
            const int year = match.captured(group).toInt();
            return year + (year >= 100 ? 0 : year >= 70 ? 1900 : 2000);
        };
        // With dots, the day always comes first (03.04.26). The year comes first only with "-" or "_".
        const QChar mark = text[match.capturedEnd(1)];
        const bool isDayFirst =
            match.captured(2).front().isLetter() ||
            (match.captured(1).front().isDigit() && (order != DateOrder::MonthFirst || mark == u'.'));
        day = order == DateOrder::YearFirst && match.capturedLength(3) == 2 &&
                      match.captured(2).front().isDigit() && (mark == u'-' || mark == u'_')
                  ? QDate(yearAt(1), match.captured(2).toInt(), match.captured(3).toInt())
                  : QDate(yearAt(3), monthOf(match.captured(isDayFirst ? 2 : 1)),
                          match.captured(isDayFirst ? 1 : 2).toInt());
    }
    const int hour = match.captured(7).isEmpty()
                         ? match.captured(4).toInt()
                         : match.captured(4).toInt() % 12 + (match.captured(7).contains('P') ? 12 : 0);
    const QTime time(hour, match.captured(5).toInt(), match.captured(6).toInt());
    return {day.toString(Qt::ISODate) + (day.isValid() && match.hasCaptured(4) && time.isValid()
                                             ? ' ' + time.toString(Qt::ISODate)
                                             : QString())};
}

} // namespace

Timestamp Timestamp::parse(const QString& written) {
    const QString plain = written.simplified();
    const QDate day = QDate::fromString(plain.left(10).replace('/', '-'), Qt::ISODate);
    // Go puts a space before the offset, and the zone's name after it.
    const QString clock = plain.mid(11).section(' ', 0, 1).remove(' ').replace("UTC", "Z");
    const QTime time =
        QTime::fromString(clock.left(5) + (clock.mid(5, 1) == u":" ? clock.mid(5, 3) : ""), Qt::ISODate);
    if (!day.isValid() || !time.isValid()) {
        return {day.toString(Qt::ISODate)};
    }
    const QDateTime zoned = QDateTime::fromString(day.toString(Qt::ISODate) + 'T' + clock, Qt::ISODate);
    return {day.toString(Qt::ISODate) + ' ' + time.toString(Qt::ISODate),
            zoned.isValid() && zoned.timeSpec() != Qt::LocalTime ? std::optional(zoned.offsetFromUtc())
                                                                 : std::nullopt};
}

QDateTime Timestamp::moment() const {
    const QString clock = parse(text).text;
    return clock.isEmpty() ? QDateTime()
                           : QDateTime::fromString((clock + " 00:00:00").left(19) + 'Z', Qt::ISODate)
                                 .addSecs(-utcOffset.value_or(0));
}

QList<Timestamp> datesIn(const QStringList& texts, DateOrder order) {
    return listOf(texts, [&](const QString& text) { return dateIn(text, order); });
}

QList<DateOrder> possibleDateOrders(const QStringList& texts) {
    QList<DateOrder> orders;
    QList<QList<Timestamp>> readings;
    for (const DateOrder order : {DateOrder::DayFirst, DateOrder::MonthFirst, DateOrder::YearFirst}) {
        const QList<Timestamp> dates = datesIn(texts, order);
        const qsizetype lead =
            readings.isEmpty() ? 0 : readings.first().count(Timestamp()) - dates.count(Timestamp());
        if (lead > 0) {
            orders.clear();
            readings.clear();
        }
        if (lead >= 0 && !readings.contains(dates)) {
            orders.append(order);
            readings.append(dates);
        }
    }
    return orders;
}

QList<Timestamp> datesIn(const QStringList& texts) {
    const QList<DateOrder> orders = possibleDateOrders(texts);
    return orders.size() == 1 ? datesIn(texts, orders.first()) : QList<Timestamp>(texts.size());
}

} // namespace benchloupe
