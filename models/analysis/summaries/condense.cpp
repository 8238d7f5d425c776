#include "models/analysis/summaries/condense.h"

#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace benchloupe {
namespace {

/// Each option is tried in turn, so a result with an absurd number is left alone.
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
    QHash<QStringList, qsizetype> places;
    QSet<std::pair<qsizetype, QString>> values;
    for (const CondenseCandidate& candidate : candidates) {
        QStringList others;
        for (int index = 0; index < candidate.options.size(); ++index) {
            others << candidate.options[index].name
                   << (index == option ? QString() : candidate.options[index].value);
        }
        const qsizetype place = places.value(others, places.size());
        places.insert(others, place);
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
    struct Entry {
        RowIndex row;
        QString value;
        std::optional<double> amount;
    };
    QList<Entry> entries;
    for (const CondenseCandidate& candidate : group) {
        const QString& value = candidate.options[option].value;
        entries.append({candidate.row, value, optionAmount(value)});
    }
    std::stable_sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) {
        if (a.amount.has_value() != b.amount.has_value()) {
            return a.amount.has_value();
        }
        return a.amount != b.amount ? a.amount < b.amount : naturalLess(a.value, b.value);
    });
    QList<RowIndex> rows;
    for (const Entry& entry : std::as_const(entries)) {
        rows.append(entry.row);
    }
    return rows;
}

void condenseFamily(QList<CondenseCandidate> candidates, QList<CondensedGroup>& groups) {
    const auto options = int(candidates.first().options.size());
    for (int round = 0; round < options && candidates.size() > 1; ++round) {
        Condensing best;
        for (int option = 0; option < options; ++option) {
            if (Condensing way = condensingBy(candidates, option);
                way.covered > 0 && way.merit() >= best.merit()) {
                best = std::move(way);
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
    QHash<QStringList, qsizetype> places;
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
        const qsizetype place = places.value(family, places.size());
        places.insert(family, place);
        families.resize(places.size());
        families[place].append({row, options});
    }
    QList<CondensedGroup> groups;
    for (const auto& family : std::as_const(families)) {
        condenseFamily(family, groups);
    }
    return groups;
}

std::optional<double> optionAmount(const QString& value) {
    static const QRegularExpression amount(
        R"(^(\d{1,3}(?:,\d{3})+|\d{1,18}(?:\.\d{1,18})?)( ?)([A-Za-zµ]*)$)");
    static const QRegularExpression prefixed("^([kKMGT])(?:(i?[Bb])|Hz|bps|bits?)?$");
    const QRegularExpressionMatch match = amount.match(value.trimmed());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const double number = match.captured(1).remove(u',').toDouble();
    const QString unit = match.captured(3);
    if (const std::optional<double> seconds = Unit::of(unit).seconds()) {
        return number * *seconds;
    }
    if (const QRegularExpressionMatch prefix = prefixed.match(unit); prefix.hasMatch()) {
        const auto power = double(QStringLiteral("KMGT").indexOf(prefix.captured(1).toUpper()) + 1);
        return number * std::pow(prefix.captured(2).isEmpty() ? 1000 : 1024, power);
    }
    // "1080p" and "3D" are names.
    const bool isName =
        match.capturedLength(2) == 0 && !unit.isEmpty() && unit.toUpper() != u"B" && unit != u"Hz";
    return isName ? std::nullopt : std::optional(number);
}

} // namespace benchloupe
