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

    /// From ISO 8601 and its like; empty for anything else.
    static Timestamp parse(const QString& written);

    /// Without a zone it counts as UTC, so that no order depends on where the file is opened. Not valid
    /// where the text is no date.
    QDateTime moment() const;
    QString day() const { return text.left(10); }
    bool operator==(const Timestamp&) const = default;
};

/// What comes first in a date such as 03-04-26.
enum class DateOrder : std::uint8_t { DayFirst, MonthFirst, YearFirst };
/// As typed, in the order of the enumeration.
inline const QStringList dateOrderWords = {"day-first", "month-first", "year-first"};

/// The date in each text, such as a file's name or a cell, in any common spelling. For a text without one,
/// the text is empty.
QList<Timestamp> datesIn(const QStringList& texts, DateOrder order);
/// It takes all the texts to tell whether 3/4/2026 is in March. These are the orders that make dates of the
/// most of them, without those that give the same dates as one before.
QList<DateOrder> possibleDateOrders(const QStringList& texts);
/// In the one possible order. Where there are several, every text is empty.
QList<Timestamp> datesIn(const QStringList& texts);

} // namespace benchloupe
