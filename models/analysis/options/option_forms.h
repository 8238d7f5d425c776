#pragma once

#include <QString>

/// Each checks the text of an option, and gives what it should be like if it is not, as in "takes a name", or
/// nothing.
namespace benchloupe {

QString formOfCurrency(const QString& text);
QString formOfLabels(const QString& text);
QString formOfColour(const QString& text);
QString formOfChartText(const QString& text);
QString formOfLine(const QString& text);
QString formOfRunText(const QString& text);
QString formOfRewrite(const QString& text);
QString formOfLimit(const QString& text);
QString formOfDate(const QString& text);
QString formOfRunCount(const QString& text);
QString formOfStatistic(const QString& text);
QString formOfFormula(const QString& text);
QString formOfSetting(const QString& text);
QString formOfPlot(const QString& text);
QString formOfSet(const QString& text);

} // namespace benchloupe
