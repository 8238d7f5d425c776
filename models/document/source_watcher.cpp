#include "models/document/source_watcher.h"

#include <QFileInfo>

namespace benchloupe {
namespace {

constexpr int writingPauseMs = 250;
constexpr int longestWaitMs = 3000;

} // namespace

SourceWatcher::SourceWatcher(QObject* parent) : QObject(parent) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(writingPauseMs);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &SourceWatcher::poke);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &SourceWatcher::poke);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        renewWatches();
        emit mayHaveChanged();
    });
}

void SourceWatcher::watch(const QStringList& paths) {
    m_paths = paths;
    m_paths.removeIf([](const QString& path) { return path.startsWith(':'); });
    renewWatches();
}

void SourceWatcher::poke() {
    if (!m_pause.isActive()) {
        m_waiting.start();
    }
    // A folder that never comes to rest must not put the news off for ever.
    if (m_waiting.elapsed() < longestWaitMs) {
        m_pause.start();
    }
}

void SourceWatcher::renewWatches() {
    // A watch ends when its file is replaced. The folder's watch sees that, and the new file is taken up
    // here.
    QStringList wanted;
    for (const QString& path : std::as_const(m_paths)) {
        wanted << path << QFileInfo(path).path();
    }
    wanted.removeDuplicates();
    wanted.removeIf([](const QString& path) { return !QFileInfo(path).isReadable(); });
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    if (!wanted.isEmpty()) {
        m_watcher.addPaths(wanted);
    }
}

} // namespace benchloupe
