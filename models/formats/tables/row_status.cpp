#include "models/formats/tables/row_status.h"

#include "models/formats/cells/table_numbers.h"
#include "models/formats/tables/table_cells.h"
#include "models/formats/tables/table_headings.h"
#include "models/results/index.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

#include <algorithm>

namespace benchloupe::tables {
namespace {

const QStringList successHeadings = {"success", "succeeded", "ok", "passed", "valid", "verified", "correct"};
const QStringList failureHeadings = {"failed", "crashed", "timeout", "timed out"};
const QStringList exitHeadings = {"exit",        "exit code",  "exitcode", "exit status",
                                  "return code", "returncode", "rc"};
const QStringList messageHeadings = {"error", "error message", "error msg", "exception"};

/// Reads "True" or "no". Under "success" and the like, 1 and 0 count too; under "failed", they may be counts.
std::optional<bool> truthOf(const QString& words, const QString& cell) {
    static const QStringList truths = {"false", "true", "no", "yes", "0", "1"};
    static const QStringList flagHeadings = {"success", "succeeded", "ok", "timed out"};
    const qsizetype place = truths.indexOf(cell.toLower());
    return place < 0 || (place >= 4 && !flagHeadings.contains(words)) ? std::nullopt
                                                                      : std::optional(place % 2 == 1);
}

bool soundsLikeSuccess(const QString& cell) {
    static const QRegularExpression words =
        anyCasePattern(R"(^(?:ok|pass|succe|done|complete|finish|true|no[ _]?errors?$|2\d\d$))");
    return cell.contains(words);
}

/// Whether the cell is a word of failure, holds one as "build failed" does, or is an HTTP error such as 502.
bool soundsLikeFailure(const QString& cell) {
    static const QRegularExpression words = anyCasePattern(
        R"(^[45]\d\d$|^(?!no |0 |ok|pass|success).*(?<!\p{L})(?:fail(?:ed|ure)?|error|timeout|time[ _]?limit|crash(?:ed)?|wrong|invalid|mismatch|cancell?ed)(?!\p{L}))");
    return failureIn(cell) || cell.left(100).contains(words);
}

std::optional<Failed> failureOfStatus(const QString& words, const QString& cell) {
    if (isMissingMark(cell)) {
        return std::nullopt;
    }
    const std::optional<bool> truth = truthOf(words, cell);
    const bool hasFailed =
        truth ? *truth == (failureHeadings.contains(words) || messageHeadings.contains(words))
        : exitHeadings.contains(words)    ? cell.toDouble() != 0 || !isPlainDecimal(cell)
        : messageHeadings.contains(words) ? !soundsLikeSuccess(cell)
                                          : soundsLikeFailure(cell);
    return hasFailed ? std::optional(failureIn(cell).value_or(Failed{words + ": " + cell.left(200)}))
                     : std::nullopt;
}

} // namespace

bool holdsStatuses(const QString& words, bool hasGaps, const std::function<QStringList()>& distinctCells) {
    static const QStringList headings = successHeadings + failureHeadings + exitHeadings + messageHeadings +
                                        QStringList{"status", "state", "result", "outcome"};
    if (!headings.contains(words)) {
        return false;
    }
    const QStringList cells = itemsWhere(distinctCells(), std::not_fn(isMissingMark));
    static const QRegularExpression symbol(R"(^\p{So})");

    static const QRegularExpression smallNumber(R"(^-?\d{1,3}(?:\.0)?$)");
    if (successHeadings.contains(words) || failureHeadings.contains(words)) {
        return !cells.isEmpty() && std::ranges::all_of(cells, [&](const QString& cell) {
            return truthOf(words, cell).has_value();
        });
    }
    if (exitHeadings.contains(words)) {
        // A SAT solver exits with 10 or 20 when it has an answer.
        return (cells.contains("0") || cells.contains("0.0")) && cells.filter(smallNumber) == cells &&
               !(cells.contains("10") && cells.contains("20"));
    }
    const auto isVerdict = [&](const QString& cell) {
        return soundsLikeSuccess(cell) || cell.contains(symbol) || soundsLikeFailure(cell);
    };
    if (messageHeadings.contains(words)) {
        // An "error" of "low" or "high" in every row is a measure of accuracy.
        return !cells.isEmpty() && (hasGaps || std::ranges::any_of(cells, isVerdict)) &&
               std::ranges::all_of(cells, [](const QString& cell) { return cell.front().isLetter(); });
    }
    return words == u"status"  ? cells.size() < 2 || std::ranges::any_of(cells, isVerdict)
           : words == u"state" ? std::ranges::any_of(cells, isVerdict)
                               : !cells.isEmpty() && std::ranges::all_of(cells, [&](const QString& cell) {
                                     return cell.front().isLetter() && isVerdict(cell);
                                 });
}

RowStatus::RowStatus(const Mapping& mapping) {
    for (const int column : mapping.all(ColumnRole::Status)) {
        m_columns.append({column, headingWords(mapping.columns[column].heading)});
    }
}

std::optional<Failed> RowStatus::failureOf(const Row& row) const {
    for (const auto& [column, words] : m_columns) {
        if (const std::optional<Failed> failure = failureOfStatus(words, row.at(column))) {
            return failure;
        }
    }
    return std::nullopt;
}

bool RowStatus::isSkipped(const Row& row) const {
    return std::ranges::any_of(m_columns, [&](const auto& column) {
        return row.at(column.first).startsWith("skip", Qt::CaseInsensitive);
    });
}

} // namespace benchloupe::tables
