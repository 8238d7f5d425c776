#pragma once

#include <QWidget>

namespace benchloupe {

class Document;
class FileCommands;

/// Takes what is dropped on the window. While a drag is over it, it shows where to drop to open, and where
/// to add to the open comparison.
class DropOverlay : public QWidget {
public:
    DropOverlay(const Document& document, FileCommands& files, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const Document& m_document;
    FileCommands& m_files;
    bool m_isAddition = false;
};

} // namespace benchloupe
