#include "models/combining/folder_runs.h"

#include "models/combining/command_comparison.h"
#include "models/combining/file_parts.h"
#include "models/combining/repeated_reports.h"
#include "models/combining/run_naming.h"
#include "models/statistics/steps.h"
#include "models/text/phrases.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace benchloupe {
namespace {

/// The facts that must agree for two files to be repeats or parts of one run. The clock speed after " @ " is
/// dropped, because it varies from moment to moment.
QList<Property> machineFacts(const Run& run) {
    QList<Property> facts = run.hardware;
    for (Property& fact : facts) {
        fact.value = fact.value.section(" @ ", 0, 0);
    }
    // fio records each job's options as "Job NAME", and k6 its load.
    return facts + itemsWhere(run.details, [](const Property& detail) {
               return detail.name.startsWith("Job ") ||
                      QStringList{"GOMAXPROCS", commandDetail(), "virtual users"}.contains(detail.name);
           });
}

/// The names of the facts that both record, with different values.
QStringList differingFacts(const QList<Property>& one, const QList<Property>& other) {
    QStringList names;
    for (const Property& fact : one) {
        if (const QString value = propertyValue(other, fact.name); !value.isEmpty() && value != fact.value) {
            names.append(fact.name);
        }
    }
    return names;
}

/// Joins files that have the same runs and machine but different results. PTS is often run once per test.
void joinRunsOfOneName(QList<LoadedFile>& files, QList<Note>& notes) {
    struct Whole {
        QList<LoadedFile> parts;
        QHash<QString, QList<Property>> machines; ///< By the name of the run.
        QSet<QString> measured;                   ///< Each run's name with each of its results.
    };
    QList<Whole> wholes;
    QHash<QString, qsizetype> wholeOfName;
    for (const LoadedFile& file : std::exchange(files, {})) {
        Whole own{{file}};
        qsizetype place = -1;
        for (const Run& run : file.set.runs) {
            own.machines.insert(run.name, machineFacts(run));
            place = place < 0 ? wholeOfName.value(run.name, -1) : place;
        }
        if (own.machines.contains(QString())) {
            wholes.append(own);
            continue;
        }
        for (const Result& result : file.set.results) {
            for (const RunPosition run : result.measurements.runs()) {
                own.measured.insert(file.set.runs[run].name + '\n' + result.label());
            }
        }
        const auto isOtherMachine = [&](const Run& run) {
            return !differingFacts(own.machines[run.name], wholes[place].machines.value(run.name)).isEmpty();
        };
        if (place < 0 || wholes[place].measured.intersects(own.measured) ||
            std::ranges::any_of(file.set.runs, isOtherMachine)) {
            place = wholes.size();
            wholes.emplace_back();
        }
        wholes[place].parts.append(file);
        wholes[place].machines.insert(own.machines);
        wholes[place].measured.unite(own.measured);
        std::ranges::for_each(file.set.runs, [&](const Run& run) { wholeOfName.insert(run.name, place); });
    }
    QStringList joined;
    for (const Whole& whole : std::as_const(wholes)) {
        files.append(joinedParts(whole.parts));
        joined += whole.parts.size() > 1 ? files.last().set.runNames() : QStringList();
    }
    noteSubjects(notes, NoteKind::Combined,
                 "Files that hold different results of one run were joined:", joined);
}

/// Makes one run of each folder. Files in a folder that hold the same result are repeats, unless they "clash"
/// by differing in name or machine. The difference then becomes an option, such as "File: gcc". The option is
/// added in all folders, so that base/gcc.txt is compared with pr/gcc.txt.
class FolderJoiner {
public:
    FolderJoiner(QList<Argument>& arguments, bool pool)
        : m_arguments(arguments), m_labels(fileLabels(listOf(arguments, &Argument::path))) {
        for (qsizetype at = 0; at < arguments.size(); ++at) {
            if (arguments[at].isFolder) {
                joinReportsOfOneExecution(arguments[at].files, true);
            }
            m_members.append(
                listOf(arguments[at].files, [&](const LoadedFile& file) { return memberOf(file, at); }));
            if (!pool) {
                findClashes(m_members.last());
            }
        }
    }

    bool needsOptions() const { return !m_clashByName.isEmpty() || !m_clashByMachine.isEmpty(); }

    void join(QList<Note>& notes) {
        QStringList accounts;
        QList<QSet<QString>> variants;
        for (qsizetype at = 0; at < m_arguments.size(); ++at) {
            variants.append(addOptions(at));
            if (Argument& folder = m_arguments[at]; folder.isFolder) {
                const qsizetype fileCount = folder.files.size();
                std::ranges::for_each(folder.files,
                                      [](LoadedFile& file) { file.set.runs.first().name.clear(); });
                folder.files = {joinedParts(folder.files)};
                folder.files.first().path = folder.path;
                showPackagesOfNamesakes({&folder.files.first().set}, "Package");
                accounts.append(m_labels[at] + " (" + fileCountText(folder.files.first().set, fileCount) +
                                ')');
            }
            noteUnmatched(variants, at, notes);
        }
        notes.append({NoteKind::Grouped,
                      needsOptions() ? "Each folder is one run, in which files with the same results stay "
                                       "apart unless only a date or a counter tells them apart:"
                                     : "Each folder is one run:",
                      accounts});
    }

private:
    struct Member {
        QString name;
        QList<Property> machine;
        QStringList results;
    };

