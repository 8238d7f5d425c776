#include "models/formats/tables/value_columns.h"

#include "models/formats/cells/unit_words.h"
#include "models/formats/tables/name_words.h"
#include "models/units/unit.h"

#include <QHash>
#include <QMap>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace benchloupe::tables {

namespace {

struct HeadingParts {
    QString name;
    QString measure;
};

enum class Split : std::uint8_t { AtColon, AfterFirstWord, BeforeLastWord };

HeadingParts partsOf(const Column& column, Split split, bool nameLeads) {
    static const QRegularExpression first(R"(^([^ _]+)[ _]+(.+)$)");
    static const QRegularExpression last(R"(^(.+?)[ _]+([^ _]+)$)");
    static const QRegularExpression colon("^(.+?): (.+)$");
    static const QRegularExpression brackets(R"(^\(|\)$)");
    const auto match = (split == Split::AtColon          ? colon
                        : split == Split::AfterFirstWord ? first
                                                         : last)
                           .match(column.label.name.left(200));
    return {match.captured(nameLeads ? 1 : 2).remove(brackets), match.captured(nameLeads ? 2 : 1)};
}

bool isMeasureText(const QString& text) {
    return namesMeasure(headingWords(text)) || (text.size() > 1 && isUnitText(text));
}

/// The natural logarithm of the largest typical figure over the smallest.
double rangeOf(const QList<QList<double>>& groups) {
    QList<double> means;
    for (QList<double> group : groups) {
        group.removeIf([](double figure) { return std::isnan(figure) || figure <= 0; });
        if (!group.isEmpty()) {
            means.append(std::accumulate(group.begin(), group.end(), 0.0,
                                         [](double sum, double figure) { return sum + std::log(figure); }) /
                         double(group.size()));
        }
    }
    return means.isEmpty() ? 0 : std::ranges::max(means) - std::ranges::min(means);
}

/// Tests tend to differ far more than runs do.
bool columnsDifferMoreThanRows(const Columns& columns) {
    QList<QList<double>> byColumn;
    QList<QList<double>> byRow(columns.first()->figures.size());
    for (const Column* column : columns) {
        byColumn.append(column->figures);
        for (qsizetype row = 0; row < byRow.size(); ++row) {
            byRow[row].append(column->figures[row]);
        }
    }
    return byRow.size() > 1 && rangeOf(byColumn) > std::max(std::log(5), 1.5 * rangeOf(byRow));
}

double evidenceOfHeading(const Column& label) {
    if (label.isChosen) {
        return label.role == ColumnRole::Run ? -20 : 20;
    }
    if (mayHeadEither(label.words)) {
        return 0.5;
    }
    if (label.hint == Hint::Run) {
        // Programs have kernels too.
        return label.words == u"kernel" ? -1.5 : -3.5;
    }
    return label.hint == Hint::Test                           ? (label.isKnownHeading ? 5 : 3)
           : label.hint == Hint::Parameter                    ? 3
           : label.hint == Hint::Name || label.text.isEmpty() ? 1.5
                                                              : 0.5;
}

} // namespace

double runLikeness(const QStringList& names) {
    qsizetype runs = 0;
    qsizetype workloads = 0;
    for (const QString& name : names) {
        const QString words = headingWords(name);
        runs += soundsLikeRun(words) ? 1 : 0;
        workloads += !soundsLikeRun(words) && (soundsLikeWorkload(words) || namesMeasure(words)) ? 1 : 0;
    }
    // One "baseline" among many names says much, and one "parse" little.
    return runs > 0 && runs >= workloads  ? (runs * 4 >= names.size() ? 1 : 0.5)
           : workloads * 2 > names.size() ? -1
                                          : 0;
}

