#include "models/results/timestamp.h"

namespace benchloupe {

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

} // namespace benchloupe
