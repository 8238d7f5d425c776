#include "models/formats/loader.h"

#include "models/combining/file_parts.h"
#include "models/combining/merging.h"
#include "models/combining/name_pattern.h"
#include "models/combining/other_runs.h"
#include "models/combining/work_sizes.h"
#include "models/formats/io/source.h"
#include "models/formats/loading/corrections.h"
#include "models/formats/loading/disk.h"
#include "models/formats/loading/found_files.h"
#include "models/formats/loading/inputs.h"
#include "models/formats/loading/like_tables.h"
#include "models/formats/loading/logs.h"
#include "models/formats/registry.h"
#include "models/results/edits.h"
#include "models/text/phrases.h"

#include <QFileInfo>

#include <algorithm>
#include <new>

namespace benchloupe {
namespace {

/// The share of the progress bar given to finding and fetching the files.
constexpr double fetchingShare = 0.1;

/// One call of loadFiles() or loadBytes().
class Load {
public:
    explicit Load(const LoadSettings& settings, int contextCount = 0)
        : m_settings(settings), m_logs(heartbeat()), m_argument(-contextCount) {}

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
        QList<QList<loading::Attempt>> attempts = listOf(groups, [&](const loading::Inputs& group) {
            return listOf(group.files, [&](const loading::Input& input) {
                return attempt(input, !input.wasFound || group.files.size() == 1);
            });
        });
        readLikeTablesAlike(attempts);
        loading::doubtFailedSiblings(attempts, listOf(groups, &loading::Inputs::path));
        for (qsizetype at = 0; at < groups.size(); ++at, ++m_argument) {
            if (m_argument == 0) {
                m_contents = {.origins = m_contents.origins};
                m_notes.clear();
            }
            takeGroup(groups[at], std::move(attempts[at]));
        }
        for (Whole& whole : m_wholes) {
            whole.kind.arrange(whole.parts);
            m_arguments[whole.argument].files[whole.place] = joinedParts(std::exchange(whole.parts, {}));
        }
        if (m_settings.tables != tables::TableChoices() && m_contents.tables.isEmpty()) {
            throw FileError({}, m_settings.tables.arguments().first() +
                                    " is for tables, and none of the files is one.");
        }
        const Folders folders = m_settings.folders != Folders::AsRuns && !m_settings.pattern.isEmpty()
                                    ? Folders::AsFiles
                                    : m_settings.folders;
        QList<LoadedFile> files = groupedFiles(std::move(m_arguments), folders, m_settings.pool, m_notes);
        if (m_filesTaken > 1) {
            // Saved settings refer to the runs and results of one file, so they do not apply to a merge.
            m_contents.viewOptions.clear();
            m_contents.exportSettings.clear();
        }
        for (LoadedFile& file : files) {
            if (!m_settings.pattern.isEmpty()) {
                takeFactors(file, m_settings.pattern);
            }
        }
        const bool isLongFolder = groups.size() == 1 && files.size() >= 10;
        const bool areGrouped = std::ranges::count(m_notes, NoteKind::Grouped, &Note::kind) > 0;
        const bool haveOwnRuns = files.size() > 1 && std::ranges::all_of(files, [](const LoadedFile& file) {
                                     return file.set.runNames() == QStringList{QString()};
                                 });
        if (m_settings.pool && !areGrouped && haveOwnRuns && !m_settings.pattern.isEmpty()) {
            throw FileError({}, "--pool would join the files that --pattern tells apart. Name the factor of "
                                "the repeats with --repeat-by instead.");
        }
        m_contents.set = withoutContext(mergeFiles(std::move(files), m_settings.pool && !areGrouped));
        if (!m_contents.isOwnFormat) {
            m_contents.set = withWorkSizesAllowedFor(std::move(m_contents.set));
        }
        if (isLongFolder && hasMergedTitle(m_contents.set)) {
            m_contents.set.title = groups.first().name;
        }
        if (!m_settings.pattern.isEmpty()) {
            checkFactors(m_contents.set, m_settings.pattern);
        }
        m_contents.set.notes += m_notes;
        if (!m_settings.noisePaths.isEmpty()) {
            const FileContents others = loadFiles(m_settings.noisePaths, settingsForNoise());
            m_contents.set = withNoiseFrom(std::move(m_contents.set), others.set);
            m_contents.sources.add(others.sources);
        }
        m_contents.set = loading::withCorrections(std::move(m_contents.set), m_settings.corrections);
        if (m_filesTaken > 1) {
            keepUnticked();
        }
        report(1);
        return std::move(m_contents);
    }

private:
    /// The noise files are read as the others are, but are not grouped, corrected or picked from.
    LoadSettings settingsForNoise() {
        return {.progress =
                    [this](double) {
                        report(m_done);
                        return true;
                    },
                .tables = m_settings.tables,
                .remembered = m_settings.remembered,
                .frames = m_settings.frames,
                .recipes = m_settings.recipes,
                .taughtRecipes = m_settings.taughtRecipes,
                .encoding = m_settings.encoding};
    }

