#include "models/formats/pts/page/page_words.h"

#include "models/formats/io/delimited_text.h"

namespace benchloupe::page {
namespace {

const QRegularExpression watermarkPattern(
    R"((?<!via the |with the )(?:OpenBenchmarking\.org(?! test page)|PHORONIX-TEST-SUITE\.COM|)"
    R"(Phoronix Test Suite(?! System Monitoring)(?: v?\d+\.\d+\.\d(?:m\d)?)?))");

} // namespace

PageText::PageText(const QString& text) {
    marked.reserve(text.size());
    QChar pending;
    // A word processor may have turned hyphens into en dashes.
    const QString cleaned = tables::withoutEscapes(text).replace(u'–', u'-');
    for (const QChar character : cleaned) {
        if (character.isSpace()) {
            const bool breaks = character == '\n' || character == '\t' || pending == '\n';
            pending = breaks ? '\n' : ' ';
            continue;
        }
        if (!pending.isNull() && !marked.isEmpty()) {
            marked.append(pending);
        }
        pending = QChar();
        marked.append(character);
    }
    if (!pending.isNull()) {
        marked.append(pending);
    }
    plain = withoutBreaks(marked);
}

QString withoutBreaks(QString text) {
    text.replace('\n', ' ');
    return text;
}

QRegularExpressionMatch matchAt(const QRegularExpression& pattern, const QString& text, qsizetype at) {
    // Qt's UTF-16 check scans the whole text on each call, so it is turned off and split surrogates are
    // rejected here.
    if (at > text.size() || (at < text.size() && text[at].isLowSurrogate()) ||
        (!text.isEmpty() && text.back().isHighSurrogate())) {
        return {};
    }
    return pattern.match(text, at, QRegularExpression::NormalMatch,
                         QRegularExpression::AnchorAtOffsetMatchOption |
                             QRegularExpression::DontCheckSubjectStringMatchOption);
}

QList<Span> findWatermarks(const QString& plain) {
    QList<Span> found;
    for (const QRegularExpressionMatch& match : watermarkPattern.globalMatch(plain)) {
        found.append({match.capturedStart(), match.capturedEnd()});
    }
    // "Phoronix Test Suite v10.8.4" is a watermark only if no other follows it. Elsewhere it is the
    // description that old tests gave their results.
    const qsizetype last = found.isEmpty() ? 0 : found.last().start;
    found.removeIf([&](const Span& mark) {
        return QStringView(plain).mid(mark.start, mark.end - mark.start).contains(u" v") &&
               (mark.start != last || !plain.mid(mark.end, 1).trimmed().isEmpty());
    });
    return found;
}

bool isWatermark(const QString& item) {
    const QRegularExpressionMatch match = watermarkPattern.match(item);
    return match.hasMatch() && match.capturedLength() == item.size();
}

} // namespace benchloupe::page
