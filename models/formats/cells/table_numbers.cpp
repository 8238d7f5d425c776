#include "models/formats/cells/table_numbers.h"

#include "models/files/file_error.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace benchloupe::tables {
namespace {

bool isDigitAt(QStringView text, qsizetype at) {
    return at < text.size() && text[at] >= u'0' && text[at] <= u'9';
}

bool isGroupMark(QChar character) {
    return QStringView(u".,'’ ").contains(character);
}

/// The parts of a cell that starts as a number does.
struct NumberParts {
    bool isNegative = false;
    QString digits; ///< Including decimal and thousands marks.
    QString exponent;
    QString suffix;
};

std::optional<NumberParts> splitNumber(const QString& cell) {
    const bool isAscii = std::ranges::all_of(cell, [](QChar one) { return one.unicode() < 128; });
    // Footnote marks are removed first, as Unicode normalisation would turn "12²" into "122".
    static const QRegularExpression raised("(?<=\\d)[⁰¹²³⁴-⁹]+");
    static const QRegularExpression medal(R"(^(?:\p{So}\x{fe0f}? ?)+)");
    const QString text =
        isAscii ? cell : QString(cell).remove(raised).remove(medal).normalized(QString::NormalizationForm_KC);
    NumberParts parts;
    qsizetype at = 0;
    if (!text.isEmpty() && QStringView(u"+-−–~≈").contains(text[0])) {
        parts.isNegative = QStringView(u"-−–").contains(text[0]);
        ++at;
    }
    // A currency sign in front is the unit, as it would be behind: "$12" is "12 $".
    const bool isMoney = isDigitAt(text, at + 1) && text[at].category() == QChar::Symbol_Currency;
    const QString currency = isMoney ? text.mid(at++, 1) : QString();
    const qsizetype start = at;
    while (isDigitAt(text, at) || (isDigitAt(text, at + 1) && isGroupMark(text[at]))) {
        ++at;
    }
    if (at == start) {
        return std::nullopt;
    }
    parts.digits = text.mid(start, at - start);
    if (at + 1 < text.size() && text[at].toLower() == u'e') {
        qsizetype end = at + (text[at + 1] == u'+' || text[at + 1] == u'-' ? 2 : 1);
        if (isDigitAt(text, end)) {
            while (isDigitAt(text, end)) {
                ++end;
            }
            parts.exponent = text.mid(at, end - at);
            at = end;
        }
    }
    // Normalisation turned the micro sign into the Greek letter mu; change it back.
    parts.suffix = text.mid(at).trimmed().replace(u'μ', u'µ');
    if (isMoney) {
        parts.suffix = parts.suffix.startsWith('/') ? QString(currency + parts.suffix)
                                                    : (parts.suffix + ' ' + currency).trimmed();
    }
    return parts;
}

/// Removes the thousands separators of "1,234,567" or the Indian "12,34,567". Fails if the groups have other
/// lengths, as in "12,34".
std::optional<QString> withoutGroupMarks(const QString& whole) {
    const auto* const mark = std::find_if(whole.begin(), whole.end(), isGroupMark);
    if (mark == whole.end()) {
        return whole;
    }
    const QStringList groups = whole.split(*mark);
    const qsizetype middleSize = groups.size() > 2 && *mark == u',' && groups[1].size() == 2 ? 2 : 3;
    for (qsizetype at = 0; at < groups.size(); ++at) {
        const QString& group = groups[at];
        const bool fits = at == 0 ? !group.isEmpty() && group.size() <= middleSize && group[0] != u'0'
                                  : group.size() == (at == groups.size() - 1 ? 3 : middleSize);
        if (!fits || std::ranges::any_of(group, isGroupMark)) {
            return std::nullopt;
        }
    }
    return groups.join(QString());
}

std::optional<Measured> readWithMark(const NumberParts& parts, DecimalMark mark) {
    const qsizetype point = parts.digits.indexOf(mark == DecimalMark::Point ? u'.' : u',');
    const QString wholePart = point < 0 ? parts.digits : parts.digits.left(point);
    const std::optional<QString> whole = withoutGroupMarks(wholePart);
    if (!whole || (!parts.exponent.isEmpty() && *whole != wholePart)) {
        return std::nullopt;
    }
    QString plain = parts.isNegative ? '-' + *whole : *whole;
    if (point >= 0) {
        plain += '.' + parts.digits.mid(point + 1);
    }
    return parseMeasured(QString(plain + parts.exponent));
}

/// Converts a duration such as "1:02:03", "1:23.4" or "2m 3s" to seconds.
std::optional<Measured> readDuration(const QString& cell) {
    static const QRegularExpression clock(R"(^(?:(\d{1,4}):(?=\d\d:))?(\d{1,4}):([0-5]\d(?:[.,]\d{1,9})?)$)");
    static const QRegularExpression words(
        R"(^(?:(\d{1,4}) ?h ?)?(\d{1,4}) ?m(?:in)?(?: ?(\d\d?(?:[.,]\d{1,9})?) ?s(?:ec)?)?$)");
    if (!isDigitAt(cell, 0) || (!cell.contains(u':') && !cell.contains(u'm'))) {
        return std::nullopt;
    }
    const QRegularExpressionMatch match = (cell.contains(u':') ? clock : words).match(cell);
    // A lone "5m" may be millions or metres.
    if (match.capturedLength(1) + match.capturedLength(3) == 0) {
        return std::nullopt;
    }
    Measured seconds = parseMeasured(match.captured(3).replace(u',', u'.')).value_or(Measured{0, 0});
    seconds.value += 3600 * match.captured(1).toDouble() + 60 * match.captured(2).toDouble();
    return seconds;
}

} // namespace

