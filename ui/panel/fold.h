#pragma once

#include <QWidget>

#include <functional>

class QAbstractButton;

namespace benchloupe {

/// A collapsible section: a heading above content that is created when it is first unfolded.
class Fold : public QWidget {
public:
    Fold(const QString& title, std::function<QWidget*()> makeContent, QWidget* parent = nullptr);

    /// Sets a few words beside the title, such as "2 hidden", so that options in use are noticed while
    /// folded.
    void setRemark(const QString& remark);

    /// Unfolds or folds the content. Unlike a click on the heading, it does not scroll the panel.
    void showContent(bool isShown);

private:
    void setUnfolded(bool isUnfolded);
    void scrollIntoSight();

    std::function<QWidget*()> m_makeContent;
    QAbstractButton* m_heading;
    QWidget* m_content = nullptr;
};

} // namespace benchloupe
