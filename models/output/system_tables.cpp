#include "models/analysis/summaries/systems.h"
#include "models/output/text_table.h"
#include "models/text/phrases.h"

#include <algorithm>

namespace benchloupe {
namespace {

/// The most runs that fit on a page with a column each.
constexpr qsizetype mostRunsSideBySide = 4;

TextTable sharedTable(const QString& heading) {
    return {{{"System"}, {heading, false, 0}}};
}

QList<TextTable> runsSideBySide(const View& view) {
    TextTable byRun = systemTable(view);
    TextTable shared =
        sharedTable(view.runs.size() == 2 ? QString("Both runs") : "All " + counted(view.runs.size(), "run"));
    for (const TextTable::Row& row : std::exchange(byRun.rows, {})) {
        const auto isLikeFirst = [&](const TextTable::Entry& entry) {
            return entry.text == row.entries[1].text;
        };
        if (row.entries.size() > 2 && std::all_of(row.entries.begin() + 2, row.entries.end(), isLikeFirst)) {
            shared.rows.append({row.entries.first(2)});
        } else {
            byRun.rows.append(row);
        }
    }
    return {byRun, shared};
}

/// The value that more than half of the runs have, or nothing.
QString usualValue(const QStringList& values) {
    QStringList sorted = values;
    sorted.sort();
    const QString middle = sorted[sorted.size() / 2];
    return values.count(middle) * 2 > values.size() ? middle : QString();
}

QList<TextTable> usualAndDifferences(const View& view) {
    TextTable usual = sharedTable("All " + counted(view.runs.size(), "run") + ", unless listed below");
    QList<QStringList> differences(view.runs.size());
    for (const SystemRow& fact : systemRows(view)) {
        const QStringList recorded = nonEmptyTexts(fact.values);
        const QString value = usualValue(fact.values);
        if (!value.isEmpty()) {
            usual.rows.append({{{fact.name}, {value}}});
        } else if (fact.name == u"Date" && !recorded.isEmpty()) {
            usual.rows.append(
                {{{fact.name}, {std::ranges::min(recorded) + " to " + std::ranges::max(recorded)}}});
        }
        for (qsizetype run = 0; fact.differs && run < fact.values.size(); ++run) {
            if (const QString& own = fact.values[run]; own != value) {
                differences[run].append(fact.name + ": " + (own.isEmpty() ? "not recorded" : own));
            }
        }
    }
    TextTable unusual{{{"Run"}, {"What differs", false, 0}}};
    const auto textOf = [&](RunIndex run) { return differences[run].join("; "); };
    for (const QList<RunIndex>& runs : groupsByKey(view.runs.allIndexes(), textOf)) {
        if (const QString text = textOf(runs.first()); !text.isEmpty()) {
            const QStringList names = listOf(runs, [&](RunIndex run) { return view.runs[run].name; });
            unusual.rows.append({{{names.join(", ")}, {text}}});
        }
    }
    return {usual, unusual};
}

} // namespace

QList<TextTable> systemTablesForPrint(const View& view) {
    QList<TextTable> tables =
        view.runs.size() > mostRunsSideBySide ? usualAndDifferences(view) : runsSideBySide(view);
    tables.removeIf([](const TextTable& table) { return table.rows.isEmpty(); });
    return tables;
}

} // namespace benchloupe
