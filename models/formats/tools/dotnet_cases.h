#pragma once

#include "models/formats/io/source.h"
#include "models/formats/tools/tool_input.h"

namespace benchloupe::benchmark_dotnet {

/// One method with one set of parameters, under one job.
struct Case {
    QString type;
    QString method;
    QList<Property> parameters;
    QStringList job;                 ///< What may name its run, with the best name first.
    Outcome time;                    ///< In nanoseconds.
    std::optional<double> allocated; ///< Bytes for each operation.
    QString space;                   ///< The namespace of its type.
    bool isBaseline = false;         ///< Its "Ratio" is 1, so its table compares the other methods with it.
    QString distinction; ///< What may tell it from another of the same description: its method, or its
                         ///< categories.
};

/// Whether it is a CSV or Markdown report.
bool holdsTable(const Source& source);
/// Also describes the machine, and notes what was assumed.
QList<Case> casesInTables(const Source& source, Run& machine, tool_input::ToolResults& results);

} // namespace benchloupe::benchmark_dotnet
