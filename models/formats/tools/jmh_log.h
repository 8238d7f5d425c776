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

/// The lines above JMH's table, which alone show how forks differ and what failed.
class ProgressReader {
public:
    void read(const QString& line);
    /// The benchmark that a row of the table is of, or null. The table shortens packages.
    Progress* find(const QString& name, const QString& mode, const QList<Property>& parameters);

    QList<Progress> benchmarks;

private:
    Progress& latest();

    QString m_mode;
    QString m_threads;
    bool m_isWarmUpFork = false;
};

} // namespace benchloupe::jmh_text
