#include "models/combining/merging.h"

#include "models/combining/command_comparison.h"
#include "models/combining/result_joining.h"
#include "models/combining/result_matching.h"
#include "models/combining/run_facts_as_options.h"
#include "models/combining/run_naming.h"
#include "models/combining/run_pooling.h"
#include "models/combining/test_renaming.h"
#include "models/combining/work_sizes.h"
#include "models/results/edits.h"
#include "models/results/frames.h"
#include "models/results/limits.h"
#include "models/text/phrases.h"

#include <algorithm>

#include <QRegularExpression>

namespace benchloupe {
namespace {

constexpr const char* mergedTitleKey = "MergedTitle";

void checkMergedSize(qint64 runs, qint64 results, const QString& file) {
    limits::checkSize(runs, results, file, "Together with the other files it has");
}

template <typename Item>
int firstFreeId(const QList<Item>& items) {
    int next = 0;
    for (const Item& item : items) {
        next = std::max(next, int(item.id) + 1);
    }
    return next;
}

/// Combines sets whose run names are already distinct. The first set keeps its ids, title and description.
class SetCombiner {
public:
    SetCombiner(const QList<ResultSet>& sets, const QString& lastFile)
        : m_matches(matchResults(sets)), m_positions(m_matches.descriptions.size()), m_whole(sets.first()),
          m_nextRun(firstFreeId(m_whole.runs)), m_nextResult(firstFreeId(m_whole.results)) {
        qsizetype runCount = 0;
        for (const ResultSet& set : sets) {
            runCount += set.runs.size();
        }
        checkMergedSize(runCount, m_matches.descriptions.size(), lastFile);
        m_whole.runs.clear();
        m_whole.results.clear();
        m_whole.logs.clear();
        m_whole.notes.clear();
        for (qsizetype at = 0; at < sets.size(); ++at) {
            add(sets[at], m_matches.groups.at(at), at == 0);
        }
    }

    ResultSet finish() {
        m_whole.notes += m_joiner.notes();
        noteSubjects(m_whole.notes, NoteKind::Combined,
                     "Results that the files do not tell from others of the same name were not matched:",
                     m_matches.ambiguous);
        // 1% lows under different rules cannot be compared, so all are recalculated under the first set's
        // rule.
        const LowRule rule = lowRuleOf(m_whole);
        return m_hasOtherLowRule ? withLowRule(std::move(m_whole), rule) : std::move(m_whole);
    }

private:
    void add(const ResultSet& set, const QList<int>& groups, bool keepsIds) {
        QHash<int, ResultId> resultIds;
        for (const ResultPosition at : set.results.indexes()) {
            Result& whole =
                resultFor(groups[at], keepsIds ? std::optional(set.results[at].id) : std::nullopt);
            m_joiner.join(whole, set.results[at], m_whole.runs.size());
            resultIds.insert(int(set.results[at].id), whole.id);
        }
        // A series may be tied to its parent only by position, which merging changes. So store the parent's
        // id.
        const auto parents = parentPositions(set);
        for (const ResultPosition at : set.results.indexes()) {
            Result& whole = m_whole.results[m_positions.at(groups[at])];
            if (keepsIds) {
                whole.parent = set.results[at].parent;
            } else if (!whole.parent && parents[at] >= 0) {
                whole.parent = resultIds.value(int(set.results[parents[at]].id));
            }
        }
        QHash<int, RunId> runIds;
        for (const Run& run : set.runs) {
            m_whole.runs.append(run);
            m_whole.runs.last().id = keepsIds ? run.id : RunId(m_nextRun++);
            runIds.insert(int(run.id), m_whole.runs.last().id);
        }
        for (Log log : set.logs) {
            log.run = runIds.value(int(log.run));
            if (log.result) {
                log.result = resultIds.value(int(*log.result));
            }
            m_whole.logs.append(std::move(log));
        }
        m_whole.notes += set.notes;
        m_hasOtherLowRule = m_hasOtherLowRule || lowRuleOf(set) != lowRuleOf(m_whole);
    }

    Result& resultFor(int group, std::optional<ResultId> id) {
        if (m_positions[group] < 0) {
            m_positions[group] = ResultPosition(m_whole.results.size());
            Result result = *m_matches.descriptions.at(group);
            result.id = id ? *id : ResultId(m_nextResult++);
            result.measurements = {};
            // Cleared here, and filled in by add() from the matched results, in the order of the files.
            result.metric.direction = Direction::Unstated;
            result.metric.isDirectionInferred = false;
            result.annotation.clear();
            result.parent.reset();
            m_whole.results.append(std::move(result));
        }
        return m_whole.results[m_positions[group]];
    }

    ResultMatches m_matches;
    QList<ResultPosition> m_positions;
    ResultSet m_whole;
    int m_nextRun;
    int m_nextResult;

