#include "models/formats/tables/guess/scoring.h"

#include "models/formats/tables/name_words.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace benchloupe::tables {
namespace {

/// The natural logarithm of the ratio between the largest and the smallest geometric mean of the groups.
double logRangeOfGroups(const Columns& values,
                        const std::function<QString(const Column&, qsizetype row)>& groupOf) {
    QHash<QString, std::pair<double, int>> sums;
    for (const Column* column : values.mid(0, 50)) {
        for (qsizetype row = 0; row < column->figures.size(); ++row) {
            if (column->figures[row] > 0) {
                auto& [sum, count] = sums[groupOf(*column, row)];
                sum += std::log(column->figures[row]);
                ++count;
            }
        }
    }
    const QList<double> means =
        listOf(sums.values(), [](const std::pair<double, int>& one) { return one.first / one.second; });
    return means.isEmpty() ? 0 : std::ranges::max(means) - std::ranges::min(means);
}

/// The rules, each of which gives points to one reading of a table.
class ReadingJudge {
public:
    ReadingJudge(TableShape& table, const Reading& reading)
        : m_table(table), m_reading(reading), m_runs(table.allRows.by(reading.runLabels)),
          m_names(reading.runNames(table)), m_label(reading.runLabels.value(0)),
          m_areDates(m_label != nullptr && m_label->role == ColumnRole::Date) {
        for (Column* label : table.labels().mid(0, 32)) {
            if (!reading.runLabels.contains(label) &&
                (m_label == nullptr || m_areDates || roleInManual(label->words) == ColumnRole::Test ||
                 !describesRuns(table, m_runs, *label))) {
                m_tests.append(label);
            }
        }
    }

    double score() const {
        // A label that is the same in every row only gives the one run a name.
        if (m_reading.runHeadings.empty() && m_runs.count() < 2) {
            return 0.1;
        }
        return fillsItsGrid() + explainsEveryColumn() + followsTheManual() + runsAreAlike() +
               testsDifferMore() + standsWhereRunsDo() + runsDoTheSameWork() + followsTheAuthorsRatios() +
               headingSuggestsRuns() + namesSuggestRuns();
    }

private:
    /// Rewards runs that share their results: 4 points if every "Lib" was measured at every "Size", and none
    /// if the runs have nothing in common. Dates that share most results get 3 more, as a history.
    double fillsItsGrid() const {
        if (!m_reading.runHeadings.isEmpty()) {
            return m_names.size() > 1 ? 4 : 0;
        }
        const Columns tests =
            m_tests + m_table.columnsWhere([](const Column& one) { return one.role == ColumnRole::Unit; });
        const auto results = double(m_table.allRows.by(tests).count());
        const double shared = m_runs.count() < 2 ? 0
                                                 : (double(m_runs.by(tests).count()) / results - 1) /
                                                       double(m_runs.count() - 1);
        // If nearly every row has its own timestamp, the table is a log and the dates are not runs.
        const bool isLog =
            m_areDates && shared <= 0.7 && m_runs.count() * 3 > m_table.section.rows.size() * 2;
        return isLog ? 0 : 4 * std::sqrt(shared) + (m_areDates && shared > 0.7 ? 3 : 0);
    }

    /// Penalises runs in headings that leave columns unread: in "Eigen (ms), Ours (ms), Error", the runs
    /// Eigen and Ours leave "Error". A shared unit, or headings that split into run and metric, offset part
    /// of the penalty.
    double explainsEveryColumn() const {
        if (m_reading.runHeadings.isEmpty()) {
            return 0;
        }
        const Columns figured = m_table.columnsWhere(
            [](const Column& one) { return one.content >= Content::Measurement && !sumsUpOthers(&one); });
        const auto figures = double(figured.size() - leadingCounts(figured, m_reading.runHeadings));
        const double unread = std::max(1 - double(m_reading.runHeadings.size()) / figures, 0.0);
        const RunHeading& first = m_reading.runHeadings.first();
        const bool sharesUnit = m_names.size() > 1 && !first.column->unit().isEmpty();
        // Unitless columns beside an unread "Time (s)" are probably counts, not runs.
        const bool leavesOutPerformance = first.run.isEmpty() && first.column->unit().isEmpty() &&
                                          std::ranges::any_of(m_table.measurements(), [](const Column* one) {
                                              return one->isMeasure() && !sumsUpOthers(one);
                                          });
        // Penalise leaving out a column with a unit, such as "sort_memory_ms" beside "linear_ns, binary_ns".
        const bool leavesOutMeasure = std::ranges::any_of(figured, [&](const Column* one) {
            return !one->unit().isEmpty() && one->position > first.column->position - 3 &&
                   one->content == Content::Measurement && !namesAmountOfData(one->words) &&
                   std::ranges::count(m_reading.runHeadings, one, &RunHeading::column) == 0;
        });
        return (leavesOutMeasure ? -2 : 0) +
               (unread > 0 ? -3.5 - 4 * unread +
                                 (sharesUnit             ? 1.5
                                  : leavesOutPerformance ? -3
                                                         : 0)
                           : 0) +
               (first.run.isEmpty() ? 0 : 2.5 - 6 * unread);
    }

