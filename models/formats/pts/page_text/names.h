#pragma once

#include <QSet>
#include <QStringList>

/// Splits run names that have no separator, as in "FSGSBASE PatchedNo FSGSBASE".
namespace benchloupe::page {

struct NameSequence {
    qsizetype start = 0;
    QStringList names;
};

/// The ways in which a text ends with known names, each used once unless `mayRepeat`; longest first.
/// "GETOldNew" ends with {Old, New} and with {New}.
QList<NameSequence> namesAtEnd(QStringView text, const QStringList& names, bool mayRepeat = false);

/// The names that make up the whole text, or none unless there is exactly one way.
QStringList splitIntoNames(const QString& text, const QStringList& names);

struct FoundNames {
    QStringList names;       ///< None if the text cannot be split.
    bool isInferred = false; ///< The cuts were guessed from spelling alone.
};

/// What copying put between the items of a chart.
enum class Spacing : std::uint8_t { None, Space, Line };

/// What the rest of the page tells about its names.
struct NameClues {
    QSet<QString> mentioned; ///< Possible names that appear by themselves elsewhere on the page.
    Spacing spacing = Spacing::None;
};

/// Splits a text into `count` unknown names. `others` are the labels of other charts, which hold the same
/// names in another order, or only some of them.
FoundNames findNames(const QString& text, int count, const QStringList& others, const NameClues& clues);

/// The places where letter case, or a digit next to a capital, suggests that a new name begins: before "New"
/// in "OldNew". `onlyClearOnes` omits a lone capital after a digit, as in "5800X".
QList<qsizetype> seamsIn(const QString& text, bool onlyClearOnes);

} // namespace benchloupe::page
