#include "models/formats/tables/guess/accounting.h"

#include "models/formats/tables/guess/companions.h"
#include "models/formats/tables/guess/derived_columns.h"
#include "models/formats/tables/name_words.h"
#include "models/formats/tables/row_status.h"
#include "models/units/unit.h"
#include "models/units/unit_meaning.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace benchloupe::tables {
namespace {

/// Columns further right than this are not used to group rows: grouping is slow, and names stand on the left.
constexpr int mostColumnsGrouped = 48;

bool countsUp(const QList<double>& distinct) {
    const auto isNext = [](double one, double next) { return next == one + 1; };
    // Check only the start: later rows of a long table are sampled, so their numbers have gaps.
    const QList<double> first = distinct.mid(0, 20);
    return first.size() > 1 && (first[0] == 0 || first[0] == 1) &&
           std::ranges::adjacent_find(first, std::not_fn(isNext)) == first.end();
}

/// Whether its heading or its unit says what was measured.
bool saysWhatWasMeasured(const Column& column) {
    return column.numbers > 0 && column.hint != Hint::Specification &&
           (column.isMeasure() ||
            ((column.isTimeOrRate() || Unit::of(column.unit()).direction == Direction::Higher) &&
             !column.text.isEmpty()));
}

/// Assigns the roles that need no comparison of rows: unit, direction, status, remark, date, price, samples
/// and columns to ignore. If two headings suggest the same role, the second column is ignored, unless both
/// are statuses.
void assignSimpleRoles(TableShape& table) {
    static const QRegularExpression timeOfDay(R"(^(?:[01]\d|2[0-3]):\d\d(?::\d\d)?$)");
    static const QMap<Hint, ColumnRole> roles = {
        {Hint::Unit, ColumnRole::Unit},     {Hint::Better, ColumnRole::Better},
        {Hint::Status, ColumnRole::Status}, {Hint::Remark, ColumnRole::Remark},
        {Hint::Date, ColumnRole::Date},     {Hint::Price, ColumnRole::Price}};
    const bool hasTwoMeasures = std::ranges::count_if(table.columns, &Column::isMeasure) > 1;
    for (Column* column : table.columnsWhere([](const Column& one) { return !one.role; })) {
        const auto isTimeOfDay = [&](const Row* row) {
            return row->at(column->position).contains(timeOfDay);
        };
        // "Direction" may hold "upload" and "download", and "State" may hold "cold" and "warm", so check the
        // cells.
        const bool isStatus =
            holdsStatuses(column->words, column->filled < table.sampledRows.size(),
                          [&] { return table.namesIn(*column); }) &&
            (column->hint == Hint::Status || std::ranges::any_of(table.columns, [&](const Column& other) {
                 return &other != column && saysWhatWasMeasured(other);
             }));
        column->hint = isStatus ? Hint::Status : column->hint;
        const auto isDirection = [](const QString& cell) { return directionOfWord(cell).has_value(); };
        const bool holdsNoDirections = column->hint == Hint::Better && column->filled > 0 &&
                                       !directionOfWord(column->words) && !column->words.contains("better") &&
                                       std::ranges::none_of(table.namesIn(*column), isDirection);
        if (holdsNoDirections || (column->hint == Hint::Status && !isStatus)) {
            column->hint = Hint::Unknown;
        } else if (roles.contains(column->hint)) {
            const bool isTaken =
                !isStatus && std::ranges::count(table.columns, roles[column->hint], &Column::role) > 0;
            column->role = isTaken ? ColumnRole::Ignore : roles[column->hint];
        } else if ((column->words == u"time" ? hasTwoMeasures
                                             : column->position == 0 && !column->isMeasure()) &&
                   std::ranges::all_of(table.sampledRows, isTimeOfDay)) {
            // A time of day such as 14:05:31 is a timestamp, not a duration, in the first column or under
            // "Time" beside other measurements.
            column->role = ColumnRole::Repeat;
        } else if (column->lists * 2 > column->filled &&
                   (column->filled < 4 || table.allRows.by(*column).count() * 2 > column->filled)) {
            // A list that recurs, such as the shape "[1024, 1024]", is a setting.
            column->role = ColumnRole::Sample;
        } else if (column->hint == Hint::Error || column->hint == Hint::Deviation ||
                   (column->holdsText() && (column->hint == Hint::Derived || column->hint == Hint::Metric ||
                                            column->spreads * 2 > column->filled)) ||
                   (column->text.isEmpty() &&
                    (column->filled == 0 || (column->position > 0 && column->holdsValues())))) {
            column->role = ColumnRole::Ignore;
        }
    }
}

/// Decides the Content of each column, from left to right. A label is a column that names or describes rows;
/// m_rowsByLabels groups the rows by the labels found so far.
class ColumnClassifier {
public:
    explicit ColumnClassifier(TableShape& table)
        : m_table(table), m_rowsByLabels(table.allRows),
          m_texts(table.columnsWhere([](const Column& one) { return !one.role && one.holdsText(); })),
          m_numbers(table.columnsWhere([](const Column& one) {
              return !one.role && one.numbers > 0 && one.holdsValues() && one.hint != Hint::Derived;
          })),
          m_hasNamedMeasure(std::ranges::any_of(table.columns, saysWhatWasMeasured)) {}