    Member memberOf(const LoadedFile& file, qsizetype argument) const {
        // Ignore the folder's name within file names, so that base/base-1.json matches pr/pr-1.json.
        const QString path =
            file.path.mid(m_arguments[argument].path.size() + 1)
                .remove(anyCasePattern("(?<![a-z0-9])" + QRegularExpression::escape(m_labels[argument]) +
                                       "(?=[-_ .])"));
        return {nameWithoutCounters(path), machineFacts(file.set.runs.first()),
                listOf(file.set.results, identityInAnyUnit)};
    }

    void findClashes(const QList<Member>& members) {
        QHash<QString, const Member*> firstWithResult;
        QHash<std::pair<QString, QString>, const Member*> firstOfName;
        for (const Member& member : members) {
            for (const QString& result : member.results) {
                if ((*firstWithResult.insert(result, firstWithResult.value(result, &member)))->name !=
                    member.name) {
                    m_clashByName.insert(result);
                }
                const Member* namesake = *firstOfName.insert(
                    {member.name, result}, firstOfName.value({member.name, result}, &member));
                if (const QStringList facts = differingFacts(member.machine, namesake->machine);
                    !facts.isEmpty()) {
                    m_clashByMachine.insert(result);
                    m_differingFacts += facts;
                    m_differingFacts.removeDuplicates();
                }
            }
        }
    }

    /// Adds the distinguishing options to each file that has a clash. Returns the text of each file's
    /// options.
    QSet<QString> addOptions(qsizetype argument) {
        QSet<QString> variants;
        for (qsizetype at = 0; at < m_members[argument].size(); ++at) {
            const Member& member = m_members[argument][at];
            const auto clashes = [&](const QSet<QString>& results) {
                return std::ranges::any_of(member.results,
                                           [&](const QString& result) { return results.contains(result); });
            };
            QList<Property> options;
            addProperty(options, "File", clashes(m_clashByName) ? member.name : QString());
            for (const QString& fact : clashes(m_clashByMachine) ? m_differingFacts : QStringList()) {
                addProperty(options, fact, propertyValue(member.machine, fact));
            }
            if (clashes(m_clashByName) || clashes(m_clashByMachine)) {
                variants.insert(Options(options).text());
            }
            for (Result& result : m_arguments[argument].files[at].set.results) {
                result.options =
                    options.isEmpty() ? result.options : Options(result.options.items() + options);
            }
        }
        return variants;
    }

    /// Warns if this folder and the first each have a file that the other lacks: it may only have been
    /// renamed.
    void noteUnmatched(const QList<QSet<QString>>& variants, qsizetype argument, QList<Note>& notes) const {
        const auto onlyIn = [&](qsizetype one, qsizetype other) {
            QStringList texts = (variants[one] - variants[other]).values();
            texts.sort();
            return listOf(texts, [&](const QString& text) {
                return m_labels[one] + " (" + (text.isEmpty() ? "its numbered files" : text) + ')';
            });
        };
        if (const QStringList first = onlyIn(0, argument), own = onlyIn(argument, 0);
            !first.isEmpty() && !own.isEmpty()) {
            notes.append({NoteKind::Unmatched,
                          "Files hold the same results under different names or machines, and so were not "
                          "compared. Name them alike, or add --pool if they are repeats:",
                          first + own});
        }
    }

    static QString fileCountText(const ResultSet& run, qsizetype fileCount) {
        int repeats = 1;
        for (const Result& result : run.results) {
            const Measured* measured = result.measurements[0].measured();
            repeats = std::max(repeats, measured != nullptr ? measured->repeatCount() : 1);
        }
        return repeats == fileCount && repeats > 1
                   ? counted(repeats, "repeat")
                   : counted(fileCount, "file") +
                         (repeats > 1 ? ", " + counted(repeats, "repeat") : QString());
    }

