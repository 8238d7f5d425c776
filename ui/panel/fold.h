#pragma once

#include <QAbstractButton>

#include <functional>

namespace benchloupe {

/// A collapsible section: a heading above content that is created when it is first unfolded.
class Fold : public QWidget {
public:
    Fold(const QString& title, std::function<QWidget*()> makeContent);

    /// Sets a remark beside the title, such as "2 hidden", so that options in use are noticed while folded. A
    /// count of 0 removes it.
    void setRemark(qsizetype count, const QString& words);

    /// Unfolds or folds the content. Unlike a click on the heading, it does not scroll the panel.
    void showContent(bool isShown) { m_heading->setChecked(isShown); }

private:
    void setUnfolded(bool isUnfolded);
    void scrollIntoSight();

    std::function<QWidget*()> m_makeContent;
    QAbstractButton* m_heading;
    QWidget* m_content = nullptr;
};

} // namespace benchloupe
