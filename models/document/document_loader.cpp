#include "models/document/document_loader.h"

#include "models/combining/merging.h"
#include "models/text/phrases.h"

#include <QDir>
#include <QFileInfo>

namespace benchloupe {
namespace {

/// Standard input and pipes cannot be read a second time, so they are no sources.
SourceBatch batchOf(const QStringList& paths, bool pool) {
    SourceBatch batch{.pool = pool};
    for (const QString& path : paths) {
        const QFileInfo info(path);
        if (path != "-" && (info.isFile() || info.isDir())) {
            batch.paths.append(QDir::cleanPath(info.absoluteFilePath()));
        }
    }
    batch.isRepeatable = batch.paths.size() == paths.size();
    return batch;
}

QString namesOfFiles(const QStringList& paths) {
    return paths.size() == 1 ? QFileInfo(QDir::cleanPath(paths.first())).fileName()
                             : counted(paths.size(), "file");
}

Reading readSourcesAgain(const Sources& sources, const BackgroundJob::Progress& progress) {
    const SourceBatch& first = sources.first();
    Reading whole = loadFiles(first.paths, {first.pool, progress, first.adjust ? *first.adjust : nullptr});
    for (const SourceBatch& batch : sources.mid(1)) {
        const Reading more = loadFiles(batch.paths, {.progress = progress});
        whole.set = withRunsAdded(whole.set, more.set);
        whole.isPartial = whole.isPartial || more.isPartial;
    }
    return whole;
}

qint64 attemptsIn(const ResultSet& set) {
    qint64 count = 0;
    for (const Result& result : set.results) {
        count += std::count_if(result.measurements.begin(), result.measurements.end(),
                               [](const Measurement& one) { return !one.isMissing(); });
    }
    return count;
}

} // namespace

DocumentLoader::DocumentLoader(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&m_job, &BackgroundJob::progressed, this, &DocumentLoader::progressed);
    connect(&m_job, &BackgroundJob::failed, this, &DocumentLoader::failed);
    connect(&m_job, &BackgroundJob::ended, this, &DocumentLoader::ended);
    // Changes that came during a load were left for afterwards.
    connect(&m_job, &BackgroundJob::ended, &m_watcher, &SourceWatcher::poke);
    connect(&m_quietJob, &BackgroundJob::ended, &m_watcher, &SourceWatcher::poke);
    connect(&m_watcher, &SourceWatcher::mayHaveChanged, this, &DocumentLoader::reloadIfChanged);

    const auto takeSourcesAsRead = [this] {
        m_quietJob.cancel();
        m_watcher.watch(m_document.sourcePaths());
        m_stamps = stampsOf(m_document.sourcePaths());
    };
    connect(&document, &Document::sourcesChanged, this, takeSourcesAsRead);
    for (const auto signal : {&Document::opened, &Document::saved}) {
        connect(&document, signal, this, [this, takeSourcesAsRead] {
            takeSourcesAsRead();
            m_isPartial = false;
        });
    }
}

void DocumentLoader::open(const QStringList& paths, const OptionChange& overrides,
                          const LoadSettings& settings) {
    if (paths.isEmpty()) {
        return;
    }
    const Read read = [paths, settings](const LoadSettings& job) {
        return loadFiles(paths, {settings.pool, job.progress, settings.adjust});
    };
    SourceBatch batch = batchOf(paths, settings.pool);
    if (settings.adjust) {
        batch.adjust = std::make_shared<const Adjustment>(settings.adjust);
    }
    startOpening(namesOfFiles(paths), batch, read, overrides);
}

void DocumentLoader::openBytes(const QByteArray& bytes, const QString& name) {
    const Read read = [bytes, name](const LoadSettings& settings) {
        return loadBytes(bytes, name, settings);
    };
    startOpening(name, {.isRepeatable = false}, read, {});
}

void DocumentLoader::add(const QStringList& paths) {
    if (!paths.isEmpty()) {
        const Read read = [paths](const LoadSettings& settings) { return loadFiles(paths, settings); };
        startAdding(namesOfFiles(paths), batchOf(paths, false), read);
    }
}

