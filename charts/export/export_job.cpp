#include "charts/export/export_job.h"

#include "models/files/atomic_file.h"
#include "models/files/file_error.h"
#include "models/text/phrases.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QThread>

#include <algorithm>
#include <filesystem>

namespace benchloupe {
namespace {

bool fileHolds(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.size() == bytes.size() && file.readAll() == bytes;
}

void makeFolderFor(const QString& path) {
    const QString folder = QFileInfo(path).path();
    std::error_code error;
    std::filesystem::create_directories(QFileInfo(folder).filesystemFilePath(), error);
    if (!QFileInfo(folder).isDir()) {
        throw FileError(
            folder,
            QFileInfo::exists(folder)
                ? "This is a file, where a folder is needed."
                : QString("The folder cannot be made: %1.").arg(QString::fromStdString(error.message())));
    }
}

} // namespace

ExportJob::ExportJob(QList<OutputFile> files, SourceFiles sources, Existing existing)
    : m_files(std::move(files)), m_sources(std::move(sources)), m_existing(existing),
      m_isInPlace(m_files.size(), false) {}

ExportJob::State ExportJob::step() {
    try {
        if (m_phase == Phase::Start) {
            survey();
        } else if (m_phase != Phase::Ask && m_phase != Phase::Over) {
            advance();
        }
    } catch (...) {
        abandon();
        throw;
    }
    if (m_phase == Phase::Cancel && m_encodings.empty()) {
        return State::Cancelled;
    }
    if (m_phase == Phase::Ask) {
        return State::NeedsConsent;
    }
    return m_phase == Phase::Over ? State::Done : State::Working;
}

ExportJob::State ExportJob::run(const std::function<void(double)>& report) {
    State state = State::Working;
    while (state == State::Working) {
        state = step();
        if (report) {
            report(progress());
        }
    }
    return state;
}

void ExportJob::cancel() {
    m_rendering.reset();
    m_phase = Phase::Cancel;
}

QString ExportJob::cancelledSentence() const {
    return m_finished == 0
               ? "Cancelled. Nothing was written."
               : QString("Cancelled after %1 of %2.").arg(m_finished).arg(counted(m_files.size(), "file"));
}

void ExportJob::abandon() {
    m_rendering.reset();
    while (!m_encodings.empty()) {
        try {
            collectOldest();
        } catch (const FileError&) {
            // The job is ending anyway, and the file is not counted as finished.
            continue;
        }
    }
    m_phase = Phase::Over;
}

double ExportJob::progress() const {
    if (m_queue.isEmpty()) {
        return m_phase == Phase::Over ? 1 : 0;
    }
    return (double(m_next) + m_drawn) / double(m_queue.size());
}

void ExportJob::survey() {
    // Checking who owns a file reads all of it, so each step checks only 50 files.
    for (const int end = std::min(m_surveyed + 50, int(m_files.size())); m_surveyed < end;) {
        const int file = m_surveyed++;
        const QFileInfo target(m_files.at(file).path);
        if (!target.exists()) {
            continue;
        }
        m_sources.refuseToOverwrite(target.filePath());
        if (target.isDir()) {
            throw FileError(target.filePath(), "This is a folder, so no file of that name can be written.");
        }
        if (const ExportOwner& owner = m_files.at(file).owner;
            !owner.replacesOwn || !recordOf(owner).isOwn(target.filePath())) {
            m_queue.append(file);
        }
    }
    if (m_surveyed < m_files.size()) {
        return;
    }
    if (m_existing == Existing::Replace) {
        startWriting();
    } else {
        m_phase = Phase::Compare;
    }
}

void ExportJob::advance() {
    const auto workers = size_t(std::clamp(QThread::idealThreadCount(), 2, 6));
    if (m_phase != Phase::Cancel && m_next < m_queue.size() && m_encodings.size() <= 2 * workers) {
        drawNext();
    } else if (!m_encodings.empty()) {
        if (m_encodings.front().task->waitFor(10)) {
            collectOldest();
        }
    } else if (m_phase == Phase::Write) {
        updateRecords();
        m_phase = Phase::Over;
    } else if (m_phase == Phase::Compare && m_conflicts.isEmpty()) {
        startWriting();
    } else if (m_phase == Phase::Compare) {
        m_phase = Phase::Ask;
    }
}

void ExportJob::drawNext() {
    const int file = m_queue.at(m_next);
    const QString path = m_files.at(file).path;
    const bool writes = m_phase == Phase::Write;
    if (!m_rendering) {
        if (writes) {
            makeFolderFor(path);
        }
        m_rendering = m_files.at(file).start();
    }
    m_drawn = m_rendering->drawMore();
    if (m_drawn < 1) {
        return;
    }
    Encoding& encoding = m_encodings.emplace_back(Encoding{file, std::move(m_rendering)});
    encoding.task = std::make_unique<Task>(
        [&encoding, path, writes, isRecorded = !m_files.at(file).owner.names.isEmpty()](QPromise<void>&) {
            const QByteArray bytes = encoding.drawing->encode();
            if (writes) {
                writeAtomically(path, bytes);
            }
            encoding.digest = isRecorded ? WrittenFiles::digestOf(bytes) : QString();
            encoding.isInPlace = writes || fileHolds(path, bytes);
        });
    m_drawn = 0;
    ++m_next;
}

void ExportJob::collectOldest() {
    const auto drop = qScopeGuard([this] { m_encodings.pop_front(); });
    const Encoding& oldest = m_encodings.front();
    oldest.task->finish();
    if (oldest.isInPlace) {
        m_isInPlace[oldest.file] = true;
        m_digests.insert(m_files.at(oldest.file).path, oldest.digest);
        ++m_finished;
    } else {
        m_conflicts.append(m_files.at(oldest.file).path);
    }
}

WrittenFiles& ExportJob::recordOf(const ExportOwner& owner) {
    const auto found = std::ranges::find(m_records, owner, &WrittenFiles::owner);
    return found != m_records.end() ? *found : m_records.emplace_back(owner);
}

void ExportJob::updateRecords() {
    QHash<WrittenFiles*, QHash<QString, QString>> written;
    for (const OutputFile& file : std::as_const(m_files)) {
        if (!file.owner.names.isEmpty()) {
            written[&recordOf(file.owner)].insert(file.path, m_digests[file.path]);
        }
    }
    for (const auto& [record, digests] : written.asKeyValueRange()) {
        m_removed += record->replaceWith(digests);
    }
}

QStringList ExportJob::remarksOnEarlierFiles(const QStringList& hiddenRuns) const {
    QStringList remarks;
    if (m_removed > 0) {
        remarks.append("Removed " + counted(m_removed, "image") +
                       " that this export wrote before and no longer has.");
    }
    if (const QStringList earlier = earlierImagesOf(hiddenRuns, m_digests.keys()); !earlier.isEmpty()) {
        remarks.append("Earlier images in the folder show a run that is now hidden, and were left there: " +
                       listed(earlier) + '.');
    }
    return remarks;
}

void ExportJob::startWriting() {
    m_queue.clear();
    m_next = 0;
    for (int file = 0; file < m_files.size(); ++file) {
        if (!m_isInPlace.at(file)) {
            m_queue.append(file);
        }
    }
    m_phase = Phase::Write;
}

} // namespace benchloupe
