#pragma once

#include <QToolBar>

class QBoxLayout;

namespace benchloupe {

struct Commands;

class ToolBar : public QToolBar {
public:
    explicit ToolBar(const Commands& commands, QWidget* parent = nullptr);

protected:
    bool event(QEvent* event) override;

private:
    /// Compare by and Group by take a line of their own where the window is too narrow for them.
    void placeArrangement();

    QWidget* m_content;
    QWidget* m_arrangement;
    QBoxLayout* m_lines;
    QBoxLayout* m_row;
    int m_placeOfArrangement = 0;
};

} // namespace benchloupe
