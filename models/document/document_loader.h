#pragma once

#include "models/combining/retest.h"
#include "models/document/background_job.h"
#include "models/document/document.h"
#include "models/document/source_watcher.h"
#include "models/formats/loader.h"

namespace benchloupe {

/// Loads files into a document in the background, and reloads them when they change on disk. Once the
/// document is saved, only its .benchloupe file is watched, and the sources are reread only on request. A
/// load that fails or is cancelled leaves the document as it was.
class DocumentLoader : public QObject {
    Q_OBJECT

public:
    /// Called before the document is replaced, such as to ask about unsaved work. It calls `replace`, at once
    /// or later, to go ahead.
    using ReplaceGuard = std::function<void(const std::function<void()>& replace)>;

    explicit DocumentLoader(Document& document, QObject* parent = nullptr);

    void setReplaceGuard(ReplaceGuard guard) { m_guard = std::move(guard); }

    /// A change to how the sources are read, such as the answer to a question about one of them.
    using SettingsChange = std::function<void(LoadSettings&)>;
    /// Shows the user a TableQuestion, an UnknownText or an EncodingQuestion. Calling `answer` retries the
    /// load with the changed settings. Without an asker, the load fails.
    using Asker =
        std::function<void(const FileError&, const std::function<void(const SettingsChange&)>& answer)>;
    void setAsker(Asker asker) { m_asker = std::move(asker); }
    void setRemembered(SettingsChange remembered) { m_remembered = std::move(remembered); }

    void open(const QStringList& paths, const OptionChange& overrides = {},
              const LoadSettings& settings = {});
    void openBytes(const QByteArray& bytes, const QString& name, const LoadSettings& settings = {});
    /// These two merge into the open comparison as one step of undo, or open one if there is none.
    void add(const QStringList& paths);
    void addBytes(const QByteArray& bytes, const QString& name);

    /// Reads runs of unchanged code and estimates the noise from them (see withNoiseFrom). One undo step.
    void takeNoiseFrom(const QStringList& paths);

    /// Reads a retest of the run, and hands it to `take`.
    void readRetest(RunId run, const QString& path, const std::function<void(const Retest&)>& take,
                    const LoadSettings& settings = {});

    bool canReload() const;
    /// Rereads the .benchloupe file if another window has saved it, and otherwise the sources. Unlike an
    /// automatic reload, it accepts sources that have fewer results than before.
    void reload() { readAgain({}); }
    /// Rereads the sources with changed settings.
    void readAgain(const SettingsChange& change);
    /// Postpones automatic reloads, such as while an open dialog refers to the present runs and results.
    void setReloadingHeld(bool isHeld);

    bool isLoading() const { return m_job.isRunning(); }
    void cancel() { m_job.cancel(); }

    /// A description of the latest load, such as "Reading composite.xml".
    const QString& activity() const { return m_activity; }

signals:
    /// These four signals are emitted for loads that the user asked for, and not for automatic reloads.
    void started();
    void progressed(double done);
    void ended();
    void failed(const QString& message);

    /// A source changed on disk and the document was left alone, for the reason given.
    void reloadOffered(const QString& reason);

private:
    using Read = std::function<FileContents(const LoadSettings&)>;

    void startOpening(const QString& name, SourceBatch batch, const Read& read,
                      const OptionChange& overrides);
    void startAdding(const QString& name, SourceBatch batch, const Read& read);
    /// Starts the work. If a file raises a question, calls `again` with the user's answer. For a table,
    /// `again` also gets a reader of the bytes already read, because a pipe cannot be read twice.
    void startAsking(const QString& name, const BackgroundJob::Work& work,
                     const std::function<void(const SettingsChange&, const Read& fromBytes)>& again);
    void reloadIfChanged();
    struct Reread;
    /// Returns a function that rereads `sources`, or the document's .benchloupe file if `sources` is nullopt.
    std::function<Reread(const BackgroundJob::Progress&)>
    rereading(const std::optional<Sources>& sources) const;
    void offerOrReload(const Reread& reread);
    void takeReloaded(const Reread& reread);
    void watchSources();
    void offerReload(const QString& reason);

    Document& m_document;
    ReplaceGuard m_guard = [](const std::function<void()>& replace) { replace(); };
    Asker m_asker;
    SettingsChange m_remembered = [](LoadSettings&) {};
    SourceWatcher m_watcher;
    SourceFiles m_seen; ///< The sources as they were when last read, or when reloading was last offered.
    QString m_activity;
    bool m_isPartial = false; ///< A source was already cut short when it was last read.
    bool m_isHeld = false;
    BackgroundJob m_job;
    BackgroundJob m_quietJob;
};

} // namespace benchloupe
