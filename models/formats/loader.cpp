#include "models/formats/loader.h"

#include "models/combining/merging.h"
#include "models/combining/other_runs.h"
#include "models/formats/io/source.h"
#include "models/formats/loading/disk.h"
#include "models/formats/loading/inputs.h"
#include "models/formats/loading/logs.h"
#include "models/formats/registry.h"
#include "models/text/phrases.h"

#include <algorithm>
#include <new>

namespace benchloupe {
namespace {

/// The share of the progress that finding and fetching the files stands for.
constexpr double fetchingShare = 0.1;

/// One call of loadFiles() or loadBytes().
class Load {
public:
    explicit Load(const LoadSettings& settings) : m_settings(settings), m_logs(heartbeat()) {}

    loading::Heartbeat heartbeat() {
        return [this] { report(m_done); };
    }

    void report(double done) {
        m_done = std::max(m_done, done);
        if (m_settings.progress && !m_settings.progress(m_done)) {
            throw LoadCancelled();
        }
    }

    FileContents read(const QList<loading::Inputs>& groups) {
        for (const loading::Inputs& group : groups) {
            m_inputCount += group.files.size();
        }
        for (const loading::Inputs& group : groups) {
            readGroup(group);
        }
        if (m_files.size() > 1) {
            // Settings name the runs and results of their own file.
            m_contents.viewOptions.clear();
            m_contents.exportSettings.clear();
        }
        m_contents.set = mergeFiles(std::move(m_files), m_settings.pool);
        m_contents.set.notes += m_notes;
        if (!m_settings.noisePaths.isEmpty()) {
            const FileContents others = loadFiles(m_settings.noisePaths, {.progress = [this](double) {
                                                      report(m_done);
                                                      return true;
                                                  }});
            m_contents.set = withNoiseFrom(std::move(m_contents.set), others.set);
            m_contents.sources.add(others.sources);
        }
        if (m_settings.adjust) {
            m_contents.set = m_settings.adjust(std::move(m_contents.set));
        }
        report(1);
        return std::move(m_contents);
    }

private:
    void readGroup(const loading::Inputs& group) {
        const qsizetype before = m_files.size();
        QStringList refusals;
        for (const loading::Input& input : group.files) {
            try {
                readInput(input);
            } catch (const FileError& error) {
                if (!input.wasFound || group.files.size() == 1) {
                    throw;
                }
                refusals.append(error.message());
            }
        }
        if (m_files.size() == before) {
            throw FileError(group.name, "It holds no composite.xml with results, and no other result file." +
                                            (refusals.isEmpty() ? "" : " " + refusals.first()));
        }
        m_notes += group.notes;
        m_contents.sources.add(group.sources);
        for (const QString& refusal : std::as_const(refusals)) {
            m_notes.append({NoteKind::LeftOut, "A file was left out. " + refusal});
        }
    }

    void readInput(const loading::Input& input) {
        const auto progress = [this, position = double(m_inputsBegun++)](double done) {
            report(fetchingShare + (1 - fetchingShare) * (position + done) / double(m_inputCount));
        };
        progress(0);
        Source source(input.name, input.read());
        if (source.bytes().size() > limits::fileBytes) {
            throw loading::fileTooLarge(input.name);
        }
        source.readSibling = input.readSibling;
        source.progress = progress;
        FileContents contents = readSource(source);
        if (contents.set.results.isEmpty() || contents.set.runs.isEmpty()) {
            throw FileError(input.name, contents.isPartial ? "It is cut short before its first whole result."
                                                           : "It has no results.");
        }
        m_logs.addLogs(contents.set, input.logs, input.name);
        m_contents.isPartial = m_contents.isPartial || contents.isPartial;
        m_contents.isOwnFormat = contents.isOwnFormat && m_inputCount == 1 && !input.wasFound;
        m_contents.viewOptions = contents.viewOptions;
        m_contents.exportSettings = contents.exportSettings;
        m_files.append({input.path, std::move(contents.set)});
    }

    const LoadSettings& m_settings;
    loading::LogReader m_logs;
    double m_done = 0;
    qsizetype m_inputCount = 0;
    qsizetype m_inputsBegun = 0;
    QList<LoadedFile> m_files;
    QList<Note> m_notes;
    FileContents m_contents;
};

FileError outOfMemory(const QString& name) {
    return {name, "There is not enough memory to read it."};
}

} // namespace

FileContents loadFiles(const QStringList& paths, const LoadSettings& settings) {
    if (paths.isEmpty()) {
        throw FileError({}, "No file was given.");
    }
    try {
        Load load(settings);
        QList<loading::Inputs> groups;
        for (const QString& path : paths) {
            load.report(fetchingShare * double(groups.size()) / double(paths.size()));
            groups.append(loading::inputsAt(path, load.heartbeat()));
        }
        return load.read(groups);
    } catch (const std::bad_alloc&) {
        throw outOfMemory(listed(paths, 3));
    }
}

FileContents loadBytes(const QByteArray& bytes, const QString& name, const LoadSettings& settings) {
    try {
        Load load(settings);
        return load.read({loading::inputsIn(bytes, name, load.heartbeat())});
    } catch (const std::bad_alloc&) {
        throw outOfMemory(name);
    }
}

} // namespace benchloupe
