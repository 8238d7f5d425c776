#include "ui/theme/style.h"

#include "ui/theme/flat_style.h"
#include "ui/theme/theme.h"

#include <QFontDatabase>
#include <QIcon>

#include <algorithm>

namespace benchloupe {
namespace {

/// Where the desktop names no font, the window is set in the type of its charts.
void chooseFont() {
    if (QApplication::font().family() == "Sans Serif" && QFontDatabase::hasFamily("Inter")) {
        QFont font("Inter");
        font.setPointSizeF(std::max(9.75, QApplication::font().pointSizeF()));
        // Shaping would show the microcode 0x417 as 0×417.
        font.setStyleStrategy(QFont::PreferNoShaping);
        QApplication::setFont(font);
    }
}

} // namespace

void applyApplicationStyle(QApplication& /*application*/) {
    // A desktop that brings a style of its own keeps it.
    if (QApplication::style()->name() == "fusion") {
        QApplication::setStyle(new FlatStyle);
    }
    chooseFont();
    applyTheme(rememberedTheme());
    QApplication::setWindowIcon(QIcon(":/icons/benchloupe.svg"));
}

} // namespace benchloupe
