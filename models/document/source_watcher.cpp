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
    // Restart the timer only up to a limit, so that constant writing cannot delay the signal for ever.
    if (m_waiting.elapsed() < longestWaitMs) {
        m_pause.start();
    }
}

void SourceWatcher::renewWatches() {
    // Qt stops watching a file that is replaced. So its folder is watched too, and all watches are renewed
    // after each change.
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