    void account() {
        for (Column& column : m_table.columns) {
            if (column.role ? column.role <= ColumnRole::Option
                            : column.holdsText() && hasHeadingOfNames(column)) {
                takeLabel(column, Content::Names);
            }
        }
        for (Column& column : m_table.columns) {
            column.followsValues = m_hasValues;
            if (column.role) {
                column.content = holdsMeasurements(*column.role) && column.owner < 0 ? Content::Measurement
                                                                                     : column.content;
            } else if (isIndex(column)) {
                column.role = ColumnRole::Repeat;
            } else if (column.holdsText()) {
                const bool describes = !hasHeadingOfNames(column) && m_hasValues && !refines(column);
                takeLabel(column, describes ? Content::Description : Content::Names);
            } else if (const Content content = contentOfNumbers(column); content < Content::Measurement) {
                takeLabel(column, content);
            } else {
                column.content = content;
                column.hint = column.hint == Hint::Parameter && namesAmountOfData(column.words) ? Hint::Metric
                                                                                                : column.hint;
            }
            m_hasValues = m_hasValues || (column.content == Content::Measurement && column.numbers > 0);
        }
    }

private:
    static bool hasHeadingOfNames(const Column& column) {
        return (column.hint == Hint::Test || column.hint == Hint::Run || column.hint == Hint::Either) &&
               !column.words.endsWith(" id");
    }
    bool refines(const Column& column) const {
        return column.position < mostColumnsGrouped && !m_rowsByLabels.determines(column);
    }
    bool hasText(const std::function<bool(const Column*)>& holds) const {
        return std::ranges::any_of(m_texts, holds);
    }

    void takeLabel(Column& column, Content content) {
        column.content = content;
        m_rowsByLabels = refines(column) ? m_rowsByLabels.by(column) : m_rowsByLabels;
    }

    /// Whether the column only numbers the rows or the repeats.
    bool isIndex(const Column& column) const {
        const bool hasOtherText = hasText([&](const Column* one) { return one != &column; });
        if (column.holdsText()) {
            // Text is an index under a heading such as "Trial", or as a "run_id" that no two rows share.
            return hasOtherText &&
                   ((column.hint == Hint::Repeat && column.withDigits * 2 > column.filled) ||
                    (column.words.endsWith(" id") && column.hint != Hint::Test &&
                     !m_rowsByLabels.determines(column) && m_table.allRows.by(column).tellsAllApart()));
        }
        const QList<double> distinct = column.distinctFigures();
        if (column.hint == Hint::Run && column.words.startsWith("run") && !column.hasFractions) {
            // A "Run" column of 1, 2, 3 counts repeats. With only 1 and 2 it may name two runs, if it is one
            // of the first two columns and no other can name them.
            return (countsUp(distinct) && (distinct.size() > 2 || column.position > 1)) ||
                   (hasOtherText && (!m_hasNamedMeasure ||
                                     hasText([](const Column* one) { return one->hint != Hint::Test; })));
        }
        // A first column that counts up: pandas' row numbers, a ranking, or the seconds of a log.
        const bool isClock = Unit::of(column.unit()).isTime && distinct.size() > 8;
        // A first column of rising times stamps a log's rows, if it is long or starts at zero: 0, 10, 20, 30
        // s.
        const bool stampsRows = column.position == 0 && Unit::of(column.unit()).isTime &&
                                (distinct.size() > 20 || (distinct.size() > 3 && distinct[0] == 0)) &&
                                m_numbers.size() > 1 && std::ranges::is_sorted(column.figures);
        const bool numbersRows =
            column.position == 0 && (column.hint == Hint::Unknown || isClock) && countsUp(distinct) &&
            distinct.size() == column.figures.size() && distinct.size() > 2 &&
            (hasOtherText || isClock || distinct.size() > 64 || (column.text.isEmpty() && distinct[0] == 0));
        return column.hint == Hint::Repeat || numbersRows || stampsRows;
    }

