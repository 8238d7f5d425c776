#include "models/formats/tables/guess/scoring.h"

#include "models/formats/tables/name_words.h"
#include "models/results/index.h"
#include "models/units/unit.h"
#include "models/units/unit_meaning.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <cmath>

namespace benchloupe::tables {
namespace {

double pointsIf(bool holds, double points) {
    return holds ? points : 0;
}

/// The rules, each of which gives points to one reading of a table.
class ReadingJudge {
public:
    ReadingJudge(TableShape& table, const Reading& reading)
        : m_table(table), m_reading(reading), m_runs(table.allRows.by(reading.runLabels)),
          m_names(reading.runNames(table)), m_label(reading.runLabels.value(0)) {}

    double score() const {
        // A label that is the same in every row only gives the one run a name.
        if (m_reading.runHeadings.empty() && m_runs.count() < 2) {
            return 0.1;
        }
        const double ofLayout =
            m_reading.runHeadings.empty() ? fillsItsGrid() : explainsEveryColumn() + keepsTheMainFigures();
        const double ofLabel =
            m_label == nullptr ? 0 : standsWhereRunsDo() + runsDoTheSameWork() + headingSuggestsRuns();
        return ofLayout + ofLabel + followsTheManual() + followsTheAuthorsRatios() + runsAreFew() +
               runsAreAlike() + testsDifferMore() + namesSuggestRuns();
    }

private:
    /// Rewards runs that share their results: 4.5 points if every "Lib" was measured at every "Size", and
    /// none if the runs have nothing in common. Dates are runs only if they share most results, as in a
    /// history.
    double fillsItsGrid() const {
        const bool areDates = m_label->role == ColumnRole::Date;
        Columns tests = m_table.labels().mid(0, 32);
        tests.removeIf([&](const Column* label) {
            return m_reading.runLabels.contains(label) ||
                   (!areDates && roleInManual(label->words) != ColumnRole::Test &&
                    describesRuns(m_table, m_runs, *label));
        });
        tests += m_table.columnsWhere([](const Column& one) { return one.role == ColumnRole::Unit; });
        const auto results = double(m_table.allRows.by(tests).count());
        const double shared = (double(m_runs.by(tests).count()) / results - 1) / double(m_runs.count() - 1);
        // Any column of names fills a grid of one result, so that proves less.
        return 4.5 * std::sqrt(shared) + pointsIf(results == 1, -0.5) +
               pointsIf(areDates, shared > 0.7 ? 4 : -4);
    }

    /// Rewards runs in headings, less for each column that they leave unread: in "Eigen, Ours, Error", the
    /// runs Eigen and Ours leave "Error". Headings that all split into run and metric are no accident.
    double explainsEveryColumn() const {
        const Columns figured = m_table.columnsWhere(
            [](const Column& one) { return one.content >= Content::Measurement && !sumsUpOthers(&one); });
        const auto figures = double(figured.size() - leadingCounts(figured, m_reading.runHeadings));
        const double unread = std::max(1 - double(m_reading.runHeadings.size()) / figures, 0.0);
        return pointsIf(m_names.size() > 1, 5.75) + pointsIf(unread > 0, -2.75 - 5 * unread) +
               pointsIf(!m_reading.runHeadings.first().run.isEmpty(), 1.75 - 7 * unread);
    }

    /// Penalises runs in headings that leave out what matters. Counts beside an unread "Time (s)" are not the
    /// runs, and "Parse (ms), Link (ms)" beside "Total (ms)" are parts of one run.
    double keepsTheMainFigures() const {
        const Column& first = *m_reading.runHeadings.first().column;
        const auto leavesOut = [&](const std::function<bool(const Column*)>& holds) {
            return std::ranges::any_of(m_table.measurements(),
                                       [&](const Column* one) { return !isRun(one) && holds(one); });
        };
        const auto isTimeOrRate = [](const Column* one) {
            return one->isTimeOrRate() || namesTimeTaken(one->words);
        };
        const auto isMeasure = [](const Column* one) { return one->isMeasure() && !sumsUpOthers(one); };
        const auto isTotal = [&](const Column* one) {
            return one->words.split(' ').contains("total") &&
                   (!one->unit().isEmpty() || first.unit().isEmpty());
        };
        const auto hasUnit = [&](const Column* one) {
            return !one->unit().isEmpty() && one->position > first.position - 3 && !sumsUpOthers(one) &&
                   !namesAmountOfData(one->words);
        };
        return pointsIf(leavesOut(isTimeOrRate) &&
                            std::ranges::none_of(m_reading.runHeadings, isTimeOrRate, &RunHeading::column),
                        -8) +
               pointsIf(first.unit().isEmpty() && m_reading.runHeadings.first().run.isEmpty() &&
                            leavesOut(isMeasure),
                        -4) +
               pointsIf(leavesOut(isTotal), -5) + pointsIf(leavesOut(hasUnit), -1.5);
    }

