#pragma once

#include <QDateTime>
#include <QStringList>

#include <cstdint>
#include <optional>

namespace benchloupe {

/// When a run began.
struct Timestamp {
    /// The local clock's "YYYY-MM-DD HH:MM:SS", as much of it as is known, or whatever else a file says.
    QString text;
    std::optional<int> utcOffset; ///< In seconds, where the file gives a zone.

    /// Parses ISO 8601 and similar forms. Anything else gives an empty timestamp.
    static Timestamp parse(const QString& written);

    /// The point in time; invalid if the text is not a date. A time without a zone counts as UTC, so that the
    /// order of runs does not depend on the user's time zone.
    QDateTime moment() const;
    QString day() const { return text.left(10); }
    bool operator==(const Timestamp&) const = default;
};

/// What comes first in a date such as 03-04-26.
enum class DateOrder : std::uint8_t { DayFirst, MonthFirst, YearFirst };
/// The names of the DateOrder values in flags, in the same order.
inline const QStringList dateOrderWords = {"day-first", "month-first", "year-first"};

/// Finds a date, in any common spelling, in each text, such as a file's name or a cell. A text without a date
/// gives an empty timestamp.
QList<Timestamp> datesIn(const QStringList& texts, DateOrder order);
/// The orders under which the most texts have a valid date. Example: 3/4/2026 alone allows day-first and
/// month-first, but with 25/4/2026 only day-first remains. Orders that give identical dates are listed once.
QList<DateOrder> possibleDateOrders(const QStringList& texts);
/// Finds the dates if only one order is possible. If the order is ambiguous, every timestamp is empty.
QList<Timestamp> datesIn(const QStringList& texts);

} // namespace benchloupe
