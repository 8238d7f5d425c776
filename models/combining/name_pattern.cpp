#include "models/combining/name_pattern.h"

#include "models/files/file_error.h"
#include "models/results/edits.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

namespace benchloupe {
namespace {

const QRegularExpression placeholder(R"(\{([^{}]+)\})");

QStringList placeholdersOf(const QString& pattern) {
    QStringList names;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        names.append(match.captured(1).trimmed());
    }
    return names;
}

} // namespace

QString patternProblem(const QString& pattern) {
    QStringList names = placeholdersOf(pattern.toLower());
    const bool isSound =
        !names.isEmpty() && names.size() <= 10 && names.removeDuplicates() == 0 && !pattern.contains("}{");
    return isSound ? QString()
                   : "--pattern takes up to ten different names in braces with text between them, such as "
                     "'{machine}/{compiler}-{opt}', not " +
                         quoted(pattern) + '.';
}

void takeFactors(LoadedFile& file, const QString& pattern) {
    static const QRegularExpression extension(R"((?:/composite\.xml|\.[A-Za-z][A-Za-z0-9]{0,9})$)");
    const QStringList literals = listOf(pattern.split(placeholder),
                                        [](const QString& text) { return QRegularExpression::escape(text); });
    const QRegularExpression shape("(?:^|/)" + literals.join("([^/]+?)") + '$');
    const QStringList names = placeholdersOf(pattern);
    for (Run& run : file.set.runs) {
        // Several runs in one file share its path, so their names are tried first, unless the pattern has a
        // "/".
        const QStringList texts = {QString(file.path).remove(extension), file.path, run.name};
        for (const QString& text :
             file.set.runs.size() > 1 && !pattern.contains('/') ? QStringList{run.name} + texts : texts) {
            if (const QRegularExpressionMatch match = shape.match(text); match.hasMatch()) {
                run.factors.removeIf([&](const Property& factor) { return names.contains(factor.name); });
                for (int at = 0; at < names.size(); ++at) {
                    run.factors.append({names[at], match.captured(at + 1)});
                }
                break;
            }
        }
    }
}

void checkFactors(ResultSet& set, const QString& pattern) {
    QStringList unmatched;
    for (const Run& run : std::as_const(set.runs)) {
        if (propertyValue(run.factors, placeholdersOf(pattern).value(0)).isEmpty()) {
            unmatched.append(run.name);
        }
    }
    if (unmatched.size() == set.runs.size()) {
        throw FileError({}, "The pattern " + quoted(pattern) + " fits no path and no name. The runs are " +
                                listed(unmatched) + '.');
    }
    noteSubjects(set.notes, NoteKind::Other, "The pattern does not fit", unmatched);
}

ResultSet withNamesReplaced(ResultSet set, const QString& from, const QString& to) {
    if (set.runNames().filter(from).isEmpty()) {
        throw FileError({}, "No run has " + quoted(from) + " in its name. The runs are " +
                                listed(set.runNames(), 20) + '.');
    }
    for (Run& run : set.runs) {
        run.name = run.name.replace(from, to).trimmed();
        for (Property& factor : run.factors) {
            factor.value = factor.value.replace(from, to).trimmed();
        }
    }
    for (const Run& run : std::as_const(set.runs)) {
        if (const QString problem = runNameProblem(set, run.id, run.name); !problem.isEmpty()) {
            throw FileError({}, quoted(from) + " cannot be replaced. " + problem);
        }
    }
    return set;
}

} // namespace benchloupe
