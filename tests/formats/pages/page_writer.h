#pragma once

#include <QStringList>

#include <random>

/// Makes up comparisons and writes them as PTS lays out a result page, to be read back.
namespace benchloupe::testing {

struct MadeBar {
    QString run;
    QString stored; ///< As in the table.
    QString shown;  ///< As in the chart.
    QString error;  ///< Empty for a single trial.
    int count = 0;
};

struct MadeChart {
    QString title;
    QString version;
    QString description;
    QString unit;
    bool isInTable = true;
    bool hasExtremes = false;
    QString flags;
    QList<MadeBar> bars; ///< In the order of the runs.
};

struct MadePage {
    QStringList runs;
    QList<MadeChart> charts;
    bool isGrouped = false;
    bool isSorted = false;   ///< Each chart has its longest bar first.
    bool isFromSite = false; ///< The site's own page, which lists the runs, and no export.
    bool hasTable = true;
    QString between; ///< What copying put between the items of a drawing.
};

MadePage makePage(std::mt19937& random, int mostCharts = 8);
QString writePage(const MadePage& page);

} // namespace benchloupe::testing
