#pragma once

#include <QImage>
#include <QString>

namespace benchloupe {

struct RenderOptions {
    /// Enlarges text and marks within the same width: about 1.6 for a slide.
    double fontScale = 1;
    QString credit; ///< A line at the foot.
    QImage logo;    ///< At the top right.
};

} // namespace benchloupe
