#pragma once

#include <QApplication>
#include <QString>

namespace benchloupe::bench {

/// Does what the program does with a file, and ends once the first chart is painted.
void showFirstChart(QApplication& application, const QString& path);

/// Prints a line for opening the file and for the first sight of each tab: a name, a tab and milliseconds.
void printTabTimes(const QString& path);

void timeReview(const QString& path);
void timeArticle(const QString& path);
void timeExploring(const QString& path);
void timeToggles(const QString& path);
void timeArchive(const QString& path);
void timeSeries();
void timePauses(const QString& name, const QString& path, const QString& words = {});

void timeZooming(const QString& captures);
void timeHistoryTab(const QString& path);
void timeManyRunsInWindow(const QString& path);

} // namespace benchloupe::bench
