#include "models/document/source_watcher.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace benchloupe {
namespace {

constexpr int writingPauseMs = 250;
constexpr int longestWaitMs = 3000;
constexpr int pollMs = 5000;

} // namespace

SourceWatcher::SourceWatcher(QObject* parent) : QObject(parent) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(writingPauseMs);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        // The name may stand for another file by now, so renewWatches() must watch it afresh.
        m_stale.insert(path);
        poke();
    });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this](const QString& path) {
        // Qt does not report a folder that is moved away, so those within this one are watched afresh.
        if (const QStringList within = m_watcher.directories().filter(path + '/'); !within.isEmpty()) {
            m_watcher.removePaths(within);
        }
        poke();
    });
    connect(&m_pause, &QTimer::timeout, this, [this] {
        renewWatches();
        emit mayHaveChanged();
    });
    // The system reports nothing of a network drive, or when a folder above the watched ones is swapped for
    // another.
    connect(&m_poll, &QTimer::timeout, this, &SourceWatcher::poke);
    m_poll.start(pollMs);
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
    // Qt stops watching a file that is replaced, so its folder is watched too.
    QSet<QString> wanted;
    for (const QString& path : std::as_const(m_paths)) {
        wanted << path << QFileInfo(path).path();
    }
    wanted.removeIf([](const QString& path) { return !QFileInfo(path).isReadable(); });
    // Qt searches its whole list for each path that is added or removed, so only the difference is passed on.
    // A folder that is not watched may have replaced another, though, and then all watches are out of date.
    const QStringList folders = m_watcher.directories();
    const bool hasNewFolder =
        std::ranges::any_of(wanted - QSet(folders.begin(), folders.end()),
                            [](const QString& path) { return QFileInfo(path).isDir(); });
    QStringList unwanted;
    for (const QString& path : m_watcher.files() + folders) {
        if (hasNewFolder || m_stale.contains(path) || !wanted.remove(path)) {
            unwanted.append(path);
        }
    }
    m_stale.clear();
    if (!unwanted.isEmpty()) {
        m_watcher.removePaths(unwanted);
    }
    if (!wanted.isEmpty()) {
        m_watcher.addPaths(wanted.values());
    }
}

} // namespace benchloupe