std::optional<CellNumber> readCellNumber(const QString& cell, DecimalMark mark) {
    if (const std::optional<Measured> seconds = readDuration(cell)) {
        return CellNumber{*seconds, "s"};
    }
    const std::optional<NumberParts> parts = splitNumber(cell);
    if (!parts) {
        return std::nullopt;
    }
    std::optional<Measured> measured = readWithMark(*parts, mark);
    if (!measured) {
        measured = readWithMark(*parts, mark == DecimalMark::Point ? DecimalMark::Comma : DecimalMark::Point);
    }
    return measured ? std::optional(CellNumber{*measured, parts->suffix}) : std::nullopt;
}

std::optional<Measured> readBareNumber(const QString& cell, DecimalMark mark) {
    const std::optional<CellNumber> number = readCellNumber(cell, mark);
    return number && number->suffix.isEmpty() ? std::optional(number->measured) : std::nullopt;
}

QList<Measured> readBareNumbers(const QStringList& cells, DecimalMark mark) {
    QList<Measured> numbers;
    for (const QString& cell : cells) {
        if (const auto number = readBareNumber(cell, mark)) {
            numbers.append(*number);
        }
    }
    return numbers;
}

bool isBareNumber(const QString& cell) {
    return readBareNumber(cell, DecimalMark::Point).has_value();
}

bool isPlainDecimal(QStringView cell) {
    int points = 0;
    for (const QChar one : cell) {
        if (one == u'.' ? ++points > 1 : one < u'0' || one > u'9') {
            return false;
        }
    }
    return isDigitAt(cell, 0) && cell.back() != u'.';
}

