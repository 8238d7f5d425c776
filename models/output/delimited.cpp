#include "models/output/delimited.h"

#include "models/analysis/summaries/summaries.h"
#include "models/analysis/view/shown_result.h"
#include "models/output/cell_writer.h"
#include "models/statistics/samples.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/threads/in_parallel.h"
#include "models/units/unit_meaning.h"

namespace benchloupe {
namespace {

void writeHeadings(CellWriter& writer, const View& view) {
    for (const char* heading : {"Test", "Version", "Options", "Unit", "Better"}) {
        writer.text(heading);
    }
    for (const ViewRun& run : view.runs) {
        QStringList suffixes = {"", " SE", " N"};
        if (run.isCompared()) {
            suffixes += {" change", " low", " high", " p", " q", " verdict"};
        }
        for (const QString& suffix : std::as_const(suffixes)) {
            writer.text(run.name + suffix);
        }
    }
    writer.endLine();
}

void writeRatio(CellWriter& writer, const Ratio& ratio, double change) {
    writer.number(change);
    if (ratio.interval) {
        writer.number(ratio.interval->low - 1);
        writer.number(ratio.interval->high - 1);
    } else {
        writer.blanks(2);
    }
}

void writeOutcome(CellWriter& writer, const ShownResult& result, RunIndex run) {
    const Measurement& measurement = result.cells[run].measurement;
    if (const Measured* measured = measurement.measured()) {
        writer.number(measured->value);
        writer.number(measured->standardError);
        writer.number(measured->count > 0 ? std::optional<double>(measured->count) : std::nullopt);
        return;
    }
    if (const Series* series = measurement.series(); series != nullptr && !series->points.isEmpty()) {
        writer.number(mean(series->points));
    } else if (const Failed* failed = measurement.failed(); failed != nullptr && !failed->reason.isEmpty()) {
        writer.text("failed: " + failed->reason);
    } else {
        writer.text(cellText(result, run));
    }
    writer.blanks(2);
}

void writeResultLine(CellWriter& writer, const View& view, RowIndex row) {
    const ShownResult result = exactResult(view, row);
    for (const QString& text : {result.title, result.version, result.options.text(), result.unitText()}) {
        writer.text(text);
    }
    writer.word(betterWord(result.metric.direction));
    for (const RunIndex run : view.runs.indexes()) {
        writeOutcome(writer, result, run);
        if (const std::optional<Comparison>& comparison = result.cells[run].comparison) {
            writeRatio(writer, *comparison, comparison->estimatedChange);
            writer.number(comparison->p);
            writer.number(comparison->q);
            writer.word(verdictWord(comparison->verdict));
        } else if (const std::optional<ZeroChange>& change = result.cells[run].zeroChange) {
            writer.blanks(3);
            writer.number(change->p);
            writer.number(change->q);
            writer.word(verdictWord(change->verdict));
        } else if (view.runs[run].isCompared()) {
            writer.blanks(6);
        }
    }
    writer.endLine();
}

void writeGeomeanLine(CellWriter& writer, const View& view) {
    if (!view.options.geomean || !view.geomean) {
        return;
    }
    writer.text("Geometric mean of " + counted(view.geomean->positions.size(), "result"));
    writer.blanks(2);
    writer.text("Relative performance");
    writer.word("higher");
    const QList<std::optional<Ratio>> shown = shownRatios(view, *view.geomean);
    for (const RunIndex run : view.runs.indexes()) {
        writer.number(shown[run] ? std::optional(shown[run]->ratio) : std::nullopt);
        writer.blanks(2);
        if (view.runs[run].isCompared()) {
            writeRatio(writer, *view.geomean->ratios[run], view.geomean->ratios[run]->change());
            writer.blanks(3);
        }
    }
    writer.endLine();
}

} // namespace

void writeCsv(const View& view, QIODevice& device) {
    CellWriter head(',');
    writeHeadings(head, view);
    writeGeomeanLine(head, view);
    device.write(head.bytes());

    constexpr int rowsPerBlock = 64;
    const auto blockAt = [&](size_t block) {
        CellWriter writer(',');
        const qsizetype start = qsizetype(block) * rowsPerBlock;
        for (RowIndex row(start); row < std::min(start + rowsPerBlock, view.rows.size()); ++row) {
            writeResultLine(writer, view, row);
        }
        return writer.bytes();
    };
    makeInOrder(size_t(view.rows.size() + rowsPerBlock - 1) / rowsPerBlock, blockAt,
                [&](const QByteArray& bytes, size_t) { return device.write(bytes) >= 0; });
}

QString tabSeparated(const View& view, const std::optional<QList<RowIndex>>& rows) {
    CellWriter writer('\t');
    writeHeadings(writer, view);
    if (!rows) {
        writeGeomeanLine(writer, view);
    }
    for (const RowIndex row : rows.value_or(view.allRows())) {
        writeResultLine(writer, view, row);
    }
    return QString::fromUtf8(writer.bytes());
}

QString tabSeparated(const QList<QStringList>& cells) {
    CellWriter writer('\t');
    for (const QStringList& line : cells) {
        for (const QString& cell : line.isEmpty() ? QStringList{QString()} : line) {
            if (parseNumber(cell)) {
                writer.word(cell.trimmed());
            } else {
                writer.text(cell);
            }
        }
        writer.endLine();
    }
    return QString::fromUtf8(writer.bytes());
}

} // namespace benchloupe
