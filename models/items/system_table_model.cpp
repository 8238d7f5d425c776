#include "models/items/system_table_model.h"

#include "models/items/item_roles.h"

#include <algorithm>
#include <functional>
#include <span>

namespace benchloupe {
namespace {

/// Names the runs that share a value. A whole group or variant is named once: "XFS (all runs)".
QString namesOfSharers(const View& view, const QList<RunIndex>& runs) {
    if (runs.size() == view.runs.size() && runs.size() > 1) {
        return runs.size() == 2 ? "Both runs" : "All runs";
    }
    const auto distinct = [&](QString ViewRun::*field) {
        return distinctTextsOf(runs, [&](RunIndex run) { return view.runs[run].*field; });
    };
    if (view.isGrouped() && runs.size() > 1) {
        for (const auto side : {&ViewRun::group, &ViewRun::variant}) {
            const QStringList names = distinct(side);
            const auto isNamed = [&](const ViewRun& run) { return names.contains(run.*side); };
            if (names.size() < runs.size() && std::ranges::count_if(view.runs, isNamed) == runs.size()) {
                return names.join(", ") + " (all runs)";
            }
        }
    }
    return distinct(&ViewRun::name).join(", ");
}

/// Whether the fact differs only between groups. Runs are compared within a group, so it affects no
/// comparison.
bool differsOnlyBetweenGroups(const View& view, const SystemRow& fact) {
    for (const RunIndex run : view.runs.indexes()) {
        if (view.runs[run].isCompared() && fact.values[run] != fact.values[view.runs[run].baseline]) {
            return false;
        }
    }
    return fact.differs && view.isGrouped();
}

QString headingOfFact(const View& view, const SystemRow& fact) {
    if (!fact.differs) {
        return fact.section;
    }
    return differsOnlyBetweenGroups(view, fact) ? "Between groups" : "Differences";
}

/// Removes the highlights on differing words if all values are short and over half of their text is marked.
void dropNeedlessMarks(std::span<SystemTableModel::Line> lines) {
    constexpr int longestShortValue = 60;
    qsizetype marked = 0;
    qsizetype all = 0;
    for (const SystemTableModel::Line& line : lines) {
        if (line.value.size() > longestShortValue) {
            return;
        }
        all += line.value.size();
        for (const TextSpan& span : line.marks) {
            marked += span.length;
        }
    }
    for (SystemTableModel::Line& line : lines) {
        line.marks = marked * 2 > all ? QList<TextSpan>() : line.marks;
    }
}

} // namespace

void SystemTableModel::setView(const View& view) {
    // Skip the reset if the systems are unaffected, as they are by most options.
    if (view.set == m_shown.set && view.runs == m_shown.runs &&
        view.options.detailedSystems == m_shown.options.detailedSystems) {
        return;
    }
    m_shown = {.set = view.set, .options = view.options, .runs = view.runs};
    beginResetModel();
    m_lines.clear();
    QString heading;
    QList<SystemRow> facts = systemRows(view);
    std::stable_partition(facts.begin(), facts.end(), [&](const SystemRow& fact) {
        return fact.differs && !differsOnlyBetweenGroups(view, fact);
    });
    for (const SystemRow& fact : std::as_const(facts)) {
        const QString section = headingOfFact(view, fact);
        if (section != heading) {
            heading = section;
            m_lines.append({.name = heading, .isHeading = true, .key = qint64(qHash(heading))});
        }
        appendFact(view, fact);
    }
    endResetModel();
}

void SystemTableModel::appendFact(const View& view, const SystemRow& fact) {
    constexpr int mostRunsNamed = 6;
    const auto isLargeMajority = [&](const QList<RunIndex>& runs) {
        return runs.size() > mostRunsNamed && runs.size() * 2 > view.runs.size() &&
               runs.size() < view.runs.size();
    };
    QList<QList<RunIndex>> sharers =
        groupsByKey(view.runs.allIndexes(), [&](RunIndex run) { return fact.values[run]; });
    std::stable_partition(sharers.begin(), sharers.end(), std::not_fn(isLargeMajority));
    for (const QList<RunIndex>& runs : std::as_const(sharers)) {
        const RunIndex first = runs.first();
        m_lines.append({.name = fact.name,
                        .runs = isLargeMajority(runs) ? QString("The other %1 runs").arg(runs.size())
                                                      : namesOfSharers(view, runs),
                        .value = fact.values[first],
                        .marks = fact.differs ? differingWords(fact, first) : QList<TextSpan>(),
                        .isFirstOfFact = runs == sharers.first(),
                        .isShared = sharers.size() == 1,
                        .key = qint64(qHashMulti(0, fact.section, fact.name, fact.values[first]))});
    }
    if (differsOnlyBetweenGroups(view, fact)) {
        dropNeedlessMarks(std::span(m_lines.data(), size_t(m_lines.size())).last(size_t(sharers.size())));
    }
}

QList<QStringList> SystemTableModel::cellsOf(const QList<int>& rows) const {
    QList<QStringList> cells;
    for (int row = 0; row < m_lines.size(); ++row) {
        if (!m_lines[row].isHeading && (rows.isEmpty() || std::ranges::binary_search(rows, row))) {
            cells.append({textOf(row, Name), textOf(row, Runs), textOf(row, Value)});
        }
    }
    return cells;
}

QString SystemTableModel::textOf(int row, int column) const {
    const Line& shown = m_lines[row];
    if (column == Value) {
        return shown.value.isEmpty() && !shown.isHeading ? "not recorded" : shown.value;
    }
    return column == Name ? shown.name : shown.runs;
}

int SystemTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_lines.size());
}

int SystemTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant SystemTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return index.column() == Name && !line(index.row()).isFirstOfFact
                   ? QString()
                   : textOf(index.row(), index.column());
    case Qt::AccessibleTextRole:
        return textOf(index.row(), index.column());
    case lineRole:
        return QVariant::fromValue(line(index.row()));
    case rowKeyRole:
        return line(index.row()).key;
    default:
        return {};
    }
}

QVariant SystemTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{"Fact", "Runs", "Value"}.value(section);
}

} // namespace benchloupe