    void readLikeTablesAlike(QList<QList<loading::Attempt>>& attempts) {
        const QHash<const loading::Attempt*, tables::TableChoices> changes =
            loading::choicesForLikeTables(attempts);
        for (QList<loading::Attempt>& group : attempts) {
            for (loading::Attempt& one : group) {
                if (changes.contains(&one)) {
                    const tables::TableFile& table = one.contents.tables.first();
                    Source source(table.name, table.bytes, table.encoding);
                    one.contents = contentsOf(source, changes[&one]);
                    report(m_done);
                }
            }
        }
    }

    ResultSet withoutContext(const ResultSet& set) const {
        QList<RunId> context;
        for (const Run& run : set.runs) {
            if (m_contents.origins.value(run.keys.value(0)).argument < 0) {
                context.append(run.id);
            }
        }
        return context.isEmpty() ? set : withoutRuns(set, context);
    }

    void takeGroup(const loading::Inputs& group, QList<loading::Attempt> attempts) {
        const bool isSavedResult =
            group.files.size() == 1 && group.files.first().path == group.path + '/' + loading::compositeName;
        m_arguments.append(
            {group.path, std::ranges::any_of(group.files, &loading::Input::wasFound) && !isSavedResult});
        m_notes += group.notes + loading::sortFoundFiles(attempts, m_settings.folders == Folders::AsHistory);
        m_contents.sources.add(group.sources);
        m_contents.sources.remove(m_ownWork);
        const bool opensAny =
            std::ranges::any_of(attempts, [](const loading::Attempt& one) { return one.file.isOpened; });
        for (qsizetype at = 0; at < attempts.size(); ++at) {
            if (group.files[at].wasFound && (attempts[at].file.canOpen || attempts[at].file.isInDoubt)) {
                m_contents.found.append(attempts[at].file);
            }
            if (attempts[at].file.isOpened) {
                take(group.files[at], std::move(attempts[at].contents));
            }
        }
        if (opensAny) {
            return;
        }
        const auto doubtful = std::ranges::find_if(
            attempts, [](const loading::Attempt& one) { return one.error && one.file.canOpen; });
        if (doubtful != attempts.end()) {
            std::rethrow_exception(doubtful->error);
        }
        std::ranges::stable_partition(attempts,
                                      [](const loading::Attempt& one) { return one.file.isInDoubt; });
        throw FileError(group.name, "It holds no file with results." +
                                        (attempts.isEmpty() ? ""
                                                            : ' ' + located(attempts[0].file.name, 0,
                                                                            attempts[0].file.account)));
    }

