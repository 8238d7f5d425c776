#include "models/formats/pts/page/chart_notes.h"

#include "models/text/number_text.h"

#include <QRegularExpression>

namespace benchloupe::page {

void applyBarNote(const QString& note, Measurement& measurement) {
    static const QRegularExpression parts(R"(^(.*?)(?: - )?(?:MIN: (\S+))?(?: / )?(?:MAX: (\S+))?$)");
    const QRegularExpressionMatch match = parts.match(note);
    if (match.captured(1).startsWith('-')) {
        measurement.remarks.edit().build.flags =
            (measurement.remarks->build.flags + ' ' + match.captured(1)).trimmed();
    }
    if (auto* measured = std::get_if<Measured>(&measurement.outcome)) {
        measured->setExtremes(parseNumber(match.captured(2)), parseNumber(match.captured(3)));
    }
}

void applyFootnotes(const QStringList& footnotes, Chart& chart) {
    static const QRegularExpression options(R"(^\((\w+)\) (\S+) options: ?(.*)$)");
    for (const QString& footnote : footnotes) {
        const auto isOwner = [&](const Bar& bar) { return footnote.startsWith(bar.run + ": "); };
        const bool isShared = std::ranges::none_of(chart.bars, isOwner);
        for (Bar& bar : chart.bars) {
            if (!isShared && !isOwner(bar)) {
                continue;
            }
            const QString text = isShared ? footnote : footnote.mid(bar.run.size() + 2);
            Remarks& remarks = bar.measurement.remarks.edit();
            if (const QRegularExpressionMatch match = options.match(text); match.hasMatch()) {
                remarks.build = {match.captured(1), match.captured(2), match.captured(3)};
            } else {
                remarks.footnote = (remarks.footnote + ' ' + text).trimmed();
            }
        }
    }
}

void addFailures(const QString& after, const QStringList& runs, Chart& chart) {
    static const QRegularExpression soundsLikeFailure(R"(^(The test|Test failed|Test run|E: ))");
    const auto runAt = [&](QStringView text) {
        for (const QString& run : runs) {
            if (text.startsWith(run) && text.mid(run.size()).startsWith(u": ") &&
                soundsLikeFailure.match(text.mid(run.size() + 2, 20).toString()).hasMatch()) {
                return run;
            }
        }
        return QString();
    };
    QStringView rest = QStringView(after).trimmed();
    for (QString run = runAt(rest); !run.isEmpty(); run = runAt(rest)) {
        rest = rest.mid(run.size() + 2);
        qsizetype end = 1;
        while (end < std::min<qsizetype>(rest.size(), 2'000) && rest[end] != '\n' &&
               runAt(rest.mid(end)).isEmpty()) {
            ++end;
        }
        if (std::ranges::count(chart.bars, run, &Bar::run) == 0) {
            const QString reason = rest.left(end).trimmed().toString();
            chart.bars.append(
                {run, {.outcome = Failed{reason.startsWith("Test failed to run") ? QString() : reason}}});
        }
        rest = rest.mid(end).trimmed();
    }
}

QList<Measured> parseBoxLabels(const QString& text) {
    static const QRegularExpression label(R"(Min: (-?[\d.]+) / Avg: (-?[\d.]+) / Max: (-?[\d.]+))");
    QList<Measured> means;
    for (const QRegularExpressionMatch& match : label.globalMatch(text)) {
        if (const auto mean = meanBetween(match.captured(1), match.captured(2), match.captured(3))) {
            means.append(*mean);
        }
    }
    return means;
}

std::optional<Measured> meanBetween(const QString& minimum, const QString& mean, const QString& maximum) {
    std::optional<Measured> measured = parseMeasured(mean);
    const std::optional<double> low = parseNumber(minimum);
    const std::optional<double> high = parseNumber(maximum);
    if (!measured || !low || !high || *low > measured->value || *high < measured->value) {
        return std::nullopt;
    }
    measured->setExtremes(low, high);
    return measured;
}

} // namespace benchloupe::page
