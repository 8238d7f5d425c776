#pragma once

#include "models/combining/retest.h"
#include "models/document/background_job.h"
#include "models/document/document.h"
#include "models/document/source_watcher.h"
#include "models/formats/loader.h"

namespace benchloupe {

/// Fills a document from files in the background, and follows those files as they change on disk. Once it is
/// saved, only its own file is followed, and its sources are read on request.
/// A load that fails or is cancelled leaves the document as it was.
class DocumentLoader : public QObject {
    Q_OBJECT

public:
    /// Decides, now or later, whether what was read may replace the document.
    using ReplaceGuard = std::function<void(const std::function<void()>& replace)>;

    explicit DocumentLoader(Document& document, QObject* parent = nullptr);

    void setReplaceGuard(ReplaceGuard guard) { m_guard = std::move(guard); }

    /// A change to how the sources are read, such as the answer to a question about one of them.
    using SettingsChange = std::function<void(LoadSettings&)>;
    /// Asks what a TableQuestion or an EncodingQuestion leaves open, and goes on if it gets an answer.
    /// Without an asker, the load fails.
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

    /// One step of undo, which gives the results their values in other runs of unchanged code.
    void takeNoiseFrom(const QStringList& paths);

    /// Reads a retest of the run, and hands it to `take`.
    void readRetest(RunId run, const QString& path, const std::function<void(const Retest&)>& take,
                    const LoadSettings& settings = {});

    bool canReload() const;
    /// Takes the document's own file if another window has saved it, and otherwise whatever the sources now
    /// hold, even if that is less.
    void reload();
    /// Reads the sources again in another way.
    void readAgain(const SettingsChange& change);
    /// Puts off reloading by itself, as while a dialog is about the present runs and results.
    void setReloadingHeld(bool isHeld);

    bool isLoading() const { return m_job.isRunning(); }
    void cancel() { m_job.cancel(); }

    /// "Reading composite.xml", of the latest load.
    const QString& activity() const { return m_activity; }

signals:
    /// These four are about loads that were asked for.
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
    /// Starts the work, and calls `again` with the answer if a file needs one. Of a table it also gets the
    /// bytes, as a pipe is empty the second time.
    void startAsking(const QString& name, const BackgroundJob::Work& work,
                     const std::function<void(const SettingsChange&, const Read& fromBytes)>& again);
    void reloadIfChanged();
    struct Reread;
    /// The work of reading the document's own file, or else these sources.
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
