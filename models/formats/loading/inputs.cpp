#include "models/formats/loading/inputs.h"

#include "models/formats/io/decoding.h"
#include "models/formats/loading/disk.h"
#include "models/formats/loading/logs.h"
#include "models/text/phrases.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include "models/formats/workbooks/workbook.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace benchloupe::loading {
namespace {

/// A CI artifact is often a zip around a tar, and that may hold compressed files.
constexpr int deepestArchive = 3;

QString lastPart(const QString& path) {
    return path.section('/', -1);
}

bool isComposite(const QString& path) {
    return lastPart(path) == compositeName;
}

bool isInLogFolder(const Member& member) {
    const QStringList parts = member.path.split('/');
    return std::ranges::any_of(logFolderNames, [&](const QString& folder) { return parts.contains(folder); });
}

/// Whether to skip a member unread: a hidden file, a dependency, or by its extension source code, a picture
/// or a program.
bool isSkippedByName(const Member& member) {
    static const QRegularExpression extension(
        R"(\.(?:[ch]|cc|[ch]pp|cxx|cu|rs|go|py[co]?|ipynb|java|class|jar|kt|cs|rb|php|ts|sh|bat|cmake|toml|ya?ml|lock|css|svg|png|jpe?g|gif|ico|woff2?|ttf|o|a|d|so|dll|exe|rlib|rmeta)$)",
        QRegularExpression::CaseInsensitiveOption);
    const QStringList parts = member.path.split('/');

    return parts.last().startsWith('.') || std::any_of(parts.begin(), parts.end() - 1, isDependencyFolder) ||
           (!isInLogFolder(member) && parts.last().contains(extension));
}

QString withoutArchiveExtension(QString path) {
    static const QRegularExpression extension(R"((?<=[^/])(\.tar)?\.(zip|7z|tar|t?gz|t?bz2|t?xz|t?zst)$)",
                                              QRegularExpression::CaseInsensitiveOption);
    return path.remove(extension);
}

class InputFinder {
public:
    InputFinder(const QString& name, const QString& path, const Heartbeat& heartbeat)
        : found{name, path}, m_unpacker(heartbeat) {}

    /// Adds a file, or its members if it is an archive. `file.read` is set here, from `bytes`.
    void addFile(Input file, QByteArray bytes, int depth) {
        const bool isPacked = isArchive(bytes);
        if (isPacked && depth >= deepestArchive) {
            throw FileError(file.name,
                            QString("It has archives nested more than %1 deep, which is Benchloupe's limit.")
                                .arg(deepestArchive));
        }
        const QList<Member> members = isPacked ? m_unpacker.unpack(bytes, file.name) : QList<Member>();
        if (!isPacked || tables::isWorkbook(members)) {
            // Handing the bytes over lets the loader free them early.
            file.read = [held = std::make_shared<QByteArray>(std::move(bytes))] {
                return std::exchange(*held, {});
            };
            found.files.append(std::move(file));
            return;
        }
        file.path = withoutArchiveExtension(file.path);
        if (members.size() == 1 && members.first().path.isEmpty()) {
            addFile(std::move(file), members.first().read(limits::unpackedBytes), depth + 1);
        } else {
            addMembers(members, file.name, file.path, depth + 1);
        }
    }

    /// Adds each composite.xml among the members with its logs, and then every other file.
    void addMembers(QList<Member> members, const QString& name, const QString& path, int depth) {
        auto byPath = std::make_shared<QHash<QString, Member>>();
        for (const Member& member : std::as_const(members)) {
            byPath->insert(member.path, member);
        }
        members.removeIf(isSkippedByName);
        std::ranges::stable_sort(members, naturalLess, &Member::path);
        const auto inputOf = [&](const Member& member) {
            const auto readSibling = [byPath, own = member.path](const QString& other) {
                const auto sibling = byPath->constFind(QDir::cleanPath(own + "/../" + other));
                return sibling == byPath->cend() ? std::nullopt
                                                 : std::optional(sibling->read(limits::fileBytes));
            };
            return Input{.name = name + '/' + member.path,
                         .path = path + '/' + member.path,
                         .read = [read = member.read] { return read(limits::fileBytes + 1); },
                         .readSibling = readSibling,
                         .wasFound = true,
                         .isNested = member.path.contains('/')};
        };
        QHash<QString, qsizetype> savedResults;
        for (const Member& member : std::as_const(members)) {
            recordSource(member);
            if (isComposite(member.path)) {
                savedResults.insert(member.path.chopped(compositeName.size()), found.files.size());
                found.files.append(inputOf(member));
            }
        }
        for (const Member& member : std::as_const(members)) {
            if (!isComposite(member.path) && !addToSavedResult(member, savedResults)) {
                addLooseFile(inputOf(member), member, depth);
            }
        }
    }

