#pragma once

#include <QDateTime>
#include <QElapsedTimer>
#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace benchloupe {

/// Size and time of change of each file that the paths stand for. A file that is absent has no entry.
using FileStamps = QMap<QString, std::pair<qint64, QDateTime>>;
FileStamps stampsOf(const QStringList& paths);

/// Tells when files or result folders were written, replaced or removed, once the writing pauses.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    explicit SourceWatcher(QObject* parent = nullptr);

    void watch(const QStringList& paths);
    /// Acts as if something had just been written.
    void poke();

signals:
    /// Neighbouring files set this off too; compare the stamps.
    void mayHaveChanged();

private:
    void renewWatches();

    QStringList m_paths;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
    QElapsedTimer m_waiting;
};

} // namespace benchloupe