    QList<Argument>& m_arguments;
    QStringList m_labels;
    QList<QList<Member>> m_members; ///< For each file of each argument.
    QSet<QString> m_clashByName;
    QSet<QString> m_clashByMachine;
    QStringList m_differingFacts;
};

/// The date in each file's path. Empty if a file has none, or if there are too few dates for a history.
QStringList datesOfHistory(const Argument& folder) {
    const QList<Timestamp> dates = folder.files.size() < fewestPointsForSteps
                                       ? QList<Timestamp>()
                                       : datesIn(listOf(folder.files, [&](const LoadedFile& file) {
                                             return file.path.mid(folder.path.size());
                                         }));
    const QStringList texts = listOf(dates, &Timestamp::text);
    return texts.contains(QString()) || distinctCount(texts) < fewestPointsForSteps ? QStringList() : texts;
}

/// `names` has a run name for each file. Joins the files of each name into one run, unless two of them hold
/// the same result. Returns whether the files were joined.
bool joinPartsNamed(Argument& folder, const QStringList& names, QList<Note>& notes) {
    const auto hasUnnamedRun = [](const LoadedFile& file) {
        return file.set.runNames() == QStringList{QString()};
    };
    const qsizetype runs = distinctCount(names);
    if (runs < 2 || runs == names.size() ||
        !std::ranges::all_of(std::as_const(folder.files), hasUnnamedRun)) {
        return false;
    }
    QList<LoadedFile> files = folder.files;
    for (qsizetype at = 0; at < files.size(); ++at) {
        files[at].set.runs.first().name = names[at];
    }
    QList<Note> own;
    joinRunsOfOneName(files, own);
    if (files.size() != runs) {
        return false;
    }
    folder.files = files;
    notes += own;
    return true;
}

/// Joins the files of one date, such as 2026-01-05-net.txt and 2026-01-05-codec.txt, or else those of one
/// subfolder, such as old/net.txt and old/codec.txt.
void joinPartsOfOneRun(Argument& folder, QList<Note>& notes) {
    const QStringList subfolders = listOf(folder.files, [&](const LoadedFile& file) {
        return file.path.mid(folder.path.size() + 1).section('/', 0, -2);
    });
    if (!joinPartsNamed(folder, datesOfHistory(folder), notes) && !subfolders.contains(QString()) &&
        joinPartsNamed(folder, subfolders, notes)) {
        // Move each run's name into its path, which then names the run and can be split into factors.
        for (LoadedFile& file : folder.files) {
            file.path = folder.path + '/' + std::exchange(file.set.runs.first().name, {});
        }
    }
}

/// The arguments with each folder joined into one run, or nothing if the folders should not or cannot be
/// runs.
std::optional<QList<Argument>> foldersAsRuns(QList<Argument> arguments, Folders folders, bool pool,
                                             QList<Note>& notes) {
    const QList<Argument> given = itemsWhere(arguments, &Argument::isFolder);
    const auto hasSeveralFiles = [](const Argument& one) { return one.files.size() > 1; };
    // A single folder among plain files is one run only if unambiguous: it is no history, and has no clashes.
    const bool isLone = given.size() == 1 && folders == Folders::Auto;
    if (given.isEmpty() || folders >= Folders::AsFiles ||
        (pool && (isLone || !std::ranges::all_of(arguments, hasSeveralFiles))) ||
        (isLone && (arguments.size() == 1 || !hasSeveralFiles(given.first()) ||
                    !datesOfHistory(given.first()).isEmpty()))) {
        return std::nullopt;
    }
    QList<ResultSet*> sets;
    for (Argument& argument : arguments) {
        sets += addressesOf(argument.files, &LoadedFile::set);
    }
    compareCommandFiles(sets);
    if (std::ranges::any_of(sets, [](const ResultSet* set) { return set->runs.size() != 1; })) {
        return std::nullopt;
    }
    FolderJoiner joiner(arguments, pool);
    if (isLone && joiner.needsOptions()) {
        return std::nullopt;
    }
    joiner.join(notes);
    return arguments;
}

} // namespace

QString nameWithoutCounters(const QString& relativePath) {
    static const QRegularExpression extension(R"((?:(?:^|/)composite\.xml|\.[A-Za-z][A-Za-z0-9]{0,9})$)");
    static const QRegularExpression varying = anyCasePattern(
        R"((?<!\d)(?:(?:(?:19|20)\d\d[-_.]?[01]\d[-_.]?[0-3]\d|\d\d?[-_.]\d\d?[-_.](?:19|20)\d\d)(?:[T_ -]{0,2}\d\d?[-_.:h]?\d\d(?:[-_.:]?\d\d)?Z?)?)"
        R"(|\d\d[-_.:]\d\d[-_.:]\d\d|\d\d?[:h]\d\d|1\d{9}(?:\d{3})?)(?!\d)|(?<![a-z])(?:run|rep|repeat|trial)[ _#.-]?\d++)");
    static const QRegularExpression looseEnds(R"(^[ _.-]++|[ _.-]++$)");
    static const QRegularExpression number(R"(^\d++$)");
    const auto bare = [](QString part) -> QString {
        return part.remove(varying).remove(looseEnds).remove(number);
    };
    return nonEmptyTexts(listOf(QString(relativePath).remove(extension).split('/'), bare)).join('/');
}

QList<LoadedFile> groupedFiles(QList<Argument> arguments, Folders folders, bool pool, QList<Note>& notes) {
    arguments.removeIf([](const Argument& one) { return one.files.isEmpty(); });
    const std::optional<QList<Argument>> asRuns = foldersAsRuns(arguments, folders, pool, notes);
    QList<LoadedFile> files;
    for (Argument& argument : arguments = asRuns.value_or(arguments)) {
        if (argument.files.size() > 1) {
            joinReportsOfOneExecution(argument.files, false);
        }
        if (argument.files.size() > 1 && !pool) {
            joinRunsOfOneName(argument.files, notes);
        }
        if (argument.files.size() > 1 && !pool && folders != Folders::AsFiles) {
            joinPartsOfOneRun(argument, notes);
        }
        files += argument.files;
    }
    return files;
}

} // namespace benchloupe
