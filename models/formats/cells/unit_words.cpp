#include "models/formats/cells/unit_words.h"

#include "models/formats/cells/other_languages.h"
#include "models/units/time_units.h"

#include <QRegularExpression>

namespace benchloupe::tables {
namespace {

QRegularExpression wholeText(const QString& pattern) {
    return QRegularExpression("^(?:" + pattern + ")$", QRegularExpression::CaseInsensitiveOption);
}

bool isTimeWord(const QString& text) {
    static const QRegularExpression words = wholeText(timeUnitPattern());
    return words.match(inEnglish(text.toLower())).hasMatch();
}

} // namespace

bool isUnitText(const QString& text) {
    static const QRegularExpression named = wholeText(
        "(?:[kmgt]i?)?(?:b|bytes?|bits?)|[kmgt]?(?:fps|bps|iops|tps|qps|rps|tpm|nopm|mips|flops?|ops|pps|hz)|"
        "scores?|points|pts|marks|watts?|mw|w|joules?|mj|j|k?wh|cycles|clocks|allocs|°c|celsius|%|percent|"
        "\\p{Sc}");
    static const QRegularExpression quotient = wholeText(R"([\p{L}µ.# ]{0,30}?(?: ?/ ?| per )(\p{L}+))");
    static const QRegularExpression divisor =
        wholeText("op|operation|iter|iteration|call|frame|day|dollar|token|item|element|request|req|query|"
                  "row|image|batch|step|epoch|sample|packet|byte|key|message");
    if (named.match(text).hasMatch() || isTimeWord(text)) {
        return true;
    }
    const QString below = quotient.match(text).captured(1);
    const bool isTimePer = text.contains(" per ") && isTimeWord(text.section(' ', 0, 0));
    return !below.isEmpty() && (isTimePer || isTimeWord(below) || divisor.match(below).hasMatch() ||
                                named.match(below).hasMatch());
}

QString tidyUnit(const QString& unit) {
    QString plain = unit.normalized(QString::NormalizationForm_KC).replace(u'μ', u'µ');
    plain.chop(plain.endsWith('.') ? 1 : 0);
    const QString english = inEnglish(plain.toLower());
    const bool isOtherSpelling = isTimeWord(plain) && (plain.size() <= 2 || english != plain.toLower());
    return !isUnitText(plain) ? unit : isOtherSpelling ? english : plain;
}

std::optional<Direction> directionOfWord(const QString& text) {
    static const QString ending = R"()(?:[ _-]?(?:(?:is|are|=)[ _-]?)?(?:better|best))?\.?)";
    static const QRegularExpression higher = wholeText(
        R"((?:higher|höher|mehr|high|highest|hib|h|more|up|bigger|larger|greater|max|maximi[sz]e|\+|>|↑|▲)" +
        ending);
    static const QRegularExpression lower = wholeText(
        R"((?:lower|niedriger|weniger|low|lowest|lib|l|less|fewer|down|smaller|min|minimi[sz]e|<|↓|▼)" +
        ending);
    const QString word = text.normalized(QString::NormalizationForm_KC);
    if (higher.match(word).hasMatch()) {
        return Direction::Higher;
    }
    return lower.match(word).hasMatch() ? std::optional(Direction::Lower) : std::nullopt;
}

Label splitLabel(const QString& text) {
    static const QRegularExpression brackets(R"([(\[（]([^()\[\]（）]{1,60})[)\]）]$)");
    static const QRegularExpression divider("[,;]");
    Label label{.name = text};
    // Twice, for "Time (s) (lower is better)".
    for (int round = 0; round < 2; ++round) {
        const auto match = brackets.match(label.name);
        if (!match.hasMatch()) {
            break;
        }
        Label shorter = label;
        shorter.name = label.name.left(match.capturedStart()).trimmed();
        for (const QString& piece : match.captured(1).split(divider)) {
            // The unit may follow the word "in", as in "Time (in ms)".
            const QString part =
                piece.trimmed().startsWith("in ") ? piece.trimmed().sliced(3) : piece.trimmed();
            // A bare "(high)" may be a quality setting, so a direction needs "better" or an arrow.
            const bool namesDirection =
                part.contains("better", Qt::CaseInsensitive) || part == u"↑" || part == u"↓";
            // A lone capital is a size or a class, as in "Class (B)".
            const bool isLetterName = part.size() == 1 && part[0].isUpper() && part != u"W" && part != u"J";
            if (shorter.unit.isEmpty() && isUnitText(part) && !isLetterName) {
                shorter.unit = part;
            } else if (namesDirection && directionOfWord(part)) {
                shorter.direction = *directionOfWord(part);
            } else {
                return label;
            }
        }
        label = shorter;
    }
    return label;
}

} // namespace benchloupe::tables
