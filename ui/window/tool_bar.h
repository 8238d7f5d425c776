#pragma once

#include <QToolBar>

namespace benchloupe {

struct Commands;

class ToolBar : public QToolBar {
public:
    explicit ToolBar(const Commands& commands, QWidget* parent = nullptr);
};

} // namespace benchloupe
