#include "models/analysis/factors/arrange.h"

#include "models/analysis/factors/selection.h"
#include "models/combining/run_naming.h"
#include "models/results/edits.h"
#include "models/results/limits.h"
#include "models/results/repeats.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <QRegularExpression>
#include <QSet>

#include <span>

namespace benchloupe {
namespace {

/// A run with only the properties that all these runs have in common.
Run sharedPart(const ResultSet& set, const QList<RunPosition>& positions) {
    Run shared = set.runs[positions.first()];
    for (const RunPosition position : positions) {
        const Run& run = set.runs[position];
        for (const auto list : {&Run::hardware, &Run::software, &Run::details}) {
            (shared.*list).removeIf([&](const Property& fact) { return !(run.*list).contains(fact); });
        }
        for (const auto text : {&Run::notes, &Run::user, &Run::commit, &Run::clientVersion, &Run::colour}) {
            shared.*text = shared.*text == run.*text ? run.*text : QString();
        }
        shared.time = shared.time.day() == run.time.day() ? shared.time : Timestamp();
        shared.cost = shared.cost == run.cost ? run.cost : std::nullopt;
    }
    // Warning signs survive even if only one run has them: the highest load average, and a debug build.
    for (const RunPosition position : positions) {
        for (const Property& detail : set.runs[position].details) {
            const bool isLoad =
                detail.name == u"Load average" &&
                detail.value.toDouble() > propertyValue(shared.details, detail.name).toDouble();
            if (isLoad || detail == Property{"library_build_type", "debug"}) {
                shared.details.removeIf([&](const Property& other) { return other.name == detail.name; });
                shared.details.append(detail);
            }
        }
    }
    shared.statedDuration.reset();
    return shared;
}

/// Whether the factor's values only tell repeats apart: "1", "2", "3", "run1", "run2", seeds or dates.
bool numbersRepeats(const Factor& factor) {
    static const QRegularExpression counter = anyCasePattern(R"(^(?:run|rep|repeat|trial)?[ _#-]?(\d++)$)");
    return factor.name.contains("seed", Qt::CaseInsensitive) ||
           std::ranges::all_of(datesIn(factor.values),
                               [](const Timestamp& date) { return !date.text.isEmpty(); }) ||
           std::ranges::all_of(factor.values, [&](const QString& value) {
               const QRegularExpressionMatch match = counter.match(value);
               return match.hasMatch() && match.captured(1).toInt() <= factor.values.size();
           });
}

class Arranger {
public:
    Arranger(const ResultSet& source, const Factors& factors, const Selection& selection)
        : m_source(source), m_factors(factors), m_selection(selection), m_naming(selection.compared) {
        if (selection.group != nullptr) {
            m_naming.prepend(selection.group);
        }
        m_used = m_naming;
        if (selection.repeat != nullptr) {
            m_used.append(selection.repeat);
        }
    }

    void arrange(Arranged& arranged, const ViewOptions& options) {
        findWorkloads();
        placeCells();
        if (m_cells.empty() || m_runCount > limits::runs) {
            arranged.problem = m_cells.empty()
                                   ? "No result has all the factors of this arrangement."
                                   : "This arrangement has more than " + counted(limits::runs, "run") +
                                         ", which is Benchloupe's limit.";
            return;
        }
        promoteFactors();
        m_set = m_source;
        m_set.metadata.removeIf([](const Property& fact) { return fact.name == runHeadingKey; });
        m_set.runs.clear();
        m_set.results.clear();
        makeRuns(arranged);
        keepSharedRepeats(options);
        makeResults(arranged);
        addNotes();
        arranged.designOptions = listOf(m_promoted, [](const Factor* factor) { return *factor; });
        arranged.hasOwnRuns = true;
        arranged.hasTakenMatch = m_selection.hasTakenMatch;
        arranged.isGrouped = m_selection.group != nullptr;
        arranged.set = std::make_shared<const ResultSet>(std::move(m_set));
    }

private:
    /// One measurement of the source, and the new run and result that it goes to.
    struct Cell {
        ResultPosition result;
        RunPosition run;
        int newRun = 0;
        int newResult = 0;
    };

