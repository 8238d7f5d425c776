#pragma once

#include <QElapsedTimer>
#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

namespace benchloupe {

/// Tells when files or result folders were written, replaced or removed, once the writing pauses.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    explicit SourceWatcher(QObject* parent = nullptr);

    void watch(const QStringList& paths);
    /// Acts as if something had just been written.
    void poke();

signals:
    /// Neighbouring files set this off too; ask SourceFiles::haveChanged().
    void mayHaveChanged();

private:
    void renewWatches();

    QStringList m_paths;
    QSet<QString> m_stale; ///< The files that changed since the watches were last renewed.
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
    QTimer m_poll;
    QElapsedTimer m_waiting;
};

} // namespace benchloupe
