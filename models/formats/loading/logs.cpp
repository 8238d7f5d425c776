#include "models/formats/loading/logs.h"

#include "models/files/file_error.h"
#include "models/formats/io/decoding.h"
#include "models/formats/pts/xml/xml_vocabulary.h"
#include "models/text/phrases.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace benchloupe::loading {
namespace {

/// A run's name as PTS spells it in the names of files.
QString nameOnDisk(QString name) {
    static const QRegularExpression dropped("[^A-Za-z0-9 ._,@+;=-]");
    return name.replace('/', '_').replace('\\', '_').remove(dropped).simplified();
}

/// Finds the run and the result that a log's path names.
class LogOwners {
public:
    explicit LogOwners(const ResultSet& set) {
        for (const Run& run : set.runs) {
            // Two names with one spelling on disk leave the owner unknown.
            const QString name = nameOnDisk(run.name);
            m_runs.insert(name, m_runs.contains(name) ? std::nullopt : std::optional(run.id));
        }
        for (const Result& result : set.results) {
            m_results.insert(pts_xml::resultKey(result), result.id);
        }
    }

    /// The run, result and name of the log at this path, without its text. Nothing if the path names no run.
    std::optional<Log> logAt(const QString& path) const {
        const QStringList parts = path.split('/');
        if (parts.size() < 3) {
            return std::nullopt;
        }
        const bool isTestLog = parts[0] == "test-logs";
        const QString rest = parts.mid(2).join('/');
        const QString stem = rest.endsWith(".log") ? rest.chopped(4) : rest;
        const std::optional<RunId> run = m_runs.value(nameOnDisk(isTestLog ? stem : parts[1]));
        if (!run) {
            return std::nullopt;
        }
        if (!isTestLog) {
            return Log{.run = *run, .name = parts[0] == "system-logs" ? rest : "Installation of " + stem};
        }
        if (!m_results.contains(parts[1])) {
            return Log{.run = *run, .name = "Test log " + parts[1]};
        }
        return Log{.run = *run, .result = m_results.value(parts[1]), .name = "Test log"};
    }

private:
    QHash<QString, std::optional<RunId>> m_runs;
    QHash<QString, ResultId> m_results;
};

} // namespace

QList<Member> LogReader::withZipsUnpacked(const QList<Member>& members, QList<Note>& notes) {
    QList<Member> logs;
    for (const QString& folder : logFolderNames) {
        const auto inFolder = [&](QList<Member> all) {
            all.removeIf([&](const Member& member) { return !member.path.startsWith(folder + '/'); });
            std::ranges::sort(all, {}, &Member::path);
            return all;
        };
        QList<Member> found = inFolder(members);
        const auto zip = std::ranges::find(members, QString(folder + ".zip"), &Member::path);
        if (found.isEmpty() && zip != members.end() && m_allowance > 0) {
            try {
                found = inFolder(m_unpacker.unpack(zip->read(limits::fileBytes), zip->path));
            } catch (const FileError& error) {
                notes.append({NoteKind::LeftOut, "Some logs were left out. " + error.message()});
            }
        }
        logs += found;
    }
    return logs;
}

void LogReader::addLogs(ResultSet& set, const QList<Member>& members, const QString& name) {
    const QList<Member> logs = withZipsUnpacked(members, set.notes);
    if (logs.isEmpty()) {
        return;
    }
    const LogOwners owners(set);
    QStringList leftOut;
    for (const Member& member : logs) {
        m_heartbeat();
        std::optional<Log> log = owners.logAt(member.path);
        if (!log) {
            continue;
        }
        if (m_allowance <= 0) {
            leftOut.append(member.path);
            continue;
        }
        try {
            const QByteArray bytes = member.read(mostBytesOfLog + 1);
            if (looksBinary(bytes)) {
                continue;
            }
            m_allowance -= bytes.size();
            log->text = QString::fromUtf8(decodeText(bytes.left(mostBytesOfLog)).utf8);
            if (bytes.size() > mostBytesOfLog) {
                log->text +=
                    QString("\n[Only the first %1 MiB of this log was read.]\n").arg(mostBytesOfLog >> 20);
            }
            set.logs.append(*log);
        } catch (const FileError& error) {
            set.notes.append({NoteKind::LeftOut, "A log was left out. " + error.message()});
        }
    }
    if (!leftOut.isEmpty()) {
        set.notes.append(
            {NoteKind::LeftOut,
             QString("Logs are read up to %1 MiB in all, which leaves out ").arg(mostBytesOfAllLogs >> 20) +
                 listed(leftOut) + ".",
             {},
             name});
    }
}

} // namespace benchloupe::loading