    /// A copy of the result without measurements, and without the parts of its title and options that are
    /// values of the factors in m_used.
    Result strippedResult(ResultPosition position, bool isChild) const {
        Result result = m_source.results[position];
        result.measurements = {};
        for (const Factor* factor : m_used) {
            result.title = factor->titleWithout(result.title);
            if (factor->kind == Factor::Kind::Test) {
                result.identifier.clear();
                result.version.clear();
            } else if (factor->kind == Factor::Kind::Option && !isChild) {
                const Options& read = m_source.results[position].options;
                const Property option = read.items().value(
                    read.named().indexOf(Property{factor->optionName(), factor->valueAt(position)}));
                const qsizetype place = result.options.items().indexOf(option);
                result.options = place < 0 ? result.options : result.options.without(place);
            }
            if (!factor->isOfRuns()) {
                result.name.clear();
                result.arguments.clear();
                result.otherRuns.clear();
            }
        }
        return result;
    }

    void findWorkloads() {
        const bool stripsResults =
            std::ranges::any_of(m_used, [](const Factor* one) { return !one->isOfRuns(); });
        m_parents = parentPositions(m_source);
        QHash<QString, int> numbers;
        for (const ResultPosition position : m_source.results.indexes()) {
            const ResultPosition parent = m_parents[position];
            const Result result = strippedResult(position, parent >= 0);
            const QString key =
                !stripsResults
                    ? QString::number(position)
                    : QStringList{result.title,
                                  result.version,
                                  result.options.text(),
                                  result.metric.name,
                                  Unit::of(result.metric.unit).family,
                                  QString::number(int(result.metric.direction) * 8 + int(result.kind)),
                                  QString::number(parent < 0 ? -1 : m_workloadOf.value(parent))}
                          .join('\n');
            m_workloadOf.append(numberOf(numbers, key));
            if (m_workloadOf.last() == m_workloads.size()) {
                m_workloads.append(result);
            }
        }
    }

    /// For a run or a result, the value index of each factor in m_naming; factors of the other sort give 0.
    /// Nothing if the run or result lacks a value.
    std::optional<QList<int>> namingValues(bool ofRuns, int position) const {
        QList<int> values;
        for (const Factor* factor : m_naming) {
            values.append(factor->isOfRuns() == ofRuns ? factor->valueOf[position] : 0);
        }
        return values.contains(-1) ? std::nullopt : std::optional(values);
    }

    void placeCells() {
        QHash<QList<int>, int> ofRuns;
        QHash<QList<int>, int> ofResults;
        QList<int> partOfRun;
        for (const RunPosition run : m_source.runs.indexes()) {
            const std::optional<QList<int>> values = namingValues(true, run);
            partOfRun.append(values && m_selection.keepsRun[run] ? numberOf(ofRuns, *values) : -1);
            if (!values && m_selection.keepsRun[run]) {
                m_lacking.append(m_source.runs[run].name);
            }
        }
        QHash<std::pair<int, int>, int> newRuns;
        for (const ResultPosition result : m_source.results.indexes()) {
            const std::optional<QList<int>> values = namingValues(false, result);
            if (!values && m_selection.keepsResult[result]) {
                m_lacking.append(m_source.results[result].label());
            }
            const int part = values && m_selection.keepsResult[result] ? numberOf(ofResults, *values) : -1;
            for (const RunPosition run : m_source.results[result].measurements.runs()) {
                if (part >= 0 && partOfRun[run] >= 0) {
                    m_cells.push_back(
                        {result, run, numberOf(newRuns, {partOfRun[run], part}), m_workloadOf[result]});
                }
            }
        }
        m_runCount = int(newRuns.size());
    }

    static qint64 placeOf(const Cell& cell) { return (qint64(cell.newResult) << 32) + cell.newRun; }
    void sortCells() { std::ranges::stable_sort(m_cells, {}, placeOf); }

    bool tellsApart(const Factor& factor) const {
        return std::ranges::adjacent_find(m_cells, [&](const Cell& one, const Cell& next) {
                   return placeOf(one) == placeOf(next) &&
                          factor.valueOf[one.run] != factor.valueOf[next.run];
               }) != m_cells.end();
    }

