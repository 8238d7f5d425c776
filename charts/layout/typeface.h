#pragma once

#include <QFontMetricsF>
#include <QStringList>

namespace benchloupe {

/// The font of charts and reports. It is unhinted, so that one layout holds at every scale and on every
/// device.
class Typeface {
public:
    Typeface(int pixelSize, QFont::Weight weight, const QString& family = {});

    /// The font for `text`. Shaping (glyph substitution) is on only for text that needs it, such as Arabic.
    /// The reason is that with shaping, Inter draws a minus or plus sign with a glyph that a PDF cannot map
    /// back to text, so a search for "−5" would fail.
    const QFont& fontFor(const QString& text) const;
    const QFontMetricsF& metrics() const { return m_metrics; }
    double widthOf(const QString& text) const;

private:
    QFont m_shaped;
    QFont m_unshaped;
    QFontMetricsF m_metrics;
};

/// The lines of a paragraph, each with the space at its end. A word that is too long is broken.
QStringList brokenLines(const QString& text, const QFont& font, double firstRoom, double room);

/// Adds the fonts that lie in the folder `fonts` beside the program, where a package has brought its own.
void useBundledFonts();

} // namespace benchloupe
