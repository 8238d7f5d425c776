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
    /// What to do about a file that exists with other content, unless its owner may replace it.
    enum class Existing : std::uint8_t { Ask, Replace };
    enum class State : std::uint8_t { Working, NeedsConsent, Done, Cancelled };

    /// The sources are never written to, whatever is allowed.
    ExportJob(QList<OutputFile> files, SourceFiles sources, Existing existing);

    /// A moment's work. Throws FileError, after which the job is over.
    State step();
    /// Steps until the job is done or needs consent.
    State run(const std::function<void(double done)>& report = {});
    /// Starts no further file. Those that are being written take some more steps.
    void cancel();

    /// The files that exist with other content. One with the very same bytes is left as it is.
    const QStringList& conflicts() const { return m_conflicts; }

    /// What to tell the user once the job is done, about files of earlier exports: those that it removed, and
    /// those that stay and show one of these runs.
    QStringList remarksOnEarlierFiles(const QStringList& hiddenRuns) const;
    /// What to tell the user once the job is cancelled.
    QString cancelledSentence() const;
    const QList<OutputFile>& files() const { return m_files; }
    bool isComparing() const { return m_phase == Phase::Compare; }
    /// Of the comparing or of the writing, from 0 to 1.
    double progress() const;

private:
    enum class Phase : std::uint8_t { Start, Compare, Ask, Write, Cancel, Over };
    struct Encoding {
        int file = 0;
        std::unique_ptr<Rendering> drawing; ///< Kept here, so that it ends on the thread that made it.
        bool isInPlace = false;
        QString digest;
        std::unique_ptr<Task> task; ///< Last, so that it ends before what it uses.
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
    QList<int> m_queue; ///< The files of this phase.
    qsizetype m_next = 0;
    std::unique_ptr<Rendering> m_rendering;
    double m_drawn = 0;
    std::deque<Encoding> m_encodings;
    QList<bool> m_isInPlace;
    QStringList m_conflicts;
    int m_finished = 0;
    int m_surveyed = 0;
    std::deque<WrittenFiles> m_records;
    QHash<QString, QString> m_digests; ///< Of the files that are in place, by path.
    int m_removed = 0;
};

} // namespace benchloupe
