#include "models/analysis/summaries/condense.h"

#include "models/units/amount.h"

#include <QHash>
#include <QSet>

#include <tuple>

namespace benchloupe {
namespace {

/// Every option is tried in turn, so results with more options than this are skipped to bound the time.
constexpr int mostOptionsToCondense = 24;

struct CondenseCandidate {
    RowIndex row = 0;
    QList<Property> options;
};

/// One way to condense a test's results.
struct Condensing {
    QList<QList<CondenseCandidate>> groups;
    int option = 0;
    int covered = 0;
    bool isNumeric = true;

    auto merit() const { return std::tuple(covered > 0, isNumeric, covered - groups.size()); }
};

Condensing condensingBy(const QList<CondenseCandidate>& candidates, int option) {
    Condensing way{.option = option};
    QHash<QStringList, int> places;
    QSet<std::pair<int, QString>> values;
    for (const CondenseCandidate& candidate : candidates) {
        QStringList others;
        for (int index = 0; index < candidate.options.size(); ++index) {
            others << candidate.options[index].name
                   << (index == option ? QString() : candidate.options[index].value);
        }
        const int place = numberOf(places, others);
        way.groups.resize(places.size());
        // Results that differ only in their arguments could not be told apart in one chart.
        if (const std::pair value(place, candidate.options[option].value); !values.contains(value)) {
            values.insert(value);
            way.groups[place].append(candidate);
        }
    }
    way.groups.removeIf([](const auto& group) { return group.size() < 2; });
    for (const auto& group : std::as_const(way.groups)) {
        way.covered += int(group.size());
        for (const CondenseCandidate& candidate : group) {
            way.isNumeric = way.isNumeric && optionAmount(candidate.options[option].value);
        }
    }
    return way;
}

QList<RowIndex> rowsInOptionOrder(const QList<CondenseCandidate>& group, int option) {
    QHash<QString, RowIndex> rowOfValue;
    for (const CondenseCandidate& candidate : group) {
        rowOfValue.insert(candidate.options[option].value, candidate.row);
    }
    QStringList values = rowOfValue.keys();
    values.sort();
    sortBySize(values);
    return listOf(values, [&](const QString& value) { return rowOfValue.value(value); });
}

void condenseFamily(QList<CondenseCandidate> candidates, const View& view, QList<CondensedGroup>& groups) {
    const auto options = int(candidates.first().options.size());
    for (int round = 0; round < options && candidates.size() > 1; ++round) {
        Condensing best;
        for (int option = 0; option < options; ++option) {
            const bool isAxis = isAxisOption(view, candidates.first().row, option);
            if (Condensing way =
                    isAxis || view.options.condense ? condensingBy(candidates, option) : Condensing();
                way.covered > 0 && (isAxis || way.merit() >= best.merit())) {
                best = std::move(way);
                if (isAxis) {
                    break;
                }
            }
        }
        if (best.covered == 0) {
            return;
        }
        QSet<RowIndex> taken;
        for (const auto& group : std::as_const(best.groups)) {
            groups.append({rowsInOptionOrder(group, best.option), best.option});
            taken.unite({groups.last().rows.cbegin(), groups.last().rows.cend()});
        }
        candidates.removeIf(
            [&](const CondenseCandidate& candidate) { return taken.contains(candidate.row); });
    }
}

} // namespace

QList<CondensedGroup> condensedGroups(const View& view) {
    QHash<QStringList, int> places;
    QList<QList<CondenseCandidate>> families;
    for (const RowIndex row : view.rows.indexes()) {
        const Result& result = view.result(row);
        const QList<Property> options = result.options.items();
        if (result.kind != ResultKind::Bar || options.isEmpty() || options.size() > mostOptionsToCondense) {
            continue;
        }
        const QStringList family{result.title, result.version, result.metric.unit,
                                 QString::number(int(result.metric.direction)),
                                 QString::number(options.size())};
        const int place = numberOf(places, family);
        families.resize(places.size());
        families[place].append({row, options});
    }
    QList<CondensedGroup> groups;
    for (const auto& family : std::as_const(families)) {
        condenseFamily(family, view, groups);
    }
    return groups;
}

bool isAxisOption(const View& view, RowIndex row, int option) {
    const Factor* axis = view.factors->named(view.options.xAxis);
    return axis != nullptr && view.result(row).options.named().value(option).name == axis->optionName();
}

} // namespace benchloupe
