#pragma once

#include <QWidget>

#include <functional>

class QAbstractButton;

namespace benchloupe {

/// A heading that unfolds its content, which is made when it is first wanted.
class Fold : public QWidget {
public:
    Fold(const QString& title, std::function<QWidget*()> makeContent, QWidget* parent = nullptr);

    /// A few words beside the title, so that what is in use does not go unseen while folded.
    void setRemark(const QString& remark);

    /// As a click on the heading would, but without scrolling to it.
    void showContent(bool isShown);

private:
    void setUnfolded(bool isUnfolded);
    void scrollIntoSight();

    std::function<QWidget*()> m_makeContent;
    QAbstractButton* m_heading;
    QWidget* m_content = nullptr;
};

} // namespace benchloupe