    Content contentOfNumbers(const Column& column) const {
        if (column.numbers == 0 || column.hint == Hint::Derived) {
            return Content::Measurement;
        }
        // A data sheet's "RAM" is 16 GB, and what a program used is 287 MB.
        if (column.hint == Hint::Specification) {
            return column.words.section(" (", 0, 0) == u"ram" && column.unit() != u"GB" && !isRound(column)
                       ? Content::Measurement
                       : Content::Setting;
        }
        // Every table measures something. If no measurement has been found by the last column of numbers,
        // that column is one, unless it looks chosen and ratios follow: "Size, Speedup".
        const bool leavesRatios =
            (column.hint == Hint::Parameter ||
             (!column.hasFractions && !saysWhatWasMeasured(column) && isRound(column))) &&
            std::any_of(&column, m_table.columns.constData() + m_table.columns.size(),
                        [](const Column& one) { return one.hint == Hint::Derived && one.hasFractions; });
        if (&column == m_numbers.last() && !m_hasValues && !(leavesRatios && isSetting(column))) {
            return Content::Measurement;
        }
        if (areNames(column)) {
            return Content::Names;
        }
        if (saysWhatWasMeasured(column)) {
            return isGiven(column) ? Content::Setting
                   : isDurationOfTest(column) || isFixed(column) || namesLimit(column.words)
                       ? Content::Context
                       : Content::Measurement;
        }
        // How often a test was repeated does not make it another test.
        if (column.hint == Hint::Count && column.words.startsWith("rep")) {
            return Content::Context;
        }
        if (isSetting(column)) {
            return Content::Setting;
        }
        return followsFromSetting(column) || describesOneLabel(column) ? Content::Context
                                                                       : Content::Measurement;
    }

    /// Whether a time, size or rate is an input: a test is given 30 or 60 seconds, 1 or 4 GB of heap, or a
    /// load that rises in round steps. A measured time would be 30.02 or 60.01.
    bool isGiven(const Column& column) const {
        const Unit unit = Unit::of(column.unit());
        const QList<double> distinct = column.distinctFigures();
        if (m_hasValues || (column.hasFractions && !isRound(column))) {
            return false;
        }
        if (column.position == 0 && !unit.isTime && distinct.size() > 3 && std::ranges::is_sorted(distinct)) {
            return isRound(column);
        }
        const bool areTens =
            std::ranges::all_of(distinct, [](double one) { return one > 0 && std::fmod(one, 10) == 0; });
        const bool recurs = unit.isTime && distinct.size() * 4 <= column.numbers;
        if (isRound(column) && column.numbers > 1 &&
            (areTens ? recurs || mayNameInput(headingWords(column.text))
                     : distinct.size() > 2 && m_rowsByLabels.count() > 1 && crossesFully(column))) {
            // A coarse clock gives tens too, so some other time or rate must have been measured.
            return std::ranges::any_of(m_numbers, [](const Column* one) {
                return (one->isTimeOrRate() || namesTimeTaken(one->words)) && !isRound(*one);
            });
        }
        return !unit.isTimeOrRate() && (!column.hasFractions || m_rowsByLabels.count() > 1) &&
               isRound(column) && crossesFully(column);
    }

    /// Whether the numbers are names, such as 4070 and 7800 under "GPU". The heading alone does not decide,
    /// as "GPU" stands over measurements in "Size, CPU, GPU".
    bool areNames(const Column& column) const {
        if (column.hint == Hint::Run) {
            const bool tellsRunsApart =
                !m_hasValues && refines(column) &&
                (column.words.startsWith("run") || m_numbers.size() == 2 || crossesEvenly(column));
            return column.position == 0 ? m_hasNamedMeasure || !m_texts.isEmpty()
                                        : m_hasNamedMeasure && column.unit().isEmpty() && tellsRunsApart;
        }
        // Plans may be called "$5" and "$10".
        const bool isMoney =
            column.unit().size() == 1 && column.unit()[0].category() == QChar::Symbol_Currency;
        return column.hint == Hint::Version || column.hint == Hint::Options ||
               ((column.hint == Hint::Name || isMoney) && column.position == 0) ||
               (column.hint == Hint::Test && column.isKnownHeading &&
                !hasText([](const Column* one) { return one->hint == Hint::Test; }));
    }

