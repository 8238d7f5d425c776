#pragma once

#include "models/formats/io/archives.h"
#include "models/results/result_set.h"

namespace benchloupe::loading {

constexpr qint64 mostBytesOfLog = qint64(1) << 20;
constexpr qint64 mostBytesOfAllLogs = qint64(64) << 20;

inline const QStringList logFolderNames = {"system-logs", "test-logs", "installation-logs"};

/// Reads the logs of PTS result folders, up to mostBytesOfAllLogs over all calls.
class LogReader {
public:
    explicit LogReader(Heartbeat heartbeat) : m_heartbeat(heartbeat), m_unpacker(std::move(heartbeat)) {}

    /// Adds the logs among `members`, whose paths start at the folder of the set's composite.xml.
    /// A log is never a reason to refuse the results: what goes wrong becomes a note under `name`.
    void addLogs(ResultSet& set, const QList<Member>& members, const QString& name);

private:
    QList<Member> withZipsUnpacked(const QList<Member>& members, QList<Note>& notes);

    Heartbeat m_heartbeat;
    Unpacker m_unpacker;
    qint64 m_allowance = mostBytesOfAllLogs;
};

} // namespace benchloupe::loading
