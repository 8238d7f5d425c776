#pragma once

#include "models/results/result_set.h"

#include <functional>

namespace benchloupe::bench {

struct FileKind {
    QString name;
    /// A tool that knows no runs writes the first.
    std::function<QByteArray(const ResultSet&)> write;
};

/// One for every reader.
QList<FileKind> fileKinds();

} // namespace benchloupe::bench
