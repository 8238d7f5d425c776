#include "models/formats/tables/table_cells.h"

#include "models/formats/cells/unit_words.h"

#include <QRegularExpression>

namespace benchloupe::tables {

bool isMissingMark(const QString& cell) {
    static const QRegularExpression mark(
        R"(^(?:[-–—?.]+|#?n/?a|n\.a\.|nan|null|nil|none|missing|skip(?:ped)?|not run|tbd|)$)",
        QRegularExpression::CaseInsensitiveOption);
    return mark.match(cell).hasMatch();
}

std::optional<Failed> failureIn(const QString& cell) {
    static const QRegularExpression failed(R"(^(?:fail(?:ed|ure)?|error)(?:\.|\s*[:(-]\s*(.*))?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression reason(
        R"(^(?:time[ -]?out|timed out|crash(?:ed)?|dnf|oom|killed|aborted|segfault|err|#[A-Z/0]+[!?])$)",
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
    static const QRegularExpression spread(R"(^(.{0,30}?) ?\(?(?:±|\+/?-) ?[\d.,]++ ?(.*?)\)?$)");
    if (suffix.isEmpty()) {
        return Suffix{};
    }
    Suffix parts{suffix};
    if (const auto match = spread.match(suffix); match.hasMatch()) {
        parts = {match.capturedLength(1) > 0 || match.captured(2) == u"%" ? match.captured(1)
                                                                          : match.captured(2),
                 true};
    }
    return parts.unit.isEmpty() || isUnitText(parts.unit) ? std::optional(parts) : std::nullopt;
}

QString withoutFormulaGuard(const QString& cell) {
    return cell.size() > 1 && cell[0] == u'\'' && QStringView(u"=+-@").contains(cell[1]) ? cell.mid(1) : cell;
}

QString textIn(const Row& row, int column) {
    return withoutFormulaGuard(row.at(column));
}

} // namespace benchloupe::tables