    /// Whether some value of the factor occurs in two new runs of one group. If none does, making the factor
    /// an option would leave the new runs with no result in common.
    bool crossesComparison(const Factor& factor) const {
        const Factor* group = m_selection.group;
        QHash<std::pair<int, int>, int> runOfValue;
        return m_runCount == 1 || std::ranges::any_of(m_cells, [&](const Cell& cell) {
                   const std::pair key(factor.valueOf[cell.run],
                                       group == nullptr ? 0 : group->valueIndex(cell.run, cell.result));
                   return *runOfValue.insert(key, runOfValue.value(key, cell.newRun)) != cell.newRun;
               });
    }

    void promote(const Factor* factor) {
        m_promoted.append(factor);
        std::vector<qint64> keys;
        keys.reserve(m_cells.size());
        for (const Cell& cell : m_cells) {
            keys.push_back((qint64(cell.newResult) << 32) + factor->valueOf[cell.run] + 1);
        }
        std::vector<qint64> sorted = keys;
        std::ranges::sort(sorted);
        sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
        for (size_t at = 0; at < keys.size(); ++at) {
            m_cells[at].newResult = int(std::ranges::lower_bound(sorted, keys[at]) - sorted.begin());
        }
        sortCells();
    }

    void promoteFactors() {
        sortCells();
        QList<const Factor*> candidates = m_factors.ofKind(Factor::Kind::Design);
        if (m_selection.repeat == nullptr || !m_selection.repeat->isOfRuns()) {
            candidates.append(&m_factors.all.first());
        }
        if (m_selection.axis != nullptr && m_selection.axis->isOfRuns()) {
            promote(m_selection.axis);
        }
        for (const Factor* factor : std::as_const(candidates)) {
            if (!m_used.contains(factor) && tellsApart(*factor) && crossesComparison(*factor)) {
                promote(factor);
            }
        }
    }

    /// Drops the figures at values of the averaged factor that a shown run lacks. Otherwise a build that ran
    /// only on the fast machine would beat one that ran on the slow machine too. Failures stay.
    void keepSharedRepeats(const ViewOptions& options) {
        const Factor* repeat = m_selection.repeat;
        if (repeat == nullptr || numbersRepeats(*repeat)) {
            return;
        }
        const auto contestOf = [&](const Cell& cell) {
            return std::pair(cell.newResult, m_selection.group == nullptr
                                                 ? 0
                                                 : m_selection.group->valueIndex(cell.run, cell.result));
        };
        // By result and group: for each new run, the values that it has.
        QHash<std::pair<int, int>, QHash<int, QSet<int>>> values;
        const auto isShown = [&](const Cell& cell) {
            return options.hiddenRuns.contains(m_set.runs[m_runPositions[cell.newRun]].name) ==
                   options.invertHiding;
        };
        for (const Cell& cell : m_cells) {
            if (isShown(cell)) {
                values[contestOf(cell)][cell.newRun].insert(repeat->valueIndex(cell.run, cell.result));
            }
        }
        QHash<std::pair<int, int>, QSet<int>> shared;
        for (const auto& [contest, ofRuns] : values.asKeyValueRange()) {
            QSet<int>& common = shared[contest] = *ofRuns.cbegin();
            std::ranges::for_each(std::as_const(ofRuns),
                                  [&](const QSet<int>& own) { common.intersect(own); });
        }
        std::erase_if(m_cells, [&](const Cell& cell) {
            const QSet<int>& common = shared[contestOf(cell)];
            const bool isUnmatched =
                isShown(cell) && m_source.results[cell.result].measurements[cell.run].succeeded() &&
                !common.isEmpty() && !common.contains(repeat->valueIndex(cell.run, cell.result));
            m_unmatched += isUnmatched ? QStringList{m_source.results[cell.result].label()} : QStringList();
            return isUnmatched;
        });
    }

