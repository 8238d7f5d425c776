#pragma once

#include <QWidget>

class QToolButton;

namespace benchloupe {

struct Commands;
class DocumentLoader;
class TextLabel;

/// A line above the tabs for what needs a decision but not at once: a source that changed on disk, versions
/// that could be matched, an option that names no run.
class NoticeBar : public QWidget {
public:
    NoticeBar(const Commands& commands, DocumentLoader& loader, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void offer(const QString& text, QAction* remedy = nullptr);

    TextLabel* m_text;
    QToolButton* m_button;
    QAction* m_remedy = nullptr;
};

} // namespace benchloupe
