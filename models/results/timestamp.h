#pragma once

#include <QDateTime>
#include <QStringList>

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

/// The date in each text, such as a file's name or a cell, in any common spelling. It takes them all to tell
/// whether 3/4/2026 is in March. Where that stays open, and for a text without a date, the text is empty.
QList<Timestamp> datesIn(const QStringList& texts);

} // namespace benchloupe