QStringList stemsOfNumberedColumns(const Columns& columns) {
    static const QRegularExpression numbered(
        R"(^(|.{0,80}?\p{L}|.{1,80}?(?=[ _]))(?:[ _](?:run|trial|rep|sample))?[ _#]*(\d{1,6})$)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype moreThanAnyRange = 12;
    QStringList stems;
    QHash<QString, QList<int>> numbers;
    for (const Column* column : columns) {
        const QRegularExpressionMatch match = numbered.match(column->label.name);
        // "A1, A2, M1, M2" are products.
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

bool splitRunsFromMetrics(const Columns& columns) {
    for (const auto& [split, nameLeads] : {std::pair(Split::AtColon, true),
                                           {Split::AtColon, false},
                                           {Split::AfterFirstWord, true},
                                           {Split::BeforeLastWord, true},
                                           {Split::BeforeLastWord, false},
                                           {Split::AfterFirstWord, false}}) {
        QMap<QString, QSet<QString>> measuresOfName;
        for (const Column* column : columns) {
            const HeadingParts parts = partsOf(*column, split, nameLeads);
            measuresOfName[parts.name].insert(parts.measure);
        }
        const QSet<QString> measures = measuresOfName.isEmpty() ? QSet<QString>() : measuresOfName.first();
        const bool isGrid = measuresOfName.size() > 1 && measures.size() > 1 &&
                            measuresOfName.values().count(measures) == measuresOfName.size();
        if (isGrid && std::ranges::any_of(measures, isMeasureText) &&
            !std::ranges::all_of(measuresOfName.keys(),
                                 [](const QString& name) { return onlyQualifies(headingWords(name)); })) {
            for (Column* column : columns) {
                const HeadingParts parts = partsOf(*column, split, nameLeads);
                column->runPart = parts.name;
                column->metricPart = parts.measure;
            }
            return true;
        }
    }
    return false;
}

SortedValues sortValues(const Columns& columns) {
    // "Old time, New time" are names with a measure, and "Read time, Write time" are measures.
    QSet<const Column*> sharing;
    for (const bool nameLeads : {true, false}) {
        const Split split = nameLeads ? Split::BeforeLastWord : Split::AfterFirstWord;
        QHash<QString, Columns> byMeasure;
        for (Column* column : columns) {
            if (const QString measure = partsOf(*column, split, nameLeads).measure;
                !sharing.contains(column) && isMeasureText(measure)) {
                byMeasure[measure.toLower()].append(column);
            }
        }
        for (const Columns& group : std::as_const(byMeasure)) {
            const auto isQualified = [&](const Column* one) {
                return onlyQualifies(headingWords(partsOf(*one, split, nameLeads).name));
            };
            const bool areNames = group.size() > 1 &&
                                  std::ranges::count_if(group, isQualified) * 2 <= group.size() &&
                                  group.size() * 2 > columns.size();
            for (Column* column : areNames ? group : Columns()) {
                column->runPart = partsOf(*column, split, nameLeads).name;
                column->metricPart = partsOf(*column, split, nameLeads).measure;
                sharing.insert(column);
            }
        }
    }
    SortedValues sorted;
    for (Column* column : columns) {
        const bool isMeasure = column->isMeasure() || column->hint == Hint::Parameter;
        (isMeasure && !sharing.contains(column) && column->filled > 0 ? sorted.measures : sorted.named)
            .append(column);
    }
    return sorted;
}

bool measureOneThing(const Columns& columns) {
    QSet<QString> families;
    for (const Column* column : columns) {
        // One cell may have been typed without its unit, but not a whole column.
        if (!column->unit().isEmpty() || column->numbers > 1) {
            families.insert(Unit::of(tidyUnit(column->unit())).family);
        }
    }
    return families.size() < 2;
}

bool areOfOneSize(const Column& first, const Column& second) {
    qsizetype balance = 0;
    for (qsizetype row = 0; row < first.figures.size(); ++row) {
        if (const double ratio = first.figures[row] / second.figures[row]; !std::isnan(ratio)) {
            balance += ratio > 0.25 && ratio < 4 ? 1 : -1;
        }
    }
    return balance > 0;
}

double evidenceForRunColumns(const Section& section, const Columns& named, const Column* label) {
    QStringList headings;
    for (const Column* column : named.mid(0, 50)) {
        headings.append(column->runPart.isEmpty() ? column->label.name : column->runPart);
    }
    const auto usual = std::ranges::count_if(
        headings, [](const QString& name) { return isUsualRunName(headingWords(name)); });
    double evidence =
        (usual > 1 ? 5 : 2) * runLikeness(headings) - (columnsDifferMoreThanRows(named) ? 1 : 0);
    if (label == nullptr) {
        return evidence + 1.5;
    }
    const QStringList cells = firstCellsOf(section, *label);
    const auto withUnits =
        std::ranges::count_if(cells, [](const QString& cell) { return !splitLabel(cell).unit.isEmpty(); });
    evidence += withUnits * 2 > cells.size() ? 4 : -2 * runLikeness(cells);
    return evidence + evidenceOfHeading(*label);
}

} // namespace benchloupe::tables