    void makeRuns(Arranged& arranged) {
        struct Made {
            QList<int> values;
            QList<RunPosition> sources;
            int number = 0;
        };
        QList<Made> runs(m_runCount);

        for (const Cell& cell : m_cells) {
            Made& made = runs[cell.newRun];
            if (made.sources.isEmpty()) {
                made.number = cell.newRun;
                for (const Factor* factor : std::as_const(m_naming)) {
                    made.values.append(factor->valueIndex(cell.run, cell.result));
                }
            }
            if (!made.sources.contains(cell.run)) {
                made.sources.append(cell.run);
            }
        }
        std::ranges::sort(runs, std::less(), &Made::values);
        const bool ownsSources = std::ranges::all_of(m_naming, &Factor::isOfRuns);
        m_runPositions.resize(m_runCount);
        QSet<QString> taken;
        QHash<RunId, RunId> ownerOfLogs;
        for (const Made& made : std::as_const(runs)) {
            Run run = sharedPart(m_source, made.sources);
            run.id = RunId(m_set.runs.size());
            run.factors.clear();
            for (qsizetype at = 0; at < m_naming.size(); ++at) {
                run.factors.append({m_naming[at]->name, m_naming[at]->values[made.values[at]]});
            }
            run.name = takeFreeName(nameOf(run.factors), taken);
            run.colour = ownsSources ? run.colour : QString();
            for (const RunPosition source : made.sources) {
                ownerOfLogs.insert(m_source.runs[source].id, run.id);
                if (ownsSources) {
                    arranged.runSources[run.id].append(m_source.runs[source].id);
                }
            }
            m_runPositions[made.number] = RunPosition(m_set.runs.size());
            m_set.runs.append(run);
        }
        m_set.logs.removeIf([&](const Log& log) { return !ownerOfLogs.contains(log.run); });
        for (Log& log : m_set.logs) {
            log = {ownerOfLogs.value(log.run), std::nullopt, log.name, log.text};
        }
    }

    QString nameOf(const QList<Property>& factors) const {
        QStringList words;
        for (const Property& factor : factors) {
            words.append(m_naming.size() > 1 ? QString(factor.value).replace(": ", " ") : factor.value);
        }
        const QString group = m_selection.group == nullptr ? QString() : words.takeFirst() + ": ";
        return group + (words.isEmpty() ? "All" : words.join(' '));
    }

    void makeResults(Arranged& arranged) {
        // The latest new result by workload and values of m_promoted, for a series to find its new parent.
        QHash<std::pair<int, QString>, ResultId> madeOfWorkload;
        for (size_t start = 0, end = 0; start < m_cells.size(); start = end) {
            const Cell& first = m_cells[start];
            Result result = m_workloads[m_workloadOf[first.result]];
            result.id = ResultId(m_set.results.size());
            QList<Property> added;
            for (const Factor* factor : std::as_const(m_promoted)) {
                if (factor->valueOf[first.run] >= 0) {
                    added.append({factor->isNamed || factor == m_selection.axis ? factor->name : QString(),
                                  factor->valueAt(first.run)});
                }
            }
            const QString promoted = Options(added).text();
            result.options = added.isEmpty() ? result.options : Options(result.options.items() + added);
            const ResultPosition parent = m_parents[first.result];
            const std::pair ofParent(parent < 0 ? -1 : m_workloadOf[parent], promoted);
            result.parent = madeOfWorkload.contains(ofParent) ? std::optional(madeOfWorkload.value(ofParent))
                                                              : std::nullopt;
            madeOfWorkload.insert({m_workloadOf[first.result], promoted}, result.id);
            QList<ResultId>& sources = arranged.resultSources[result.id];
            while (end < m_cells.size() && m_cells[end].newResult == first.newResult) {
                const size_t cellStart = end;
                for (; end < m_cells.size() && placeOf(m_cells[end]) == placeOf(m_cells[cellStart]); ++end) {
                    if (const ResultId id = m_source.results[m_cells[end].result].id; !sources.contains(id)) {
                        sources.append(id);
                    }
                }
                result.measurements.set(m_runPositions[m_cells[cellStart].newRun],
                                        measurementOf({&m_cells[cellStart], end - cellStart}, result));
            }
            m_set.results.append(std::move(result));
        }
    }

    Measurement measurementOf(std::span<const Cell> cells, const Result& result) {
        QList<Measurement> repeats;
        for (const Cell& cell : cells) {
            const Result& source = m_source.results[cell.result];
            repeats.append(source.metric.unit == result.metric.unit
                               ? source.measurements[cell.run]
                               : convertedMeasurement(source.measurements[cell.run],
                                                      Unit::of(source.metric.unit),
                                                      Unit::of(result.metric.unit)));
            if (cell.run != cells[0].run) {
                m_pooledRuns.insert({cells[0].run, cell.run});
            }
        }
        m_mostRepeats = std::max(m_mostRepeats, repeats.size());
        return repeats.size() == 1 ? repeats.first() : poolRepeats(repeats).measurement;
    }

