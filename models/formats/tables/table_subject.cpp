#include "models/formats/tables/table_subject.h"

#include "models/formats/tables/name_words.h"
#include "models/formats/tables/value_columns.h"

#include <QRegularExpression>

namespace benchloupe::tables {
namespace {

bool speaksOfBenchmarks(const Column& column) {
    const bool isValue = column.role && holdsMeasurements(*column.role);
    return column.role == ColumnRole::Unit || column.role == ColumnRole::Better ||
           (isValue &&
            ((!column.unit().isEmpty() && column.unit() != u"%" && !column.unit().startsWith(u'°')) ||
             (column.hint == Hint::Metric && column.words != u"score" && !column.words.startsWith("temp")) ||
             isUsualRunName(column.words) || (column.verdicts > 0 && column.numbers > 0)));
}

} // namespace

bool looksLikeBenchmarks(const Section& section, const QList<Column>& columns) {
    static const QRegularExpression runWord(
        R"(\b(?:run|system|config|configuration|variant|cpu|gpu|backend|implementation|compiler|library|framework|runtime|engine)\b)");
    static const QRegularExpression benchmarkWord("bench|performance",
                                                  QRegularExpression::CaseInsensitiveOption);
    const auto any = [&](const auto& holds) { return std::ranges::any_of(columns, holds); };
    const auto has = [&](ColumnRole role) {
        return any([&](const Column& one) { return one.role == role; });
    };
    if (any([](const Column& one) {
            return one.hint == Hint::Test && one.isKnownHeading && one.filled > 0;
        })) {
        return true;
    }
    if (any([](const Column& one) { return one.hint == Hint::Foreign && one.role != ColumnRole::Option; }) &&
        std::ranges::count_if(columns, speaksOfBenchmarks) < 2) {
        return false;
    }
    const bool hasNames = has(ColumnRole::Test) || has(ColumnRole::Run) || has(ColumnRole::Option) ||
                          (has(ColumnRole::RunValues) && !has(ColumnRole::Unit));
    const bool namesRuns =
        (has(ColumnRole::Run) &&
         (has(ColumnRole::Test) || any([](const Column& one) { return one.hint == Hint::Metric; }))) ||
        any([](const Column& one) { return one.role == ColumnRole::Run && one.words.contains(runWord); });
    if (hasNames && (namesRuns || any(speaksOfBenchmarks) || section.direction != Direction::Unstated ||
                     section.title.contains(benchmarkWord) || any([](const Column& one) {
                         return one.role == ColumnRole::RunValues && soundsLikeRun(one.words);
                     }))) {
        return true;
    }
    // A bare grid: names down the side, and nothing but numbers beside them.
    return (columns[0].hint == Hint::Name || columns[0].text.isEmpty()) && columns[0].holdsText() &&
           columns.size() > 2 &&
           std::none_of(columns.begin() + 1, columns.end(), std::mem_fn(&Column::holdsText));
}

} // namespace benchloupe::tables
