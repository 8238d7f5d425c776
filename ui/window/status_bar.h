#pragma once

#include <QStatusBar>
#include <QTimer>

namespace benchloupe {

class Document;
class DocumentLoader;
class LineLabel;

/// The status bar: counts of results and runs, the notes button, a temporary message, loading progress and
/// the title.
class StatusBar : public QStatusBar {
public:
    StatusBar(Document& document, DocumentLoader& loader, QAction* showNotes);

    /// Shows a plain-text message for a few seconds.
    void tell(const QString& message);

private:
    LineLabel* m_message;
    QTimer m_messageTime;
};

} // namespace benchloupe