    void addNotes() {
        if (!m_lacking.isEmpty()) {
            m_set.notes.append(
                {NoteKind::NotCompared, "This arrangement leaves out what lacks its factors:", m_lacking});
        }
        if (m_unmatched.removeDuplicates(); !m_unmatched.isEmpty()) {
            m_set.notes.append({NoteKind::Averaged,
                                "Not every run has every value of the factor that is averaged over. Only "
                                "those that all have count in",
                                m_unmatched});
        }
        QStringList differing;
        for (const Factor* factor :
             m_factors.ofKind(Factor::Kind::Design) + m_factors.ofKind(Factor::Kind::Recorded)) {
            if (std::ranges::any_of(m_pooledRuns, [&](const std::pair<int, int>& runs) {
                    return factor->valueOf[runs.first] != factor->valueOf[runs.second];
                })) {
                differing.append(factor->isNamed ? factor->name : "a part of their names");
            }
        }
        differing.removeDuplicates();
        if (m_mostRepeats > 1) {
            m_set.notes.append(
                {m_selection.repeat != nullptr ? NoteKind::Combined : NoteKind::Averaged,
                 "Up to " + counted(m_mostRepeats, "measurement") + " are averaged as repeats in each value" +
                     (differing.isEmpty() ? "." : ". They differ in " + listed(differing) + '.')});
        }
    }

    const ResultSet& m_source;
    const Factors& m_factors;
    const Selection& m_selection;
    QList<const Factor*> m_naming; ///< The factors that name the new runs: the group, then the compared ones.
    QList<const Factor*> m_used;   ///< m_naming, plus the factor that is averaged over.
    QList<const Factor*> m_promoted; ///< The factors of runs that become options of the results.
    IndexedList<ResultPosition, ResultPosition> m_parents;
    QList<Result> m_workloads;
    QList<int> m_workloadOf;
    std::vector<Cell> m_cells;
    int m_runCount = 0;
    QList<RunPosition> m_runPositions;
    QStringList m_lacking;
    QStringList m_unmatched; ///< The results from which keepSharedRepeats() dropped cells.
    QSet<std::pair<int, int>> m_pooledRuns;
    qsizetype m_mostRepeats = 0;
    ResultSet m_set;
};

ResultSet keptPart(const ResultSet& source, const Selection& selection, const QList<RunPosition>& dropped) {
    const QList<RunId> runs = listOf(dropped, [&](RunPosition run) { return source.runs[run].id; });
    QList<ResultId> results;
    for (const ResultPosition result : source.results.indexes()) {
        if (!selection.keepsResult[result]) {
            results.append(source.results[result].id);
        }
    }
    return withoutRuns(withoutResults(source, results), runs);
}

} // namespace

Arranged arrange(const std::shared_ptr<const ResultSet>& source, const Factors& factors,
                 const ViewOptions& options) {
    if (arrangeAlike(options, {}) || source->runs.isEmpty()) {
        return {source};
    }
    const Selection selection(*source, factors, options);
    Arranged arranged{.set = source, .droppedValues = selection.droppedValues, .problem = selection.problem};
    arranged.droppedRuns = source->runs.allIndexes();
    arranged.droppedRuns.removeIf([&](RunPosition run) { return selection.keepsRun[run]; });
    if (selection.makesOwnRuns()) {
        Arranger(*source, factors, selection).arrange(arranged, options);
    }
    if (!arranged.hasOwnRuns && (!arranged.droppedRuns.isEmpty() || !arranged.droppedValues.isEmpty())) {
        ResultSet kept = keptPart(*source, selection, arranged.droppedRuns);
        if (kept.results.isEmpty()) {
            return {.set = source, .problem = "No result has all the values that are to be kept."};
        }
        arranged.set = std::make_shared<const ResultSet>(std::move(kept));
    }
    return arranged;
}

} // namespace benchloupe
