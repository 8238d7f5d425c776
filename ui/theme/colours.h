#pragma once

#include "charts/spec/chart_theme.h"

#include <QFont>
#include <QPalette>

namespace benchloupe {

/// The window's colours. They are worked out from the palette at each use, and so follow it when it changes.
struct Colours {
    explicit Colours(const QPalette& palette);

    ChartTheme theme;
    QColor paper;
    QColor text;
    QColor muted;
    QColor rule;
    QColor band;   ///< Behind headings.
    QColor canvas; ///< Behind cards.
    QColor accent;
    QColor selection;
    QColor link;
    QColor warning;
    QColor mark; ///< Behind words that differ.
    /// Muted text and thin lines for the panel and the bars, which are drawn on the window colour, not on
    /// `paper`.
    QColor quiet;
    QColor hairline;
};

QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

} // namespace benchloupe
