#pragma once

#include "charts/export/output_file.h"
#include "models/files/source_files.h"
#include "models/threads/task.h"

#include <QStringList>

#include <deque>

namespace benchloupe {

/// Writes files, each atomically, drawing on the calling thread while workers encode and write. Only a few
/// files are in memory at a time. Before anything is written it looks for files that would be lost.
class ExportJob {
public:
    /// What to do about an existing file with different content. With ExportOwner::replacesOwn, the owner's
    /// own files are always replaced.
    enum class Existing : std::uint8_t { Ask, Replace };
    enum class State : std::uint8_t { Working, NeedsConsent, Done, Cancelled };

    /// A file among `sources` is never overwritten, even with Existing::Replace.
    ExportJob(QList<OutputFile> files, SourceFiles sources, Existing existing);

    /// Does a short piece of work, so that the window stays responsive. Throws FileError, which ends the job.
    State step();
    /// Steps until the job is done or needs consent.
    State run(const std::function<void(double done)>& report = {});
    /// Starts no further file. Keep calling step() until it returns Cancelled, so that files being written
    /// can finish.
    void cancel();

    /// The files that exist with other content. One with the very same bytes is left as it is.
    const QStringList& conflicts() const { return m_conflicts; }

    /// Messages for the user after the job: how many images of an earlier export it removed, and which
    /// remaining ones still show any of `hiddenRuns`.
    QStringList remarksOnEarlierFiles(const QStringList& hiddenRuns) const;
    /// What to tell the user once the job is cancelled.
    QString cancelledSentence() const;
    const QList<OutputFile>& files() const { return m_files; }
    bool isComparing() const { return m_phase == Phase::Compare; }
    /// The progress of the current phase (comparing or writing), from 0 to 1.
    double progress() const;

private:
    enum class Phase : std::uint8_t { Start, Compare, Ask, Write, Cancel, Over };
    struct Encoding {
        int file = 0;
        /// Owned here rather than by the task, so that it is destroyed on the thread that made it.
        std::unique_ptr<Rendering> drawing;
        bool isInPlace = false;
        QString digest;
        /// Declared last, so that it is destroyed before the members that it uses.
        std::unique_ptr<Task> task;
    };

    void survey();
    void advance();
    void drawNext();
    void collectOldest();
    void abandon();
    void startWriting();
    WrittenFiles& recordOf(const ExportOwner& owner);
    void updateRecords();

    QList<OutputFile> m_files;
    SourceFiles m_sources;
    Existing m_existing;
    Phase m_phase = Phase::Start;
    QList<int> m_queue; ///< Indexes into m_files for the current phase.
    qsizetype m_next = 0;
    std::unique_ptr<Rendering> m_rendering;
    double m_drawn = 0;
    std::deque<Encoding> m_encodings;
    QList<bool> m_isInPlace;
    QStringList m_conflicts;
    int m_finished = 0;
    int m_surveyed = 0;
    std::deque<WrittenFiles> m_records;
    QHash<QString, QString> m_digests; ///< By path, for the files known to have the right content.
    int m_removed = 0;
};

} // namespace benchloupe
