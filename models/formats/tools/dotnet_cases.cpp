#include "models/formats/tools/dotnet_cases.h"

#include "models/formats/cells/table_numbers.h"
#include "models/formats/io/delimited_text.h"
#include "models/formats/io/markdown_tables.h"
#include "models/formats/tools/tool_table.h"
#include "models/statistics/student_t.h"
#include "models/units/unit.h"

#include <ranges>

namespace benchloupe::benchmark_dotnet {
namespace {

using tables::DecimalMark;
using tables::Row;

bool isJobColumn(const QString& heading) {
    static const QStringList headings =
        QString(
            "Job AnalyzeLaunchVariance EvaluateOverhead MaxAbsoluteError MaxRelativeError MinInvokeCount "
            "MinIterationTime OutlierMode RemoveOutliers Affinity EnvironmentVariables Jit LargeAddressAware "
            "Platform PowerPlanMode Runtime AllowVeryLargeObjects Concurrent CpuGroups Force "
            "HeapAffinitizeMask HeapCount NoAffinitize RetainVm Server Arguments BuildConfiguration Clock "
            "EngineFactory NuGetReferences Toolchain IsMutator IsBaseline InvocationCount IterationCount "
            "IterationTime LaunchCount MaxIterationCount MaxWarmupIterationCount MemoryRandomization "
            "MinIterationCount MinWarmupIterationCount RunStrategy TargetCount UnrollFactor WarmupCount")
            .split(' ');
    return headings.contains(tool_input::ToolTable::keyOf(heading), Qt::CaseInsensitive);
}

/// The position of a heading, or -1. A unit after it is ignored, as in "Mean [ns]".
int columnOf(const Row& headings, const QString& name) {
    const auto found = std::ranges::find_if(headings.cells, [&](const QString& heading) {
        return heading.section(" [", 0, 0).compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == headings.cells.end() ? -1 : int(found - headings.cells.begin());
}

QString plainCell(QString cell) {
    for (const auto& [entity, character] : {std::pair{"**", ""},
                                            {"&#39;", "'"},
                                            {"&quot;", "\""},
                                            {"&lt;", "<"},
                                            {"&gt;", ">"},
                                            {"&amp;", "&"}}) {
        cell.replace(entity, character);
    }
    return cell;
}

QList<tables::Grid> reportsIn(const Source& source) {
    QList<tables::Grid> grids = tables::markdownTables(source.text());
    if (grids.isEmpty()) {
        grids.append({tables::splitTable(source.text())});
    }
    for (tables::Grid& grid : grids) {
        QList<Row>& rows = grid.table.rows;
        rows.erase(rows.begin(), std::ranges::find_if(rows, [](const Row& row) {
                       return columnOf(row, "Method") >= 0 && columnOf(row, "Mean") > 0;
                   }));
        for (Row& row : rows) {
            std::ranges::transform(row.cells, row.cells.begin(), plainCell);
        }
    }
    grids.removeIf([](const tables::Grid& grid) { return grid.table.rows.isEmpty(); });
    return grids;
}

/// Recovers the number of iterations N, which the tables omit. Error is half a 99.9% interval, so Error /
/// StdDev = t(N - 1) / sqrt(N), which falls as N grows.
int countFrom(double error, double deviation) {
    const auto counts = std::views::iota(2, 10'000);
    const auto ratio = [](int count) { return tQuantile(0.9995, count - 1) / std::sqrt(count); };
    return *std::ranges::partition_point(counts, [&](int count) {
        return (ratio(count) + ratio(count + 1)) / 2 > error / deviation && count < 9'999;
    });
}

class Cells {
public:
    Cells(const Row& headings, const Row& row, DecimalMark mark)
        : m_headings(headings), m_row(row), m_mark(mark) {}

    Outcome time() const {
        const std::optional<double> mean = nanoseconds("Mean");
        if (!mean) {
            return Failed{"The report gives no time."};
        }
        const std::optional<double> error = nanoseconds("Error");
        const std::optional<double> deviation = nanoseconds("StdDev");
        return tool_input::fromSummary(
            *mean, deviation,
            error > 0 && deviation > 0 ? countFrom(error.value_or(0), deviation.value_or(1)) : 0);
    }

    /// The bytes allocated. BenchmarkDotNet's KB is 1,024 bytes, and a dash means zero.
    std::optional<double> allocated() const {
        const std::optional<tables::CellNumber> number = read("Allocated");
        if (!number) {
            return m_row.at(columnOf(m_headings, "Allocated")) == u"-" ? std::optional(0.0) : std::nullopt;
        }
        const qsizetype power = QStringList{"B", "KB", "MB", "GB", "TB"}.indexOf(number->suffix.toUpper());
        return power < 0 ? std::nullopt : std::optional(number->measured.value * std::pow(1024, power));
    }

private:
    std::optional<tables::CellNumber> read(const QString& name) const {
        const int column = columnOf(m_headings, name);
        std::optional<tables::CellNumber> number = tables::readCellNumber(m_row.at(column), m_mark);
        if (number && number->suffix.isEmpty()) {
            number->suffix = m_headings.at(column).section('[', 1).section(']', 0, 0);
        }
        return number;
    }

    std::optional<double> nanoseconds(const QString& name) const {
        const std::optional<tables::CellNumber> number = read(name);
        const Unit unit = Unit::of(!number ? QString() : number->suffix == u"m" ? "min" : number->suffix);
        return number && unit.seconds()
                   ? std::optional(unit.converted(number->measured.value, Unit::of("ns")))
                   : std::nullopt;
    }

    const Row& m_headings;
    const Row& m_row;
    DecimalMark m_mark;
};

Case caseOf(const Row& headings, const Row& row, DecimalMark mark) {
    const Cells cells(headings, row, mark);
    Case found{
        .time = cells.time(),
        .allocated = cells.allocated(),
        .isBaseline =
            tables::readBareNumber(row.at(columnOf(headings, "Ratio")), mark).value_or(Measured()).value ==
            1};
    QString job;
    for (int column = 0; column < columnOf(headings, "Mean"); ++column) {
        const QString heading = headings.at(column);
        const QString cell = row.at(column);
        if (column == columnOf(headings, "Method")) {
            found.method = cell;
        } else if (heading.toLower() == u"type") {
            found.type = cell;
        } else if (heading.toLower() == u"job") {
            job = cell;
        } else if (isJobColumn(heading)) {
            found.job.append(heading == u"Runtime" || heading == u"Toolchain" ? cell : heading + '=' + cell);
        } else if (heading == u"Namespace" || heading == u"Categories") {
            (heading == u"Namespace" ? found.space : found.distinction) = cell;
        } else if (cell != u"?") {
            addProperty(found.parameters, heading, cell);
        }
    }
    // A name like "Job-XYZ" is random, so it is the last choice for naming the run.
    found.job.insert(job.startsWith("Job-") ? found.job.size() : 0, job);
    return found;
}

void describe(Run& machine, const Source& source) {
    static const QRegularExpression summary(
        R"(BenchmarkDotNet[ =]v?([^,\s]++), (?:OS=)?(.*+)\n(?:Processor=)?([^,\n]*+))");
    static const QRegularExpression host(R"(\[Host\] *+: ([^\n]*+))");
    const QRegularExpressionMatch match = summary.match(source.ends());
    addProperty(machine.hardware, "Processor", match.captured(3));
    addProperty(machine.software, "OS", match.captured(2));
    addProperty(machine.software, "Runtime", host.match(source.ends()).captured(1).section(", X", 0, 0));
    addProperty(machine.software, "BenchmarkDotNet", match.captured(1));
}

} // namespace

bool holdsTable(const Source& source) {
    // Also require a unit of time, so as not to claim a user's own table with the same headings.
    static const QRegularExpression headings(
        R"((?i)\bMethod"? *+[|,;\t].*\bMean( \[\S?s\])?"? *+[|,;\t] *+"?(?:Error|StdErr)\b)");
    static const QRegularExpression time(R"(\d\h(?:[nuµμm]?s|m)\b)");
    const QRegularExpressionMatch match = headings.match(source.ends());
    return match.hasMatch() &&
           (match.lastCapturedIndex() == 1 || source.ends().indexOf(time, match.capturedEnd()) >= 0);
}

QList<Case> casesInTables(const Source& source, Run& machine, tool_input::ToolResults& results) {
    describe(machine, source);
    const QList<tables::Grid> reports = reportsIn(source);
    QList<Case> cases;
    for (qsizetype index = 0; index < reports.size(); ++index) {
        const tables::Table& table = reports[index].table;
        const Row& headings = table.rows.first();
        tables::DecimalMarkFinder marks;
        for (const Row& row : table.rows.mid(1)) {
            for (const char* name : {"Mean", "Error", "StdDev"}) {
                marks.add(row.at(columnOf(headings, name)), row.line);
            }
        }
        const DecimalMark mark = marks.decide(table.delimiter, source.name(), results);
        for (const Row& row : table.rows.mid(1)) {
            const bool isWhole =
                row.width() > columnOf(headings, "Mean") && !row.at(columnOf(headings, "Method")).isEmpty();
            if (row.line == table.rows.last().line && !source.text().endsWith('\n') &&
                row.writtenWidth < headings.width()) {
                results.markCutShort();
            } else if (!isWhole && row.width() > 1) {
                results.unread(row.cells.join(" | "), row.line);
            } else if (isWhole && row.cells != headings.cells) {
                cases.append(caseOf(headings, row, mark));
                // Two tables with the same methods are two runs, such as before and after.
                cases.last().job << reports[index].title << "table " + QString::number(index + 1);
            }
        }
    }
    results.note(NoteKind::Assumed,
                 "A table lacks the number of iterations, so N was worked out from Error and StdDev.");
    return cases;
}

} // namespace benchloupe::benchmark_dotnet
