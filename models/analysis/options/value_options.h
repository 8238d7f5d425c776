#pragma once

#include "models/units/metric.h"

#include <QMap>

/// Parsers for the text of the options --statistic, --compute and --plot.
namespace benchloupe {

/// 0.5 for "median", 0 for "min", 0.999 for "p99.9". None for the mean, and for any other word.
std::optional<double> quantileOfStatistic(const QString& statistic);
/// The name for people: "99th percentile" for "p99".
QString statisticName(const QString& statistic);

/// A parsed --compute option, such as "speed,MB/s,higher=input_bytes / time_s / 1e6". A role may follow the
/// direction.
struct Formula {
    static constexpr qsizetype longestText = 1000;

    QString name;
    QString unit;
    Direction direction = Direction::Unstated;
    MetricRole role = MetricRole::Detail;
    QString expression;

    /// Nothing unless the text is "NAME[,UNIT[,higher|lower[,ROLE]]]=EXPRESSION". The expression is not
    /// checked.
    static std::optional<Formula> parse(const QString& text);
    QString text() const;
};

/// Sets the role of the formula that defines `metric`. `metric` is the displayed name, which for a duration
/// is the formula's name plus " time".
QStringList withRoleOfFormula(QStringList formulas, const QString& metric, MetricRole role);

/// A parsed --plot option, such as "y=time,x=level,series=tool,threads=1". plotOf() chooses what is omitted.
struct PlotRequest {
    /// Keywords that can replace a factor's name ("series=none") or value ("threads=average").
    static inline const QString none = QStringLiteral("none");
    static inline const QString average = QStringLiteral("average");
    static inline const QString each = QStringLiteral("each");
    /// Keywords that `x` can be, besides a factor or a metric.
    static inline const QString samples = QStringLiteral("samples");
    static inline const QString histogram = QStringLiteral("histogram");
    static inline const QString price = QStringLiteral("price");

    QString y;
    QString x;
    QString series;
    QString panels;
    QMap<QString, QString> held; ///< For each other factor, one of its values, `average` or `each`.

    /// Nothing if an item is not KEY=VALUE. A literal comma is written ",,".
    static std::optional<PlotRequest> parse(const QString& text);
    QString text() const;
};

} // namespace benchloupe
