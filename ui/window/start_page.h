#pragma once

#include <QScrollArea>

class QHBoxLayout;

namespace benchloupe {

class DocumentLoader;
class FileCommands;

/// What the window shows with no file: Open, a drop area, recent files, PTS's saved results and the examples.
class StartPage : public QScrollArea {
public:
    StartPage(FileCommands& files, DocumentLoader& loader, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listFiles();

    DocumentLoader& m_loader;
    QHBoxLayout* m_lists;
};

} // namespace benchloupe
