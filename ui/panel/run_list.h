#pragma once

#include <QListView>

namespace benchloupe {

class RunCommands;

/// The runs with their check marks and colours. It is as tall as its rows, up to a limit.
class RunList : public QListView {
public:
    explicit RunList(RunCommands& runs);

    /// The width at which at most one name in ten is shortened.
    int neededWidth() const;
    QSize sizeHint() const override { return {0, minimumHeight()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool viewportEvent(QEvent* event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    RunCommands& m_runs;
};

} // namespace benchloupe
