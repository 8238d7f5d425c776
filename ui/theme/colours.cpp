#include "ui/theme/colours.h"

namespace benchloupe {

Colours::Colours(const QPalette& palette)
    : theme(ChartTheme::fromPalette(palette)), paper(theme.paper()), text(theme.text), muted(theme.mutedText),
      rule(theme.tint(text, theme.isDark ? 0.16 : 0.11)), band(theme.tint(text, theme.isDark ? 0.06 : 0.035)),
      canvas(theme.isDark ? paper.darker(140) : theme.tint(text, 0.07)),
      accent(palette.color(QPalette::Active, QPalette::Highlight)),
      selection(theme.tint(accent, theme.isDark ? 0.3 : 0.17)), link(theme.isDark ? 0x8ab8f0 : 0x1f5fa8),
      warning(theme.isDark ? 0xf2cf7e : 0x7a4e00), mark(theme.tint(QColor(0xf5b820), 0.3)),
      quiet(blended(palette.color(QPalette::Window), palette.color(QPalette::WindowText), 0.68)),
      hairline(blended(palette.color(QPalette::Active, QPalette::Window),
                       palette.color(QPalette::Active, QPalette::WindowText), 0.14)) {}

QFont scaledFont(QFont font, double factor, QFont::Weight weight) {
    if (font.pixelSize() > 0) {
        font.setPixelSize(qRound(font.pixelSize() * factor));
    } else {
        font.setPointSizeF(font.pointSizeF() * factor);
    }
    font.setWeight(weight);
    return font;
}

} // namespace benchloupe
