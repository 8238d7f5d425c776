#include "models/formats/tables/settled_roles.h"

#include "models/formats/tables/summary_rows.h"
#include "models/formats/tables/table_headings.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"
#include "models/units/unit_meaning.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace benchloupe::tables {
namespace {

/// A count that depends on the test and never on the run, such as "ops" or "points", describes the work.
void settleCountsOfWork(QList<Result>& results) {
    QSet<QString> shared;
    QSet<QString> differing;
    for (const Result& result : std::as_const(results)) {
        const auto isSameCount = [&](const Measurement& one) {
            const Measured* first = result.measurements.begin()->measured();
            return first != nullptr && one.measured() != nullptr &&
                   one.measured()->value == std::floor(first->value);
        };
        if (!std::ranges::all_of(result.measurements, isSameCount)) {
            differing.insert(result.metric.name);
        } else if (result.measurements.runs().size() > 1) {
            shared.insert(result.metric.name);
        }
    }
    shared -= differing;
    shared.remove({});
    for (Result& result : results) {
        // A coarse clock or a cap on the frame rate gives equal whole numbers too. "ops" may be a rate or a
        // count.
        const bool mayBeCount =
            !Unit::of(result.metric.unit).isTimeOrRate() || result.metric.unit.toLower() == u"ops";
        if (mayBeCount && !differing.isEmpty() && shared.contains(result.metric.name) &&
            !result.metric.role) {
            result.metric.role = MetricRole::Info;
            result.metric.direction = Direction::Neither;
        }
    }
}

/// A metric of unknown direction, such as "checksum" or "Iterations", is seldom performance beside a time,
/// or where most metrics have a direction.
void settleUnknownDirections(ResultSetBuilder& builder) {
    QList<Result>& results = builder.set().results;
    const auto isUnknown = [](const Result& result) {
        return !result.metric.hasDirection() && !isDirected(Unit::of(result.metric.unit).direction);
    };
    const bool hasTime = std::ranges::any_of(results, [](const Result& result) {
        return Unit::of(result.metric.unit).isTime || namesTimeTaken(headingWords(result.metric.name));
    });
    const bool areMostKnown = std::ranges::count_if(results, isUnknown) * 2 < results.size();
    for (Result& result : results) {
        if ((hasTime || areMostKnown) && !result.metric.role && !result.metric.name.isEmpty() &&
            isUnknown(result)) {
            result.metric.role = MetricRole::Info;
            builder.noteAbout(NoteKind::NotCompared,
                              "Read as information only, since the file does not say which way is better:",
                              result.metric.name);
        }
    }
}

/// Where most rows are statistics such as "mean" and "stddev", a spread is only information. Otherwise a
/// steadier run would seem faster.
void settleSpreads(QList<Result>& results) {
    const auto nameOf = [](const Result& result) {
        return result.options.isEmpty() ? result.title : result.options.items().last().value;
    };
    const auto isMean = [&](const Result& result) {
        return QStringList{"mean", "avg", "average", "median"}.contains(nameOf(result), Qt::CaseInsensitive);
    };
    if (std::ranges::none_of(results, isMean)) {
        return;
    }
    const QStringList names = distinctTextsOf(results, nameOf);
    const bool areStatistics = std::ranges::count_if(names, namesStatistic) * 2 > names.size();
    const QStringList spreads = areStatistics ? itemsWhere(names, namesSpread) : QStringList();
    for (Result& result : results) {
        if (spreads.contains(nameOf(result))) {
            result.metric.role = MetricRole::Info;
            result.metric.direction = Direction::Neither;
        }
    }
}

/// A percentile or the like is a secondary metric only beside a main one.
void settleDetails(QList<Result>& results) {
    if (std::ranges::all_of(results, [](const Result& result) { return result.metric.role.has_value(); })) {
        for (Result& result : results) {
            if (result.metric.role == MetricRole::Detail) {
                result.metric.role.reset();
            }
        }
    }
}

} // namespace

void settleRoles(ResultSetBuilder& builder) {
    settleCountsOfWork(builder.set().results);
    settleSpreads(builder.set().results);
    settleUnknownDirections(builder);
    settleDetails(builder.set().results);
}

} // namespace benchloupe::tables
