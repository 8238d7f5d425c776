#include "models/formats/pts/page/prose.h"

#include "models/formats/pts/exports/export_headings.h"
#include "models/formats/pts/page/details.h"
#include "models/results/components.h"
#include "models/results/limits.h"

#include <QDate>
#include <QLocale>

namespace benchloupe::page {
namespace {

QString isoDate(const QString& day, const QString& month, const QString& year) {
    return QLocale::c().toDate(day + ' ' + month + ' ' + year, "d MMMM yyyy").toString(Qt::ISODate);
}

std::optional<double> parseDuration(const QString& line) {
    static const QRegularExpression pattern(
        R"(^(?=\d)(?:(\d+) Days?,? ?)?(?:(\d+) Hours?,? ?)?(?:(\d+) Minutes?,? ?)?(?:(\d+) Seconds?)?$)");
    const QRegularExpressionMatch match = pattern.match(line);
    const auto part = [&](int index) { return match.captured(index).toDouble(); };
    return match.hasMatch() ? std::optional(((part(1) * 24 + part(2)) * 60 + part(3)) * 60 + part(4))
                            : std::nullopt;
}

/// Reads the rows under "Run Management", each a run's name, date and duration: "Old", "June 01 2021",
/// "1 Hour, 5 Minutes".
void readRunList(const QStringList& lines, Page& page) {
    static const QRegularExpression date(
        QString(R"(^(%1) 0?(\d{1,2})(?: (\d{4}))?(?: \d\d:\d\d)?(?: (\d.*))?$)").arg(monthNames));
    const qsizetype first = lines.indexOf("Run Management");
    for (qsizetype index = first + 2; first >= 0 && index < lines.size() && page.runs.size() <= limits::runs;
         ++index) {
        if (lines[index].startsWith("Only show results") || lines[index].startsWith("Processor: ")) {
            return;
        }
        if (const QRegularExpressionMatch match = date.match(lines[index]); match.hasMatch()) {
            Run& run = page.run(lines[index - 1]);
            run.time.text = isoDate(match.captured(2), match.captured(1), match.captured(3));
            run.statedDuration =
                parseDuration(match.hasCaptured(4) ? match.captured(4) : lines.value(index + 1));
        }
    }
}

const QRegularExpression noteLine(R"(^([A-Z]\w+(?: [A-Z]\w+)?) Notes: (.*)$)");

bool isSectionLine(const QString& line) {
    return ((line.startsWith("Processor: ") || line.startsWith("OS: ")) && line.contains(", ")) ||
           line.startsWith("Testing initiated at ") || line.contains(noteLine);
}

void readSectionLine(const QString& line, Run& run) {
    static const QRegularExpression started(
        R"(^Testing initiated at 0?(\d{1,2}) (\w+) (\d{4}) (\d\d:\d\d)(?: by user (.*?))?\.$)");
    if (const QRegularExpressionMatch start = started.match(line); start.hasMatch()) {
        const QString date = isoDate(start.captured(1), start.captured(2), start.captured(3));
        run.time.text = date.isEmpty() ? run.time.text : date + ' ' + start.captured(4);
        run.user = start.captured(5);
    } else if (const QRegularExpressionMatch note = noteLine.match(line); note.hasMatch()) {
        addDetail(note.captured(1), note.captured(2), run);
    } else if (!line.startsWith("Testing")) {
        for (const Property& component : parseComponents(line.left(8'000))) {
            pts_exports::addComponent(component, run);
        }
    }
}

/// The length of the title in text of the form TITLE DESCRIPTION TITLE without line breaks: the longest
/// prefix that is also a suffix. The second title is that of the system table.
qsizetype repeatedOpening(const QString& front) {
    qsizetype length = front.contains('\n') ? 0 : std::min<qsizetype>(front.size() / 2, 200);
    while (length > 0 && !front.endsWith(front.left(length))) {
        --length;
    }
    return length;
}

} // namespace

qsizetype frontMatterLength(const QString& text) {
    static const QRegularExpression end(R"(HTML\sresult\sview\sexported|Compare\syour\sown\ssystem|)"
                                        R"(Jump\sTo\sTable|Processor\s?Motherboard|\sRun Management\s)");
    return text.indexOf(end);
}

void readFrontMatter(const QString& marked, Page& page) {
    static const QRegularExpression id(R"((?:/result/|phoronix-test-suite\sbenchmark\s)(\d{7}-\w+-\w+))");
    static const QRegularExpression windowTitle(R"(^(.{1,200}?) - Phoronix Test Suite\s?\1)");
    static const QRegularExpression tableTitle(
        R"(\n(.{1,200}?)\s?OpenBenchmarking\.org\s?Phoronix Test Suite)");
    page.referenceId = id.match(marked).captured(1);
    const qsizetype length = frontMatterLength(marked);
    const QString front = marked.left(std::max<qsizetype>(length, 0));
    QString rest = front.section('\n', 1);
    page.title = front.section('\n', 0, 0);
    if (const QRegularExpressionMatch match = windowTitle.match(front); match.hasMatch()) {
        page.title = match.captured(1);
        rest = front.mid(match.capturedEnd());
    } else if (const qsizetype repeated = repeatedOpening(front); repeated > 0) {
        page.title = front.left(repeated);
        rest = front.mid(repeated);
    } else if (const QString title = tableTitle.match(marked).captured(1);
               !title.isEmpty() && front.contains('\n' + title + '\n') && title != page.title) {
        // The site's menus were copied too and come first, so take the title that the table repeats.
        page.title = title;
        rest = front.mid(front.lastIndexOf('\n' + title + '\n') + title.size() + 1);
    }
    page.title = page.title.trimmed().left(200);
    rest = rest.trimmed();
    // The system table begins by repeating the title, which is not part of the description.
    const bool meetsTable = length >= 0 && QStringView(marked).mid(length).startsWith(u"Processor");
    page.description =
        rest.chopped(meetsTable && rest.endsWith(page.title) ? page.title.size() : 0).trimmed().left(4'000);
}

void readRunSections(const QString& marked, Page& page) {
    QStringList lines = marked.split('\n');
    if (isSectionLine(lines.last()) && !lines.last().endsWith('.')) {
        lines.removeLast(); // It may be cut short.
    }
    readRunList(lines, page);
    const QStringList listed = page.runNames();
    QString name;
    for (const QString& line : lines) {
        if (!isSectionLine(line)) {
            name = line.size() <= 128 && (listed.isEmpty() || listed.contains(line)) ? line : QString();
        } else if (!name.isEmpty() && page.runs.size() <= limits::runs) {
            readSectionLine(line, page.run(name));
        }
    }
    // The site leaves out the components of a run if the next run has the same.
    for (qsizetype index = page.runs.size() - 2; index >= 0; --index) {
        if (Run& run = page.runs[index]; run.hardware.isEmpty() && run.software.isEmpty()) {
            run.hardware = page.runs[index + 1].hardware;
            run.software = page.runs[index + 1].software;
        }
    }
}

bool hasPageEnding(const QString& text) {
    static const QRegularExpression ending(
        R"(Phoronix\sTest\sSuite\sv\d|Testing\sinitiated\sat|Results?\sShown)");
    return text.contains(ending);
}

bool isRankingPage(const QByteArray& text) {
    return text.contains("OpenBenchmarking.org") &&
           (text.contains("metrics for this test profile") || text.contains("To run this test with the") ||
            text.contains("# Compatible Public Results"));
}

void refuseIfRankingPage(const QByteArray& text, const QString& file) {
    if (isRankingPage(text)) {
        throw FileError(file,
                        "It is the OpenBenchmarking.org page of one test, which ranks hardware over many "
                        "uploads and holds no runs to compare. Open a result instead: a page saved from "
                        "openbenchmarking.org/result/, or its XML file (composite.xml).");
    }
}

} // namespace benchloupe::page
