#pragma once

#include "models/formats/tools/tool_input.h"

#include <QHash>
#include <QMap>

namespace benchloupe::go_benchmark {

using Configuration = QMap<QString, QString>;

/// One line of results, or one failure.
struct Record {
    QString package;
    QString name; ///< Without "Benchmark".
    qsizetype configuration = 0;
    QList<std::pair<QString, Outcome>> figures; ///< By unit.
    int invocation = 0;                         ///< Each "go test" that was appended to the file is a repeat.
};

/// The results of a file, and the configuration lines that were in force for each.
struct Lines {
    QList<Record> records;
    QList<Configuration> configurations;
    QHash<QString, Direction> statedDirections; ///< By family, as "sec/op" also speaks for "ns/op".
    bool isOpenEnded = false;                   ///< No PASS, FAIL or ok follows the last result.
};

Lines readLines(const QByteArray& text, tool_input::ToolResults& results);

} // namespace benchloupe::go_benchmark
