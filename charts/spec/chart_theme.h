#pragma once

#include "charts/spec/plots.h"
#include "models/analysis/view/view.h"

#include <QColor>

class QPalette;

namespace benchloupe {

struct ChartTheme {
    bool isDark = false;
    QColor background; ///< Fully transparent for a transparent export.
    QColor text;
    QColor mutedText;
    QColor grid;
    QColor axis;
    QList<QColor> palette; ///< The runs' colours. Empty for the default palette.

    static ChartTheme light();
    static ChartTheme dark();
    static ChartTheme of(const QColor& background, const QColor& text);
    /// A theme that matches a widget palette's Base and Text colours.
    static ChartTheme fromPalette(const QPalette& palette);

    /// The background made opaque. For a transparent chart, it is the page colour that the chart is designed
    /// for.
    QColor paper() const;
    /// An opaque colour `strength` of the way from the paper to `colour`.
    QColor tint(const QColor& colour, double strength) const;

    bool operator==(const ChartTheme&) const = default;
};

/// An opaque colour `share` of the way from one to the other.
QColor blended(const QColor& from, const QColor& to, double share);

/// The default palette has this many hues, all distinct to colour-blind readers. Later slots reuse them
/// lighter or darker.
constexpr int paletteHues = 8;

QColor runColour(const ViewRun& run, const ChartTheme& theme);
QColor inkColour(const Ink& ink, const ChartTheme& theme);

/// For text: green for better, red for worse, and otherwise the muted colour.
QColor verdictColour(Verdict verdict, const ChartTheme& theme);
/// To go behind text in verdictColour.
QColor verdictBackground(Verdict verdict, const ChartTheme& theme);
/// For GridCell::tone: green for better and red for worse, pale enough to carry the theme's text.
QColor toneColour(double tone, const ChartTheme& theme);

} // namespace benchloupe
