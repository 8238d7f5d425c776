#include "models/document/recovery.h"

#include "models/document/document.h"
#include "models/files/atomic_file.h"
#include "models/formats/native/benchloupe_writer.h"
#include "models/system/system.h"

#include <QDir>

#include <QUuid>

namespace benchloupe {
namespace {

QDir recoveryFolder() {
    return {userDataFolder() + "/benchloupe/recovery"};
}

std::unique_ptr<QLockFile> lockOf(const QString& copy) {
    auto lock = std::make_unique<QLockFile>(copy + ".lock");
    lock->setStaleLockTime(0); // Only a process that is gone leaves a stale lock, however long it ran.
    return lock;
}

} // namespace

Recovery::Recovery(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(usualIntervalMs);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_writing.isRunning() || !m_document.isSettled() ? m_timer.start() : m_writing.start(writing());
    });
    connect(&m_writing, &BackgroundJob::failed, this, &Recovery::failed);
    connect(&document, &Document::viewChanged, this, &Recovery::noteChange);
    connect(&document, &Document::exportSettingsChanged, this, &Recovery::noteChange);
    connect(&document, &Document::modifiedChanged, this, &Recovery::noteChange);
}

void Recovery::noteChange() {
    if (!m_document.isModified()) {
        discard();
    } else if (!m_timer.isActive()) {
        m_timer.start();
    }
}

void Recovery::takePlace(const QString& path) {
    m_path = path;
    m_lock = lockOf(path);
    m_lock->tryLock();
}

BackgroundJob::Work Recovery::writing() {
    if (m_path.isEmpty()) {
        const QDir folder = recoveryFolder();
        folder.mkpath(".");
        // Only the owner may open the folder, as a copy may hold results that are not public yet.
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        takePlace(folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".benchloupe"));
    }
    return [state = m_document.state(), path = m_path,
            disk = m_disk](const BackgroundJob::Progress& isWanted) -> BackgroundJob::Delivery {
        const QByteArray bytes = toBenchloupe(contentsToRecover(state, path));
        if (const std::lock_guard lock(*disk); isWanted(1)) {
            writeAtomically(path, bytes);
        }
        return [] {};
    };
}

void Recovery::flush() {
    m_document.settle();
    if (!isUpToDate()) {
        m_timer.stop();
        m_writing.runHere(writing());
    }
}

void Recovery::discard() {
    m_timer.stop();
    m_writing.cancel();
    if (const std::lock_guard lock(*m_disk); !m_path.isEmpty()) {
        QFile::remove(std::exchange(m_path, {}));
        m_lock.reset();
    }
}

QStringList Recovery::abandonedCopies() {
    QStringList copies;
    for (const QFileInfo& copy : recoveryFolder().entryInfoList({"*.benchloupe"}, QDir::Files, QDir::Time)) {
        if (lockOf(copy.filePath())->tryLock()) {
            copies.append(copy.filePath());
        }
    }
    return copies;
}

void Recovery::restore(const QString& copy) {
    m_document.open(recoveredOpening(copy));
    takePlace(copy);
}

} // namespace benchloupe
