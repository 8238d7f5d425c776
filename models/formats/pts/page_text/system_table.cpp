#include "models/formats/pts/page_text/system_table.h"

#include "models/formats/pts/exports/export_headings.h"
#include "models/formats/pts/page/component_forms.h"
#include "models/formats/pts/page/details.h"
#include "models/text/phrases.h"

namespace benchloupe::page {
namespace {

constexpr qsizetype longestSystemTable = 20'000;

/// Skips the run names at the start of the text. Grouped runs list their groups first:
/// "GCCClang O2 O3 O2 O3". Returns the offset after the names, or -1 if they are not there.
qsizetype skipRunNames(const QString& text, const QStringList& runs, bool isGrouped) {
    QString groups;
    QString names;
    QString lastGroup;
    for (const QString& run : runs) {
        const QString group = isGrouped ? run.section(':', 0, 0) : QString();
        groups += group == lastGroup ? QString() : group;
        lastGroup = group;
        names += isGrouped ? run.section(':', 1) : run;
    }
    qsizetype at = 0;
    names.prepend(groups).remove(' ');
    for (const QChar character : std::as_const(names)) {
        at += at < text.size() && text[at].isSpace() ? 1 : 0;
        if (at >= text.size() || text[at++] != character) {
            return -1;
        }
    }
    return at;
}

/// Assigns a row's values to runs by name: the run "No KPTI: XFS" gets "xfs". Empty unless that reproduces
/// `changes`, the row's values in table order.
QStringList valuesNamedByRuns(const QStringList& changes, const QStringList& runs) {
    QStringList values;
    for (const QString& run : runs) {
        QStringList named = changes;
        named.removeIf([&](const QString& value) { return !run.contains(value, Qt::CaseInsensitive); });
        named.removeDuplicates();
        values.append(named.size() == 1 ? named.first() : QString());
    }
    QStringList shown = values;
    shown.erase(std::unique(shown.begin(), shown.end()), shown.end());
    return shown == changes ? values : QStringList();
}

/// Assigns the cells to runs. The table omits a value that equals the previous run's, so a run that differs
/// in nothing has no cells. Differing values are assigned by position only if every run has cells, and
/// otherwise by valuesNamedByRuns().
void assignComponentsToRuns(const QList<ComponentCell>& cells, const QStringList& rows, bool areRunsKnown,
                            Page& page) {
    QList<QStringList> changes(rows.size());
    QList<QList<qsizetype>> columns(rows.size());
    qsizetype column = 0;
    for (qsizetype index = 0; index < cells.size(); ++index) {
        column += index > 0 && cells[index].row <= cells[index - 1].row ? 1 : 0;
        changes[cells[index].row].append(cells[index].value);
        columns[cells[index].row].append(column);
    }
    const bool showsEveryRun = areRunsKnown && column + 1 == page.runs.size();
    QStringList unassigned;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        const bool isShared = columns[row] == QList<qsizetype>{0};
        QStringList values = valuesNamedByRuns(changes[row], page.runNames());
        if (isShared || showsEveryRun) {
            values = QStringList(page.runs.size());
            for (qsizetype change = 0; change < changes[row].size(); ++change) {
                std::fill(values.begin() + columns[row][change], values.end(), changes[row][change]);
            }
        } else if (values.isEmpty()) {
            unassigned.append(rows[row]);
        }
        for (qsizetype run = 0; run < values.size(); ++run) {
            if (!values[run].isEmpty()) {
                pts_exports::addComponent({rows[row], values[run]}, page.runs[run]);
            }
        }
    }
    if (!unassigned.isEmpty()) {
        page.notes.append(
            {NoteKind::LeftOut, "The text of the system table does not show which run has which " +
                                    listed(unassigned, 12) + ", so that was left out."});
    }
}

/// The block of "X Details- ..." notes that begins at `start`, as one line.
QString detailsAt(const QString& marked, qsizetype start) {
    static const QRegularExpression block(
        R"((?:\s?(?:[A-Z]\w+ Details\s?)?- [^\n]*(?:\n\+ [^\n]*)*)+(?=\n))");
    return withoutBreaks(matchAt(block, marked, start).captured());
}

} // namespace

void readSystemTable(const PageText& text, const QList<Span>& watermarks, const Roster& roster, Page& page) {
    static const QRegularExpression firstRows("Processor ?(?:Motherboard|Chipset|Memory)");
    static const QRegularExpression rowName("(" + componentNames().join('|') + ") ?");
    const qsizetype start = text.plain.indexOf(firstRows);
    const auto mark = std::ranges::find_if(watermarks, [&](const Span& span) { return span.start > start; });
    if (start < 0 || mark == watermarks.end() || mark->start - start > longestSystemTable ||
        page.runs.isEmpty()) {
        return;
    }
    const QStringList runs = page.runNames();
    const bool isGrouped = !roster.groups.isEmpty();
    QStringList rows;
    qsizetype at = start;
    const auto rest = [&] { return text.marked.mid(at, mark->start - at).trimmed(); };
    for (auto row = matchAt(rowName, text.plain, at);
         row.hasMatch() && !rows.contains(row.captured(1)) &&
         (rows.isEmpty() || skipRunNames(rest(), runs, isGrouped) < 0);
         row = matchAt(rowName, text.plain, at)) {
        rows.append(row.captured(1));
        at = row.capturedEnd();
    }
    const qsizetype afterNames = skipRunNames(rest(), runs, isGrouped);
    const qsizetype values = afterNames >= 0 ? afterNames : findProcessor(rest());
    const bool isSpaced = text.marked[start + rows.first().size()].isSpace();
    if (values >= 0) {
        assignComponentsToRuns(splitComponents(rest().mid(values).trimmed(), rows, isSpaced), rows,
                               afterNames >= 0, page);
    }
    if (values < 0) {
        page.notes.append({NoteKind::LeftOut, "The system table could not be read."});
    } else if (!isSpaced || !rest().contains('\n')) {
        page.notes.append({NoteKind::Assumed,
                           "The components in the system table run together on the page, and were told apart "
                           "by their usual form."});
    }
    if (roster.unsplitLabels.isEmpty()) {
        readDetails(detailsAt(text.marked, mark->end), page);
    }
}

} // namespace benchloupe::page
