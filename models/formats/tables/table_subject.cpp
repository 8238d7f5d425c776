#include "models/formats/tables/table_subject.h"

#include "models/units/unit.h"

#include <QRegularExpression>
#include <QSet>
#include <algorithm>

namespace benchloupe::tables {
namespace {

bool speaksOfBenchmarks(const Column& column) {
    return column.hasUnits || (!column.label.unit.isEmpty() && column.label.unit != u"%") ||
           (column.role == Role::Metric && column.words != u"score" && column.holdsValues()) ||
           isUsualRunName(column.words);
}

} // namespace

bool looksLikeBenchmarks(const QList<Column>& columns, const Layout& layout, bool isOfOneTest) {
    static const QStringList runWords = {"run", "run name", "system", "config", "configuration", "variant"};
    const auto any = [&](const auto& holds) { return std::any_of(columns.begin(), columns.end(), holds); };
    if (any([](const Column& one) { return one.role == Role::Foreign; })) {
        return false;
    }
    const bool hasNames = layout.test >= 0 || !layout.runs.isEmpty() || isOfOneTest ||
                          (any([](const Column& one) { return one.role == Role::Parameter; }) &&
                           any([](const Column& one) { return one.isMeasure(); }));
    const bool namesRuns =
        !layout.runs.isEmpty() && (layout.test >= 0 || runWords.contains(columns[layout.runs[0]].words));
    if (hasNames && (layout.unit >= 0 || layout.better >= 0 || namesRuns || any(speaksOfBenchmarks) ||
                     (!layout.runs.isEmpty() &&
                      any([](const Column& one) { return one.verdicts > 0 && one.numbers > 0; })))) {
        return true;
    }
    // A bare grid: names down the side, and nothing but numbers beside them.
    return layout.test >= 0 &&
           (columns[layout.test].role == Role::Name || columns[layout.test].text.isEmpty()) &&
           layout.values.size() > 1 &&
           !any([](const Column& one) { return !one.isTaken && one.holdsText(); });
}

bool measureUnlikeThings(const QList<Column*>& columns) {
    static const QRegularExpression measure(R"(\b(?:size|latency|time|memory|throughput|speed|errors)$)");
    QSet<QString> families;
    QSet<QString> names;
    bool anyNamesMeasure = false;
    for (const Column* column : columns) {
        if (isUsualRunName(column->words) || names.contains(column->words)) {
            return false;
        }
        names.insert(column->words);
        families.insert(
            Unit::of(tidyUnit(column->label.unit.isEmpty() ? column->cellUnit : column->label.unit)).family);
        anyNamesMeasure = anyNamesMeasure || column->role == Role::Metric || column->words.contains(measure);
    }
    return families.size() > 1 && anyNamesMeasure;
}

} // namespace benchloupe::tables