    /// Tries to read one file. An error is rethrown if the file `isNeeded`, or if the user ticked it and it
    /// raises a TableQuestion. Any other FileError is recorded in the Attempt.
    loading::Attempt attempt(const loading::Input& input, bool isNeeded) {
        loading::Attempt made{.file = {input.name}, .path = input.path, .isNested = input.isNested};
        const auto progress = [this, position = double(m_inputsBegun++)](double done) {
            report(fetchingShare + (1 - fetchingShare) * (position + done) / double(m_inputCount));
        };
        progress(0);
        if (m_settings.picks.contains(input.name)) {
            made.pick = m_settings.picks.value(input.name);
        }
        if (!made.pick.value_or(true)) {
            made.file.account = "You left it out.";
            return made;
        }
        std::optional<Source> source;
        try {
            source.emplace(input.name, input.read(),
                           m_settings.encodingByFile.value(input.name, m_settings.encoding));
            source->readSibling = input.readSibling;
            source->wasFound = input.wasFound;
            source->progress = progress;
            made.contents = contentsOf(*source, m_settings.tablesByFile.value(input.name, m_settings.tables));
            made.file.isOpened = made.file.canOpen =
                !(input.wasFound && m_settings.isOwnWork && m_settings.isOwnWork(input.path, made.contents));
            if (!made.file.isOpened) {
                m_ownWork.append(input.path);
            }
        } catch (const FileError& error) {
            const auto* question = dynamic_cast<const tables::TableQuestion*>(&error);
            if (isNeeded || (made.pick && question != nullptr)) {
                throw;
            }
            made.file.account = error.cause();
            if (dynamic_cast<const CompanionFile*>(&error) != nullptr) {
                made.file.canOpen = false;
                made.isSetAside = dynamic_cast<const SetAsideFile*>(&error) != nullptr;
                return made;
            }
            made.error = std::current_exception();
            made.seemsFailed = source && loading::seemsFailed(*source);
            made.file.canOpen = question != nullptr && !question->readings.isEmpty();
            made.file.isInDoubt = question != nullptr
                                      ? made.file.canOpen
                                      : !source || dynamic_cast<const EncodingQuestion*>(&error) != nullptr ||
                                            input.name.endsWith(loading::compositeName) ||
                                            looksLikeResult(*source);
        }
        return made;
    }

    FileContents contentsOf(Source& source, const tables::TableChoices& choices) const {
        if (source.bytes().size() > limits::fileBytes) {
            throw loading::fileTooLarge(source.name());
        }
        source.isOfHistory = m_settings.folders == Folders::AsHistory;
        source.choices = choices;
        source.remembered = m_settings.remembered;
        source.frames = m_settings.frames;
        source.recipes = m_settings.recipes + m_settings.taughtRecipes;
        FileContents contents = readSource(source);
        if (contents.set.results.isEmpty() || contents.set.runs.isEmpty()) {
            throw FileError(source.name(), contents.isPartial
                                               ? "It is cut short before its first whole result."
                                               : "It has no results.");
        }
        if (const int line = source.firstUndecodableLine(); line > 0) {
            contents.set.notes.append(
                {NoteKind::Undecodable, source.encodingAdvice(), {}, source.name(), line});
        }
        return contents;
    }

    /// Hides the runs that were unticked in a saved file, whatever their names have become.
    void keepUnticked() {
        QVariantList names;
        for (const Run& run : std::as_const(m_contents.set.runs)) {
            if (std::ranges::find_first_of(run.keys, m_untickedKeys) != run.keys.end()) {
                names.append(run.name);
            }
        }
        if (!names.isEmpty()) {
            m_contents.viewOptions["hide-run"] = names;
        }
    }

