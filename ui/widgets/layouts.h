#pragma once

#include <QBoxLayout>

namespace benchloupe {

struct Gaps {
    QMargins margins;
    int spacing = -1; ///< By default, that of the outer layout or of the style.
};

/// A layout with no margins but those given. One with no owner is to be added to another layout.
template <typename Layout>
Layout* newLayout(QWidget* owner, const Gaps& gaps = {}) {
    auto* layout = new Layout(owner);
    layout->setContentsMargins(gaps.margins);
    layout->setSpacing(gaps.spacing);
    return layout;
}

} // namespace benchloupe
