#pragma once

#include <QWheelEvent>

namespace benchloupe {

/// A control that ignores the wheel, so that scrolling the page or panel around it does not change its value.
template <typename Control>
class ScrollPast : public Control {
public:
    explicit ScrollPast(QWidget* parent = nullptr) : Control(parent) {
        this->setFocusPolicy(Qt::StrongFocus);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace benchloupe
