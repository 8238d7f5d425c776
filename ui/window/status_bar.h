#pragma once

#include <QStatusBar>
#include <QTimer>

class QToolButton;

namespace benchloupe {

class Document;
class DocumentLoader;
class LineLabel;

/// The status bar: counts of results and runs, the notes button, a temporary message, loading progress and
/// the title.
class StatusBar : public QStatusBar {
public:
    StatusBar(Document& document, DocumentLoader& loader, QAction* showNotes, QWidget* parent = nullptr);

    /// Shows a plain-text message for a few seconds.
    void tell(const QString& message);

private:
    QWidget* makeProgress(DocumentLoader& loader);
    void followView();

    Document& m_document;
    LineLabel* m_counts;
    QToolButton* m_notes;
    LineLabel* m_message;
    LineLabel* m_title;
    QTimer m_messageTime;
    QTimer m_progressDelay;
};

} // namespace benchloupe
