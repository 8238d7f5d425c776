#pragma once

#include "models/formats/tools/tool_input.h"

#include <QHash>
#include <QMap>

namespace benchloupe::go_benchmark {

using Configuration = QMap<QString, QString>;
using LineFigures = QList<std::pair<QString, Outcome>>; ///< Each unit with its value.

/// One line of results, or one failure.
struct Record {
    QString package;
    QString name; ///< Without "Benchmark".
    qsizetype configuration = 0;
    LineFigures figures;
    int invocation = 0; ///< Counts the "go test" outputs appended to the file, each of which is a repeat.
};

/// The results of a file, and the configuration lines that were in force for each.
struct Lines {
    QList<Record> records;
    QList<Configuration> configurations;
    /// From "Unit" lines. By unit family, as "sec/op" also applies to "ns/op".
    QHash<QString, Direction> statedDirections;
};

/// Also sets `results.isOpenEnded` if no PASS, FAIL or ok follows the last result.
Lines readLines(const QByteArray& text, tool_input::ToolResults& results);

} // namespace benchloupe::go_benchmark