    void take(const loading::Input& input, FileContents contents) {
        m_logs.addLogs(contents.set, input.logs, input.name);
        m_contents.isPartial = m_contents.isPartial || contents.isPartial;
        m_contents.isOwnFormat = contents.isOwnFormat && m_inputCount == 1 && !input.wasFound;
        m_contents.viewOptions = contents.viewOptions;
        m_contents.exportSettings = contents.exportSettings;
        m_contents.readings.insert(contents.readings);
        if (m_contents.isOwnFormat) {
            m_contents.provenance = contents.provenance;
            m_contents.fingerprint = contents.fingerprint;
            m_contents.savedRuns = directoryOf(contents.set);
            // A correction may rename runs, and the saved options must still find them.
            contents.set =
                m_settings.corrections.contains("rename") ? withRunKeys(contents.set) : contents.set;
        }
        if (contents.isOwnFormat &&
            (m_settings.frames.areDisplayed || !m_settings.frames.process.isEmpty())) {
            m_notes.append(
                {NoteKind::Assumed,
                 "A saved file keeps the frames that it was saved with. To choose others, open the captures.",
                 {},
                 input.name});
        }
        const QStringList unticked = contents.viewOptions.value("hide-run").toStringList();
        for (Run& run : contents.set.runs) {
            const bool isUnticked =
                unticked.contains(run.name) != contents.viewOptions.value("invert-hiding").toBool();
            if ((m_settings.givesKeys || isUnticked) && !m_contents.isOwnFormat) {
                // A tool that saves each benchmark in a file of its own names the same run in all of them.
                const QString file =
                    contents.part.whole.isEmpty() || run.name.isEmpty() ? input.name : contents.part.whole;
                run.keys = {QString::number(m_argument) + '/' + file + '\n' + run.name};
                m_untickedKeys += isUnticked ? run.keys : QStringList();
                m_contents.origins.insert(
                    run.keys.first(),
                    {m_argument, input.name, run.name,
                     contents.isOpenEnded ? contents.set.results.last().label() : QString()});
            }
        }
        for (tables::TableFile& table : contents.tables) {
            table.path =
                QFileInfo(input.path).isAbsolute() && QFileInfo::exists(input.path) ? input.path : QString();
            m_contents.tables.append(table);
        }
        if (m_argument < 0) {
            contents.set.notes.clear();
        }
        ++m_filesTaken;
        QList<LoadedFile>& files = m_arguments.last().files;
        if (contents.part.whole.isEmpty()) {
            files.append({input.path, std::move(contents.set)});
            return;
        }
        // Parts found under different arguments stay apart: a tool uses the same folder names on every run,
        // so only the argument tells before/ from after/.
        Whole& whole = m_wholes[{input.wasFound && !contents.part.spansFolders ? m_arguments.size() : 0,
                                 contents.part.whole}];
        if (whole.parts.isEmpty()) {
            whole = {contents.part, m_arguments.size() - 1, files.size()};
            files.emplace_back();
        }
        whole.parts.append({input.path, std::move(contents.set)});
    }

    /// The files that will be joined into one. See Part.
    struct Whole {
        Part kind;
        qsizetype argument = 0;
        qsizetype place = 0; ///< The joined file's index among that argument's files.
        QList<LoadedFile> parts;
    };

    QMap<std::pair<qsizetype, QString>, Whole> m_wholes;
    const LoadSettings& m_settings;
    loading::LogReader m_logs;
    double m_done = 0;
    qsizetype m_inputCount = 0;
    qsizetype m_inputsBegun = 0;
    int m_argument; ///< Index of the path being processed. Negative for the context paths.
    int m_filesTaken = 0;
    QStringList m_untickedKeys;
    QStringList m_ownWork;
    QList<Argument> m_arguments;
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
        QStringList all = settings.contextPaths;
        all.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
        Load load(settings, int(all.size()));
        all += paths;
        const QList<int> nameParts = loading::partsToTellApart(all);
        QList<loading::Inputs> groups;
        for (const QString& path : std::as_const(all)) {
            load.report(fetchingShare * double(groups.size()) / double(all.size()));
            groups.append(loading::inputsAt(path, nameParts[groups.size()], load.heartbeat()));
        }
        return load.read(groups);
    } catch (const std::bad_alloc&) {
        throw outOfMemory(listed(paths));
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
