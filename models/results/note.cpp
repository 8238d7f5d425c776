#include "models/results/note.h"

#include "models/text/phrases.h"

#include <QHash>

namespace benchloupe {

QString Note::sentence() const {
    return subjects.isEmpty() ? statement : statement + ' ' + listed(subjects) + '.';
}

QString Note::toString() const {
    return located(file, line, sentence()) + (times > 1 ? " (" + counted(times, "time") + ")" : QString());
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
            gathered[place].file = listed(files[place], 3);
            gathered[place].line = 0;
        }
    }
    return gathered;
}

} // namespace benchloupe