    /// Whether the column has few values, each in about equally many rows and beside several different
    /// labels, as a setting does: 100, 1000, 100, 1000. Measurements repeat unevenly, and only beside one
    /// label.
    bool crossesEvenly(const Column& column) const {
        QList<double> distinct = column.distinctFigures();
        if (distinct.size() * 3 > column.numbers * 2 || !refines(column)) {
            return false;
        }
        // With no labels to cross, figures that lie close together, such as 257, 68 and 69, were measured.
        std::ranges::sort(distinct);
        if (m_rowsByLabels.count() == 1 && !isRound(column) &&
            std::ranges::adjacent_find(distinct, [](double one, double next) { return next < one * 1.03; }) !=
                distinct.end()) {
            return false;
        }
        const qsizetype cells = m_rowsByLabels.by(column).count();
        const bool isShared = m_rowsByLabels.count() == 1 || cells * 2 >= distinct.size() * 3;
        return cells * 2 >= m_rowsByLabels.count() * 3 && (isShared || isRound(column)) &&
               m_table.allRows.by(column).areEven();
    }

    /// Whether every value of the column occurs with every combination of the labels so far.
    bool crossesFully(const Column& column) const {
        return crossesEvenly(column) &&
               m_rowsByLabels.by(column).count() == m_rowsByLabels.count() * column.distinctFigures().size();
    }

    /// Whether the column only records how long the test ran, such as a "Duration" of 30.02 and 30.01 seconds
    /// beside a rate that varies over five times as much.
    bool isDurationOfTest(const Column& column) const {
        const Unit unit = Unit::of(column.unit());
        return unit.seconds() >= 1 && std::ranges::min(column.distinctFigures()) >= 1 &&
               logRangeOf(column) < 0.8 && !column.words.contains("latency") &&
               (logRangeOf(column) < 0.03 || column.words.contains("duration")) &&
               hasRate([&](const Column& rate) {
                   return logRangeOf(rate) > 5 * logRangeOf(column) + 0.01 ||
                          (logRangeOf(column) < 0.01 && column.words.contains("duration") &&
                           column.numbers > 1);
               });
    }

    /// Whether one figure stands in every row ahead of measurements that vary, such as a "Bandwidth" of 12 or
    /// a time step of 0.02 s. A time beside others in its unit may be a baseline that each row repeats.
    bool isFixed(const Column& column) const {
        const QList<double> distinct = column.distinctFigures();
        const bool looksGiven =
            column.isTimeOrRate()
                ? column.numbers > 4 && std::ranges::count(m_numbers, column.unit(), &Column::unit) == 1
                : !column.hasFractions;
        return !m_hasValues && distinct.size() == 1 && distinct[0] > 0 && column.numbers > 2 && looksGiven &&
               std::ranges::any_of(m_numbers,
                                   [&](const Column* one) { return one != &column && one->hasFractions; });
    }

    bool hasRate(const std::function<bool(const Column&)>& holds) const {
        return std::ranges::any_of(
            m_numbers, [&](const Column* one) { return Unit::of(one->unit()).isRate && holds(*one); });
    }

    /// Whether a text column follows directly, before any measurement. Example: the kernel 6.1 in
    /// "Board, Kernel, Distro, Score".
    bool standsAmongNames(const Column& column) const {
        return !m_hasValues && hasText([&](const Column* one) {
            return one->position == column.position + 1 && one->position < m_numbers.last()->position;
        });
    }

