#include "models/formats/pts/page_text/line_breaks.h"

#include "models/formats/pts/exports/flowed_headings.h"
#include "models/formats/pts/page/prose.h"
#include "models/results/limits.h"

namespace benchloupe::page {
namespace {

void breakAt(qsizetype at, PageText& text) {
    if (at >= 0 && at < text.marked.size() && text.marked[at] == ' ') {
        text.marked[at] = '\n';
    }
}

void breakAround(const QRegularExpressionMatch& match, int group, PageText& text) {
    if (match.hasCaptured(group)) {
        breakAt(match.capturedStart(group) - 1, text);
        breakAt(match.capturedEnd(group), text);
    }
}

/// Restores the line break after the title, which is the longest prefix of the page that a table repeats. If
/// no table repeats one, guesses where the description begins.
void restoreTitle(PageText& text) {
    const qsizetype length = frontMatterLength(text.plain);
    const QString front = text.plain.left(std::clamp<qsizetype>(length, 0, 400));
    const QString tables = text.plain.mid(std::max<qsizetype>(length, 0), 200'000);
    for (qsizetype end = front.lastIndexOf(' '); end > 0; end = front.lastIndexOf(' ', end - 1)) {
        const QRegularExpression repeat(" (?=" + QRegularExpression::escape(front.left(end)) +
                                        R"( ?(?:Processor ?\w|OpenBenchmarking|[\w-]+: )))");
        if (tables.contains(repeat)) {
            breakAt(end, text);
            for (const QRegularExpressionMatch& match : repeat.globalMatch(tables)) {
                breakAt(length + match.capturedStart(), text);
            }
            return;
        }
    }
    static const QRegularExpression ownDescription(
        R"( (?=(?:\d x )?(?:Intel|AMD|ARMv\d|Apple) [^.]{0,60} testing ))");
    const qsizetype description = front.indexOf(ownDescription);
    breakAt(description > 0 ? description : pts_text::splitFlowedTitle(front, {}).first.size(), text);
}

/// Restores the line breaks in the "Run Management" list, and returns the names of the runs.
QStringList restoreRunList(PageText& text) {
    static const QRegularExpression header(R"( (Run Management) .{0,200}?Identifier(?: .{0,80}?Duration)?)");
    static const QRegularExpression row(
        QString(R"( (?!Only show results|Invert )(.{1,128}?) ((?:%1) \d\d?(?: \d{4})?(?: \d\d:\d\d)?)(?= ))"
                R"((?: (\d+ (?:Day|Hour|Minute|Second)s?(?:,? \d+ (?:Hour|Minute|Second)s?)*))?)")
            .arg(monthNames));
    const QRegularExpressionMatch start = header.match(text.plain);
    if (!start.hasMatch()) {
        return {};
    }
    breakAround(start, 1, text);
    QStringList names;
    for (auto match = matchAt(row, text.plain, start.capturedEnd());
         match.hasMatch() && names.size() <= limits::runs;
         match = matchAt(row, text.plain, match.capturedEnd())) {
        names.append(match.captured(1));
        for (const int group : {1, 2, 3}) {
            breakAround(match, group, text);
        }
    }
    return names;
}

void restoreRunSections(QStringList names, PageText& text) {
    static const QRegularExpression lineStart(
        R"( (?=Processor: |(?<!, )OS: |[A-Z]\w+ Notes: |ProcessorMotherboard)| (Testing initiated at .{10,80}?\.)(?= |$))");
    std::ranges::stable_sort(names, std::greater(), &QString::size);
    for (const QRegularExpressionMatch& match : lineStart.globalMatch(text.plain)) {
        breakAt(match.capturedStart(), text);
        breakAround(match, 1, text);
        const QStringView before = QStringView(text.plain).left(match.capturedStart());
        const auto name = std::ranges::find_if(names, [&](const QString& one) {
            return before.endsWith(one) && before.chopped(one.size()).endsWith(' ');
        });
        breakAt(name == names.end() ? -1 : before.size() - name->size() - 1, text);
    }
}

} // namespace

QString unwrapLines(const QString& text) {
    static const QRegularExpression glued(R"(Is Better\S)");
    const QStringList lines = text.split('\n');
    // Find the wrap width. Ignore lines of one word, since a long word may not have been wrapped.
    qsizetype width = 0;
    for (const QString& line : lines) {
        width = QStringView(line).trimmed().contains(' ') ? std::max(width, line.size()) : width;
    }
    // A page whose items run together has lines of many hundred columns. If the widest line has only a
    // terminal's width (60 to 132), an editor or a mail program wrapped the page, so join its lines again.
    if (width < 60 || width > 132 || !text.contains(glued)) {
        return text;
    }
    QString joined;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString& line = lines[index];
        const qsizetype nextWord = lines.value(index + 1).section(' ', 0, 0).size();
        const bool isWrapped = nextWord > 0 && !line.isEmpty() && line.size() + nextWord >= width;
        const bool cutsWord =
            line.size() == width && !line.endsWith(' ') && line.section(' ', -1).size() + nextWord > width;
        joined += line + (index + 1 == lines.size() ? "" : !isWrapped ? "\n" : cutsWord ? "" : " ");
    }
    return joined;
}

void restoreLines(PageText& text) {
    if (QStringView(text.marked).trimmed().contains('\n')) {
        return;
    }
    restoreTitle(text);
    if (const QStringList names = restoreRunList(text); !names.isEmpty()) {
        restoreRunSections(names, text);
    }
}

} // namespace benchloupe::page
