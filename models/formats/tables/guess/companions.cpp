#include "models/formats/tables/guess/companions.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

#include "models/formats/tables/name_words.h"
#include "models/formats/tables/summary_rows.h"

namespace benchloupe::tables {

namespace {

/// Whether `spread` is at most a quarter of `values` in most rows. This tells the error "Old SE" from a phone
/// called "iPhone SE".
bool isMostlySmaller(const Column& spread, const Column& values) {
    qsizetype balance = 0;
    for (qsizetype row = 0; row < spread.figures.size(); ++row) {
        if (!std::isnan(spread.figures[row] + values.figures[row])) {
            balance += spread.figures[row] * 4 <= std::abs(values.figures[row]) ? 1 : -1;
        }
    }
    return balance >= 0;
}

void attach(Column& companion, Hint hint, int owner) {
    companion.owner = owner;
    companion.role = companion.role.value_or(companion.lists > 0       ? ColumnRole::Sample
                                             : hint == Hint::Error     ? ColumnRole::Error
                                             : hint == Hint::Deviation ? ColumnRole::Deviation
                                             : hint == Hint::Count     ? ColumnRole::Count
                                                                       : ColumnRole::Ignore);
    companion.hint = Hint::Derived;
}

class CompanionFinder {
public:
    explicit CompanionFinder(QList<Column>& columns) : m_columns(columns) {
        static const QRegularExpression valueWord(
            " (?:mean|avg|average|value|result)$|^(?:mean|avg|average) ");
        for (Column& column : columns) {
            // A single "std" in a table without a heading such as "Mean" is the standard library, not a
            // deviation.
            if (column.words == u"std" && std::ranges::none_of(columns, &Column::isMeasure) &&
                std::ranges::count(columns, column.words, &Column::words) == 1) {
                column.hint = Hint::Unknown;
            }
            m_positions.insert(column.words, column.position);
            m_errorHeadings += column.words.endsWith(" se") ? 1 : 0;
            m_hasSpread = m_hasSpread || column.hint == Hint::Error || column.hint == Hint::Deviation ||
                          column.plusMinus != Hint::Unknown || column.role == ColumnRole::Deviation ||
                          column.words.endsWith(" sd");
        }
        for (const Column& column : columns) {
            const QString stem = QString(column.words).remove(valueWord);
            m_positions.insert(stem, m_positions.value(stem, column.position));
        }
    }

    void attachAll() {
        int latestValues = -1;
        for (Column& column : m_columns) {
            const bool isCompanion = column.role >= ColumnRole::Error && column.role <= ColumnRole::Count;
            const auto [owner, hint] = ownerOf(column, latestValues);
            if (owner >= 0 && owner != column.position && (isCompanion || !column.role)) {
                attach(column, isInOtherUnit(column, m_columns[owner]) ? Hint::Derived : hint, owner);
            } else if (isCompanion) {
                column.owner = latestValues;
            } else if ((column.role ? holdsMeasurements(*column.role) : mayHoldValues(column)) &&
                       !followsItsMean(column, latestValues)) {
                latestValues = column.position;
            }
        }
    }

private:
    static bool mayHoldValues(const Column& column) {
        return column.numbers > 0 && column.holdsValues() &&
               (column.hint == Hint::Unknown || column.isMeasure());
    }

    /// Whether the column is a median or a percentile behind a mean that has no spread yet. In "Mean, Median,
    /// SD", the SD is the mean's.
    bool followsItsMean(const Column& column, int latestValues) const {
        const QString statistic = statisticIn(column.words);
        return latestValues >= 0 && std::ranges::count(m_columns, latestValues, &Column::owner) == 0 &&
               (statistic == u"median" || statistic.startsWith('p')) &&
               speaksOfMean(m_columns[latestValues].words) &&
               QString(column.words).remove(statistic).trimmed() ==
                   QString(m_columns[latestValues].words)
                       .remove(statisticIn(m_columns[latestValues].words))
                       .trimmed();
    }

    /// Whether an "N" is the problem size rather than a count of samples: true if it varies and precedes the
    /// values, as in "N, Mean, SD" with 10, 100, 1000.
    bool isSize(const Column& count) const {
        const bool hasMeasure = std::ranges::any_of(m_columns, &Column::isMeasure);
        return count.words == u"n" && count.distinctFigures().size() > 1 &&
               std::none_of(m_columns.begin(), m_columns.begin() + count.position, [&](const Column& one) {
                   return mayHoldValues(one) &&
                          (!hasMeasure || one.isMeasure() || !one.unit().isEmpty() || one.hasFractions);
               });
    }

