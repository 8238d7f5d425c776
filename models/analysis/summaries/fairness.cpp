#include "models/analysis/summaries/fairness.h"

#include "models/analysis/summaries/systems.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/phrases.h"

#include <QHash>
#include <QSet>

#include <map>

namespace benchloupe {
namespace {

struct RowDifference {
    QList<RunIndex> runs;      ///< The runs whose value differs from their baseline's.
    bool isComparable = false; ///< Both runs of some pair record the fact.
    bool isOneSided = false;   ///< In some pair, only one run records the fact.
};

RowDifference differenceIn(const View& view, const SystemRow& row, const QList<RunIndex>& compared) {
    RowDifference difference;
    for (const RunIndex run : compared) {
        const RunIndex baseline = view.runs[run].baseline;
        // A note that equals the run's name, such as its command, is the thing compared, not a difference.
        if (row.values[run] == view.runs[run].name && row.values[baseline] == view.runs[baseline].name &&
            row.section == u"Notes") {
            continue;
        }
        const bool areBothKnown = !row.values[run].isEmpty() && !row.values[baseline].isEmpty();
        const bool differs = row.values[run] != row.values[baseline];
        difference.isComparable |= areBothKnown;
        difference.isOneSided |= differs && !areBothKnown;
        if (differs && areBothKnown) {
            difference.runs.append(run);
        }
    }
    return difference;
}

/// Names where a fact differs, as in " (clang and gcc)". Empty if it differs in every pair.
QString whereItDiffers(const View& view, const QList<RunIndex>& runs, qsizetype pairs) {
    QStringList places = listOf(
        runs, [&](RunIndex run) { return view.isGrouped() ? view.runs[run].group : view.runs[run].name; });
    places.removeDuplicates();
    const QString where =
        places.size() > 2 ? counted(places.size(), view.isGrouped() ? "group" : "run") : listed(places);
    return runs.size() == pairs ? QString() : " (" + where + ')';
}

/// The names of the facts that differ among the source runs that arrange() combined.
QStringList differencesWithinRuns(const View& view) {
    QStringList names;
    for (const QList<const Run*>& runs :
         view.arranged->hasOwnRuns ? runsAsRead(view) : IndexedList<RunIndex, QList<const Run*>>()) {
        QHash<QString, QString> firstValues;
        for (const Run* run : runs) {
            for (const Property& fact : run->hardware + run->software + systemNotesOf(*run)) {
                if (*firstValues.insert(fact.name, firstValues.value(fact.name, fact.value)) != fact.value &&
                    !names.contains(fact.name)) {
                    names.append(fact.name);
                }
            }
        }
    }
    return names;
}

int resultsBuiltDifferently(const View& view, const QList<RunIndex>& compared) {
    return int(std::ranges::count_if(view.rows, [&](ResultPosition position) {
        const Measurements& measurements = view.set->results[position].measurements;
        return view.tables->facts->results[position].hasSeveralBuilds &&
               std::ranges::any_of(compared, [&](RunIndex run) {
                   const RunIndex baseline = view.runs[run].baseline;
                   const Build& one = measurements[view.runs[run].position].remarks->build;
                   const Build& other = measurements[view.runs[baseline].position].remarks->build;
                   return !one.compiler.isEmpty() && !other.compiler.isEmpty() && one != other;
               });
    }));
}

/// How the systems of the compared pairs differ, before it is put into words.
struct SystemDifferences {
    qsizetype pairs = 0;
    QStringList names;  ///< The names of all facts that differ, with the main parts first.
    QStringList places; ///< The same facts, each followed by the runs in which it differs.
    /// For each run that differs from its baseline in any fact, the main parts that differ, if any.
    std::map<RunIndex, QStringList> mainPartsByRun;
    QStringList oneSided; ///< What only one run of some pair records.
    bool isAnyComparable = false;
};

SystemDifferences systemDifferencesOf(const View& view) {
    // Only these count towards the warning. Other facts follow from them, as a chipset does from a processor.
    static const QStringList mainParts = {"Processor", "Memory",   "Disk",        "Graphics",        "OS",
                                          "Kernel",    "Compiler", "File-System", "Scaling governor"};
    const QList<RunIndex> compared = view.isAboutOnePair() ? QList{view.comparedRun} : view.comparedRuns();
    SystemDifferences found{.pairs = compared.size()};
    for (const SystemRow& row : compared.isEmpty() ? QList<SystemRow>() : allSystemRows(view)) {
        const RowDifference difference =
            row.section == u"Run" ? RowDifference() : differenceIn(view, row, compared);
        found.isAnyComparable = found.isAnyComparable || difference.isComparable;
        if (!difference.runs.isEmpty()) {
            found.places.append(row.name + whereItDiffers(view, difference.runs, compared.size()));
            found.names.append(row.name);
        } else if (difference.isOneSided) {
            found.oneSided.append(row.name);
        }
        for (const RunIndex run : difference.runs) {
            found.mainPartsByRun[run] += mainParts.contains(row.name) ? QStringList{row.name} : QStringList();
        }
    }
    std::stable_partition(found.names.begin(), found.names.end(),
                          [](const QString& name) { return mainParts.contains(name); });
    if (const int rebuilt = resultsBuiltDifferently(view, compared); rebuilt > 0) {
        found.places.append("Compiler flags (" + counted(rebuilt, "result") + ')');
        found.names.append("Compiler flags");
    }
    return found;
}

/// The warning about runs of which two or more main parts differ. Empty where there is no such run.
QString unlikeSystemsSentence(const View& view, const SystemDifferences& found) {
    QStringList unlike;
    for (const auto& [run, parts] : found.mainPartsByRun) {
        if (parts.size() >= 2) {
            unlike.append(quoted(view.runs[run].name) + " (" + listed(parts) + ')');
        }
    }
    const QString cause = ", so the results cannot say which of them matters.";
    if (unlike.isEmpty()) {
        return {};
    }
    if (found.pairs == 1) {
        return "These systems differ in several ways (" + listed(found.names) + ')' + cause;
    }
    return (unlike.size() > 2 ? counted(unlike.size(), "run") + ", such as " + unlike.first() + ','
                              : listed(unlike)) +
           (unlike.size() == 1 ? " differs" : " differ") + " from the baseline's system in several ways" +
           cause;
}

QString likeSystemsSentence(const View& view, const SystemDifferences& found) {
    if (!found.names.isEmpty()) {
        const QStringList runs = listOf(
            found.mainPartsByRun, [&](const auto& entry) { return quoted(view.runs[entry.first].name); });
        const bool differForAll = runs.isEmpty() || runs.size() == found.pairs;
        return "The systems differ in " + listed(found.names) +
               (differForAll ? "." : ", but only for " + listed(runs) + '.');
    }
    if (!found.isAnyComparable) {
        return found.oneSided.isEmpty()
                   ? "The systems are not recorded, so it is unknown what else differs."
                   : "Some runs do not record their system, so it is unknown what else differs.";
    }
    if (const QStringList within = differencesWithinRuns(view); !within.isEmpty()) {
        return "Each run combines systems that differ in " + listed(within) + '.';
    }
    return "The systems are the same, as far as they are recorded." +
           (found.oneSided.isEmpty() ? QString()
                                     : " Some runs do not record " + listed(found.oneSided) + '.');
}

} // namespace

Fairness fairnessOf(const View& view) {
    const SystemDifferences found = systemDifferencesOf(view);
    if (found.pairs == 0) {
        return {};
    }
    const QString warning = unlikeSystemsSentence(view, found);
    QString sentence = warning.isEmpty() ? likeSystemsSentence(view, found) : warning;
    if (view.isGrouped() && found.isAnyComparable) {
        sentence = "Within each group, " + sentence.first(1).toLower() + sentence.mid(1);
    }
    return {.differences = found.places, .sentence = sentence, .isWarning = !warning.isEmpty()};
}

} // namespace benchloupe