    /// Strongly rewards the wide layout that docs/spreadsheets.md recommends: "Test, Read, Write" has the
    /// runs Read and Write, although they sound like workloads. In "Test, CPU, Read, Write" the column CPU
    /// could hold the runs instead, so there the reward needs headings that do not sound like workloads.
    double followsTheManual() const {
        return isWideLayout(m_table, m_reading) &&
                       (m_label == nullptr || shareOfNames(soundsLikeWorkload) < 0.5)
                   ? 12
                   : 0;
    }

    /// Penalises runs with units of their own: the rows "Startup (ms)" and "Memory (MB)" are tests, not runs.
    double runsAreAlike() const {
        const auto hasUnit = [](const QString& name) { return !splitLabel(name).unit.isEmpty(); };
        const bool mixesUnits =
            m_tests.isEmpty() && std::ranges::any_of(m_table.measurements(), &Column::mixesUnits);
        return m_label != nullptr &&
                       (mixesUnits || std::ranges::count_if(m_names, hasUnit) * 2 > m_names.size())
                   ? -6
                   : 0;
    }

    /// Penalises runs whose figures differ more than the tests' do. Usually tests differ far more: 7-Zip
    /// gives 8,400 where xz gives 19, on any machine. A heading such as "Language" that suggests runs is
    /// exempt.
    double testsDifferMore() const {
        if (m_label != nullptr && m_label->hint == Hint::Run) {
            return 0;
        }
        const Columns values = m_table.measurements();
        const auto rangeOfLabel = [&](const Column* label) {
            return logRangeOfGroups(values, [&](const Column&, qsizetype row) {
                return m_table.sampledRows[row]->at(label->position);
            });
        };
        QHash<const Column*, QString> runOf;
        for (const RunHeading& heading : m_reading.runHeadings) {
            runOf.insert(heading.column, heading.run);
        }
        const double ofHeadings = logRangeOfGroups(values, [&](const Column& column, qsizetype) {
            return runOf.value(&column).isEmpty() ? column.text : runOf.value(&column);
        });
        QList<double> ofTests;
        for (const Column* label : m_tests) {
            ofTests += label->content == Content::Names ? QList{rangeOfLabel(label)} : QList<double>();
        }
        if (m_label != nullptr && values.size() > 1) {
            ofTests.append(ofHeadings);
        }
        const double ofRuns = m_label != nullptr ? rangeOfLabel(m_label) : ofHeadings;
        const bool differMore =
            !ofTests.isEmpty() && m_table.sampledRows.size() > 1 && ofRuns > 1.5 * std::ranges::max(ofTests);
        return !differMore || ofRuns < std::log(5) ? 0 : ofRuns < std::log(100) ? -1 : -2;
    }

    /// Scores the layout. Runs are usually few. They stand side by side, or are listed in one column before
    /// the figures. Two things count against a column as the runs: it holds paths or URLs, or it is the only
    /// column of text in a table that has no headings. Such a column usually lists tests.
    double standsWhereRunsDo() const {
        if (m_label == nullptr) {
            // With two columns of names, one of them is more likely to hold the runs than the headings are.
            const auto names = std::ranges::count_if(m_tests, [&](const Column* one) {
                return one->content == Content::Names && !m_table.allRows.determines(*one);
            });
            return (names > 1 ? -0.25 : 0.75) - 0.25 * std::log(m_names.size());
        }
        const auto guessedLabels =
            std::ranges::count_if(m_reading.runLabels.sliced(1),
                                  [](const Column* one) { return one->hint != Hint::Run && !one->hasGaps; });
        const bool hasNamesInFront = std::ranges::any_of(m_table.labels(), [](const Column* one) {
            return one->content == Content::Names && one->hint != Hint::Test && !one->followsValues;
        });
        const bool isOnlyLabel = m_table.section.header.line == 0 && m_table.labels().size() == 1;
        return -0.25 * std::log(std::min<qsizetype>(m_runs.count(), 30)) - 1.5 * double(guessedLabels) -
               (!m_label->followsValues ? 0
                : hasNamesInFront       ? 3
                                        : 1) -
               (m_names.value(0).startsWith('/') || m_names.value(0).contains("://") ? 2 : 0) -
               (isOnlyLabel ? 8 : 0);
    }

