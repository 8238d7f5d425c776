#include "models/formats/tables/row_status.h"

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

std::optional<bool> truthOf(const QString& cell) {
    const qsizetype place = QStringList{"false", "true", "no", "yes"}.indexOf(cell.toLower());
    return place < 0 ? std::nullopt : std::optional(place % 2 == 1);
}

/// Whether the cell is a word of failure, holds one as "build failed" does, or is an HTTP error such as 502.
bool soundsLikeFailure(const QString& cell) {
    static const QRegularExpression words = anyCasePattern(
        R"(^[45]\d\d$|^(?!no |0 |ok|pass|success).*(?<!\p{L})(?:fail(?:ed|ure)?|error|timeout|crash(?:ed)?|wrong|invalid|mismatch|cancell?ed)(?!\p{L}))");
    return failureIn(cell) || cell.left(100).contains(words);
}

std::optional<Failed> failureOfStatus(const QString& words, const QString& cell) {
    if (isMissingMark(cell)) {
        return std::nullopt;
    }
    const std::optional<bool> truth = truthOf(cell);
    const bool hasFailed =
        truth ? *truth == (failureHeadings.contains(words) || messageHeadings.contains(words))
        : exitHeadings.contains(words)    ? cell != u"0"
        : messageHeadings.contains(words) ? cell.compare("ok", Qt::CaseInsensitive) != 0
                                          : soundsLikeFailure(cell);
    return hasFailed ? std::optional(failureIn(cell).value_or(Failed{words + ": " + cell.left(200)}))
                     : std::nullopt;
}

} // namespace

bool holdsStatuses(const QString& words, const std::function<QStringList()>& distinctCells) {
    static const QStringList headings = successHeadings + failureHeadings + exitHeadings + messageHeadings +
                                        QStringList{"status", "state", "result", "outcome"};
    if (!headings.contains(words)) {
        return false;
    }
    const QStringList cells = itemsWhere(distinctCells(), std::not_fn(isMissingMark));
    static const QRegularExpression success =
        anyCasePattern(R"(^(?:ok|pass|succe|done|complete|finish|true|0$|2\d\d$|\p{So}))");
    static const QRegularExpression smallNumber(R"(^-?\d{1,3}$)");
    if (successHeadings.contains(words) || failureHeadings.contains(words)) {
        return !cells.isEmpty() &&
               std::ranges::all_of(cells, [](const QString& cell) { return truthOf(cell).has_value(); });
    }
    if (exitHeadings.contains(words)) {
        return cells.contains("0") && cells.filter(smallNumber) == cells;
    }
    if (messageHeadings.contains(words)) {
        return !cells.isEmpty() &&
               std::ranges::all_of(cells, [](const QString& cell) { return cell.front().isLetter(); });
    }
    const auto isVerdict = [&](const QString& cell) {
        return cell.contains(success) || soundsLikeFailure(cell);
    };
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
