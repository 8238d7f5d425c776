#pragma once

#include "models/document/document.h"

#include <QListWidget>

namespace benchloupe {

struct ListedFile {
    QString title;
    QString detail;
    SourceBatch files;
};

/// Files to open with one click or the Enter key.
class FileList : public QListWidget {
public:
    FileList(const QList<ListedFile>& files, const std::function<void(const SourceBatch&)>& open,
             QWidget* parent = nullptr);

    QSize sizeHint() const override;
};

} // namespace benchloupe
