#pragma once

#include <QBoxLayout>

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

} // namespace benchloupe
