#include "models/items/jump_list_model.h"

#include "models/items/item_roles.h"
#include "models/text/phrases.h"

#include <QHash>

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
    const QList<Entry> tests = entriesOf(charts, [&](int chart) { return titles[chart]; });
    const auto hasSeveralCharts = [](const Entry& test) { return test.charts.size() > 1; };
    const bool areFew = std::ranges::count_if(tests, hasSeveralCharts) <= mostTestsSpelledOut;
    for (const Entry& test : tests) {
        append(test);
        QList<Entry> options =
            areFew && hasSeveralCharts(test) ? entriesOf(test.charts, optionsOf) : QList<Entry>();
        for (Entry& entry : options) {
            entry.isOptions = true;
            if (options.size() > 1 && !entry.label.isEmpty()) {
                append(entry);
            }
        }
    }
    endResetModel();
}

QList<JumpListModel::Entry> JumpListModel::entriesOf(const QList<int>& charts,
                                                     const std::function<QString(int)>& labelOf) {
    QList<Entry> entries;
    QHash<QString, qsizetype> places;
    for (const int chart : charts) {
        const QString label = labelOf(chart);
        const qsizetype place = places.value(label, entries.size());
        if (place == entries.size()) {
            places.insert(label, place);
            entries.append({.label = label});
        }
        entries[place].charts.append(chart);
    }
    return entries;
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
