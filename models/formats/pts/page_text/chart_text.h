#pragma once

#include "models/formats/pts/page/heading.h"
#include "models/formats/pts/page/page_words.h"

namespace benchloupe::page {

enum class Drawing : std::uint8_t { Bars, Boxes, Lines, Unknown };

struct StatedError {
    double value = 0;
    int decimals = 0;
    int count = 0; ///< N. 0 if none is stated, or if it runs into the first value.

    bool operator==(const StatedError&) const = default;
};

/// One chart, cut into its parts. Texts keep their line breaks.
struct ChartText {
    Drawing drawing = Drawing::Unknown;
    qsizetype start = 0; ///< Of its watermark.
    qsizetype end = 0;
    QString unitLine;
    QString head; ///< Title, version, description and the labels of the bars.
    PageHeading heading;
    double step = 0; ///< Of the axis.
    QList<StatedError> errors;
    /// Bars: the values. Boxes: "Min: 1 / Avg: 2 / Max: 3" for each. Lines: the legend.
    QString figures;
    bool startsWithCount = false; ///< The figures begin with the N of the last error.
    bool isSpaced = false;
    bool reachesEnd = false; ///< The text ends with the figures, so digits may be missing.
    QString barNotes;
    QStringList footnotes;
    QString after; ///< The text up to the next watermark.

    /// The number of bars if the figures show it, or else 0.
    int barCount() const;
};

QList<ChartText> findCharts(const PageText& text, const QList<Span>& watermarks);

} // namespace benchloupe::page
