#pragma once

#include "models/formats/io/source.h"
#include "models/formats/tools/tool_input.h"

namespace benchloupe::benchmark_dotnet {

/// One method with one set of parameters, under one job.
struct Case {
    QString type;
    QString method;
    QList<Property> parameters;
    QStringList job; ///< The job's name and settings, best first, as candidates for the run's name.
    Outcome time;    ///< In nanoseconds.
    std::optional<double> allocated; ///< Bytes for each operation.
    QString space;                   ///< The namespace of its type.
    bool isBaseline = false;         ///< Its "Ratio" is 1, so the report compares the other methods with it.
    QString distinction; ///< The method name or categories, used if two cases have the same description.
};

/// Whether the source is a BenchmarkDotNet report in CSV or Markdown.
bool holdsTable(const Source& source);
/// Reads the cases of a CSV or Markdown report. Also fills in `machine`, and notes what was assumed.
QList<Case> casesInTables(const Source& source, Run& machine, tool_input::ToolResults& results);

} // namespace benchloupe::benchmark_dotnet
