#include "ui/theme/theme.h"

#include "charts/spec/chart_theme.h"

#include <QApplication>
#include <QSettings>
#include <QToolTip>

namespace benchloupe {
namespace {

constexpr const char* themeKey = "window/theme";
const QStringList windowThemeWords = {"system", "light", "dark"};

struct ThemeColours {
    QColor window;
    QColor base;
    QColor button;
    QColor text;
    QColor accent;
    QColor link;
};

const ThemeColours lightWindowColours = {0xf2f3f5, 0xffffff, 0xffffff, 0x1d2433, 0x2f6fb7, 0x2563a8};
const ThemeColours darkWindowColours = {0x262a31, 0x1b1e23, 0x333841, 0xe4e7ec, 0x3b7ac2, 0x7db4f0};

QPalette paletteFrom(const ThemeColours& colours) {
    QPalette palette(colours.button, colours.window);
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, blended(colours.base, colours.text, 0.03));
    palette.setColor(QPalette::Mid, blended(colours.window, colours.text, 0.25));
    palette.setColor(QPalette::ToolTipBase, colours.button);
    palette.setColor(QPalette::ToolTipText, colours.text);
    palette.setColor(QPalette::PlaceholderText, blended(colours.base, colours.text, 0.6));
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.link);
    palette.setColor(QPalette::LinkVisited, colours.link);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, blended(colours.window, colours.text, 0.42));
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, colours.window);
    palette.setColor(QPalette::Disabled, QPalette::Button, colours.window);
    return palette;
}

} // namespace

WindowTheme rememberedTheme() {
    return WindowTheme(
        std::max<qsizetype>(0, windowThemeWords.indexOf(QSettings().value(themeKey).toString())));
}

void chooseTheme(WindowTheme theme) {
    QSettings().setValue(themeKey, windowThemeWords.at(int(theme)));
    applyTheme(theme);
}

void applyTheme(WindowTheme theme) {
    if (theme == WindowTheme::System) {
        // A palette with nothing set hands the choice back to the desktop.
        QApplication::setPalette(QPalette());
        const QColor qtsOwnGrey(0xefefef);
        if (QApplication::palette().color(QPalette::Window) == qtsOwnGrey) {
            QApplication::setPalette(paletteFrom(lightWindowColours));
        }
    } else {
        QApplication::setPalette(
            paletteFrom(theme == WindowTheme::Dark ? darkWindowColours : lightWindowColours));
    }
    QToolTip::setPalette(QApplication::palette());
}

} // namespace benchloupe
