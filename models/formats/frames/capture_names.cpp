#include "models/formats/frames/capture_names.h"

#include "models/results/frames.h"
#include "models/text/phrases.h"

#include <QRegularExpression>
#include <QSet>

namespace benchloupe {

namespace {

/// A property that may tell captures apart, such as a folder or the GPU, with its value for each capture.
/// Folders are named by their depth: "/0", "/1".
struct Facet {
    QString name;
    QStringList values;
    bool isOfMachine = false;

    qsizetype distinct() const { return distinctCount(values); }
};

QString gameOf(const LoadedFile& capture) {
    return capture.set.results.first().title;
}

/// The part of the file's name that the user chose: without the tool's prefix, the game, the time or "run 2".
QString userTextInFileName(const LoadedFile& capture) {
    static const QRegularExpression usual = anyCasePattern(
        R"(\.(?:csv|json|txt|log)(?:\.\w+)?$|^(?:FrameView|CapFrameX|OCAT|pmcap)[-_].*\.exe|^(?:PresentMon|mangoapp)(?=[-_])|_Log(?=\W|$))"
        R"(|\d{4}[-_]\d\d[-_]\d\d[T_]\d\d?-?\d\d?-?\d\d?(?:-\d+(?=\.))?|\d{6}-\d{6}|(?<![a-z])(?:run|pass|take|rep|repeat|capture)[ _#-]?\d+)");
    static const QRegularExpression looseEnds(R"(^[ _.-]+|[ _.-]+$)");
    QString words = capture.path.section('/', -1).remove(usual);
    const QString game = QRegularExpression::escape(gameOf(capture)).replace("\\ ", "[ _-]?");
    return words.remove(anyCasePattern("(?<![a-z0-9])" + game + R"((?:\.exe|\.x86_64)?(?![a-z0-9]))"))
        .remove(looseEnds);
}

/// Strips the numbers that PresentMon's hotkey appends, as in high-1.csv and high-2.csv. Numbers that do not
/// count up from 1, as in cap-60 and cap-120, are kept. Applies only to captures without hardware details,
/// like PresentMon's.
QStringList withoutHotkeyNumbers(const QList<LoadedFile>& captures, QStringList words) {
    static const QRegularExpression number(R"((?:^|-++)(\d{1,3})$)");
    QHash<QString, QMap<int, qsizetype>> series;
    for (qsizetype at = 0; at < captures.size(); ++at) {
        if (const QRegularExpressionMatch match = number.match(words[at]);
            match.hasMatch() && captures[at].set.runs.first().hardware.isEmpty()) {
            series[captures[at].path.section('/', 0, -2) + '/' + gameOf(captures[at]) + '/' +
                   words[at].left(match.capturedStart())]
                .insert(match.captured(1).toInt(), at);
        }
    }
    for (const QMap<int, qsizetype>& numbered : std::as_const(series)) {
        if (numbered.size() > 1 && numbered.firstKey() == 1 && numbered.lastKey() == numbered.size()) {
            std::ranges::for_each(numbered, [&](qsizetype at) { words[at].remove(number); });
        }
    }
    return words;
}

QList<Facet> facetsOf(const QList<LoadedFile>& captures) {
    QList<Facet> facets;
    const auto put = [&](const QString& name, qsizetype capture, const QString& value,
                         bool isOfMachine = false) {
        auto facet = std::ranges::find(facets, name, &Facet::name);
        (facet != facets.end() ? *facet
                               : facets.emplace_back(Facet{name, QStringList(captures.size()), isOfMachine}))
            .values[capture] = value;
    };
    static const QRegularExpression repeatFolder =
        anyCasePattern(R"(^(?:run|pass|take|rep|repeat)[ _#-]?\d+$)");
    for (qsizetype at = 0; at < captures.size(); ++at) {
        const QStringList folders = captures[at].path.split('/');
        for (qsizetype depth = 0; depth + 1 < folders.size(); ++depth) {
            put(QString("/%1").arg(depth), at,
                folders[depth].contains(repeatFolder) ? QString() : folders[depth]);
        }
    }
    const QStringList words = withoutHotkeyNumbers(captures, listOf(captures, userTextInFileName));
    for (qsizetype at = 0; at < captures.size(); ++at) {
        const Run& run = captures[at].set.runs.first();
        put("name", at, words[at]);
        for (const Property& setting : run.factors) {
            put(setting.name, at, setting.value);
        }
        for (const Property& component : run.hardware + run.software) {
            put(component.name, at, component.value, true);
        }
    }
    return facets;
}

/// Whether the facet differs between captures of one game. If not, as with a folder per game, it cannot name
/// runs.
bool variesWithinAGame(const Facet& facet, const QList<LoadedFile>& captures) {
    QHash<QString, QString> ofGame;
    for (qsizetype at = 0; at < captures.size(); ++at) {
        if (ofGame.value(gameOf(captures[at]), facet.values[at]) != facet.values[at]) {
            return true;
        }
        ofGame.insert(gameOf(captures[at]), facet.values[at]);
    }
    return false;
}

/// Gives captures without a game the game of the others, if those all have the same one. MangoHud records the
/// game only in the file's name, which people change.
void nameUnknownGames(QList<LoadedFile>& captures) {
    QSet<QString> games;
    for (const LoadedFile& capture : std::as_const(captures)) {
        games.insert(gameOf(capture));
    }
    if (!games.remove(unnamedGame) || games.size() > 1 || captures.size() == 1) {
        return;
    }
    const QString game = games.isEmpty() ? unnamedGame : *games.begin();
    for (LoadedFile& capture : captures) {
        for (Result& result : capture.set.results) {
            result.title = game;
        }
    }
    captures.first().set.notes.append(
        {NoteKind::Misleading, "Not every capture names its game, so all were taken to be of the same one."});
}

/// Turns a level of folders named by resolution or preset into an option of the results, so that in
/// card/resolution/ the cards are compared at each resolution. If no other folder varies, the level still
/// names the runs.
void takeSettingsAsOptions(QList<Facet>& facets, QList<LoadedFile>& captures) {
    static const QList<std::pair<QString, QRegularExpression>> settings = {
        {"Resolution", anyCasePattern(R"(^(?:\d{3,4}p|[2458]k|\d{3,4} ?[x×] ?\d{3,4}|w?qhd|uhd|fhd)$)")},
        {"Preset", anyCasePattern(
                       R"(^(?:(?:very[ _-]?)?(?:low|high)|lowest|medium|highest|ultra|epic|max|extreme)$)")}};
    for (const auto& [name, pattern] : settings) {
        const auto level = std::ranges::find_if(facets, [&, &own = pattern](const Facet& facet) {
            return facet.name.startsWith('/') && std::ranges::all_of(facet.values, [&](const QString& value) {
                       return value.contains(own);
                   });
        });
        const auto variesWithin = [&](const Facet& other) {
            Facet both = other;
            for (qsizetype at = 0; at < both.values.size(); ++at) {
                both.values[at] += '/' + level->values[at];
            }
            return other.name.startsWith('/') && both.distinct() > level->distinct();
        };
        if (level == facets.end() || std::ranges::none_of(facets, variesWithin)) {
            continue;
        }
        const Facet taken = facets.takeAt(level - facets.begin());
        // FrameView also records the resolution in the file. Drop that facet too.
        facets.removeIf([&, &own = name](const Facet& facet) { return facet.name == own.toLower(); });
        for (qsizetype at = 0; at < captures.size(); ++at) {
            for (Result& result : captures[at].set.results) {
                result.options = Options(QList<Property>{{name, taken.values[at]}} + result.options.items());
            }
        }
    }
}

void dropCopiedCaptures(QList<LoadedFile>& captures) {
    for (qsizetype at = captures.size() - 1; at > 0; --at) {
        const ResultSet& own = captures.at(at).set;
        if (std::any_of(captures.cbegin(), captures.cbegin() + at, [&](const LoadedFile& other) {
                return other.set.runs.first().name == own.runs.first().name &&
                       other.set.results == own.results;
            })) {
            const Note note{NoteKind::LeftOut,
                            "A copy of another capture is no repeat, and was left out:",
                            {captures.takeAt(at).path.section('/', -1)}};
            captures.first().set.notes.append(note);
        }
    }
}

/// Drops a capture that lasts under five seconds, and under a tenth as long as one of its repeats. The game
/// has then probably crashed, and a second of its menu would count as much as the whole scene.
void dropBrokenOffCaptures(QList<LoadedFile>& captures) {
    const auto keyOf = [](const LoadedFile& capture) {
        return std::pair(capture.set.results.first().label(), capture.set.runs.first().name);
    };
    const auto secondsOf = [](const LoadedFile& capture) {
        const Result* times = framesBehind(capture.set, 0);
        const Series* frames = times != nullptr ? times->measurements[0].series() : nullptr;
        return frames != nullptr ? frameEnds(*frames).last() / double(frames->more->starts.size() + 1) : 0;
    };
    QHash<std::pair<QString, QString>, double> longest;
    for (const LoadedFile& capture : std::as_const(captures)) {
        longest[keyOf(capture)] = std::max(longest.value(keyOf(capture)), secondsOf(capture));
    }
    Note note{
        NoteKind::Misleading,
        "A capture that is under a tenth as long as its repeats has probably broken off, and was left out:"};
    captures.removeIf([&](const LoadedFile& capture) {
        const bool isBrokenOff =
            secondsOf(capture) < 5 && longest[keyOf(capture)] > std::max(secondsOf(capture) * 10, 5.0);
        note.subjects += isBrokenOff ? QStringList{capture.path.section('/', -3)} : QStringList();
        return isBrokenOff;
    });
    captures.first().set.notes += note.subjects.isEmpty() ? QList<Note>() : QList{note};
}

void noteRepeats(QList<LoadedFile>& captures) {
    QSet<std::pair<QString, QString>> seen;
    for (const LoadedFile& capture : std::as_const(captures)) {
        seen.insert({capture.set.results.first().label(), capture.set.runs.first().name});
    }
    if (seen.size() < captures.size()) {
        captures.first().set.notes.append(
            {NoteKind::Combined, "Captures of one game, setting and machine in one folder were taken as "
                                 "repeats. To compare them, give each setting a folder."});
    }
}

} // namespace

void nameCaptures(QList<LoadedFile>& captures) {
    nameUnknownGames(captures);
    const QList<Facet> all = facetsOf(captures);
    QList<Facet> facets = all;
    facets.removeIf([&](const Facet& facet) {
        return facet.isOfMachine ? facet.distinct() < 2 : !variesWithinAGame(facet, captures);
    });
    takeSettingsAsOptions(facets, captures);
    std::ranges::stable_partition(facets, [](const Facet& facet) { return !facet.isOfMachine; });
    for (LoadedFile& capture : captures) {
        capture.set.runs.first().factors.clear();
    }

    // Add a facet to the names only if it tells more captures apart.
    Facet names{{}, QStringList(captures.size())};
    int folders = 0;
    for (const Facet& facet : std::as_const(facets)) {
        Facet longer = names;
        for (qsizetype at = 0; at < captures.size(); ++at) {
            longer.values[at] += (longer.values[at].isEmpty() || facet.values[at].isEmpty() ? "" : ", ") +
                                 QString(facet.values[at]).replace(": ", " ");
        }
        if (longer.distinct() == names.distinct()) {
            continue;
        }
        names = longer;
        const QString factor = !facet.name.startsWith('/') ? facet.name
                               : ++folders == 1            ? "folder"
                                                           : QString("folder%1").arg(folders);
        for (qsizetype at = 0; at < captures.size() && !facet.isOfMachine; ++at) {
            captures[at].set.runs.first().factors.append({factor, facet.values[at]});
        }
    }
    const auto shared = [&](const QString& name) {
        const auto facet = std::ranges::find(all, name, &Facet::name);
        return facet != all.end() && facet->distinct() == 1 ? facet->values.first() : QString();
    };
    const QString onlyName = shared("name").isEmpty() ? shared("setting") : shared("name");
    for (qsizetype at = 0; at < captures.size(); ++at) {
        Run& run = captures[at].set.runs.first();
        run.name = names.distinct() == 1        ? QString(onlyName).replace(": ", " ")
                   : names.values[at].isEmpty() ? "other"
                                                : names.values[at];
        // A single factor would only repeat the run's name, so drop it.
        run.factors = run.factors.size() > 1 ? run.factors : QList<Property>();
    }
    dropCopiedCaptures(captures);
    dropBrokenOffCaptures(captures);
    noteRepeats(captures);
}

} // namespace benchloupe
