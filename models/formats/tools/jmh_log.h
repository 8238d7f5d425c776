#pragma once

#include "models/results/property.h"

#include <QStringList>

namespace benchloupe::jmh_text {

/// What JMH prints while it runs one benchmark with one set of parameters.
struct Progress {
    QString name; ///< With its whole package.
    QString mode; ///< As in the table: "avgt".
    QString threads;
    QList<Property> parameters;
    int forks = 0;
    QList<QList<double>> iterations; ///< The scores of each fork.
    QString failure;
    bool hasScore = false; ///< The table has a row for it.
};

/// Reads the progress lines above JMH's table. Only they show each fork's scores and the failures.
class ProgressReader {
public:
    void read(const QString& line);
    /// The benchmark that matches a row of the table, or null. Only class and method are compared, as the
    /// table shortens packages.
    Progress* find(const QString& name, const QString& mode, const QList<Property>& parameters);

    QList<Progress> benchmarks;

private:
    Progress& latest();

    QString m_mode;
    QString m_threads;
    bool m_isWarmUpFork = false;
};

} // namespace benchloupe::jmh_text
