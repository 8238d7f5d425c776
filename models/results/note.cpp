#include "models/results/note.h"

#include "models/text/phrases.h"

#include <QHash>

#include <algorithm>

namespace benchloupe {

QString Note::sentence() const {
    return subjects.isEmpty() ? statement : statement + ' ' + listed(subjects) + '.';
}

QString Note::toString() const {
    return located(file, line, sentence()) + (times > 1 ? " (" + counted(times, "time") + ")" : QString());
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
    QList<Note> gathered;
    QList<QStringList> files;
    QHash<QString, qsizetype> placeOfStatement;
    for (const Note& note : notes) {
        const qsizetype place = placeOfStatement.value(note.statement, gathered.size());
        if (place == gathered.size()) {
            placeOfStatement.insert(note.statement, place);
            gathered.append(note);
            files.append(QStringList{note.file});
        } else {
            ++gathered[place].times;
            gathered[place].subjects += note.subjects;
            files[place].append(note.file);
        }
    }
    for (qsizetype place = 0; place < gathered.size(); ++place) {
        gathered[place].subjects.removeDuplicates();
        files[place].removeAll(QString());
        files[place].removeDuplicates();
        if (files[place].size() > 1) {
            gathered[place].file = listed(files[place]);
            gathered[place].line = 0;
            // If the note occurs once in each listed file, "(3 times)" adds nothing.
            gathered[place].times = gathered[place].times == files[place].size() ? 1 : gathered[place].times;
        }
    }
    return gathered;
}

} // namespace benchloupe
