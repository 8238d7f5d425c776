#pragma once

#include <QColor>
#include <QImage>
#include <QString>

namespace benchloupe {

enum class Corner : std::uint8_t { TopRight, TopLeft, BottomRight, BottomLeft };

struct RenderOptions {
    /// Enlarges text and marks within the same width: about 1.6 for a slide.
    double fontScale = 1;
    QString credit; ///< A line at the foot.
    QImage logo;
    int logoHeight = 32;
    Corner logoCorner = Corner::TopRight;
    QColor logoPlate;               ///< Behind a logo that would vanish in the background. Invalid for none.
    QString font;                   ///< Empty for the usual one.
    bool tellsFiguresApart = false; ///< Figures get no key, for an editor. It costs a search in each text.
};

} // namespace benchloupe
