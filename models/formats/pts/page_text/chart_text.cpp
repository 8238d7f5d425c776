#include "models/formats/pts/page_text/chart_text.h"

#include "models/formats/pts/solver/axis.h"

namespace benchloupe::page {
namespace {

constexpr qsizetype longestLead = 3'000;
constexpr qsizetype longestChart = 100'000;
constexpr qsizetype longestUnit = 80;
constexpr qsizetype longestPlainHead = 1'000;

/// The length of a unit that has no "Is Better" after it, or -1. The unit ends where a heading from `lead`,
/// or the previous title, begins: under the heading "Ping", "usecPing" has the unit "usec".
qsizetype plainUnitLength(const QString& body, const QString& lead, const QString& previousTitle) {
    const QString opening = body.left(longestUnit);
    QStringList headings =
        lead.split(lead.trimmed().contains('\n') || lead.endsWith('\n') ? '\n' : ' ', Qt::SkipEmptyParts);
    headings = headings.mid(std::max<qsizetype>(0, headings.size() - 12));
    headings.append(previousTitle);
    qsizetype length = -1;
    for (const QString& heading : headings) {
        const qsizetype at =
            heading.size() < 3 ? -1 : opening.indexOf(heading.left(heading.size() > 8 ? 4 : 8));
        length = at >= 0 && (length < 0 || at < length) ? at : length;
    }
    return length;
}

/// Reads "SE +/- 8.10, N = 3SE +/- 3.25, N = ". The last N is left unread if it runs into the first value.
qsizetype readErrors(const QString& plain, qsizetype at, ChartText& chart) {
    static const QRegularExpression withCount(
        R"( ?SE \+/- (\d+(?:\.(\d+))?), N = (?:(\d{1,6})(?= ?SE \+/-))?)");
    static const QRegularExpression bare(R"( ?SE \+/- (\d+\.(\d\d)))");
    static const QRegularExpression spacedCount(R"(\d{1,6}(?= ))");
    while (true) {
        QRegularExpressionMatch match = matchAt(withCount, plain, at);
        const bool hasCount = match.hasMatch();
        match = hasCount ? match : matchAt(bare, plain, at);
        if (!match.hasMatch()) {
            break;
        }
        chart.errors.append(
            {match.captured(1).toDouble(), int(match.capturedLength(2)), match.captured(3).toInt()});
        chart.startsWithCount = hasCount && match.capturedLength(3) == 0;
        at = match.capturedEnd();
    }
    if (const auto count = matchAt(spacedCount, plain, at);
        chart.isSpaced && chart.startsWithCount && count.hasMatch()) {
        chart.errors.last().count = count.captured().toInt();
        chart.startsWithCount = false;
        at = count.capturedEnd();
    }
    return at;
}

qsizetype readFigures(const QString& marked, const QString& plain, qsizetype at, ChartText& chart) {
    static const QRegularExpression box(R"( ?Min: -?[\d.]+ / Avg: -?[\d.]+ / Max: -?[\d.]+)");
    static const QRegularExpression glued(R"([\d.]+)");
    static const QRegularExpression onItsLine(R"(\n\d+(?:\.\d+)?(?=\n|$))");
    static const QRegularExpression word(R"( \d+(?:\.\d+)?(?=\s|$))");
    const bool isBoxes = matchAt(box, plain, at).hasMatch();
    const QRegularExpression& item = isBoxes                     ? box
                                     : !chart.isSpaced           ? glued
                                     : marked.mid(at, 1) == "\n" ? onItsLine
                                                                 : word;
    const QString& subject = isBoxes ? plain : marked;
    qsizetype end = at;
    for (auto match = matchAt(item, subject, end); match.hasMatch(); match = matchAt(item, subject, end)) {
        end = match.capturedEnd();
    }
    chart.reachesEnd = end == plain.size();
    // A trailing "1." is the number of the first footnote, not part of a value.
    end -= QStringView(plain).mid(at, end - at).endsWith(u"1.") ? 2 : 0;
    chart.figures = plain.mid(at, end - at).trimmed();
    if (!chart.figures.isEmpty()) {
        chart.drawing = isBoxes ? Drawing::Boxes : Drawing::Bars;
    }
    return end;
}

/// Reads the notes inside the bars and then the footnotes: "MIN: 9.8 / MAX: 13.51. (CC) gcc options: -O3".
qsizetype readNotes(const QString& marked, qsizetype at, ChartText& chart) {
    static const QRegularExpression barNote(
        R"(\s?(?:-(?:(?!1\. |MIN: |MAX: )\S)*|(?:/\s)?M(?:IN|AX):\s-?(?:(?!1\.\s)[\d.])+))");
    static const QRegularExpression footnote(R"(\s?(\d{1,3})\.\s)");
    static const QRegularExpression flags(R"(\(\w+\)\s\S+\soptions:(?:\s-\S*)*)");
    const qsizetype start = at;
    for (auto match = matchAt(barNote, marked, at); match.hasMatch(); match = matchAt(barNote, marked, at)) {
        at = match.capturedEnd();
    }
    chart.barNotes = marked.mid(start, at - start).trimmed();
    for (int number = 1; matchAt(footnote, marked, at).captured(1).toInt() == number; ++number) {
        at = matchAt(footnote, marked, at).capturedEnd();
        const auto options = matchAt(flags, marked, at);
        qsizetype end = options.hasMatch() ? options.capturedEnd() : marked.indexOf('\n', at);
        if (end < 0) {
            break; // Without a line end, the footnote runs into the next chart's headings.
        }
        const qsizetype next = marked.mid(at, end - at + 1).indexOf(QString::number(number + 1) + ". ");
        end = next < 0 ? end : at + next;
        chart.footnotes.append(marked.mid(at, end - at).simplified());
        at = end;
    }
    return at;
}

/// Reads the text from one watermark to the next. `lead` is the text since the previous chart. Returns the
/// chart's length, or -1 if the text is no chart.
qsizetype readChart(const QString& marked, QString lead, const QString& previousTitle, ChartText& chart) {
    static const QRegularExpression directed(R"(.{0,80}?(?:More|Fewer|Less|Higher|Lower) Is Better ?)");
    static const QRegularExpression lineLegend(R"(Min\s?Avg\s?Max\s?)");
    static const QRegularExpression verdicts("PASS|FAIL");
    const QString plain = withoutBreaks(marked);
    const QRegularExpressionMatch legend = lineLegend.match(lead);
    lead = legend.hasMatch() ? lead.left(legend.capturedStart()) : lead;

    const QRegularExpressionMatch unit = matchAt(directed, plain, 0);
    const qsizetype headStart =
        unit.hasMatch() ? unit.capturedEnd() : plainUnitLength(plain, lead, previousTitle);
    if (headStart < 0) {
        return -1;
    }
    chart.unitLine = plain.left(headStart).trimmed();
    const std::optional<Axis> axis = findAxis(chart.unitLine.isEmpty() ? QString() : plain.mid(headStart));
    const QString line = marked.mid(headStart).section('\n', 0, 0);
    if (!axis) {
        chart.head =
            line.left(std::min<qsizetype>(line.contains(verdicts) ? line.indexOf(verdicts) : 200, 200));
        chart.heading = matchHeading(lead, chart.head, previousTitle);
        chart.reachesEnd = headStart + line.size() == marked.size();
        return unit.hasMatch() || plain.left(headStart + 300).contains(verdicts) ? headStart + line.size()
                                                                                 : -1;
    }
    chart.head = marked.mid(headStart, axis->start).trimmed();
    if (!unit.hasMatch() && !axis->isSpaced &&
        (chart.head.contains('\n') || chart.head.contains(" Details") ||
         chart.head.size() > longestPlainHead)) {
        return -1;
    }
    chart.heading = matchHeading(lead, chart.head, previousTitle);
    chart.step = axis->step;
    chart.isSpaced = axis->isSpaced;
    qsizetype at = headStart + axis->end;
    if (legend.hasMatch()) {
        chart.drawing = Drawing::Lines;
    } else {
        at = readFigures(marked, plain, readErrors(plain, at, chart), chart);
    }
    return readNotes(marked, at, chart);
}

} // namespace

int ChartText::barCount() const {
    if (drawing == Drawing::Boxes) {
        return int(figures.count("Min: "));
    }
    if (drawing != Drawing::Bars) {
        return 0;
    }
    return int(isSpaced ? figures.count(' ') + 1 : figures.count('.'));
}

QList<ChartText> findCharts(const PageText& text, const QList<Span>& watermarks) {
    static const QRegularExpression lineLegend(R"(Min ?Avg ?Max ?(.*))");
    QList<ChartText> charts;
    qsizetype leadStart = 0;
    QString title;
    for (qsizetype index = 0; index < watermarks.size(); ++index) {
        const Span mark = watermarks[index];
        const qsizetype limit =
            index + 1 < watermarks.size() ? watermarks[index + 1].start : text.plain.size();
        leadStart = std::max(leadStart, mark.start - longestLead);
        const QString lead = text.marked.mid(leadStart, mark.start - leadStart);
        const QString body = text.marked.mid(mark.end, std::min(limit - mark.end, longestChart));
        ChartText chart;
        const qsizetype length = readChart(body, lead, title, chart);
        leadStart = mark.end + std::max<qsizetype>(length, 0);
        if (length < 0) {
            continue;
        }
        if (chart.drawing == Drawing::Lines) {
            chart.figures = lineLegend.match(withoutBreaks(lead)).captured(1).trimmed();
        }
        chart.start = mark.start;
        chart.end = leadStart;
        chart.after = body.mid(length);
        chart.reachesEnd = chart.reachesEnd && limit == text.plain.size();
        if (chart.end + 8 >= text.plain.size() && !text.marked.endsWith('\n') && chart.after.size() < 8) {
            // The text may be truncated here, so drop the last footnote, or else the bar notes.
            chart.barNotes = chart.footnotes.isEmpty() ? QString() : chart.barNotes;
            chart.footnotes = chart.footnotes.mid(0, std::max<qsizetype>(chart.footnotes.size() - 1, 0));
        }
        title = chart.heading.title;
        charts.append(std::move(chart));
    }
    return charts;
}

} // namespace benchloupe::page
