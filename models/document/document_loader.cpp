#include "models/document/document_loader.h"

#include "models/combining/merging.h"
#include "models/combining/other_runs.h"
#include "models/text/phrases.h"

#include <QDir>
#include <QFileInfo>

namespace benchloupe {
namespace {

/// Standard input and pipes cannot be read a second time, so they are no sources.
SourceBatch batchOf(const QStringList& paths, const LoadSettings& settings = {}) {
    SourceBatch batch{.settings = settings};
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

qint64 attemptsIn(const ResultSet& set) {
    qint64 count = 0;
    for (const Result& result : set.results) {
        count += result.measurements.runs().size();
    }
    return count;
}

} // namespace

struct DocumentLoader::Reread {
    Reread(Sources batches, const BackgroundJob::Progress& progress) : sources(std::move(batches)) {
        for (SourceBatch& batch : sources) {
            LoadSettings settings = batch.settings;
            settings.progress = progress;
            const FileContents contents = loadFiles(batch.paths, settings);
            sets.append(contents.set);
            attempts += attemptsIn(contents.set);
            isPartial = isPartial || contents.isPartial;
            batch.files = contents.sources;
        }
    }

    Sources sources;
    QList<ResultSet> sets; ///< One for each.
    qint64 attempts = 0;
    bool isPartial = false;
};

DocumentLoader::DocumentLoader(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&m_job, &BackgroundJob::progressed, this, &DocumentLoader::progressed);
    connect(&m_job, &BackgroundJob::failed, this, &DocumentLoader::failed);
    connect(&m_job, &BackgroundJob::ended, this, &DocumentLoader::ended);
    // Changes that came during a load were left for afterwards.
    connect(&m_job, &BackgroundJob::ended, &m_watcher, &SourceWatcher::poke);
    connect(&m_quietJob, &BackgroundJob::ended, &m_watcher, &SourceWatcher::poke);
    connect(&m_watcher, &SourceWatcher::mayHaveChanged, this, &DocumentLoader::reloadIfChanged);

    connect(&document, &Document::sourcesChanged, this, &DocumentLoader::watchSources);
    connect(&document, &Document::saved, this, [this] { m_isPartial = false; });
}

void DocumentLoader::watchSources() {
    m_quietJob.cancel();
    m_seen = {};
    for (const SourceBatch& batch : m_document.sources()) {
        m_seen.add(batch.files);
    }
    m_watcher.watch(m_seen.watchedPaths());
}

void DocumentLoader::open(const QStringList& paths, const OptionChange& overrides,
                          const LoadSettings& settings) {
    if (paths.isEmpty()) {
        return;
    }
    const Read read = [paths, settings](const LoadSettings& job) {
        LoadSettings own = settings;
        own.progress = job.progress;
        return loadFiles(paths, own);
    };
    startOpening(namesOfFiles(paths), batchOf(paths, settings), read, overrides);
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
        startAdding(namesOfFiles(paths), batchOf(paths), read);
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
        const Opening opening = openingOf(read({.progress = progress}), batch, overrides);
        return [=, this] {
            m_guard([=, this] {
                m_document.open(opening);
                m_isPartial = opening.contents.isPartial;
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
        const FileContents more = read({.progress = progress});
        SourceBatch added = batch;
        added.files = more.sources;
        return [=, this] {
            if (m_document.isOpen()) {
                m_document.addRuns(more.set, added);
            }
        };
    });
    emit started("Reading " + name);
}

void DocumentLoader::takeNoiseFrom(const QStringList& paths) {
    m_job.start([=, this](const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        return [this, others = loadFiles(paths, {.progress = progress})] {
            m_document.protect(others.sources);
            m_document.edit("Take noise from other runs",
                            [runs = others.set](const ResultSet& set) { return withNoiseFrom(set, runs); });
        };
    });
    emit started("Reading " + namesOfFiles(paths));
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
    const Sources sources = m_document.sources();
    m_job.start([=, this](const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        return [=, this, reread = Reread(sources, progress)] {
            if (sources == m_document.sources()) {
                takeReloaded(reread);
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
    const SourceFiles now = m_seen.restamped();
    if (now == m_seen) {
        return;
    }
    const Sources sources = m_document.sources();
    m_quietJob.start([=, this](const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        std::optional<Reread> reread;
        try {
            reread.emplace(sources, progress);
        } catch (const FileError&) {
            // Most likely it is being written. Reload, which is offered below, gives the message.
        }
        return [=, this] {
            // Keeping the old stamps brings another attempt.
            if (m_isHeld || isLoading() || now.haveChanged()) {
                return;
            }
            m_seen = now;
            if (reread && sources == m_document.sources()) {
                offerOrReload(*reread);
            } else if (!reread) {
                offerReload("It cannot be read as it is now, so the earlier results are still shown.");
            }
        };
    });
}

void DocumentLoader::offerOrReload(const Reread& reread) {
    if (m_document.isModified() && m_document.wasSavedElsewhere()) {
        offerReload("It was saved elsewhere, and you have unsaved changes here. Reloading makes your edits "
                    "to that version.");
    } else if (reread.isPartial && !m_isPartial) {
        offerReload(
            "It is cut short and may still be being written, so the earlier results are still shown.");
    } else if (reread.attempts < attemptsIn(m_document.set())) {
        // A file of lines that is half written looks whole.
        offerReload(
            "It has fewer results and may still be being written, so the earlier ones are still shown.");
    } else {
        takeReloaded(reread);
    }
}

void DocumentLoader::takeReloaded(const Reread& reread) {
    m_isPartial = reread.isPartial;
    m_document.reload(reread.sets, reread.sources);
    emit reloaded();
}

void DocumentLoader::offerReload(const QString& reason) {
    const QStringList paths = m_document.sourcePaths();
    const QString subject = paths.size() == 1 ? namesOfFiles(paths) : QString("One of the files");
    emit reloadOffered(subject + " changed on disk. " + reason);
}

} // namespace benchloupe
