#pragma once

#include <QBoxLayout>
#include <QScrollArea>

namespace benchloupe {

struct Gaps {
    QMargins margins;
    int spacing = -1; ///< -1 inherits the spacing of the outer layout or the style.
};

/// Makes a layout with the given margins (none by default). Pass a null `owner` for a layout that will be
/// nested in another.
template <typename Layout>
Layout* newLayout(QWidget* owner, const Gaps& gaps = {}) {
    auto* layout = new Layout(owner);
    layout->setContentsMargins(gaps.margins);
    layout->setSpacing(gaps.spacing);
    return layout;
}

/// Makes `scroller` frameless and vertical, gives it an empty widget, and returns that widget's layout.
template <typename Layout>
Layout* newScrolledLayout(QScrollArea& scroller, const Gaps& gaps) {
    scroller.setFrameShape(QFrame::NoFrame);
    scroller.setFocusPolicy(Qt::NoFocus);
    scroller.setWidgetResizable(true);
    scroller.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller.setWidget(new QWidget);
    return newLayout<Layout>(scroller.widget(), gaps);
}

} // namespace benchloupe
