#include "models/formats/loading/found_files.h"

#include "models/combining/copied_runs.h"
#include "models/combining/folder_runs.h"
#include "models/text/phrases.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace benchloupe::loading {
namespace {

bool isTable(const Attempt& attempt) {
    return !attempt.contents.tables.isEmpty();
}
bool isDocument(const Attempt& attempt) {
    return isTable(attempt) && attempt.file.name.endsWith(".md", Qt::CaseInsensitive);
}

/// Leaves out Markdown tables beside other data, since they usually only summarise it, and tables in
/// subfolders beside a tool's results, since they may be unrelated. A file that the user ticked stays.
void leaveOutStrayTables(QList<Attempt>& attempts) {
    const auto any = [&](const auto& holds) {
        return std::ranges::any_of(attempts,
                                   [&](const Attempt& one) { return one.file.isOpened && holds(one); });
    };
    const bool hasToolFiles = any(std::not_fn(isTable));
    const bool hasData = any(std::not_fn(isDocument));
    for (Attempt& one : attempts) {
        if (one.file.isOpened && !one.pick &&
            ((isDocument(one) && hasData) || (isTable(one) && one.isNested && hasToolFiles))) {
            one.file = {.name = one.file.name,
                        .account = "It is a table among other results, and may only repeat them.",
                        .isInDoubt = true};
        }
    }
}

QList<Note> leaveOutCopies(QList<Attempt>& attempts, bool isHistory) {
    QList<Attempt*> compared;
    for (Attempt& one : attempts) {
        if (one.file.isOpened && !one.pick && one.contents.part.whole.isEmpty()) {
            compared.append(&one);
        }
    }
    // Put .benchloupe files last, so that a saved comparison counts as the copy and its sources as originals.
    std::ranges::stable_partition(compared, [](const Attempt* one) { return !one->contents.isOwnFormat; });
    QList<LoadedFile> files = listOf(compared, [](const Attempt* one) {
        return LoadedFile{one->path, one->contents.set};
    });
    const QList<Note> notes = dropCopiedRuns(files, isHistory);
    for (qsizetype at = 0; at < files.size(); ++at) {
        compared[at]->contents.set = files[at].set;
        if (files[at].set.runs.isEmpty()) {
            compared[at]->file = {compared[at]->file.name, "Its figures are a copy of another file's."};
        }
    }
    return notes;
}

} // namespace

bool seemsFailed(const Source& source) {
    static const QRegularExpression failure(
        R"(\berror(?:\[\w++\]| [A-Z]++\d++)?: |^\S++ \*\*\* |BUILD FAIL|Build FAILED|^Traceback |^FAIL|^panic: |Segmentation fault|^Killed|command not found|No such file or directory)",
        QRegularExpression::MultilineOption);
    return QByteArrayView(source.bytes()).trimmed().isEmpty() || source.ends().contains(failure);
}

void doubtFailedSiblings(QList<QList<Attempt>>& folders, const QStringList& paths) {
    const auto extensionOf = [](const Attempt& one) { return QFileInfo(one.file.name).suffix().toLower(); };
    const auto shapeOf = [&](const Attempt& one, qsizetype folder) {
        static const QRegularExpression numbers(R"([0-9a-f]{7,}|\d++)");
        return nameWithoutCounters(one.path.mid(paths[folder].size() + 1)).replace(numbers, "0") + '.' +
               extensionOf(one);
    };
    QSet<QString> extensions;
    QSet<QString> shapes;
    for (const bool isLearning : {true, false}) {
        for (qsizetype folder = 0; folder < folders.size(); ++folder) {
            for (Attempt& one : folders[folder]) {
                if (isLearning && one.file.isOpened) {
                    extensions.insert(extensionOf(one));
                    shapes.insert(shapeOf(one, folder));
                } else if (!isLearning && one.error && extensions.contains(extensionOf(one))) {
                    one.file.isInDoubt =
                        one.file.isInDoubt || one.seemsFailed || shapes.contains(shapeOf(one, folder));
                }
            }
        }
    }
}

QList<Note> sortFoundFiles(QList<Attempt>& attempts, bool isHistory) {
    constexpr qsizetype mostExplained = 10;
    leaveOutStrayTables(attempts);
    QList<Note> notes = attempts.size() > 1 ? leaveOutCopies(attempts, isHistory) : QList<Note>();
    QStringList doubtful;
    QStringList others;
    qsizetype explained = 0;
    for (Attempt& one : attempts) {
        const ResultSet& set = one.contents.set;
        if (one.file.isOpened) {
            one.file.account = counted(set.runs.size(), "run") + ", " + counted(set.results.size(), "result");
        } else if (one.file.isInDoubt) {
            // List only files that failed to read, not the tables that leaveOutStrayTables() dropped.
            doubtful += one.error ? QStringList{one.file.name} : QStringList();
            if (++explained <= mostExplained) {
                notes.append({NoteKind::LeftOut,
                              "A file was left out. " + located(one.file.name, 0, one.file.account)});
            }
        } else if (one.isSetAside) {
            notes.append({NoteKind::LeftOut, one.file.account, {}, one.file.name});
        } else if (one.error) {
            others.append(one.file.name);
        }
    }
    if (!doubtful.isEmpty()) {
        notes.prepend({NoteKind::Unread,
                       counted(doubtful.size(), "file that looks like a result was",
                               "files that look like results were") +
                           " left out:",
                       doubtful});
    }
    if (!others.isEmpty()) {
        notes.append({NoteKind::LeftOut, "Files that hold no results were left out:", others});
    }
    return notes;
}

} // namespace benchloupe::loading
