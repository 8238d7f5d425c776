#pragma once

#include <QRegularExpression>
#include <QString>

namespace benchloupe::page {

/// The text with each stretch of white space as one character. Ways of copying differ in what they put
/// between items (nothing, a space, a tab, a line break), so matching ignores the kind.
struct PageText {
    explicit PageText(const QString& text);

    QString marked; ///< "\n" where there was a line break or a tab, and otherwise a space.
    QString plain;  ///< The same with spaces only.
};

QString withoutBreaks(QString text);

/// A match that begins exactly at that place. It takes no time for the rest of a long text.
QRegularExpressionMatch matchAt(const QRegularExpression& pattern, const QString& text, qsizetype at);

struct Span {
    qsizetype start = 0;
    qsizetype end = 0;
};

/// Every chart and table carries one: "OpenBenchmarking.org" on the site, and the name of PTS elsewhere.
QList<Span> findWatermarks(const QString& plain);
bool isWatermark(const QString& item);

} // namespace benchloupe::page
