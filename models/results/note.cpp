#include "models/results/note.h"

#include "models/results/index.h"
#include "models/text/phrases.h"

#include <algorithm>

namespace benchloupe {

QString Note::sentence() const {
    return subjects.isEmpty() ? statement : statement + ' ' + listed(subjects) + '.';
}

QString Note::toString() const {
    return located(file, line, sentence()) + (times > 1 ? " (" + counted(times, "time") + ")" : QString());
}

void noteSubjects(QList<Note>& notes, NoteKind kind, const QString& statement, const QStringList& subjects) {
    if (!subjects.isEmpty()) {
        notes.append({kind, statement, subjects});
    }
}

Note unreadNote(const QString& text, const QString& file, int line) {
    constexpr qsizetype longest = 160;
    const QString plain = text.left(10 * longest).simplified();
    return {NoteKind::Unread,
            "This looks like a result, and could not be read:",
            {quoted(plain.size() > longest ? plain.left(longest) + "…" : plain)},
            file,
            line};
}

QStringList unreadTexts(const Note& note) {
    QStringList texts = note.subjects.isEmpty() ? QStringList{note.statement} : note.subjects;
    for (QString& text : texts) {
        text = text.size() > 2 && text == quoted(text.mid(1).chopped(1)) ? text.mid(1).chopped(1) : text;
    }
    return texts;
}

bool isExcused(const Note& note, const QStringList& terms) {
    return note.kind == NoteKind::Unread && std::ranges::all_of(unreadTexts(note), [&](const QString& text) {
               return std::ranges::any_of(
                   terms, [&](const QString& term) { return text.contains(term, Qt::CaseInsensitive); });
           });
}

QList<Note> gatheredNotes(const QList<Note>& notes) {
    return listOf(groupsByKey(notes, &Note::statement), [](const QList<Note>& alike) {
        Note gathered = alike.first();
        for (const Note& note : alike.sliced(1)) {
            ++gathered.times;
            gathered.subjects += note.subjects;
        }
        gathered.subjects.removeDuplicates();
        if (const QStringList files = nonEmptyTexts(distinctTextsOf(alike, &Note::file)); files.size() > 1) {
            gathered.file = listed(files);
            gathered.line = 0;
            // If the note occurs once in each listed file, "(3 times)" adds nothing.
            gathered.times = gathered.times == files.size() ? 1 : gathered.times;
        }
        return gathered;
    });
}

} // namespace benchloupe
