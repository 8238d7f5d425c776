#pragma once

#include "models/units/metric.h"

#include <QMap>

/// The forms of the options that say which values are shown.
namespace benchloupe {

/// 0.5 for "median", 0 for "min", 0.999 for "p99.9". None for the mean, and for any other word.
std::optional<double> quantileOfStatistic(const QString& statistic);
/// "99th percentile"
QString statisticName(const QString& statistic);

/// "speed,MB/s,higher=input_bytes / time_s / 1e6". A role may follow the direction.
struct Formula {
    static constexpr qsizetype longestText = 1000;

    QString name;
    QString unit;
    Direction direction = Direction::Unstated;
    MetricRole role = MetricRole::Detail;
    QString expression;

    /// None where the part before the equals sign is not of that form.
    static std::optional<Formula> parse(const QString& text);
    QString text() const;
};

/// `metric` is as it is listed, where a duration has " time" after its name.
QStringList withRoleOfFormula(QStringList formulas, const QString& metric, MetricRole role);

/// "y=time,x=level,series=tool,threads=1". What it leaves out is chosen by the plot.
struct PlotRequest {
    /// In place of a factor's name or value.
    static inline const QString none = QStringLiteral("none");
    static inline const QString average = QStringLiteral("average");
    static inline const QString each = QStringLiteral("each");
    /// In place of what it is drawn against.
    static inline const QString samples = QStringLiteral("samples");
    static inline const QString histogram = QStringLiteral("histogram");
    static inline const QString price = QStringLiteral("price");

    QString y;
    QString x;
    QString series;
    QString panels;
    QMap<QString, QString> held; ///< For each other factor, one of its values, `average` or `each`.

    /// A comma within a name or a value is doubled.
    static std::optional<PlotRequest> parse(const QString& text);
    QString text() const;
};

} // namespace benchloupe