    /// Penalises runs that each have their own input size or count. If each "Tree" has a different number of
    /// files, the trees are tests.
    double runsDoTheSameWork() const {
        const auto isOwnAmount = [&](const Column& one) {
            return (one.hint == Hint::Count || namesAmountOfData(one.words)) && !one.followsValues &&
                   one.holdsValues() && one.position > m_label->position &&
                   one.distinctFigures().size() > 1 && m_runs.determines(one);
        };
        return m_label != nullptr && std::ranges::any_of(m_table.columns.mid(0, 16), isOwnAmount) ? -1 : 0;
    }

    /// Uses a column of ratios such as "Speedup" as evidence. If exactly one row has 1.00, the rows are the
    /// runs. If none has, the columns are.
    double followsTheAuthorsRatios() const {
        static const QRegularExpression reference(R"(^(?:1(?:\.0+)? ?[x×]?|baseline|[-–—]|)(?: \(.*\))?$)",
                                                  QRegularExpression::CaseInsensitiveOption);
        const auto ratios = std::ranges::find_if(m_table.columns, [](const Column& one) {
            return one.hint == Hint::Derived && one.owner < 0 &&
                   (one.comparisons > 0 || (one.hasFractions && comparesFigures(one.words)));
        });
        if (ratios == m_table.columns.end()) {
            return 0;
        }
        const auto references = std::ranges::count_if(m_table.sampledRows, [&](const Row* row) {
            return row->at(ratios->position).contains(reference);
        });
        return m_label == nullptr                          ? (references == 0 ? 2 : 0)
               : references == 1 && m_runs.tellsAllApart() ? 3
                                                           : 0;
    }

    /// Scores the heading: "Compiler" names runs, "Algorithm" mostly does, "Mode" often, "Preset" seldom and
    /// "Workload" never.
    double headingSuggestsRuns() const {
        static const QMap<Hint, double> points = {
            {Hint::Run, 2.5},      {Hint::Either, 1.5}, {Hint::Parameter, -1}, {Hint::Options, -5},
            {Hint::Version, -0.5}, {Hint::Name, -1.5},  {Hint::Test, -6}};
        return m_label == nullptr                                           ? 0
               : namesColumnOfMetrics(m_label->words)                       ? -6
               : m_label->words == u"mode" || m_label->words == u"scenario" ? 0.5
                                                                            : points.value(m_label->hint);
    }

    /// Scores the runs' names: "before, after" are surely runs and "gcc, clang" probably. "small, large" are
    /// probably not, and "insert, delete", "1K, 1M" or "a.json, b.json" surely not.
    double namesSuggestRuns() const {
        static const QRegularExpression inputFile(
            R"(\.(?:json|txt|csv|xml|html|jpe?g|png|bin|dat|log|tar|gz|mp4|wav|pdf)$)");
        if (m_names.filter(inputFile).size() * 5 >= m_names.size() * 4) {
            return -6;
        }
        if (shareOfNames(isUsualRunName) * double(m_names.size()) > 1.5) {
            return 3;
        }
        const double runs = shareOfNames(soundsLikeRun);
        const double workloads = shareOfNames(
            [](const QString& words) { return !soundsLikeRun(words) && soundsLikeWorkload(words); });
        if (runs > 0 && runs >= workloads) {
            return runs >= 0.25 ? 1.5 : 0.75;
        }
        // Names that share one operation, as "linear_search" and "binary_search" do, can still be runs.
        const bool areOperations = shareOfNames(namesOperation) >= 0.6 && !shareOperation(m_names);
        return m_label != nullptr && m_label->holdsValues()       ? 0
               : areOperations || shareOfNames(isSizeName) >= 0.8 ? -6
               : workloads >= 0.5 && !shareOperation(m_names)
                   ? (m_label != nullptr && workloads == 1 ? -3 : -2 * workloads)
                   : 0;
    }

    double shareOfNames(bool (*holds)(const QString& words)) const {
        return double(std::ranges::count_if(m_names, holds, headingWords)) /
               double(std::max<qsizetype>(m_names.size(), 1));
    }

    TableShape& m_table;
    const Reading& m_reading;
    RowGroups m_runs;
    QStringList m_names;
    const Column* m_label; ///< The first column that names the runs. Null if only headings name them.
    bool m_areDates;
    Columns m_tests; ///< The labels that tell a run's results apart.
};

} // namespace

double scoreOf(TableShape& table, const Reading& reading) {
    return reading.isOneRun() ? 0 : ReadingJudge(table, reading).score();
}

} // namespace benchloupe::tables
