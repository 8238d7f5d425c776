#include "models/formats/pts/exports/flowed_headings.h"

#include "models/formats/pts/exports/export_headings.h"

#include <QRegularExpression>

#include <algorithm>

namespace benchloupe::pts_text {
namespace {

/// Where the unit starts: at the last word, unless the text ends in a longer unit such as "Nodes Per Second".
qsizetype flowedUnitStart(const QString& text) {
    static const QRegularExpression unit(
        R"((?<= )(?:)"
        R"((?:(?:Micro|Milli|Nano)-?seconds|Seconds|[mun]s|usec)(?: -|,) [\w. ]{1,30}(?:Latency|Percentile|Time))"
        R"(|(?:Total Execution|Hydro Cycle) Time - Seconds|(?:Final|Overall|Total|Index) Score|Figure Of Merit)"
        R"(|VGR Performance Metric|Render Ratio|Throughput FoM|Major Kernels Total Rate|Test Pass / Fail)"
        R"(|Geometric Mean|Nanoseconds Per Operation)"
        R"(|(?:(?:Bogo|Real|Billion|Million|Mega|M|Average|Total) (?=\S+/|\S+ Per ))?\S+(?: (?:Per|/) \S+){0,2})"
        R"()$)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = unit.match(text, std::max<qsizetype>(0, text.size() - 80));
    return match.hasMatch() ? match.capturedStart() : text.size();
}

/// The number of words in an unknown test's title: those before its version or its first option name.
qsizetype unknownTitleLength(const QStringList& words) {
    for (qsizetype at = 1; at < words.size(); ++at) {
        if (pts_exports::isVersionWord(words[at]) || words[at].endsWith(':')) {
            return at;
        }
    }
    return words.size();
}

} // namespace

Result splitFlowedHeading(const QString& text) {
    static const QStringList stages = {"Alpha", "Beta", "RC"};
    Result result;
    const qsizetype unitStart = flowedUnitStart(text);
    result.metric.unit = text.mid(unitStart);
    const QString rest = text.left(unitStart).trimmed();
    const QStringList words = rest.split(' ');
    const QString known = pts_exports::knownTitleAt(rest);
    qsizetype at = known.isEmpty() ? unknownTitleLength(words) : known.count(' ') + 1;
    result.title = words.first(at).join(' ');
    if (at < words.size() && pts_exports::isVersionWord(words[at])) {
        result.version = words[at++];
        if (stages.contains(words.value(at))) {
            result.version += ' ' + words[at++];
        }
    }
    result.options = Options::fromText(words.sliced(at).join(' '));
    return result;
}

QString withLostSpaces(QString text) {
    static const QRegularExpression unitStart(
        R"((?<=[^ /-])(?=(?:\p{Lu}\p{Ll}+(?:/\S+| Per \S+)?|[KMG]i?B/s|IOPS|[TF]PS|MIPS|[GM]FLOPS)$))");
    static const QRegularExpression version(R"(^ \d[\d.-]*+(?:[a-z]\d*)?(?=\p{Lu}))");
    if (const auto match = unitStart.match(text, std::max<qsizetype>(0, text.size() - 80));
        match.hasMatch()) {
        text.insert(match.capturedStart(), ' ');
    }
    for (qsizetype end = std::min<qsizetype>(text.size() - 1, 64); end > 0; --end) {
        if ((text[end].isUpper() || text[end] == u' ') &&
            pts_exports::knownTitleAt(text.left(end)).size() == end) {
            return text.insert(end + version.match(text.mid(end)).capturedLength(), ' ').simplified();
        }
    }
    return text;
}

std::pair<QString, QString> splitFlowedTitle(const QString& text, const QString& processor) {
    // PTS's default description reads "PROCESSOR testing with ...". Any other is taken to start one word
    // before the first lower-case word: "Kernel Tests Some notes." splits before "Some".
    static const QRegularExpression sentence(R"((?<= )\S+ (?!(?:vs|and|x|on|of)\b)\p{Ll}+[ .,])");
    const QString model = processor.section(" @", 0, 0).section(" (", 0, 0);
    qsizetype start = model.isEmpty() ? -1 : text.indexOf(' ' + model + " testing");
    if (start < 0) {
        start = sentence.match(text).capturedStart();
    }
    return start < 0 ? std::pair(text, QString())
                     : std::pair(text.left(start).trimmed(), text.mid(start).trimmed());
}

} // namespace benchloupe::pts_text