    Inputs found;

private:
    void recordSource(const Member& member) {
        if (!member.diskPath.isEmpty() && !isPictureName(member.path)) {
            isInLogFolder(member) ? found.sources.addUnwatched(member.diskPath)
                                  : found.sources.add(member.diskPath);
        }
    }

    /// If the member lies in or below the folder of a composite.xml, adds it to that file's logs and returns
    /// true.
    bool addToSavedResult(const Member& member, const QHash<QString, qsizetype>& savedResults) {
        for (int parts = std::min(int(member.path.count('/')), limits::nesting); parts >= 0; --parts) {
            const QString folder = parts == 0 ? QString() : member.path.section('/', 0, parts - 1) + '/';
            if (savedResults.contains(folder)) {
                found.files[savedResults[folder]].logs.append({member.path.mid(folder.size()), member.read});
                return true;
            }
        }
        return false;
    }

    void addLooseFile(Input file, const Member& member, int depth) {
        try {
            const QByteArray head = member.read(headBytes);
            if (isArchive(head)) {
                addFile(file, file.read(), depth);
            } else if (looksBinary(head)) {
                addFile(std::move(file), head, depth);
            } else {
                found.files.append(std::move(file));
            }
        } catch (const FileError& error) {
            // Inside an archive, stop at the first error; otherwise every member could use up a limit again.
            if (depth > 0) {
                throw;
            }
            found.files.append({.name = file.name,
                                .read = [error]() -> QByteArray { throw FileError(error); },
                                .wasFound = true});
        }
    }

    Unpacker m_unpacker;
};

Inputs inputsOfFile(Input file, QByteArray bytes, const Heartbeat& heartbeat) {
    InputFinder finder(file.name, withoutArchiveExtension(file.path), heartbeat);
    finder.addFile(std::move(file), std::move(bytes), 0);
    return std::move(finder.found);
}

} // namespace

QList<int> partsToTellApart(const QStringList& paths) {
    const QStringList absolute = listOf(
        paths, [](const QString& path) { return QDir::cleanPath(QFileInfo(path).absoluteFilePath()); });
    QList<int> parts(paths.size(), 1);
    for (bool hasNamesakes = true; hasNamesakes;) {
        QHash<QString, QSet<QString>> pathsOfName;
        const auto nameAt = [&](qsizetype at) { return absolute[at].section('/', -parts[at]); };
        for (qsizetype at = 0; at < paths.size(); ++at) {
            pathsOfName[nameAt(at)].insert(absolute[at]);
        }
        hasNamesakes = false;
        for (qsizetype at = 0; at < paths.size(); ++at) {
            if (pathsOfName[nameAt(at)].size() > 1) {
                ++parts[at];
                hasNamesakes = true;
            }
        }
    }
    return parts;
}

Inputs inputsAt(const QString& path, int nameParts, const Heartbeat& heartbeat) {
    if (path == "-") {
        Inputs inputs = inputsIn(readPath(path, heartbeat), "standard input", heartbeat);
        // Standard input may be redirected from a file, which must not be overwritten.
        inputs.sources.addUnwatched("/dev/stdin");
        return inputs;
    }
    if (path.isEmpty()) {
        throw FileError({}, "The name of a file is empty.");
    }
    const QFileInfo info(path);
    const QString absolute = QDir::cleanPath(info.absoluteFilePath());
    if (info.isDir()) {
        const QString name = lastPart(absolute).isEmpty() ? absolute : absolute.section('/', -nameParts);
        InputFinder finder(name, absolute, heartbeat);
        finder.addMembers(membersOfFolder(path, finder.found.sources, finder.found.notes, heartbeat), name,
                          absolute, 0);
        return std::move(finder.found);
    }
    Input file{.name = absolute.section('/', -nameParts), .path = absolute};
    if (isComposite(absolute)) {
        file.name = absolute.section('/', -std::max(nameParts, 2));
        file.logs = logsInFolder(info.path());
    }
    SourceFiles sources;
    sources.add(absolute);
    for (const Member& log : std::as_const(file.logs)) {
        sources.addUnwatched(log.diskPath);
    }
    file.readSibling = [absolute](const QString& other) {
        const QString sibling = QDir::cleanPath(absolute + "/../" + other);
        return QFileInfo(sibling).isFile() ? std::optional(readPath(sibling, [] {})) : std::nullopt;
    };
    Inputs inputs = inputsOfFile(std::move(file), readPath(path, heartbeat), heartbeat);
    inputs.sources = sources;
    return inputs;
}

Inputs inputsIn(QByteArray bytes, const QString& name, const Heartbeat& heartbeat) {
    return inputsOfFile({.name = name, .path = name}, std::move(bytes), heartbeat);
}

} // namespace benchloupe::loading
