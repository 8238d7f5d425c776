#pragma once

#include "models/formats/io/table_choices.h"

#include <QObject>

class QAction;
class QWidget;

namespace benchloupe {

class Document;
class DocumentLoader;

/// Correcting how the files were read, and the questions that reading raises.
class ReadingCommands : public QObject {
public:
    ReadingCommands(Document& document, DocumentLoader& loader, QWidget* window);

    QAction* changeReading = nullptr;
    QAction* chooseFiles = nullptr;
    QAction* chooseEncoding = nullptr;
    QAction* framesAreDisplayed = nullptr;
    QAction* foldersAreRuns = nullptr;

private:
    void updateActions();
    void chooseTable();
    void changeTable(const tables::TableFile& table);
    void reopenTable(const QString& path);
    void listFiles();
    /// The files that could not be decoded or, if there are none, the files whose encoding the user chose.
    QStringList filesInOtherEncodings() const;

    Document& m_document;
    DocumentLoader& m_loader;
    QWidget* m_window;
};

} // namespace benchloupe
