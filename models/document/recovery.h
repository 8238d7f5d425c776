#pragma once

#include "models/document/background_job.h"

#include <QLockFile>
#include <QTimer>

#include <memory>
#include <mutex>

namespace benchloupe {

class Document;

/// Keeps a copy of a document's unsaved work in the user's data folder, for after a crash or a logout.
class Recovery : public QObject {
    Q_OBJECT

public:
    static constexpr int usualIntervalMs = 3000;

    explicit Recovery(Document& document, QObject* parent = nullptr);

    void setInterval(int milliseconds) { m_timer.setInterval(milliseconds); }
    bool isUpToDate() const { return !m_timer.isActive() && !m_writing.isRunning(); }
    /// Writes the copy at once, if there is unsaved work that was not discarded.
    void flush();
    /// Deletes the copy, as when the user declines to save.
    void discard();

    /// The copies left by instances of Benchloupe that are no longer running, newest first.
    static QStringList abandonedCopies();
    /// Opens an abandoned copy as unsaved work, and keeps updating that copy. Throws FileError.
    void restore(const QString& copy);

signals:
    void failed(const QString& message);

private:
    void noteChange();
    BackgroundJob::Work writing();
    void takePlace(const QString& path);

    Document& m_document;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock; ///< Tells other programs that the copy is still in use.
    /// Held while the file is written or removed, so that no late write brings a removed copy back.
    std::shared_ptr<std::mutex> m_disk = std::make_shared<std::mutex>();
    QTimer m_timer;
    BackgroundJob m_writing;
};

} // namespace benchloupe
