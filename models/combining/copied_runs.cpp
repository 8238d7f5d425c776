#include "models/combining/copied_runs.h"

#include "models/results/edits.h"
#include "models/text/phrases.h"

#include <QRegularExpression>
#include <QSet>

namespace benchloupe {
namespace {

/// With fewer figures than this, two runs may agree by chance.
constexpr qsizetype fewestFiguresOfCopy = 3;

struct RunFigures {
    qsizetype file = 0;
    const Run* run = nullptr;
    QSet<size_t> figures;
    size_t digest = 0;
    QSet<double> leastSamples; ///< The smallest sample of each of its first two results.
    QString numbersInName;
};

QList<RunFigures> figuresOfRuns(const QList<LoadedFile>& files, bool isHistory) {
    static const QRegularExpression otherThanDigits(R"(\D++)");
    QList<RunFigures> all;
    for (qsizetype file = 0; file < files.size(); ++file) {
        const qsizetype first = all.size();
        for (const Run& run : files[file].set.runs) {
            all.append({file, &run});
            all.last().numbersInName =
                isHistory ? files[file].path.section('/', -2).remove(otherThanDigits) : QString();
        }
        for (const Result& result : files[file].set.results) {
            for (const RunPosition run : result.measurements.runs()) {
                if (const Measured* measured = result.measurements[run].measured()) {
                    RunFigures& own = all[first + run];
                    const size_t figure = qHashMulti(0, result.title, measured->value);
                    own.figures.insert(figure);
                    own.digest += figure;
                    if (measured->samples.size() > 1 && own.figures.size() < fewestFiguresOfCopy) {
                        own.leastSamples.insert(std::ranges::min(measured->samples));
                    }
                }
            }
        }
    }
    return all;
}

/// Whether `original`, in another file, has all the figures of `copy`. One or two figures can agree by
/// chance, so they need support from the samples, or from the name and time. Instruction counts can be equal
/// for different commits, so commits and times must not differ.
bool isCopyOf(const RunFigures& copy, const RunFigures& original) {
    const auto differ = [](const QString& one, const QString& other) {
        return !one.isEmpty() && !other.isEmpty() && one != other;
    };
    const bool isNamedAlike = !copy.run->name.isEmpty() && copy.run->name == original.run->name;
    const bool haveSameSamples =
        !copy.leastSamples.isEmpty() &&
        (original.leastSamples.isEmpty() || original.figures.size() > copy.figures.size() ||
         original.leastSamples == copy.leastSamples);
    return copy.file != original.file && !copy.figures.isEmpty() &&
           (copy.figures.size() >= fewestFiguresOfCopy || haveSameSamples ||
            (isNamedAlike && !copy.run->time.text.isEmpty())) &&
           !differ(copy.run->commit, original.run->commit) &&
           !differ(copy.numbersInName, original.numbersInName) &&
           !differ(copy.run->time.text.left(16), original.run->time.text.left(16)) &&
           original.figures.contains(copy.figures);
}

} // namespace

QList<Note> dropCopiedRuns(QList<LoadedFile>& files, bool isHistory) {
    constexpr qsizetype mostCompared = 50;
    QList<RunFigures> runs = figuresOfRuns(files, isHistory);
    // The run with the most figures counts as the original, since a copy may hold only some of its results.
    std::ranges::stable_sort(runs, std::greater(), [](const RunFigures& one) { return one.figures.size(); });
    QHash<size_t, QList<const RunFigures*>> byDigest;
    QHash<QString, QList<const RunFigures*>> byName;
    QHash<qsizetype, QList<RunId>> copies;
    QStringList subjects;
    for (const RunFigures& one : std::as_const(runs)) {
        const QList<const RunFigures*> candidates =
            byDigest[one.digest].mid(0, mostCompared) +
            byName[one.run->name].mid(0, one.run->name.isEmpty() ? 0 : mostCompared);
        if (std::ranges::any_of(candidates, [&](const RunFigures* other) { return isCopyOf(one, *other); })) {
            copies[one.file].append(one.run->id);
            subjects.append((one.run->name.isEmpty() ? QString() : quoted(one.run->name) + " in ") +
                            files.at(one.file).path.section('/', -2));
        } else {
            byDigest[one.digest].append(&one);
            byName[one.run->name].append(&one);
        }
    }
    for (const auto& [file, ids] : copies.asKeyValueRange()) {
        files[file].set = withoutRuns(files[file].set, ids);
    }
    QList<Note> notes;
    noteSubjects(notes, NoteKind::LeftOut,
                 "Runs whose figures are a copy of another's count once:", subjects);
    return notes;
}

} // namespace benchloupe
