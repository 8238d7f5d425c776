#include "models/formats/tables/guess/heading_runs.h"

#include "models/formats/tables/name_words.h"
#include "models/results/index.h"
#include "models/units/unit.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <numeric>

namespace benchloupe::tables {
namespace {

/// Strips the numbers from headings such as "Old 1, Old 2, New 1, New 2". Empty unless every name has the
/// same consecutive numbers, starting at 0 or 1.
QStringList stemsOfNumberedColumns(const Columns& columns) {
    static const QRegularExpression numbered(
        R"(^(|.{0,80}?\p{L}|.{1,80}?(?=[ _]))(?:[ _](?:run|trial|rep|sample))?[ _#]*(\d{1,6})$)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype moreThanAnyRange = 12;
    QStringList stems;
    QHash<QString, QList<int>> numbers;
    for (const Column* column : columns) {
        const QRegularExpressionMatch match = numbered.match(column->label.name);
        // The number must be set off or follow a word such as "run": "A1, A2, M1, M2" are product names. Over
        // 12 columns are too many for a product range.
        const bool isSetApart =
            (match.capturedLength(1) > 0 && match.capturedEnd(1) < match.capturedStart(2)) ||
            isRepeatWord(match.captured(1)) || isUsualRunName(headingWords(match.captured(1)));
        if (!match.hasMatch() || (!isSetApart && columns.size() <= moreThanAnyRange)) {
            return {};
        }
        stems.append(match.captured(1));
        numbers[stems.last()].append(match.captured(2).toInt());
    }
    QList<int> counting(numbers.value(stems.value(0)).size());
    std::iota(counting.begin(), counting.end(), numbers.value(stems.value(0)).contains(0) ? 0 : 1);
    for (QList<int>& ofStem : numbers) {
        std::sort(ofStem.begin(), ofStem.end());
        if (ofStem != counting) {
            return {};
        }
    }
    return counting.size() > 1 ? stems : QStringList();
}

QString unitFamilyOf(const Column* column) {
    return Unit::of(tidyUnit(column->unit())).family;
}

/// The largest set of columns whose whole headings could name runs: they have one kind of unit, and their
/// headings do not say what was measured.
QList<RunHeading> wholeHeadingsAsRuns(const Columns& values, const Columns& compared) {
    // Beside "gpu_ms", "cpu_ms" is a run and not a CPU time.
    const bool hasRunWords = std::ranges::count_if(values, soundsLikeRun, &Column::words) > 1;
    const auto isNamed = [&](const Column* one) {
        return one->role ? one->role == ColumnRole::RunValues
                         : !sumsUpOthers(one) &&
                               (one->filled == 0 || !one->isMeasure() || compared.contains(one) ||
                                (hasRunWords && soundsLikeRun(one->words) && !namesMeasure(one->words)));
    };
    QMap<QString, Columns> byFamily;
    for (Column* column : values) {
        if (isNamed(column) && column->numbers > 0) {
            byFamily[unitFamilyOf(column)].append(column);
        }
    }
    // A column without a unit can join the others only if it has at most one number, as the unit may then
    // just have been forgotten.
    const auto mayLackUnit = [](const Column* one) { return one->unit().isEmpty() && one->numbers <= 1; };
    const auto weight = [&](const Columns& family) {
        return std::tuple(family.contains(compared.value(0)), !mayLackUnit(family[0]), family.size());
    };
    const Columns most = byFamily.isEmpty() ? Columns() : std::ranges::max(byFamily.values(), {}, weight);
    QList<RunHeading> runs;
    for (Column* column : values) {
        const bool isAlike =
            most.isEmpty() || unitFamilyOf(column) == unitFamilyOf(most[0]) || mayLackUnit(column);
        // A heading that sounds like a measure can still be a run if its figures are of similar size:
        // "Result" beside "Baseline", or "Linux (performance)" beside several others.
        const auto resemblesRuns = [&] {
            return !most.isEmpty() && !column->role && !sumsUpOthers(column) &&
                   std::ranges::any_of(most.mid(0, 10),
                                       [&](const Column* one) { return areOfOneSize(*column, *one); }) &&
                   (column->isKnownHeading ? column->words == u"result"
                                           : most.size() > 1 && !column->label.name.isEmpty());
        };
        // A column that splitSecondFigures() took from a run's column has the same heading, and the same run.
        const bool isSecondFigure =
            !column->role && std::ranges::any_of(most.mid(0, 50), [&](const Column* one) {
                return one->text == column->text;
            });
        if (column->role == ColumnRole::RunValues || isSecondFigure ||
            (isAlike && (isNamed(column) || resemblesRuns()))) {
            runs.append({column});
        }
    }
    // In "n, m, Oak, Elm", the whole numbers under "m" are a count, if the runs' figures have fractions and
    // are far smaller.
    const auto isCount = [&](const RunHeading& one) {
        const Column& last = *runs.last().column;
        return !one.column->role && one.column->numbers > 1 && one.column->unit().isEmpty() &&
               !one.column->hasFractions && last.hasFractions && !areOfOneSize(*one.column, last) &&
               one.column->figures[0] > last.figures[0] && !soundsLikeRun(one.column->words);
    };
    runs = runs.sliced(std::ranges::find_if_not(runs, isCount) - runs.begin());
    // In "Game, Mean, Clock", a mean of 102 cannot sum up a clock of 2993. So a leading mean of another size
    // is the measurement, and the columns after it are not runs.
    const auto isOwnMeasure = [&](const Column* mean) {
        return sumsUpOthers(mean) && mean->hint == Hint::Value && mean->numbers > 0 &&
               mean->position < runs.value(0, {values[0]}).column->position &&
               std::ranges::none_of(runs.mid(0, 50), [&](const RunHeading& one) {
                   return one.column->role || areOfOneSize(*mean, *one.column);
               });
    };
    return std::ranges::any_of(values, isOwnMeasure) ? QList<RunHeading>() : runs;
}

/// Lists every split of a heading into run and metric, in both orders: "old_peak_rss" gives "old" and
/// "peak_rss", "peak_rss" and "old", and so on.
QList<RunHeading> headingSplitsOf(Column* column) {
    static const QRegularExpression gap(R"(:? ++\(?|[(_-]|(?<=\p{Ll}{2}|\p{Lu}{2})(?=\p{Lu}\p{Ll}{2}))");
    const QString name = column->label.name.left(100);
    QList<RunHeading> cuts;
    for (const QRegularExpressionMatch& match : gap.globalMatch(name)) {
        const QString left = name.first(match.capturedStart());
        const QString right = name.sliced(match.capturedEnd())
                                  .chopped(match.captured().endsWith('(') && name.endsWith(')') ? 1 : 0);
        if (!left.isEmpty() && !right.isEmpty()) {
            cuts << RunHeading{column, left, right} << RunHeading{column, right, left};
        }
    }
    return cuts;
}

/// Picks for each column a split whose run is in `runs`, and whose metric names a measure or is shared with
/// another run.
QList<RunHeading> gridOf(const QList<RunHeading>& cuts, const QSet<QString>& runs) {
    QHash<QString, int> runsOfMetric;
    for (const RunHeading& cut : cuts) {
        runsOfMetric[cut.metric] += runs.contains(cut.run) ? 1 : 0;
    }
    QList<RunHeading> grid;
    for (const RunHeading& cut : cuts) {
        if (runs.contains(cut.run) &&
            (runsOfMetric[cut.metric] > 1 || namesMeasure(headingWords(cut.metric))) &&
            std::ranges::count(grid, cut.column, &RunHeading::column) == 0) {
            grid.append(cut);
        }
    }
    std::ranges::sort(grid, {}, [](const RunHeading& one) { return one.column->position; });
    return grid;
}

/// Whether the metric parts really are metrics: one must be a measure or a unit, or their figures must differ
/// in size. True of "Old time, Old memory, New time, New memory", and false of "GCC 12, GCC 13".
bool hasMetricParts(const QList<RunHeading>& grid) {
    QHash<QString, const Column*> firstOfMetric;
    bool hasMeasure = false;
    for (const RunHeading& cut : grid) {
        const Column* first = *firstOfMetric.insert(cut.metric, firstOfMetric.value(cut.metric, cut.column));
        if (unitFamilyOf(first) != unitFamilyOf(cut.column)) {
            return false;
        }
        hasMeasure = hasMeasure || namesMeasure(headingWords(cut.metric)) ||
                     (cut.metric.size() > 1 && isUnitText(cut.metric)) ||
                     namesOperation(headingWords(cut.metric)) ||
                     (cut.run == grid[0].run && cut.metric[0].isLetter() && cut.column->numbers > 0 &&
                      !areOfOneSize(*cut.column, *grid[0].column));
    }
    return hasMeasure;
}

} // namespace

bool sumsUpOthers(const Column* column) {
    static const QStringList words = {"mean", "average", "avg", "median"};
    return column->hint == Hint::Summary || words.contains(column->words);
}

qsizetype leadingCounts(const Columns& values, const QList<RunHeading>& runs) {
    return std::ranges::count_if(values, [&](const Column* one) {
        return !runs.isEmpty() && one->content == Content::Measurement &&
               one->position < runs[0].column->position &&
               (one->unit().isEmpty() ? !one->hasFractions && !one->isMeasure()
                                      : namesAmountOfData(one->words));
    });
}

Columns sampleColumnsOf(TableShape& table) {
    const Columns labels = table.labels();
    const bool hasRuns = std::ranges::count(labels, Hint::Run, &Column::hint) > 0;
    const bool isWide = std::ranges::count(labels, ColumnRole::Test,
                                           [](const Column* one) { return roleInManual(one->words); }) > 0;
    Columns samples = table.measurements();
    const bool hasSummary = samples.removeIf(sumsUpOthers) > 0;
    const QStringList stems = stemsOfNumberedColumns(samples);
    if (stems.isEmpty() || stems.count(stems[0]) < stems.size()) {
        return {};
    }
    const bool mayBeRuns = QStringList{"run", "r"}.contains(headingWords(stems[0])) && !hasSummary &&
                           !hasRuns && stems.size() <= (isWide ? 3 : 2);
    const bool areSamples = stems[0].isEmpty()
                                ? stems.size() > 20 && areOfOneSize(*samples.first(), *samples.last())
                                : isRepeatWord(stems[0]) && !mayBeRuns;
    return areSamples ? samples : Columns();
}

QList<QList<RunHeading>> runsInHeadings(TableShape& table) {
    const Columns values = table.measurements();
    constexpr qsizetype mostCut = 200;
    Columns named = values;
    named.removeIf(sumsUpOthers);
    if (const QStringList stems = stemsOfNumberedColumns(named);
        !stems.isEmpty() && stems.count(stems[0]) < stems.size()) {
        qsizetype at = 0;
        return {listOf(named, [&](Column* column) { return RunHeading{column, stems[at++]}; })};
    }
    QList<RunHeading> cuts;
    QMap<QString, QSet<QString>> runsOfMetric;
    for (Column* column : named.size() <= mostCut ? named : Columns()) {
        for (const RunHeading& cut : headingSplitsOf(column)) {
            cuts.append(cut);
            runsOfMetric[cut.metric].insert(cut.run);
        }
    }
    // Beside "bfs_nodes", the heading "bfs_ms" splits into the run "bfs" and the metric "ms".
    for (Column* column : named.size() <= mostCut ? named : Columns()) {
        const auto isOfItsRun = [&](const Column* other) {
            return other->unit() != column->unit() && (other->text.startsWith(column->label.name + '_') ||
                                                       other->text.startsWith(column->label.name + ' '));
        };
        if (!column->label.unit.isEmpty() && std::ranges::any_of(named, isOfItsRun)) {
            cuts.prepend({column, column->label.name, column->label.unit});
            runsOfMetric[column->label.unit].insert(column->label.name);
        }
    }
    // If a part that headings share names a measure, as "time" does in "Old time, New time", only parts that
    // name measures may be metrics.
    const auto isMeasure = [&](const QString& metric) {
        return runsOfMetric[metric].size() > 1 && namesMeasure(headingWords(metric));
    };
    const QStringList metrics = runsOfMetric.keys();
    const bool hasMeasures = std::ranges::any_of(metrics, isMeasure);
    // In "Read time, Peak time" and "Time p50, Time p99", the other part only qualifies the measure.
    const auto qualifies = [](const QString& words) { return !soundsLikeRun(words) && onlyQualifies(words); };
    // Beside "Total time" or "Wall time", "Parse time" and "CPU time" are parts of one run, not runs.
    static const QRegularExpression wholeWord(R"(\b(?:total|wall)\b)");
    const auto isTotal = [](const QString& run) { return headingWords(run).contains(wholeWord); };
    QSet<QString> parts;
    for (const QSet<QString>& runs : std::as_const(runsOfMetric)) {
        parts += std::ranges::count_if(runs, isTotal) == 1 ? runs : QSet<QString>();
    }
    QList<QList<RunHeading>> ways;
    QList<QSet<QString>> tried;
    for (const QString& metric : metrics) {
        if (const QSet<QString> runs = runsOfMetric[metric];
            runs.size() > 1 && !tried.contains(runs) && !parts.contains(runs) &&
            (!hasMeasures || isMeasure(metric)) &&
            std::ranges::count_if(runs, qualifies, headingWords) * 3 <= runs.size() * 2 &&
            std::ranges::count_if(runs, namesMeasure, headingWords) * 2 < runs.size()) {
            tried.append(runs);
            if (const QList<RunHeading> grid = gridOf(cuts, runs);
                grid.size() * 2 > named.size() - leadingCounts(named, grid) && hasMetricParts(grid)) {
                ways.append(grid);
            }
        }
    }
    if (const QList<RunHeading> whole = wholeHeadingsAsRuns(values, table.comparedByAuthor);
        !whole.isEmpty() && (parts.isEmpty() || std::ranges::none_of(whole, [&](const RunHeading& one) {
                                 return isTotal(one.column->text);
                             }))) {
        ways.append(whole);
    }
    return ways;
}

} // namespace benchloupe::tables
