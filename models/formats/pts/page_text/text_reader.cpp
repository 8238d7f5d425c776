#include "models/formats/pts/page_text/text_reader.h"

#include "models/formats/io/source.h"
#include "models/formats/pts/exports/export_headings.h"
#include "models/formats/pts/page/prose.h"
#include "models/formats/pts/page_text/bars.h"
#include "models/formats/pts/page_text/line_breaks.h"
#include "models/formats/pts/page_text/roster.h"
#include "models/formats/pts/page_text/system_table.h"
#include "models/results/limits.h"
#include "models/text/phrases.h"

namespace benchloupe::page {
namespace {

Result resultOf(const ChartText& chart, const Labels& labels, const QSet<QString>& openings) {
    Result result;
    const PageHeading& heading = chart.heading;
    const QString caption = labels.start >= 0 ? chart.head.left(labels.start) : chart.head;
    if (heading.labelsStart >= 0) {
        result = {.title = heading.title,
                  .version = heading.version,
                  .options = Options::fromText(heading.description)};
    } else if (!chart.isSpaced) {
        splitCaption(withoutBreaks(caption), heading.title, result);
        mendVersion(openings, result);
    } else if (chart.head.contains('\n')) {
        splitCaption(caption, heading.title, result);
    } else {
        splitSpacedCaption(caption, heading.title, result);
    }
    setUnit(result, chart.unitLine);
    return result;
}

/// Puts the runs in the order of the table, which is that of the result file.
void orderRuns(const Roster& roster, Page& page) {
    const QStringList order = roster.tables.isEmpty() ? roster.runs : roster.tables.first().runs;
    for (const QString& name : order) {
        page.run(name);
    }
    std::ranges::stable_sort(page.runs, {}, [&](const Run& run) {
        return order.contains(run.name) ? order.indexOf(run.name) : order.size();
    });
}

/// Solves the charts and adds them to the page. Returns whether they account for the whole result table.
bool readCharts(const QList<ChartText>& charts, const ResultTable& table, const Roster& roster, Page& page) {
    const QSet<QString> openings = optionOpenings(table.text);
    QList<Labels> labels;
    QList<Result> results;
    QList<Puzzle> puzzles;
    for (const ChartText& chart : charts) {
        labels.append(chart.drawing == Drawing::Lines ? Labels() : findLabels(chart, roster));
        results.append(resultOf(chart, labels.last(), openings));
        if (chart.drawing == Drawing::Bars && labels.last().start >= 0 &&
            !pts_exports::isGeneratedSummary(results.last())) {
            const QStringList& runs = labels.last().runs;
            const int fewest = std::max(1, int(runs.isEmpty() ? chart.errors.size() : runs.size()));
            puzzles.append({figuresOf(chart, fewest, int((runs.isEmpty() ? roster.runs : runs).size())), runs,
                            labels.last().isTransposed});
        }
    }
    const Solutions solutions = solve(puzzles, roster.tables);
    qsizetype solved = 0;
    for (qsizetype index = 0; index < charts.size(); ++index) {
        const ChartText& text = charts[index];
        const Chart chart{.result = results[index]};
        const bool repeatsBars =
            text.drawing == Drawing::Boxes && index > 0 && results[index - 1] == chart.result;
        if (pts_exports::isGeneratedSummary(chart.result)) {
            page.doubt(Doubt::Derived, chart.result);
        } else if (text.drawing == Drawing::Lines) {
            addLineChart(text, chart, page);
        } else if (text.drawing == Drawing::Bars && labels[index].start >= 0) {
            addBarChart(text, chart, solutions.charts[solved++], page);
        } else if (text.reachesEnd) {
            page.isCutShort = true;
        } else if (text.drawing == Drawing::Unknown || labels[index].start < 0) {
            page.doubt(text.drawing == Drawing::Unknown ? Doubt::Unreadable : Doubt::UnknownRuns,
                       chart.result);
        } else if (!repeatsBars) {
            addBoxChart(text, chart, labels[index].runs, page);
        }
    }
    return solutions.explainsTable;
}

bool recognizesPageText(const Source& source) {
    const QByteArray& text = source.text();
    if (!text.contains("OpenBenchmarking.org") && !text.contains("Phoronix Test Suite")) {
        return false;
    }
    return text.contains(", More Is Better") || text.contains(", Fewer Is Better") ||
           text.contains(", Less Is Better") || text.contains("SE +/- ") ||
           text.contains("ProcessorMotherboard") || text.contains("HTML result view exported from") ||
           text.contains("Compare your own system") || isRankingPage(text);
}

FileContents readPageSource(const Source& source) {
    refuseIfRankingPage(source.text(), source.name());
    return readPageText(QString::fromUtf8(source.text()), source.name());
}

} // namespace

FileContents readPageText(const QString& content, const QString& file) {
    PageText text(unwrapLines(content));
    restoreLines(text);
    const QList<Span> watermarks = findWatermarks(text.plain);
    const QList<ChartText> charts = findCharts(text, watermarks);
    const qsizetype firstChart = charts.isEmpty() ? text.plain.size() : charts.first().start;

    Page page;
    readFrontMatter(text.marked.left(firstChart), page);
    readRunSections(text.marked, page);
    const ResultTable table = findResultTable(text, watermarks, firstChart, page.title);
    const bool listsRuns = !page.runs.isEmpty();
    const Roster roster = findRoster(charts, table, page.runNames(), text.plain.left(firstChart));
    if (roster.runs.size() > limits::runs) {
        throw FileError(file, "It has more than " + counted(limits::runs, "run") +
                                  ", which is Benchloupe's limit.");
    }
    orderRuns(roster, page);
    const bool explainsTable = readCharts(charts, table, roster, page);
    if (!roster.note.isEmpty()) {
        page.notes.append({NoteKind::Assumed, roster.note});
    }
    if (!listsRuns) {
        readSystemTable(text, watermarks, roster, page);
    }
    const bool hasEnding = !charts.isEmpty() && hasPageEnding(text.plain.mid(charts.last().end));
    const bool promisesMore = table.isEmpty() ? !page.referenceId.isEmpty() : !explainsTable;
    page.isCutShort = page.isCutShort || (promisesMore && !hasEnding);
    return assemble(std::move(page), file);
}

extern const Format format = {"Result page as text", "*.txt", recognizesPageText, readPageSource};

} // namespace benchloupe::page
