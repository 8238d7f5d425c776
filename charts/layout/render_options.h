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
    /// A backing colour for a logo that would not show on the background. Invalid for none.
    QColor logoPlate;
    QString font; ///< The font family. Empty for the default.
    /// Clears TextPiece::key on numbers, so that an editor does not offer to rewrite them. It costs a regular
    /// expression match per text.
    bool tellsFiguresApart = false;
};

} // namespace benchloupe
