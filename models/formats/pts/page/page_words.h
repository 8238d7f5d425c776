#pragma once

#include <QRegularExpression>
#include <QString>

namespace benchloupe::page {

/// A page's text with each run of white space reduced to one character, in two forms with equal offsets.
/// Copying may put nothing, a space, a tab or a line break between items, so most matching uses `plain`.
struct PageText {
    explicit PageText(const QString& text);

    QString marked; ///< "\n" where there was a line break or a tab, and otherwise a space.
    QString plain;  ///< The same with spaces only.
};

QString withoutBreaks(QString text);

/// Matches the pattern exactly at offset `at`, without scanning the rest of the text.
QRegularExpressionMatch matchAt(const QRegularExpression& pattern, const QString& text, qsizetype at);

struct Span {
    qsizetype start = 0;
    qsizetype end = 0;
};

/// Finds the watermark that every chart and table carries: "OpenBenchmarking.org" on the site, and the name
/// of PTS elsewhere.
QList<Span> findWatermarks(const QString& plain);
bool isWatermark(const QString& item);

} // namespace benchloupe::page
