#include "charts/spec/chart_theme.h"

#include <QPalette>

#include <array>
#include <cmath>

namespace benchloupe {
namespace {

// After Okabe and Ito's palette, ordered so that neighbours differ in lightness as well as hue.
constexpr std::array<QRgb, paletteHues> huesOnLight = {0x2f6db5, 0xe08a26, 0x1f9c7a, 0xc873a6,
                                                       0x62b5e8, 0xb8431a, 0xd9c53a, 0x55477f};
constexpr std::array<QRgb, paletteHues> huesOnDark = {0x4a88d4, 0xe39336, 0x2aab88, 0xd184b2,
                                                      0x82c8f2, 0xcc5628, 0xdcca4e, 0x7c6bb5};

} // namespace

QColor blended(const QColor& from, const QColor& to, double share) {
    const auto channel = [share](int a, int b) { return int(std::lround(a + (b - a) * share)); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

ChartTheme ChartTheme::light() {
    return {false, QColor(0xffffff), QColor(0x1c2330), QColor(0x626b7a), QColor(0xe6e8ec), QColor(0xa3aab5)};
}

ChartTheme ChartTheme::dark() {
    return {true, QColor(0x1d2026), QColor(0xe9ecf1), QColor(0xa0a8b5), QColor(0x32363f), QColor(0x687080)};
}

ChartTheme ChartTheme::fromPalette(const QPalette& palette) {
    return of(palette.color(QPalette::Active, QPalette::Base),
              palette.color(QPalette::Active, QPalette::Text));
}

ChartTheme ChartTheme::of(const QColor& background, const QColor& text) {
    ChartTheme theme{.background = background, .text = text};
    theme.isDark = theme.background.lightness() < theme.text.lightness();
    theme.mutedText = theme.tint(theme.text, 0.64);
    theme.grid = theme.tint(theme.text, 0.1);
    theme.axis = theme.tint(theme.text, 0.36);
    return theme;
}

QColor ChartTheme::paper() const {
    return {background.rgb()};
}

QColor ChartTheme::tint(const QColor& colour, double strength) const {
    return blended(paper(), colour, strength);
}

QColor runColour(const ViewRun& run, const ChartTheme& theme) {
    return inkColour({run.colourSlot, run.colour}, theme);
}

QColor inkColour(const Ink& ink, const ChartTheme& theme) {
    if (ink.isKeyOfShade) {
        // The greys differ more than the bars' shades do, because a legend swatch is small.
        const std::array<QRgb, 3> greys = theme.isDark ? std::array<QRgb, 3>{0xe2e5ea, 0x858c98, 0x4b515c}
                                                       : std::array<QRgb, 3>{0xc3c8d0, 0x5b616c, 0x14171c};
        return {greys.at(std::min(ink.shade, 2))};
    }
    if (ink.shade > 0) {
        return blended(inkColour({ink.slot, ink.chosen}, theme), Qt::black, ink.shade == 1 ? 0.36 : 0.6);
    }
    if (!ink.chosen.isEmpty()) {
        if (const QColor chosen(ink.chosen); chosen.isValid()) {
            return chosen;
        }
    }
    if (ink.slot < 0) {
        return theme.axis;
    }
    const auto& usual = theme.isDark ? huesOnDark : huesOnLight;
    const size_t hues = theme.palette.isEmpty() ? usual.size() : size_t(theme.palette.size());
    const size_t hue = size_t(ink.slot) % hues;
    constexpr std::array lightening = {0.0, 0.42, -0.32, 0.22, -0.16};
    const double shift = lightening[size_t(ink.slot) / hues % lightening.size()];
    return blended(theme.palette.isEmpty() ? QColor(usual[hue]) : theme.palette[qsizetype(hue)],
                   shift > 0 ? Qt::white : Qt::black, std::abs(shift));
}

QColor verdictColour(Verdict verdict, const ChartTheme& theme) {
    switch (verdict) {
    case Verdict::Better:
        return {theme.isDark ? QRgb(0x5fd3a6) : QRgb(0x0d6b4d)};
    case Verdict::Worse:
        return {theme.isDark ? QRgb(0xff9488) : QRgb(0xa82a1e)};
    default:
        return theme.mutedText;
    }
}

QColor verdictBackground(Verdict verdict, const ChartTheme& theme) {
    switch (verdict) {
    case Verdict::Better:
        return theme.tint(QColor(0x1fa971), 0.17);
    case Verdict::Worse:
        return theme.tint(QColor(0xe5483a), 0.16);
    default:
        return theme.tint(theme.text, 0.07);
    }
}

QColor toneColour(double tone, const ChartTheme& theme) {
    if (tone == 0) {
        return theme.tint(theme.text, 0.04);
    }
    // The green is bluish so that colour-blind readers can tell it from the red.
    const QColor hue(tone > 0 ? QRgb(0x14a391) : QRgb(0xec5a45));
    return theme.tint(hue, 0.1 + 0.55 * std::min(std::abs(tone), 1.0));
}

} // namespace benchloupe
