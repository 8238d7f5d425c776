#include "models/document/document_loader.h"

#include "models/document/grouping.h"
#include "models/text/phrases.h"

#include <QDir>
#include <QFileInfo>
#include <QUuid>

#include <functional>

namespace benchloupe {
namespace {

/// The batch for these paths. Standard input and pipes cannot be read twice, so they are left out of its
/// paths.
SourceBatch batchOf(const QStringList& paths, const LoadSettings& settings = {}) {
    SourceBatch batch{.settings = settings, .origin = QUuid::createUuid().toString(QUuid::Id128).left(12)};
    for (const QString& path : paths) {
        const QFileInfo info(path);
        if (path != "-" && (info.isFile() || info.isDir())) {
            batch.paths.append(QDir::cleanPath(info.absoluteFilePath()));
        }
    }
    batch.isRepeatable = batch.paths.size() == paths.size();
    return batch;
}

LoadSettings withProgressAndKeys(LoadSettings settings, const BackgroundJob::Progress& progress) {
    settings.progress = progress;
    settings.givesKeys = true;
    return settings;
}

SourceBatch answered(SourceBatch batch, const DocumentLoader::SettingsChange& answer) {
    answer(batch.settings);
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
    std::optional<Opening> ownFile;
    Sources before;
    Sources sources;
    QList<EditList::Set> sets; ///< One for each source.
    qint64 attempts = 0;
    bool isPartial = false;
};

DocumentLoader::DocumentLoader(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&m_job, &BackgroundJob::progressed, this, &DocumentLoader::progressed);
    connect(&m_job, &BackgroundJob::failed, this, &DocumentLoader::failed);
    connect(&m_job, &BackgroundJob::ended, this, &DocumentLoader::ended);
    // Changes on disk are ignored during a load, so look for them when it ends.
    connect(&m_job, &BackgroundJob::ended, &m_watcher, &SourceWatcher::poke);
    connect(&m_quietJob, &BackgroundJob::ended, &m_watcher, &SourceWatcher::poke);
    connect(&m_watcher, &SourceWatcher::mayHaveChanged, this, &DocumentLoader::reloadIfChanged);