void DecimalMarkFinder::add(const QString& cell, int line) {
    // Fast path for long tables: skip whole numbers, and numbers of a kind (ambiguous like 1.234, or
    // unambiguous like 1.5) of which an example is already stored.
    if (const qsizetype point = cell.indexOf(u'.');
        isPlainDecimal(cell) &&
        (point < 0 ||
         (point <= 3 && cell.size() == point + 4 && cell[0] != u'0' ? m_openPoint : m_needsPoint))) {
        return;
    }
    const std::optional<NumberParts> parts = splitNumber(cell);
    if (!parts || readDuration(cell)) {
        return;
    }
    const std::optional<Measured> withPoint = readWithMark(*parts, DecimalMark::Point);
    const std::optional<Measured> withComma = readWithMark(*parts, DecimalMark::Comma);
    const auto keepFirst = [&](std::optional<Place>& place) {
        if (!place) {
            place = Place{cell, line};
        }
    };
    if (withPoint.has_value() != withComma.has_value()) {
        keepFirst(withPoint ? m_needsPoint : m_needsComma);
    } else if (withPoint && withPoint->value != withComma->value) {
        keepFirst(parts->digits.contains(u'.') ? m_openPoint : m_openComma);
    }
}

DecimalMark DecimalMarkFinder::decideWithoutThousands() const {
    return !m_needsPoint && (m_needsComma || (m_openComma && !m_openPoint)) ? DecimalMark::Comma
                                                                            : DecimalMark::Point;
}

DecimalMarkFinder::Decision DecimalMarkFinder::decision(char delimiter) const {
    const Place open = m_openComma.value_or(m_openPoint.value_or(Place()));
    Decision decided{.openNumber = open.cell, .line = open.line};
    if (m_needsPoint.has_value() != m_needsComma.has_value() || open.cell.isEmpty()) {
        decided.mark = m_needsComma ? DecimalMark::Comma : DecimalMark::Point;
        decided.isProven = m_needsPoint.has_value() != m_needsComma.has_value();
        return decided;
    }
    const QString doubt = "The number " + quoted(open.cell) + " could have a decimal " +
                          (m_openComma ? "comma" : "point") + " or a thousands separator";
    if (m_needsPoint && m_needsComma) {
        decided.doubt = doubt + QString(", as the table has both %1 (line %2) and %3 (line %4).")
                                    .arg(quoted(m_needsPoint->cell), QString::number(m_needsPoint->line),
                                         quoted(m_needsComma->cell), QString::number(m_needsComma->line));
    } else if (delimiter == ';' && m_openComma) {
        decided.mark = DecimalMark::Comma;
    } else if (delimiter == ';') {
        decided.doubt = doubt + ", and no other number in the table settles it.";
    }
    // Markdown and comma-separated files are nearly always written the English way.
    if (decided.doubt.isEmpty() && delimiter != ',' && delimiter != '|') {
        decided.assumption =
            doubt + "; it was read as " +
            exactNumber(readCellNumber(open.cell, decided.mark).value_or(CellNumber()).measured.value) +
            ", and the others like it in the same way.";
    }
    return decided;
}

DecimalMark DecimalMarkFinder::decide(char delimiter, const QString& file, ResultSetBuilder& builder) const {
    const Decision decided = decision(delimiter);
    if (!decided.doubt.isEmpty()) {
        throw FileError(file,
                        decided.doubt + " Save the table with one decimal mark and no thousands separators.",
                        decided.line);
    }
    if (!decided.assumption.isEmpty()) {
        builder.note(NoteKind::Assumed, decided.assumption, decided.line);
    }
    return decided.mark;
}

bool looksWhole(const Measured& last, const QList<Measured>& others) {
    const auto hasAsManyDecimals = [&](const Measured& other) {
        return last.decimals.value_or(0) >= other.decimals.value_or(0);
    };
    // Truncation divides a whole number by ten or more (1250 to 125), or by a thousand if its thousands
    // separator then reads as a decimal mark (1,250 to 1,25). The factors 2 and 100 stay well below those.
    const auto isAsLarge = [&](const Measured& other) {
        return std::abs(last.value) * (last.decimals > 0 ? 100 : 2) >= std::abs(other.value);
    };
    return !others.isEmpty() && std::ranges::all_of(others, hasAsManyDecimals) &&
           std::ranges::all_of(others, isAsLarge);
}

} // namespace benchloupe::tables
