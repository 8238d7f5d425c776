#include "models/items/jump_list_model.h"

#include "models/items/item_roles.h"
#include "models/results/index.h"
#include "models/text/phrases.h"

#include <algorithm>
#include <numeric>

namespace benchloupe {

void JumpListModel::setTitles(const QStringList& titles, const OptionsOfChart& optionsOf) {
    constexpr int mostTestsSpelledOut = 3;
    beginResetModel();
    m_entries.clear();
    m_rowOfChart.resize(titles.size());
    QList<int> charts(titles.size());
    std::iota(charts.begin(), charts.end(), 0);
    const QList<QList<int>> tests = groupsByKey(charts, [&](int chart) { return titles[chart]; });
    const auto hasSeveralCharts = [](const QList<int>& test) { return test.size() > 1; };
    const bool areFew = std::ranges::count_if(tests, hasSeveralCharts) <= mostTestsSpelledOut;
    for (const QList<int>& test : tests) {
        append({titles[test.first()], test});
        const QList<QList<int>> options =
            areFew && hasSeveralCharts(test) ? groupsByKey(test, optionsOf) : QList<QList<int>>();
        for (const QList<int>& alike : options) {
            if (const QString label = optionsOf(alike.first()); options.size() > 1 && !label.isEmpty()) {
                append({label, alike, true});
            }
        }
    }
    endResetModel();
}

void JumpListModel::append(const Entry& entry) {
    for (const int chart : entry.charts) {
        m_rowOfChart[chart] = int(m_entries.size());
    }
    m_entries.append(entry);
}

int JumpListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_entries.size());
}

QVariant JumpListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Entry& entry = m_entries[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return entry.label;
    case Qt::AccessibleTextRole:
        return entry.label + ", " + counted(entry.charts.size(), "chart");
    case Qt::ToolTipRole:
        return toolTipOf({entry.label, counted(entry.charts.size(), "chart")});
    case countRole:
        return entry.charts.size();
    case isOptionsRole:
        return entry.isOptions;
    default:
        return {};
    }
}

} // namespace benchloupe
