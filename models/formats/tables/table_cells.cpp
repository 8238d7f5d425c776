#include "models/formats/tables/table_cells.h"

#include "models/formats/cells/unit_words.h"
#include "models/text/number_text.h"

#include <QRegularExpression>

namespace benchloupe::tables {

bool isMissingMark(const QString& cell) {
    static const QRegularExpression mark(
        R"(^(?:[-–—?.]+|#?n/?a|n\.a\.|nan|null|nil|none|missing|skip(?:ped)?|not (?:run|tested|measured|supported|available)|untested|unsupported|tbd|)(?: ?\([^()]*\))?$)",
        QRegularExpression::CaseInsensitiveOption);
    return !cell.startsWith('(') && mark.match(cell).hasMatch();
}

std::optional<Failed> failureIn(const QString& cell) {
    static const QRegularExpression failed(R"(^(?:fail(?:ed|ure)?|error)(?:\.|\s*[:(-]\s*(.*))?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression reason(
        R"(^(?:time[ -]?out|timed out|crash(?:ed)?|dnf|oom|out of memory|tle|❌|killed|aborted|segfault|err|#[A-Z/0]+[!?])$)",
        QRegularExpression::CaseInsensitiveOption);
    if (const auto match = failed.match(cell); match.hasMatch()) {
        const QString text = match.captured(1);
        return Failed{text.endsWith(')') && !text.contains('(') ? text.chopped(1) : text};
    }
    return reason.match(cell).hasMatch() ? std::optional(Failed{cell}) : std::nullopt;
}

bool isPassWord(const QString& cell) {
    static const QRegularExpression words("^(?:pass|(?:pass|fail)(?:, ?(?:pass|fail))++)$",
                                          QRegularExpression::CaseInsensitiveOption);
    return words.match(cell).hasMatch();
}

std::optional<Suffix> splitSuffix(const QString& suffix) {
    static const QRegularExpression spread(R"(^(.{0,30}?) ?\(?(?:±|\+/?-) ?([\d.,]++ ?(.*?))\)?$)");
    static const QRegularExpression multiple("^([kKMG])(?: (.+))?$");
    if (suffix.isEmpty()) {
        return Suffix{};
    }
    // Strip marks for a footnote or the winner, and a stray "±": "12.3*", "12.3 ms 🏆".
    static const QRegularExpression decoration(R"( ?(?:[*†‡±]|(?!°)\p{So}\x{fe0f}?)++$)");
    Suffix parts{QString(suffix).remove(decoration)};
    if (const auto match = spread.match(parts.unit); match.hasMatch()) {
        parts.unit = match.captured(match.capturedLength(1) > 0 || match.captured(3) == u"%" ? 1 : 3);
        parts.spread = match.captured(2);
    }
    if (const auto match = multiple.match(parts.unit); match.hasMatch()) {
        parts.scale = parts.unit[0] == u'G' ? 1e9 : parts.unit[0] == u'M' ? 1e6 : 1e3;
        parts.unit = match.captured(2);
    }
    return parts.unit.isEmpty() || isUnitText(parts.unit) ? std::optional(parts) : std::nullopt;
}

QList<double> numbersListedIn(const QString& cell) {
    static const QRegularExpression divider("[,; ]+");
    QList<double> numbers;
    // Without brackets it takes three numbers with decimals, as "1, 2, 4" may be a setting.
    static const QRegularExpression bare(R"(^\d++\.\d++(?:(?:, |; ?| )\d++\.\d++){2,}+$)");
    if (const int bracket = cell.startsWith('[') && cell.endsWith(']') ? 1 : 0;
        bracket > 0 || cell.contains(bare)) {
        for (const QString& piece :
             cell.sliced(bracket).chopped(bracket).split(divider, Qt::SkipEmptyParts)) {
            const std::optional<double> number = parseNumber(piece);
            if (!number) {
                return {};
            }
            numbers.append(*number);
        }
    }
    return numbers;
}

std::optional<double> priceIn(const QString& cell, DecimalMark mark) {
    static const QRegularExpression currency(R"(\p{Sc}|\b[A-Z]{3}\b|^US|^~|[.,]-)");
    const std::optional<Measured> number = readBareNumber(QString(cell).remove(currency).trimmed(), mark);
    return number && number->value > 0 ? std::optional(number->value) : std::nullopt;
}

QString currencyIn(const QString& text) {
    static const QRegularExpression currency(
        R"(\b(?:USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|HUF|BRL|KRW)\b|[A-Z]{0,2}\p{Sc})");
    return currency.match(text).captured().replace("US$", "$");
}

QString spellingKey(const QString& name) {
    // In a command's options, letter case has meaning.
    const bool hasFlags = name.startsWith('-') || name.contains(" -");
    const QString letters =
        hasFlags || name.size() < 2 ? name : name.normalized(QString::NormalizationForm_KC).toCaseFolded();
    return letters.chopped(letters.size() > 1 && letters.endsWith('.') ? 1 : 0);
}

QString textIn(const Row& row, int column) {
    const QString cell = row.at(column);
    return cell.size() > 1 && cell[0] == u'\'' && QStringView(u"=+-@").contains(cell[1]) ? cell.mid(1) : cell;
}

QStringList endsOfNarrowRange(const QString& text) {
    static const QRegularExpression range(R"(^(\d[\d.]*+) ?[-–] ?((\d[\d.]*+) ?(.*))$)");
    const QRegularExpressionMatch ends = range.match(text);
    const double ratio = ends.captured(3).toDouble() / ends.captured(1).toDouble();
    // Without a unit, a hyphen may join the parts of a name or a date.
    return ratio >= 1 && ratio <= 1.1 &&
                   (ends.capturedLength(4) > 0 ? isUnitText(ends.captured(4)) : text.contains(u'–'))
               ? QStringList{(ends.captured(1) + ' ' + ends.captured(4)).trimmed(), ends.captured(2)}
               : QStringList();
}

QStringList twoPartsOf(const QString& text) {
    static const QRegularExpression form(
        R"(^(?|(.{1,60}?) ?[(（\[]([^()±]{1,60})[)）\]](?:[,;] .*)?|([^/]{1,60}?(?:/[^/ ]+)?)(?: [/·] |(?<=\p{L})[,;] )(.{1,60}))$)");
    const QStringList ends = endsOfNarrowRange(text);
    return ends.isEmpty() ? form.match(text).capturedTexts().mid(1) : ends;
}

} // namespace benchloupe::tables