    for (const auto signal : {&Document::sourcesChanged, &Document::opened, &Document::saved}) {
        connect(&document, signal, this, &DocumentLoader::watchSources);
    }
    connect(&document, &Document::saved, this, [this] { m_isPartial = false; });
}

void DocumentLoader::watchSources() {
    m_quietJob.cancel();
    m_seen = {};
    if (m_document.savePath().isEmpty()) {
        std::ranges::for_each(m_document.sources(),
                              [this](const SourceBatch& batch) { m_seen.add(batch.files); });
    } else {
        m_seen.add(m_document.savePath());
    }
    m_watcher.watch(m_seen.watchedPaths());
}

void DocumentLoader::open(const QStringList& paths, const OptionChange& overrides,
                          const LoadSettings& settings) {
    if (!paths.isEmpty()) {
        startOpening(namesOfFiles(paths), batchOf(paths, settings), std::bind_front(loadFiles, paths),
                     overrides);
    }
}

void DocumentLoader::openBytes(const QByteArray& bytes, const QString& name, const LoadSettings& settings) {
    startOpening(name, batchOf({"-"}, settings), std::bind_front(loadBytes, bytes, name), {});
}

void DocumentLoader::add(const QStringList& paths) {
    if (!paths.isEmpty()) {
        const LoadSettings settings =
            m_document.isOpen() ? settingsToJoin(m_document.view(), m_document.sources()) : LoadSettings();
        startAdding(namesOfFiles(paths), batchOf(paths, settings), std::bind_front(loadFiles, paths));
    }
}

void DocumentLoader::addBytes(const QByteArray& bytes, const QString& name) {
    startAdding(name, batchOf({"-"}), std::bind_front(loadBytes, bytes, name));
}

void DocumentLoader::startAsking(const QString& name, const BackgroundJob::Work& work,
                                 const std::function<void(const SettingsChange&, const Read&)>& again) {
    const auto asking = [=, this](const auto& question, const Read& fromBytes) -> BackgroundJob::Delivery {
        return [=, this] {
            if (!m_asker) {
                throw FileError(question);
            }
            m_asker(question, [=](const SettingsChange& answer) { again(answer, fromBytes); });
        };
    };
    m_job.start([=](const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        try {
            return work(progress);
        } catch (const tables::TableQuestion& question) {
            return asking(question, std::bind_front(loadBytes, question.file.bytes, question.file.name));
        } catch (const UnknownText& question) {
            return asking(question, {});
        } catch (const EncodingQuestion& question) {
            return asking(question, {});
        }
    });
    m_activity = "Reading " + name;
    emit started();
}

void DocumentLoader::startOpening(const QString& name, SourceBatch batch, const Read& read,
                                  const OptionChange& overrides) {
    m_remembered(batch.settings);
    const auto work = [=, this](const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        const Opening opening = withObviousArrangement(
            openingOf(read(withProgressAndKeys(batch.settings, progress)), batch, overrides));
        return [=, this] {
            m_guard([=, this] {
                m_document.open(opening);
                m_isPartial = opening.isPartial;
            });
        };
    };
    startAsking(name, work, [=, this](const SettingsChange& answer, const Read& fromBytes) {
        startOpening(name, answered(batch, answer), batch.paths.isEmpty() && fromBytes ? fromBytes : read,
                     overrides);
    });
}

void DocumentLoader::startAdding(const QString& name, SourceBatch batch, const Read& read) {
    if (!m_document.isOpen()) {
        startOpening(name, batch, read, {});
        return;
    }
    m_remembered(batch.settings);
    const auto work = [=, this](const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        Edit edit{.text = "Add runs", .kind = Edit::Kind::AddRuns, .source = batch};
        edit.data = std::make_shared<const ResultSet>(
            edit.source->take(read(withProgressAndKeys(batch.settings, progress))));
        return [=, this] {
            if (m_document.isOpen()) {
                m_document.edit(edit);
            }
        };
    };
    startAsking(name, work, [=, this](const SettingsChange& answer, const Read& fromBytes) {
        startAdding(name, answered(batch, answer), batch.paths.isEmpty() && fromBytes ? fromBytes : read);
    });
}

void DocumentLoader::takeNoiseFrom(const QStringList& paths) {
    m_job.start([=, this](const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        return [this, others = loadFiles(paths, {.progress = progress})] {
            m_document.protect(others.sources);
            m_document.edit({.text = "Take noise from other runs",
                             .kind = Edit::Kind::TakeNoise,
                             .data = std::make_shared<const ResultSet>(others.set)});
        };
    });
    m_activity = "Reading " + namesOfFiles(paths);
    emit started();
}

void DocumentLoader::readRetest(RunId run, const QString& path,
                                const std::function<void(const Retest&)>& take,
                                const LoadSettings& settings) {
    LoadSettings own = settings;
    m_remembered(own);
    const auto work = [=, this, open = m_document.view().source](
                          const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        LoadSettings reading = own;
        reading.progress = progress;
        const FileContents contents = loadFiles({path}, reading);
        return [=, this, retest = retestOf(*open, run, contents.set, path)] {
            m_document.protect(contents.sources);
            take(retest);
        };
    };
    startAsking(namesOfFiles({path}), work, [=, this](const SettingsChange& answer, const Read&) {
        readRetest(run, path, take, answered({.settings = own}, answer).settings);
    });
}

bool DocumentLoader::canReload() const {
    return !m_document.savePath().isEmpty() ||
           std::ranges::any_of(m_document.sources(), &SourceBatch::isRepeatable);
}

std::function<DocumentLoader::Reread(const BackgroundJob::Progress&)>
DocumentLoader::rereading(const std::optional<Sources>& sources) const {
    LoadSettings kept;
    m_remembered(kept);
    return [sources, path = m_document.savePath(), before = m_document.sources(),
            remembered = std::move(kept)](const BackgroundJob::Progress& progress) {
        Reread reread{.before = before, .sources = sources.value_or(Sources())};
        if (!sources) {
            reread.ownFile = openingOf(loadFiles({path}, withProgressAndKeys({}, progress)), {{path}});
            if (reread.ownFile->state.file.path.isEmpty()) {
                throw FileError(path, "It is cut short, or no longer a saved comparison.");
            }
        }
        for (SourceBatch& batch : reread.sources) {
            EditList::Set& set = reread.sets.emplace_back();
            if (batch.isRepeatable) {
                batch.settings.remembered = remembered.remembered;
                batch.settings.taughtRecipes = remembered.taughtRecipes;
                // Users save the comparison, or copies of it, into the folder that they opened. A reload must
                // not read these files as sources.
                batch.settings.isOwnWork = [path, origin = before.first().origin](const QString& found,
                                                                                  const FileContents& saved) {
                    return found == path ||
                           (saved.isOwnFormat && saved.provenance["source"].toMap()["origin"] == origin);
                };
                FileContents contents = loadFiles(batch.paths, withProgressAndKeys(batch.settings, progress));
                reread.attempts += attemptsIn(contents.set);
                reread.isPartial = reread.isPartial || contents.isPartial;
                set = std::make_shared<const ResultSet>(batch.take(std::move(contents)));
            }
        }
        return reread;
    };
}

void DocumentLoader::readAgain(const SettingsChange& change) {
    if (!canReload()) {
        return;
    }
    m_quietJob.cancel();
    Sources sources = m_document.sources();
    for (SourceBatch& batch : sources) {
        batch = change ? answered(batch, change) : batch;
    }
    const bool takesOwnFile = !change && m_document.wasSavedElsewhere();
    const auto work = [this, read = rereading(takesOwnFile ? std::nullopt : std::optional(sources))](
                          const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        return [this, reread = read(progress)] { takeReloaded(reread); };
    };
    startAsking(namesOfFiles(takesOwnFile || sources.isEmpty() ? QStringList{m_document.savePath()}
                                                               : m_document.sourcePaths()),
                work, [=, this](const SettingsChange& answer, const Read&) {
                    readAgain([=](LoadSettings& settings) {
                        if (change) {
                            change(settings);
                        }
                        answer(settings);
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
    const bool isSaved = !m_document.savePath().isEmpty();
    if (isSaved && QFileInfo::exists(m_document.savePath()) && !m_document.wasSavedElsewhere()) {
        m_seen = now;
        return;
    }
    m_quietJob.start(
        [=, this, read = rereading(isSaved ? std::nullopt : std::optional(m_document.sources()))](
            const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
            std::optional<Reread> reread;
            try {
                reread = read(progress);
            } catch (const FileError&) {
                // The file is probably still being written. A reload is offered below, and will show the
                // error.
            }
            return [=, this] {
                // Returning without updating m_seen makes the next check try again.
                if (m_isHeld || isLoading() || now.haveChanged()) {
                    return;
                }
                m_seen = now;
                if (reread) {
                    offerOrReload(*reread);
                } else {
                    offerReload("It cannot be read as it is now, so the earlier results are still shown.");
                }
            };
        });
}

void DocumentLoader::offerOrReload(const Reread& reread) {
    qint64 attemptsRead = 0;
    for (const EditList::Set& set : m_document.edits().setsOfFiles()) {
        attemptsRead += attemptsIn(*set);
    }
    if (reread.ownFile && m_document.isModified()) {
        offerReload("It was saved elsewhere, and you have unsaved changes here. Reloading makes your edits "
                    "to that version.");
    } else if (reread.isPartial && !m_isPartial) {
        offerReload(
            "It is cut short and may still be being written, so the earlier results are still shown.");
    } else if (!reread.ownFile && reread.attempts < attemptsRead) {
        // A half-written text file parses without error, so fewer results are the only sign of it.
        offerReload(
            "It has fewer results and may still be being written, so the earlier ones are still shown.");
    } else {
        takeReloaded(reread);
    }
}

void DocumentLoader::takeReloaded(const Reread& reread) {
    if (reread.before != m_document.sources()) {
        return;
    }
    m_isPartial = reread.isPartial;
    if (!reread.ownFile) {
        m_document.reload(reread.sources, reread.sets);
    } else if (!m_document.takeSavedVersion(*reread.ownFile)) {
        m_guard([this, opening = *reread.ownFile] { m_document.open(opening); });
    }
}

void DocumentLoader::offerReload(const QString& reason) {
    const QStringList paths =
        m_document.savePath().isEmpty() ? m_document.sourcePaths() : QStringList{m_document.savePath()};
    const QString subject = paths.size() == 1 ? namesOfFiles(paths) : QString("One of the files");
    emit reloadOffered(subject + " changed on disk. " + reason);
}

} // namespace benchloupe