    static bool isSpread(Hint hint) {
        return hint == Hint::Error || hint == Hint::Deviation || hint == Hint::Count;
    }

    /// Whether the spread's unit differs from its value's, such as % or ms beside seconds. Such a spread is
    /// ignored.
    static bool isInOtherUnit(const Column& spread, const Column& owner) {
        const QString& unit = spread.label.unit;
        return !unit.isEmpty() && unit != owner.label.unit && (unit == u"%" || !owner.label.unit.isEmpty());
    }

    std::pair<int, Hint> ownerOf(const Column& column, int latestValues) const {
        const int dividend = m_positions.value(column.words.section('/', 0, 0).trimmed(), -1);
        if (column.words.contains('/') && dividend >= 0 &&
            m_positions.contains(column.words.section('/', 1).trimmed())) {
            return {dividend, Hint::Derived};
        }
        const QStringList words = QString(column.words).remove('(').remove(')').split(' ');
        for (qsizetype size = 1; size <= 2 && size < words.size(); ++size) {
            for (const bool leads : {false, true}) {
                const QString stem =
                    (leads ? words.sliced(size) : words.first(words.size() - size)).join(' ');
                const QString ending = (leads ? words.first(size) : words.last(size)).join(' ');
                const int owner = m_positions.value(stem, -1);
                if (const Hint hint =
                        owner < 0 ? Hint::Unknown : hintOfCompanion(column, owner, stem, ending);
                    hint != Hint::Unknown) {
                    return {owner, hint};
                }
            }
        }
        // A bare N may be a problem size, unless there is a spread for it to go with.
        const bool isCount = column.hint == Hint::Count && !isSize(column) &&
                             (m_hasSpread || m_errorHeadings > 1 || column.lists > 0);
        const auto firstValues = std::ranges::find_if(m_columns, mayHoldValues);
        const int owner =
            latestValues < 0 && firstValues != m_columns.end() ? firstValues->position : latestValues;
        return isCount || column.hint == Hint::Error || column.hint == Hint::Deviation
                   ? std::pair(owner, column.hint)
                   : std::pair(-1, Hint::Unknown);
    }

    Hint hintOfCompanion(const Column& column, int owner, const QString& stem, const QString& ending) const {
        static const QHash<QString, QString> partners = {
            {"min", "max"}, {"max", "min"}, {"low", "high"}, {"high", "low"}};
        if (m_columns[owner].holdsText() || m_columns[owner].hint == Hint::Parameter) {
            return Hint::Unknown;
        }
        // "M1 Max" is a processor, unless there is an "M1 Min" too.
        if (partners.contains(ending)) {
            return m_positions.contains(stem + ' ' + partners.value(ending)) ? Hint::Derived : Hint::Unknown;
        }
        const Hint hint = hintOfWords(ending);
        if (hint == Hint::Count) {
            return column.hasFractions ? Hint::Unknown : hint;
        }
        const bool isSurelySpread = m_errorHeadings > 1 || m_positions.contains(stem + " n") ||
                                    isInOtherUnit(column, m_columns[owner]);
        if (ending == u"se" && !isSurelySpread && !isMostlySmaller(column, m_columns[owner])) {
            return Hint::Unknown;
        }
        return isSpread(hint) || hint == Hint::Derived ? hint : Hint::Unknown;
    }

    QList<Column>& m_columns;
    QHash<QString, int> m_positions;
    bool m_hasSpread = false;
    int m_errorHeadings = 0;
};

} // namespace

void takeCompanions(QList<Column>& columns) {
    CompanionFinder(columns).attachAll();
}

void takeOwnCompanions(QList<Column>& columns) {
    static const QStringList endings = {"se", "n", "change", "low", "high", "p", "q", "verdict"};
    int owner = -1;
    const auto comesAfter = [&](int at, int run, const QString& ending) {
        return at < columns.size() &&
               columns[at].text.compare(columns[run].text + ' ' + ending, Qt::CaseInsensitive) == 0;
    };
    for (int at = 5; at < columns.size(); ++at) {
        for (const QString& ending : endings) {
            if (owner >= 0 && comesAfter(at, owner, ending) && !comesAfter(at + 1, at, "se")) {
                attach(columns[at], hintOfWords(ending), owner);
            }
        }
        owner = columns[at].owner >= 0 ? owner : at;
    }
}

} // namespace benchloupe::tables
