#include "models/analysis/values/values.h"

#include "models/analysis/options/value_options.h"
#include "models/results/metric_roles.h"

#include <QRegularExpression>

namespace benchloupe {

bool revalueAlike(const ViewOptions& one, const ViewOptions& other) {
    return std::tie(one.formulas, one.statistic, one.relativeTo, one.asEfficiency) ==
               std::tie(other.formulas, other.statistic, other.relativeTo, other.asEfficiency) &&
           (one.formulas.isEmpty() || one.prices == other.prices) &&
           (one.relativeTo.isEmpty() ||
            (one.hiddenRuns == other.hiddenRuns && one.invertHiding == other.invertHiding));
}

Revalued revalue(const std::shared_ptr<const ResultSet>& set, const ViewOptions& options, int firstFreeId) {
    if (revalueAlike(options, {}) || set->results.isEmpty()) {
        return {set};
    }
    ResultSet changed = *set;
    QStringList problems = {applyFormulas(changed, options, firstFreeId)};
    problems << applyStatistic(changed, options.statistic);
    const bool hasStatistic = problems.last().isEmpty() && quantileOfStatistic(options.statistic);
    problems << applyRelativeTo(changed, options);
    problems.removeAll(QString());
    return {std::make_shared<const ResultSet>(std::move(changed)), problems.join(' '), hasStatistic};
}

bool namesMetric(const QString& text, const Result& result) {
    static const QRegularExpression nameAndUnit(R"(^(.+?)(?:\s*[(\[](.+)[)\]]|[_ ]([^_ ]+))$)");
    const auto isName = [&](const QString& name) {
        const QString spaced = QString(name).replace('_', ' ');
        return std::ranges::any_of(QStringList{result.metric.name, metricNameOf(result)}, [&](QString own) {
            return !own.isEmpty() && own.replace('_', ' ').compare(spaced, Qt::CaseInsensitive) == 0;
        });
    };
    if (isName(text)) {
        return true;
    }
    const QRegularExpressionMatch parts = nameAndUnit.match(text);
    const QString unit = parts.captured(2) + parts.captured(3);
    return parts.hasMatch() && isName(parts.captured(1)) &&
           (unit.compare(result.metric.unit, Qt::CaseInsensitive) == 0 ||
            Unit::of(unit).equals(Unit::of(result.metric.unit)));
}

} // namespace benchloupe