    bool isSetting(const Column& column) const {
        const QList<double> distinct = column.distinctFigures();
        const bool areRound = isRound(column);
        const bool looksChosen =
            (areRound || !column.hasFractions) && column.verdicts == 0 && column.spreads == 0;
        // In "Test, A, B", where A and B are of similar size, A must not be taken for a setting.
        const bool isUnlikeValues =
            m_hasNamedMeasure || isPlaceholderHeading(column.text) ||
            (!isUsualRunName(column.words) && !areOfOneSize(column, *m_numbers.last()));
        if (column.hint == Hint::Parameter || column.hint == Hint::Count) {
            // A size column with one value per run is a measurement, not an option. Example: compressed size
            // for each codec.
            const bool mayBeAchieved =
                namesAmountOfData(column.words) && !areRound && !refines(column) &&
                (m_hasValues || !hasText([](const Column* one) { return one->hint == Hint::Test; }));
            return distinct.size() == 1 ? !mayBeAchieved
                   : m_hasValues
                       ? looksChosen && !mayBeAchieved &&
                             (column.isKnownHeading || crossesFully(column) ||
                              (areRound && crossesEvenly(column)))
                       : !mayBeAchieved && (looksChosen || column.isKnownHeading || column.withUnits > 0);
        }
        // Without headings, round whole numbers that recur are settings wherever they stand.
        if (isPlaceholderHeading(column.text) && !m_texts.isEmpty() && areRound && !column.hasFractions &&
            &column != m_numbers.last() && (distinct.size() == 1 || distinct.size() * 2 <= column.numbers) &&
            std::ranges::max(distinct) > 1) {
            return true;
        }
        // A column with only 1 and empty cells is an on/off setting.
        if (column.hasGaps && distinct == QList{1.0} && !m_hasValues) {
            return true;
        }
        // A column with the same number in every row is a fixed setting. Among runs, though, 1.00 is the
        // baseline.
        if (distinct.size() == 1 &&
            (m_hasNamedMeasure ? column.numbers > 1
                               : column.numbers > 3 && distinct[0] != 0 && distinct[0] != 1 &&
                                     !(m_hasValues && column.hasFractions))) {
            return isUnlikeValues && m_table.allRows.determines(column);
        }
        // Whole numbers just before cells like "52 ± 2" count the samples, and are not a result.
        if (const Column* last = m_numbers.last(); last->spreads > 0 && m_numbers.size() <= 3 &&
                                                   !column.hasFractions && column.spreads == 0 &&
                                                   column.position + 1 == last->position) {
            return true;
        }
        if (m_hasValues || !looksChosen) {
            return false;
        }
        // A parameter sweep is the first column, and usually rises or falls: 1, 2, 4, 8.
        const bool isSorted =
            std::ranges::is_sorted(distinct) || std::ranges::is_sorted(distinct, std::greater());
        const bool isSweep = column.position == 0 &&
                             (column.text.isEmpty() || column.multiples > 0 || m_hasNamedMeasure ||
                              (isSorted && !isUsualRunName(column.words) && (areRound || isUnlikeValues)));
        const bool repeats = distinct.size() * 2 <= column.numbers;
        const bool isVariable = column.text.size() == 1 && column.text[0].isLower();
        return isSweep || (isUnlikeValues &&
                           (standsAmongNames(column) || crossesEvenly(column) ||
                            (areRound && m_hasNamedMeasure && (repeats || isVariable || refines(column)))));
    }

    /// Whether the numbers are a property of one text column to their left. In "Model, Parameters, Backend,
    /// Speed", each model has the same Parameters with every backend.
    bool describesOneLabel(const Column& column) const {
        return !m_hasValues && m_hasNamedMeasure && hasText([&](const Column* one) {
            const RowGroups names = m_table.allRows.by(*one);
            return one->position < column.position && names.count() * 2 <= m_rowsByLabels.count() &&
                   names.determines(column);
        });
    }

    /// Whether small whole numbers between a setting and the measurements only describe that setting, as
    /// "Queues" does in "Workers, Queues, Mpps".
    bool followsFromSetting(const Column& column) const {
        const Content before = m_table.columns.value(column.position - 1).content;
        return !m_hasValues && (before == Content::Setting || before == Content::Context) &&
               !column.hasFractions && column.distinctFigures().size() > 1 &&
               std::ranges::max(column.distinctFigures()) <= 64 && m_numbers.last()->hasFractions &&
               !areOfOneSize(column, *m_numbers.last());
    }

    TableShape& m_table;
    RowGroups m_rowsByLabels;
    Columns m_texts;
    Columns m_numbers;
    bool m_hasNamedMeasure;
    bool m_hasValues = false; ///< A measurement was found to the left of the current column.
};

/// Copies a unit that is written only on the last of several similar headings to the others:
/// "1T, 2T, 8T (GB/s)" and "Old, New (ms)".
void shareTrailingUnit(const Columns& values) {
    static const QRegularExpression digits(R"([\d.]+)");
    const auto formOf = [](const Column* one) {
        return isUsualRunName(one->words) && !one->words.contains(' ')
                   ? QString("run")
                   : QString(one->words).replace(digits, "0");
    };
    QHash<QString, QString> unitOfForm;
    for (Column* column : Columns(values.rbegin(), values.rend())) {
        if (!column->unit().isEmpty()) {
            unitOfForm.insert(formOf(column), column->mixesUnits ? QString() : column->unit());
        } else {
            column->label.unit = unitOfForm.value(formOf(column));
        }
    }
}

} // namespace

void accountForColumns(TableShape& table) {
    takeCompanions(table.columns);
    assignSimpleRoles(table);
    shareTrailingUnit(
        table.columnsWhere([](const Column& one) { return one.numbers > 0 && one.holdsValues(); }));
    ColumnClassifier(table).account();
    dropDerived(table);
}

} // namespace benchloupe::tables
