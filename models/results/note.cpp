#include "models/results/note.h"

#include "models/text/phrases.h"

namespace benchloupe {

QString Note::sentence() const {
    return subjects.isEmpty() ? statement : statement + ' ' + listed(subjects) + '.';
}

QString Note::toString() const {
    return located(file, line, sentence());
}

} // namespace benchloupe
