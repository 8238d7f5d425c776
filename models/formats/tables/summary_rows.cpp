#include "models/formats/tables/summary_rows.h"

#include "models/formats/cells/table_numbers.h"
#include "models/formats/tables/name_words.h"
#include "models/results/index.h"
#include "models/statistics/samples.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace benchloupe::tables {
namespace {

bool isNumbered(const Row& row) {
    static const QRegularExpression numbered(R"(^(?:\p{L}+ ?)?#?\d+$)");
    const QString name = row.at(0);
    return name.contains(numbered) && (name[0].isDigit() || isRepeatWord(name.section(' ', 0, 0)));
}

/// Beside rows that are numbered 1, 2, 3 or "Trial 1", a row called "Std dev", "Min" or "Warm-up" is no
/// sample. Beside names it may be a test, such as the function "min".
bool isNoRepeat(const Row& row) {
    static const QRegularExpression warmUp = anyCasePattern("^warm[ -]?up");
    return isTotalLabel(row.at(0)) || row.at(0).contains(warmUp) || namesStatistic(row.at(0)) ||
           readHeading(row.at(0)).hint == Hint::Derived;
}

/// Whether the last row, such as "Average FPS", holds the mean of the rows above in most of its columns. Its
/// name alone would not do, as "Average latency" is a metric like any other.
bool endsWithMean(const QList<Row>& rows, DecimalMark mark) {
    const auto figureAt = [&](const Row& row, int column) {
        const std::optional<CellNumber> number = readCellNumber(row.at(column), mark);
        return number ? number->measured.value : NAN;
    };
    qsizetype balance = 0;
    for (int column = 1; column < rows.last().width(); ++column) {
        QList<double> above =
            listOf(rows.first(rows.size() - 1), [&](const Row& row) { return figureAt(row, column); });
        above.removeIf([](double figure) { return std::isnan(figure); });
        if (const double figure = figureAt(rows.last(), column); !std::isnan(figure)) {
            balance += isMeanOf(figure, above) ? 1 : -1;
        }
    }
    return balance > 0;
}

} // namespace

bool namesSpread(const QString& name) {
    static const QRegularExpression others(
        R"(^(?:(?:[\d ]+% ?)?(?:ci|confidence interval)|cv|variance|iqr|mad|samples|n)$)");
    const Heading heading = readHeading(name);
    return heading.hint == Hint::Error || heading.hint == Hint::Deviation || heading.words.contains(others);
}

bool namesStatistic(const QString& name) {
    const Heading heading = readHeading(name);
    const QString words = QString(heading.words).remove('(').remove(')');
    return namesSpread(name) || heading.hint == Hint::Summary ||
           (!words.isEmpty() && words == statisticIn(words));
}

bool speaksOfMean(const QString& text) {
    static const QRegularExpression word(R"((?<!\p{L})(?:(?:geo)?mean|average|avg|ø)(?!\p{L}))");
    return headingWords(text).contains(word);
}

bool isMeanOf(double figure, const QList<double>& parts) {
    const auto isNear = [&](double expected) {
        return std::abs(figure - expected) <= 0.01 * std::abs(expected);
    };
    return parts.size() > 1 &&
           (isNear(mean(parts)) ||
            isNear(std::exp(mean(listOf(parts, [](double part) { return std::log(part); })))));
}

QList<Note> dropSummaryRows(Section& section) {
    QList<Row>& rows = section.rows;
    qsizetype first = std::ranges::find_if_not(rows, isNoRepeat) - rows.begin();
    qsizetype end = rows.rend() - std::find_if_not(rows.rbegin(), rows.rend(), isNoRepeat);
    if (end - first < 2 || !isNumbered(rows[first]) || !isNumbered(rows[end - 1])) {
        // In "Min, Max, Mean" the rows are statistics of one thing, and the mean is the main one.
        const bool hasMean =
            rows.size() > 2 && first == 0 && !isTotalLabel(rows.last().at(0)) &&
            speaksOfMean(rows.last().at(0)) &&
            statisticIn(headingWords(rows[rows.size() - 2].at(0))).isEmpty() &&
            (endsWithMean(rows, DecimalMark::Point) || endsWithMean(rows, DecimalMark::Comma));
        first = 0;
        end = rows.size() - (hasMean ? 1 : 0);
    }
    if (end - first == rows.size()) {
        return {};
    }
    const QStringList names =
        listOf(rows.first(first) + rows.sliced(end), [](const Row& row) { return row.at(0); });
    rows = rows.sliced(first, end - first);
    return {{NoteKind::LeftOut,
             "Rows that sum up the others, or only warm up, were left out: " + listed(names) + '.'}};
}

} // namespace benchloupe::tables
