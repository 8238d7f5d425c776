#include "models/formats/loading/found_files.h"

#include "models/combining/copied_runs.h"
#include "models/text/phrases.h"

namespace benchloupe::loading {
namespace {

bool isTable(const Attempt& attempt) {
    return !attempt.contents.tables.isEmpty();
}
bool isDocument(const Attempt& attempt) {
    return isTable(attempt) && attempt.file.name.endsWith(".md", Qt::CaseInsensitive);
}

/// A README's table mostly sums up the files beside it, and a table deep in a project may be anything.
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

QList<Note> leaveOutCopies(QList<Attempt>& attempts) {
    QList<Attempt*> compared;
    for (Attempt& one : attempts) {
        if (one.file.isOpened && !one.pick && one.contents.part.whole.isEmpty()) {
            compared.append(&one);
        }
    }
    // A comparison that was saved into the folder is the copy.
    std::ranges::stable_partition(compared, [](const Attempt* one) { return !one->contents.isOwnFormat; });
    QList<LoadedFile> files;
    for (const Attempt* one : std::as_const(compared)) {
        files.append({one->path, one->contents.set});
    }
    const QList<Note> notes = dropCopiedRuns(files);
    for (qsizetype at = 0; at < files.size(); ++at) {
        compared[at]->contents.set = files[at].set;
        if (files[at].set.runs.isEmpty()) {
            compared[at]->file = {compared[at]->file.name, "Its figures are a copy of another file's."};
        }
    }
    return notes;
}

} // namespace

QList<Note> sortFoundFiles(QList<Attempt>& attempts) {
    constexpr qsizetype mostExplained = 10;
    leaveOutStrayTables(attempts);
    QList<Note> notes = attempts.size() > 1 ? leaveOutCopies(attempts) : QList<Note>();
    QStringList doubtful;
    QStringList others;
    for (Attempt& one : attempts) {
        const ResultSet& set = one.contents.set;
        if (one.file.isOpened) {
            one.file.account = counted(set.runs.size(), "run") + ", " + counted(set.results.size(), "result");
        } else if (one.file.isInDoubt) {
            doubtful.append(one.file.name);
            if (doubtful.size() <= mostExplained) {
                notes.append({NoteKind::LeftOut,
                              "A file was left out. " + located(one.file.name, 0, one.file.account)});
            }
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
