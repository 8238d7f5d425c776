#pragma once

#include <QTemporaryDir>

namespace benchloupe::bench {

/// Times folders of captures, histories, long tables and very many runs.
void timeOtherShapes(const QString& program, const QTemporaryDir& scratch);
void timePausesOfOtherShapes(const QTemporaryDir& scratch);

} // namespace benchloupe::bench