    ResultJoiner m_joiner;
    bool m_hasOtherLowRule = false;
};

QStringList distinctTexts(const QList<ResultSet>& sets, QString ResultSet::*field) {
    return nonEmptyTexts(distinctTextsOf(sets, field));
}

/// Names the unnamed runs, and adds its file's label to each name that several files use.
void nameRunsApart(QList<ResultSet>& sets, const QStringList& labels, bool isPooling) {
    QHash<QString, QSet<QString>> labelsOfName;
    for (qsizetype at = 0; at < sets.size(); ++at) {
        for (const Run& run : sets.at(at).runs) {
            labelsOfName[run.name].insert(labels[at]);
        }
    }
    const auto keepsName = [&](const Run& run) {
        return !run.name.isEmpty() && labelsOfName[run.name].size() == 1;
    };
    QSet<QString> taken;
    for (auto name = labelsOfName.cbegin(); name != labelsOfName.cend(); ++name) {
        if (name->size() == 1) {
            taken.insert(name.key());
        }
    }
    QSet<QString> kept;
    for (qsizetype at = 0; at < sets.size(); ++at) {
        QStringList renamed;
        for (Run& run : sets[at].runs) {
            if (run.name.isEmpty()) {
                run.name = takeFreeName(labels[at], taken);
                run.isNamedByPath = true;
            } else if (keepsName(run) && !kept.contains(run.name)) {
                kept.insert(run.name);
                if (sets.size() > 1 && !isPooling && propertyValue(run.details, "File").isEmpty()) {
                    // Record the file, since a name such as PTS's default (a date) does not say where the run
                    // is from.
                    run.details.append({"File", labels[at]});
                }
            } else {
                const QString before = run.name;
                run.isNamedByPath = !keepsName(run);
                run.name = takeFreeName(keepsName(run) ? before : before + " (" + labels[at] + ")", taken);
                renamed.append(quoted(before) + " is now " + quoted(run.name));
            }
        }
        if (!renamed.isEmpty() && !isPooling) {
            sets[at].notes.append({NoteKind::Combined, "Several files use the same run name, so", renamed});
        }
    }
}

/// Drops files that equal an earlier one. Pooling a copy would double N and understate the error.
void dropCopiedFiles(QList<LoadedFile>& files) {
    for (qsizetype at = files.size() - 1; at > 0; --at) {
        const auto original = std::find_if(files.cbegin(), files.cbegin() + at, [&](const LoadedFile& file) {
            return file.set.results == files.at(at).set.results &&
                   std::ranges::equal(file.set.runs, files.at(at).set.runs, [](Run one, const Run& other) {
                       one.keys = other.keys;
                       return one == other;
                   });
        });
        if (original != files.cbegin() + at) {
            const Note note{NoteKind::LeftOut,
                            "It holds the same figures as " + original->path +
                                ", so it was not pooled again.",
                            {},
                            files.at(at).path};
            files.first().set.notes.append(note);
            files.removeAt(at);
        }
    }
}

/// One pool for each run name. Positions are those that the runs will have once the sets are combined.
QList<RunPool> poolsByName(const QList<ResultSet>& sets) {
    IndexedList<RunPosition, QString> names;
    for (const ResultSet& set : sets) {
        names += set.runNames();
    }
    const auto nameOf = [&](RunPosition run) { return names.at(run); };
    return listOf(groupsByKey(names.allIndexes(), nameOf), [&](const QList<RunPosition>& runs) {
        return RunPool{nameOf(runs.first()), runs};
    });
}

QList<RunPool> poolsOfRepeats(const QList<ResultSet>& sets, const QStringList& labels) {
    QList<RunPool> pools = poolsByName(sets);
    if (pools.size() == sets.size() &&
        std::ranges::all_of(sets, [](const ResultSet& set) { return set.runs.size() == 1; })) {
        RunPool all{commonLabel(labels), {}};
        for (const RunPool& pool : std::as_const(pools)) {
            all.positions += pool.positions;
        }
        return {all};
    }
    QStringList labelsOfUnnamed;
    QSet<QString> taken;
    for (qsizetype at = 0; at < sets.size(); ++at) {
        for (const Run& run : sets[at].runs) {
            taken.insert(run.name);
            if (run.name.isEmpty()) {
                labelsOfUnnamed.append(labels[at]);
            }
        }
    }
    if (const auto unnamed = std::ranges::find(pools, QString(), &RunPool::name); unnamed != pools.end()) {
        unnamed->name = takeFreeName(commonLabel(labelsOfUnnamed), taken);
    }
    return pools;
}

} // namespace

ResultSet mergeFiles(QList<LoadedFile> files, bool pool) {
    if (files.isEmpty()) {
        return {};
    }
    if (pool) {
        checkMergedSize(files.size(), 0, files.last().path);
        dropCopiedFiles(files);
    }
    QList<ResultSet> sets = listOf(files, &LoadedFile::set);
    const QStringList labels = fileLabels(listOf(files, &LoadedFile::path));
    if (!pool) {
        compareCommandFiles(addressesOf(sets));
    }
    makeVariedFactsOptions(sets);
    const QList<RunPool> pools = pool ? poolsOfRepeats(sets, labels) : QList<RunPool>();
    nameRunsApart(sets, labels, pool);
    for (qsizetype at = 0; at < sets.size(); ++at) {
        sets[at].title = sets.at(at).title.isEmpty() ? labels[at] : sets.at(at).title;
    }
    if (sets.size() == 1) {
        return sets.first();
    }
    ResultSet merged = SetCombiner(sets, files.last().path).finish();
    merged.title = listed(distinctTexts(sets, &ResultSet::title));
    merged.description = distinctTexts(sets, &ResultSet::description).join("\n\n");
    merged.credit = distinctTexts(sets, &ResultSet::credit).join("; ");
    merged.referenceId.clear();
    merged.metadata.removeIf([](const Property& fact) { return fact.name == mergedTitleKey; });
    merged.metadata.append({mergedTitleKey, merged.title});
    if (pool) {
        merged = withPools(std::move(merged), pools);
    }
    noteWhatStaysApart(merged);
    return merged;
}

ResultSet joinedDocuments(const QList<ResultSet>& documents, const QString& file) {
    checkMergedSize(documents.size(), 0, file);
    QList<LoadedFile> files;
    for (const ResultSet& document : documents) {
        files.append({"document " + QString::number(files.size() + 1), document});
    }
    dropCopiedFiles(files);
    QList<ResultSet> sets = listOf(files, &LoadedFile::set);
    nameExecutablesOfNamesakes(sets);
    ResultSet joined = withPools(SetCombiner(sets, file).finish(), poolsByName(sets));
    joined.notes.append({NoteKind::Combined,
                         "It holds " + counted(documents.size(), "document") +
                             " in a row. Runs of one name were pooled as repeats.",
                         {},
                         file});
    return joined;
}

ResultSet withRunsAdded(const ResultSet& open, const ResultSet& added) {
    if (open.runs.isEmpty()) {
        return added;
    }
    QList<ResultSet> sets = {open, commandsArrangedLike(open, withTestsRenamedLike(open, added))};
    const QStringList openNames = open.runNames();
    const QStringList allNames = openNames + sets.last().runNames();
    QSet<QString> taken(allNames.begin(), allNames.end());
    QStringList renamed;
    for (Run& run : sets.last().runs) {
        if (run.name.isEmpty()) {
            run.name = takeFreeName("Added run", taken);
        } else if (openNames.contains(run.name)) {
            const QString before = std::exchange(run.name, takeFreeName(run.name, taken));
            renamed.append(quoted(before) + " is now " + quoted(run.name));
        }
    }
    noteSubjects(sets.last().notes, NoteKind::Combined,
                 "The comparison already has a run of that name, so the added", renamed);
    ResultSet merged = SetCombiner(sets, added.title).finish();
    merged.credit = distinctTexts(sets, &ResultSet::credit).join("; ");
    noteWhatStaysApart(merged);
    return withWorkSizesAllowedFor(std::move(merged));
}

ResultSet withRunsForgotten(const ResultSet& whole, const QList<RunId>& runs) {
    ResultSet set = withoutRuns(whole, runs);
    const auto namesIn = [](const ResultSet& one) {
        QSet<QString> names;
        std::ranges::for_each(
            one.runs, [&](const Run& run) { names << run.name << propertyValue(run.details, "File"); });
        return names << QString();
    };
    // A name of one or two letters counts only as that of a file, since "a" is in most sentences.
    const QStringList patterns =
        listOf((namesIn(whole) - namesIn(set)).values(), [](const QString& name) -> QString {
            return name.size() > 2 ? wholeWordPattern(name) : wholeWordPattern(name) + R"((?=\.\w|”))";
        });
    if (patterns.isEmpty()) {
        return set;
    }
    const QRegularExpression mention(patterns.join('|'));
    set.notes.removeIf([&](const Note& note) {
        return QStringList(QStringList{note.file, note.statement} + note.subjects)
            .join('\n')
            .contains(mention);
    });
    if (isMerged(set)) {
        const QString title = listed(set.runNames());
        set.title = hasMergedTitle(set) ? title : set.title;
        set.metadata.removeIf([](const Property& fact) { return fact.name == mergedTitleKey; });
        set.metadata.append({mergedTitleKey, title});
        set.description = itemsWhere(set.description.split("\n\n"), [&](const QString& part) {
                              return !part.contains(mention);
                          }).join("\n\n");
    }
    return set;
}

bool isMerged(const ResultSet& set) {
    return !propertyValue(set.metadata, mergedTitleKey).isEmpty();
}

bool hasMergedTitle(const ResultSet& set) {
    return propertyValue(set.metadata, mergedTitleKey) == set.title;
}

} // namespace benchloupe
