#include "models/document/document_loader.h"

#include "models/combining/merging.h"
#include "models/combining/other_runs.h"
#include "models/text/phrases.h"
#include "models/threads/in_parallel.h"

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

LoadSettings reporting(LoadSettings settings, const BackgroundJob::Progress& progress) {
    settings.progress = progress;
    return settings;
}

SourceBatch answered(SourceBatch batch, const tables::TableFile& table) {
    batch.settings.tablesByFile.insert(table.name, table.choices);
    return batch;
}

/// A pipe is empty the second time, but the question holds what came through it.
std::function<FileContents(const LoadSettings&)>
readingAgain(const SourceBatch& batch, const tables::TableFile& table,
             const std::function<FileContents(const LoadSettings&)>& read) {
    if (batch.isRepeatable || !batch.paths.isEmpty()) {
        return read;
    }
    return [table](const LoadSettings& settings) { return loadBytes(table.bytes, table.name, settings); };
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
            const FileContents contents = loadFiles(batch.paths, reporting(batch.settings, progress));
            sets->append(contents.set);
            attempts += attemptsIn(contents.set);
            isPartial = isPartial || contents.isPartial;
            batch.takeAccountOf(contents);
        }
    }

    Sources sources;
    /// One for each. Copies share the list, so that it can be given up for all of them.
    std::shared_ptr<QList<ResultSet>> sets = std::make_shared<QList<ResultSet>>();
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
    const Read read = [paths](const LoadSettings& own) { return loadFiles(paths, own); };
    startOpening(namesOfFiles(paths), batchOf(paths, settings), read, overrides);
}

void DocumentLoader::openBytes(const QByteArray& bytes, const QString& name, const LoadSettings& settings) {
    const Read read = [bytes, name](const LoadSettings& own) { return loadBytes(bytes, name, own); };
    startOpening(name, {.settings = settings, .isRepeatable = false}, read, {});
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

void DocumentLoader::startAsking(const QString& name, const BackgroundJob::Work& work,
                                 const std::function<void(const tables::TableFile&)>& again) {
    m_job.start([=, this](const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        try {
            return work(progress);
        } catch (const tables::TableQuestion& question) {
            return [=, this] {
                if (!m_asker) {
                    throw tables::TableQuestion(question);
                }
                m_asker(question, [again, file = question.file](const tables::TableChoices& choices) {
                    again({file.name, file.bytes, choices});
                });
            };
        }
    });
    m_activity = "Reading " + name;
    emit started();
}

void DocumentLoader::startOpening(const QString& name, SourceBatch batch, const Read& read,
                                  const OptionChange& overrides) {
    batch.settings.remembered = m_remembered();
    const auto work = [=, this](const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        const Opening opening =
            withObviousArrangement(openingOf(read(reporting(batch.settings, progress)), batch, overrides));
        return [=, this] {
            m_guard([=, this] {
                m_document.open(opening);
                m_isPartial = opening.contents.isPartial;
            });
        };
    };
    startAsking(name, work, [=, this](const tables::TableFile& table) {
        startOpening(name, answered(batch, table), readingAgain(batch, table, read), overrides);
    });
}

void DocumentLoader::startAdding(const QString& name, SourceBatch batch, const Read& read) {
    if (!m_document.isOpen()) {
        startOpening(name, batch, read, {});
        return;
    }
    batch.settings.remembered = m_remembered();
    const auto work = [=, this](const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        const FileContents more = read(reporting(batch.settings, progress));
        SourceBatch added = batch;
        added.takeAccountOf(more);
        return [=, this] {
            if (m_document.isOpen()) {
                m_document.addRuns(more.set, added);
            }
        };
    };
    startAsking(name, work, [=, this](const tables::TableFile& table) {
        startAdding(name, answered(batch, table), readingAgain(batch, table, read));
    });
}

void DocumentLoader::takeNoiseFrom(const QStringList& paths) {
    m_job.start([=, this](const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        return [this, others = loadFiles(paths, {.progress = progress})] {
            m_document.protect(others.sources);
            m_document.edit("Take noise from other runs",
                            [runs = others.set](const ResultSet& set) { return withNoiseFrom(set, runs); });
        };
    });
    m_activity = "Reading " + namesOfFiles(paths);
    emit started();
}

void DocumentLoader::readRetest(RunId run, const QString& path,
                                const std::function<void(const Retest&)>& take,
                                const LoadSettings& settings) {
    LoadSettings own = settings;
    own.remembered = m_remembered();
    const auto work = [=, this, open = m_document.view().source](
                          const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        const FileContents contents = loadFiles({path}, reporting(own, progress));
        return [=, this, retest = retestOf(*open, run, contents.set, path)] {
            m_document.protect(contents.sources);
            take(retest);
        };
    };
    startAsking(namesOfFiles({path}), work, [=, this](const tables::TableFile& table) {
        readRetest(run, path, take, answered({.settings = own}, table).settings);
    });
}

bool DocumentLoader::canReload() const {
    const Sources& sources = m_document.sources();
    return !sources.isEmpty() && std::all_of(sources.begin(), sources.end(),
                                             [](const SourceBatch& batch) { return batch.isRepeatable; });
}

void DocumentLoader::reload() {
    readAgain([](const LoadSettings&) {});
}

void DocumentLoader::readAgain(const std::function<void(LoadSettings&)>& change) {
    if (!canReload()) {
        return;
    }
    m_quietJob.cancel();
    Sources sources = m_document.sources();
    for (SourceBatch& batch : sources) {
        change(batch.settings);
    }
    const auto work = [=, this](const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        return [=, this, reread = Reread(sources, progress)] {
            if (sources == m_document.sources()) {
                takeReloaded(reread);
            }
        };
    };
    startAsking(namesOfFiles(m_document.sourcePaths()), work, [=, this](const tables::TableFile& table) {
        readAgain([=](LoadSettings& settings) {
            change(settings);
            settings.tablesByFile.insert(table.name, table.choices);
        });
    });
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
    m_document.reload(*reread.sets, reread.sources);
    freeOnAnotherThread(std::move(*reread.sets));
    emit reloaded();
}

void DocumentLoader::offerReload(const QString& reason) {
    const QStringList paths = m_document.sourcePaths();
    const QString subject = paths.size() == 1 ? namesOfFiles(paths) : QString("One of the files");
    emit reloadOffered(subject + " changed on disk. " + reason);
}

} // namespace benchloupe
