#include "models/analysis/options/option_tabs.h"

#include <QHash>
#include <QList>
#include <QString>

namespace benchloupe {

bool belongsOnTab(const ViewOption& option, Tab tab, bool isInUse) {
    using enum Tab;
    static const QList<Tab> ofComparison = {Overview, Charts, Table};
    static const QList<Tab> ofResults = {Overview, Charts, Table, History, Explore};
    static const QHash<QString, QList<Tab>> byArea = {{"Factors", {Overview, Charts, Table, Systems}},
                                                      {"Charts", {Charts}},
                                                      {"Look", {Overview, Charts}},
                                                      {"History", {History}}};
    static const QHash<QString, QList<Tab>> byName = {{"match", ofResults},
                                                      {"exclude", ofResults},
                                                      {"hide-metric", ofResults},
                                                      {"suite", ofResults},
                                                      {"margin", ofResults},
                                                      {"suite-geomeans", {Charts}},
                                                      {"harmonic-means", {Charts}},
                                                      {"wins", {Charts}},
                                                      {"notable", {Charts}},
                                                      {"per-watt", {Charts}},
                                                      {"hourly-prices", {Charts}},
                                                      {"log", {Overview, Charts, History, Explore}},
                                                      {"keep", {Overview, Charts, Table, Systems, Explore}},
                                                      {"style", {Overview, Charts, Explore}},
                                                      {"statistic", {Overview, Charts, Table, History}},
                                                      {"minimum-lead", {Overview}},
                                                      {"summary", {Overview, Charts}},
                                                      {"detailed-table", {Table}},
                                                      {"detailed-systems", {Systems}}};
    if (isInUse && option.area == u"Filters") {
        return ofResults.contains(tab);
    }
    return byName.value(option.name, byArea.value(option.area, ofComparison)).contains(tab);
}

} // namespace benchloupe