    /// Penalises a column that seldom names runs: one behind the figures, one of links, one that only
    /// describes earlier names ("Language" after "Repository"), or the only names of a table without
    /// headings. Each further column that is guessed to be part of the runs' names costs points too.
    double standsWhereRunsDo() const {
        const Columns labels = m_table.labels();
        const auto holdsLinks = [&](const Column* one) {
            const QString name = m_table.namesIn(*one).value(0);
            return name.startsWith('/') || name.contains("://");
        };
        const Column* first = labels.value(0, m_label);
        const bool describesFirst = !m_reading.runLabels.contains(first) &&
                                    first->content == Content::Names && !holdsLinks(first) &&
                                    m_table.allRows.by(*first).determines(*m_label);
        const bool hasNamesInFront = std::ranges::any_of(labels, [](const Column* one) {
            return one->content == Content::Names && one->hint != Hint::Test && !one->followsValues;
        });
        const auto guessedLabels =
            std::ranges::count_if(m_reading.runLabels.sliced(1),
                                  [](const Column* one) { return one->hint != Hint::Run && !one->hasGaps; });
        return pointsIf(m_label->followsValues && hasNamesInFront, -2.5) + pointsIf(holdsLinks(m_label), -2) +
               pointsIf(describesFirst, first->hint == Hint::Test ? -9 : -5) +
               pointsIf(m_table.section.header.line == 0 && labels.size() == 1, -8) -
               1.25 * double(guessedLabels);
    }

    /// Penalises runs that each have their own input size or count. If each "Tree" has a different number of
    /// files, the trees are tests.
    double runsDoTheSameWork() const {
        const auto isOwnAmount = [&](const Column& one) {
            return (one.hint == Hint::Count || namesAmountOfData(one.words)) && !one.followsValues &&
                   one.holdsValues() && one.position > m_label->position &&
                   one.distinctFigures().size() > 1 && m_runs.determines(one);
        };
        return pointsIf(std::ranges::any_of(m_table.columns.mid(0, 16), isOwnAmount), -1);
    }

    /// Scores the heading: "Compiler" names runs, "Algorithm" mostly does, "Mode" often, "Preset" seldom and
    /// "Workload" or "Metric" hardly ever.
    double headingSuggestsRuns() const {
        static const QMap<Hint, double> points = {{Hint::Run, 3.5},      {Hint::Either, 1.75},
                                                  {Hint::Parameter, -2}, {Hint::Options, -5},
                                                  {Hint::Name, -0.5},    {Hint::Test, -4.5}};
        if (m_label->words == u"mode" || m_label->words == u"scenario") {
            return 0.5;
        }
        return namesColumnOfMetrics(m_label->words) ? -6 : points.value(m_label->hint);
    }

    /// Strongly rewards the wide layout that docs/spreadsheets.md recommends: "Test, Read, Write" has the
    /// runs Read and Write, although they sound like workloads. In "Test, CPU, Read, Write" the column CPU
    /// could hold the runs instead, so there the reward needs headings that do not sound like workloads.
    double followsTheManual() const {
        return pointsIf(isWideLayout(m_table, m_reading) &&
                            (m_label == nullptr || shareOfNames(soundsLikeWorkload) < 0.5),
                        12);
    }

    /// Uses a column such as "Speedup" as evidence. Where it is the ratio of two columns, those are runs.
    /// Where all its cells of 1.00 belong to one name, that is the baseline among the runs.
    double followsTheAuthorsRatios() const {
        static const QRegularExpression reference(R"(^(?:1(?:\.0+)? ?[x×]?|baseline|[-–—]|)(?: \(.*\))?$)",
                                                  QRegularExpression::CaseInsensitiveOption);
        if (const Columns& compared = m_table.comparedByAuthor; !compared.isEmpty() && m_label == nullptr) {
            return pointsIf(isRun(compared[0]) && isRun(compared[1]), 7);
        }
        const auto ratios = std::ranges::find_if(m_table.columns, &Column::holdsRatios);
        if (ratios == m_table.columns.end()) {
            return 0;
        }
        QSet<QString> baselines;
        for (const Row* row : std::as_const(m_table.sampledRows)) {
            if (row->at(ratios->position).contains(reference)) {
                baselines.insert(m_label != nullptr ? row->at(m_label->position) : QString());
            }
        }
        return m_label != nullptr ? pointsIf(baselines.size() == 1, 3) : pointsIf(baselines.isEmpty(), 2);
    }