void DocumentLoader::addBytes(const QByteArray& bytes, const QString& name) {
    const Read read = [bytes, name](const LoadSettings& settings) {
        return loadBytes(bytes, name, settings);
    };
    startAdding(name, {.isRepeatable = false}, read);
}

void DocumentLoader::startOpening(const QString& name, const SourceBatch& batch, const Read& read,
                                  const OptionChange& overrides) {
    m_job.start([=, this](const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        const FileStamps stamps = stampsOf(batch.paths);
        const Opening opening = openingOf(read({.progress = progress}), {batch}, overrides);
        return [=, this] {
            m_guard([=, this] {
                m_document.open(opening);
                m_stamps = stamps;
                m_isPartial = opening.isPartial;
            });
        };
    });
    emit started("Reading " + name);
}

void DocumentLoader::startAdding(const QString& name, const SourceBatch& batch, const Read& read) {
    if (!m_document.isOpen()) {
        startOpening(name, batch, read, {});
        return;
    }
    m_job.start([=, this](const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        const Reading more = read({.progress = progress});
        // Merged on delivery, so that an edit made meanwhile is kept.
        return [=, this] {
            if (m_document.isOpen()) {
                m_document.edit("Add runs", withRunsAdded(m_document.set(), more.set),
                                m_document.sources() + Sources{batch});
                emit added();
            }
        };
    });
    emit started("Reading " + name);
}

bool DocumentLoader::canReload() const {
    const Sources& sources = m_document.sources();
    return !sources.isEmpty() && std::all_of(sources.begin(), sources.end(),
                                             [](const SourceBatch& batch) { return batch.isRepeatable; });
}

void DocumentLoader::reload() {
    if (!canReload()) {
        return;
    }
    m_quietJob.cancel();
    const FileStamps stamps = stampsOf(m_document.sourcePaths());
    const Sources sources = m_document.sources();
    m_job.start([=, this](const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        return [=, this, reading = readSourcesAgain(sources, progress)] {
            if (sources == m_document.sources()) {
                m_stamps = stamps;
                takeReloaded(reading);
            }
        };
    });
    emit started("Reading " + namesOfFiles(m_document.sourcePaths()));
}

void DocumentLoader::setReloadingHeld(bool isHeld) {
    m_isHeld = isHeld;
    m_watcher.poke();
}

void DocumentLoader::reloadIfChanged() {
    if (m_isHeld || isLoading() || m_quietJob.isRunning() || !canReload()) {
        return;
    }
    const FileStamps stamps = stampsOf(m_document.sourcePaths());
    if (stamps == m_stamps) {
        return;
    }
    const Sources sources = m_document.sources();
    m_quietJob.start([=, this](const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        std::optional<Reading> reading;
        try {
            reading = readSourcesAgain(sources, progress);
        } catch (const FileError&) {
            // Most likely it is being written. Reload, which is offered below, gives the message.
        }
        return [=, this] {
            // Keeping the old stamps brings another attempt.
            if (m_isHeld || isLoading() || stamps != stampsOf(m_document.sourcePaths())) {
                return;
            }
            m_stamps = stamps;
            if (reading) {
                offerOrReload(*reading);
            } else {
                offerReload("It cannot be read as it is now, so the earlier results are still shown.");
            }
        };
    });
}

void DocumentLoader::offerOrReload(const Reading& reading) {
    if (m_document.hasUnsavedEdits()) {
        offerReload("It was not reloaded, because you have unsaved edits.");
    } else if (reading.isPartial && !m_isPartial) {
        offerReload(
            "It is cut short and may still be being written, so the earlier results are still shown.");
    } else if (attemptsIn(reading.set) < attemptsIn(m_document.set())) {
        // A file of lines that is half written looks whole.
        offerReload(
            "It has fewer results and may still be being written, so the earlier ones are still shown.");
    } else {
        takeReloaded(reading);
    }
}

void DocumentLoader::takeReloaded(const Reading& reading) {
    m_isPartial = reading.isPartial;
    m_document.reload(reading.set);
    emit reloaded();
}

void DocumentLoader::offerReload(const QString& reason) {
    const QStringList paths = m_document.sourcePaths();
    const QString subject = paths.size() == 1 ? namesOfFiles(paths) : QString("One of the files");
    emit reloadOffered(subject + " changed on disk. " + reason);
}

} // namespace benchloupe
