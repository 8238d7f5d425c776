#pragma once

#include <QString>

/// Validators for the text of options. Each returns an empty string for valid text, and otherwise what is
/// expected, such as "takes a date such as 2026-09-30".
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