    /// Runs are usually fewer than tests: two runs cost 0.7 points, and thirty or more 3.4. Under a heading
    /// such as "Language", a long list is no surprise.
    double runsAreFew() const {
        const qsizetype most = m_label != nullptr && m_label->hint == Hint::Run ? 3 : 30;
        return -std::log(std::clamp<qsizetype>(m_names.size(), 1, most));
    }

    /// Penalises runs that measure different things: the rows "Startup (ms)" and "Memory (MB)", or the
    /// columns "Sign mean" and "Sign p95".
    double runsAreAlike() const {
        QStringList statistics =
            listOf(m_names, [](const QString& name) { return statisticIn(headingWords(name)); });
        statistics.removeAll(QString());
        const auto hasUnit = [](const QString& name) { return !splitLabel(name).unit.isEmpty(); };
        const bool haveOwnUnits =
            std::ranges::count_if(m_names, hasUnit) * 2 > m_names.size() ||
            (m_runs.tellsAllApart() && std::ranges::any_of(m_table.measurements(), &Column::mixesUnits));
        return pointsIf(m_label != nullptr && haveOwnUnits, -6) +
               pointsIf(m_label == nullptr && statistics.size() * 2 > m_names.size() &&
                            statistics.count(statistics[0]) < statistics.size(),
                        -6);
    }

    /// Penalises rows as runs where figures without a unit differ a hundredfold from row to row: 7-Zip gives
    /// 8,400 where xz gives 19, on any machine.
    double testsDifferMore() const {
        const Columns values = m_table.measurements();
        return pointsIf(m_label != nullptr && m_label->hint == Hint::Unknown && m_runs.tellsAllApart() &&
                            values.size() > 1 && logRangeOf(*values.first()) > std::log(100) &&
                            values.first()->unit().isEmpty() && !values.first()->isMeasure(),
                        -2.5);
    }

    /// Scores the runs' names: "before, after" and "gcc, clang" are probably runs, and so are kin such as
    /// "heap sort, merge sort". "small, large" are probably not, and "insert, delete", "1K, 1M" or "a.json,
    /// b.json" surely not. Nor are rows that add up to a total.
    double namesSuggestRuns() const {
        const double runs = shareOfNames(soundsLikeRun);
        const double workloads = shareOfNames(
            [](const QString& words) { return !soundsLikeRun(words) && soundsLikeWorkload(words); });
        const double inFavour = pointsIf(runs > 0 && runs >= workloads, 0.75) + runs +
                                pointsIf(shareOfNames(isUsualRunName) * double(m_names.size()) > 1.5, 1.5) +
                                pointsIf(shareLastWord(m_names), 1.25);
        // Names that share one operation, as "linear_search" and "binary_search" do, can still be runs.
        if (shareOperation(m_names) ||
            (m_label != nullptr && m_label->holdsValues() && m_label->withUnits == 0)) {
            return inFavour;
        }
        return inFavour - 3.5 * workloads +
               pointsIf(shareOfNames(namesOperation) >= 0.6 && runs < workloads, -3) +
               pointsIf(m_label != nullptr && m_table.hasTotal, -3) +
               pointsIf(shareOfNames(isSizeName) >= 0.8 || areFileNames(m_names), -8);
    }

    bool isRun(const Column* column) const {
        return std::ranges::count(m_reading.runHeadings, column, &RunHeading::column) > 0;
    }

    double shareOfNames(bool (*holds)(const QString& words)) const {
        return double(std::ranges::count_if(m_names, holds, headingWords)) /
               double(std::max<qsizetype>(m_names.size(), 1));
    }

    TableShape& m_table;
    const Reading& m_reading;
    RowGroups m_runs;
    QStringList m_names;
    Column* m_label; ///< The first column that names the runs. Null if only headings name them.
};

} // namespace

double scoreOf(TableShape& table, const Reading& reading) {
    return reading.isOneRun() ? 0 : ReadingJudge(table, reading).score();
}

bool isTooCloseToCall(const Reading& best, const Reading& rival) {
    // In real tables, a reading that leads by under one point is right about half of the time. A heading that
    // speaks of runs, such as "Language", settles all but a near tie.
    const bool isHeadedAsRuns = !best.runLabels.isEmpty() && best.runLabels[0]->hint == Hint::Run;
    return !best.isOneRun() && !rival.isOneRun() && rival.score > 0 &&
           best.score - rival.score < (isHeadedAsRuns ? 0.3 : 1);
}

} // namespace benchloupe::tables
