#include "models/analysis/view/published_view.h"

#include "models/analysis/view/analysis_notes.h"
#include "models/analysis/view/filters.h"
#include "models/analysis/view/view_tables.h"
#include "models/combining/merging.h"
#include "models/results/frames.h"

#include <QRegularExpression>

namespace benchloupe {
namespace {

/// A note may quote hidden data, so only the kinds whose text the program wrote itself are kept, with their
/// subjects reduced to a count. An Unread note loses its quotation, and a last note counts those left out.
QList<Note> publishedNotes(const QList<Note>& notes, const QStringList& excluded) {
    static const QList<NoteKind> ownKinds = {NoteKind::CutShort, NoteKind::Conditions, NoteKind::Misleading,
                                             NoteKind::Selected, NoteKind::Averaged,   NoteKind::Undecodable,
                                             NoteKind::Edited};
    QList<Note> kept;
    qsizetype withheld = 0;
    for (const Note& note : notes) {
        if (ownKinds.contains(note.kind)) {
            const QString subjects =
                note.subjects.isEmpty() ? QString() : ' ' + counted(note.subjects.size(), "result") + '.';
            kept.append({note.kind, note.statement + subjects});
        } else if (note.kind == NoteKind::Unread && !isExcused(note, excluded)) {
            kept.append({note.kind, "Something that looks like a result could not be read."});
        } else {
            ++withheld;
        }
    }
    if (withheld > 0) {
        kept.append({NoteKind::Conditions, counted(withheld, "note on how the files were read is",
                                                   "notes on how the files were read are") +
                                               " left out, as notes may quote what is hidden."});
    }
    return kept;
}

/// Marks the shown results and those they depend on: their parents, power readings and frame times.
IndexedList<ResultPosition, bool> resultsInUse(const View& view) {
    IndexedList<ResultPosition, bool> isUsed(view.set->results.size(), false);
    for (const RowIndex row : view.rows.indexes()) {
        const SetFacts::OfResult& facts = view.factsOf(row);
        QList<ResultPosition> used = facts.children;
        used.removeIf([&](ResultPosition child) { return !isFrameTimes(view.set->results[child]); });
        for (const ResultPosition result : used << view.rows[row] << facts.parent << facts.powers.value(0)) {
            if (result >= 0) {
                isUsed[result] = true;
            }
        }
    }
    return isUsed;
}

/// A run's name, file and components as prose would mention them: without clock speeds or brackets.
QSet<QString> wordsOfRun(const Run& run) {
    QSet<QString> words = {run.name, propertyValue(run.details, "File")};
    for (const Property& component : run.hardware + run.software) {
        words.insert(component.value.section(" @", 0, 0).section(" (", 0, 0).trimmed());
    }
    return words;
}

bool hasAnyWord(const QString& text, const QSet<QString>& words, int shortest) {
    return std::ranges::any_of(words, [&](const QString& word) {
        return word.size() >= shortest && text.contains(word, Qt::CaseInsensitive) &&
               text.contains(
                   QRegularExpression(wholeWordPattern(word), QRegularExpression::CaseInsensitiveOption));
    });
}

/// Detects text that would reveal what a view hides, such as the remark "Same driver as X" where X is hidden.
/// It looks for names and components that only hidden runs have, and for tests that were hidden by name.
class Secrets {
public:
    explicit Secrets(const View& view) : m_terms(termsOf(view.options.exclude)) {
        QSet<QString> shown = {QString()};
        const auto note = [&](const Run& run, bool isShown) {
            (isShown ? shown : m_words).unite(wordsOfRun(run));
            m_runNames.insert(run.name);
        };
        for (const ViewRun& run : view.allRuns) {
            note(view.set->runs[run.position], run.isVisible);
        }
        const QSet<RunId> shownSources = view.shownSourceRuns();
        for (const Run& run : view.set == view.source ? IndexedList<RunPosition, Run>() : view.source->runs) {
            note(run, shownSources.contains(run.id));
        }
        m_words.unite({view.arranged->droppedValues.begin(), view.arranged->droppedValues.end()});
        if (usesFilterOf(view, Filter::Stage::ByName)) {
            std::ranges::for_each(view.set->results,
                                  [&](const Result& result) { m_words.insert(result.title); });
            std::ranges::for_each(view.allRows(),
                                  [&](RowIndex row) { shown.insert(view.result(row).title); });
        }
        m_words.subtract(shown);
        m_runNames.subtract(shown);
    }

    /// Whether the text contains a secret. Names shorter than `shortest` are ignored.
    bool areIn(const QString& text, int shortest = 1) const {
        if (!text.isEmpty() && !m_answers.contains({text, shortest})) {
            m_answers.insert({text, shortest}, hasAnyWord(text, m_words, shortest) ||
                                                   std::ranges::any_of(m_terms, [&](const QString& term) {
                                                       return text.contains(term, Qt::CaseInsensitive);
                                                   }));
        }
        return !text.isEmpty() && m_answers[{text, shortest}];
    }

    /// Whether the text names a hidden run. Meant for logs, which may mention any test.
    bool nameRunIn(const QString& text, int shortest) const { return hasAnyWord(text, m_runNames, shortest); }

private:
    QStringList m_terms; ///< The terms of Hide matching. These also match inside words.
    QSet<QString> m_words;
    QSet<QString> m_runNames;
    /// A cache, as thousands of measurements share one footnote.
    mutable QHash<std::pair<QString, int>, bool> m_answers;
};

/// Copies what is shown of a view's set.
class ShownCopy {
public:
    ShownCopy(const View& view, const IndexedList<ResultPosition, bool>& isUsed)
        : m_view(view), m_whole(*view.set), m_secrets(view), m_isVisible(m_whole.runs.size(), false) {
        copyHeading();
        std::ranges::for_each(view.runs, [&](const ViewRun& run) { m_isVisible[run.position] = true; });
        for (const RunPosition position : m_whole.runs.indexes()) {
            const Run& run = m_whole.runs[position];
            withhold(set.runs.emplace_back(m_isVisible[position] ? run : Run{run.id}).notes);
        }
        for (const ResultPosition position : m_whole.results.indexes()) {
            const Result& result = m_whole.results[position];
            set.results.append(isUsed[position] ? copyOf(result)
                                                : Result{.id = result.id,
                                                         .metric = {.direction = result.metric.direction},
                                                         .kind = result.kind});
        }
        for (const Log& log : m_whole.logs) {
            if (m_isVisible.value(m_whole.positionOf(log.run)) &&
                (!log.result || isUsed.value(m_whole.positionOf(*log.result)))) {
                m_secrets.nameRunIn(log.text, shortestSecret) ? void(++m_withheld) : set.logs.append(log);
            }
        }
        set.notes = publishedNotes(m_whole.notes, termsOf(view.options.exclude));
        if (m_withheld > 0) {
            set.notes.append({NoteKind::Conditions,
                              counted(m_withheld, "remark or log that names", "remarks or logs that name") +
                                  " something hidden " + (m_withheld == 1 ? "is" : "are") + " left out."});
        }
    }

    ResultSet set;

private:
    /// Shorter names are not searched for in prose. Runs are often named "a" and "b", which would match too
    /// much.
    static constexpr int shortestSecret = 3;

    void withhold(QString& prose) {
        if (m_secrets.areIn(prose, shortestSecret)) {
            prose.clear();
            ++m_withheld;
        }
    }

    void copyHeading() {
        // The title and description of merged files mix text from all of them, including the hidden runs'
        // files.
        const bool hidesPart = hidesRuns(m_view) && isMerged(m_whole);
        const QStringList names = listOf(m_view.runs, &ViewRun::name);
        set.title = (hidesPart && hasMergedTitle(m_whole)) || m_secrets.areIn(m_whole.title) ? listed(names)
                                                                                             : m_whole.title;
        set.description = hidesPart || m_secrets.areIn(m_whole.description) ? QString() : m_whole.description;
        set.credit = m_secrets.areIn(m_whole.credit) ? QString() : m_whole.credit;
        set.referenceId = m_secrets.areIn(m_whole.referenceId) ? QString() : m_whole.referenceId;
        std::ranges::copy_if(m_whole.metadata, std::back_inserter(set.metadata), [&](const Property& fact) {
            return fact.name == u"LowRule" ||
                   ((!hidesPart || fact.name == u"LastModified") && !m_secrets.areIn(fact.value));
        });
    }

    Result copyOf(const Result& whole) {
        Result result = whole;
        withhold(result.annotation);
        for (const RunPosition run : whole.measurements.runs()) {
            const Measurement& read = whole.measurements[run];
            if (!m_isVisible[run]) {
                result.measurements.set(run, {});
            } else if (read.failed() != nullptr || !read.remarks->partialFailure.isEmpty() ||
                       m_secrets.areIn(read.remarks->footnote, shortestSecret)) {
                Measurement measurement = read;
                withhold(measurement.remarks.edit().footnote);
                if (m_secrets.areIn(read.remarks->partialFailure, shortestSecret)) {
                    measurement.remarks.edit().partialFailure = "The reason names something hidden.";
                }
                if (auto* failed = std::get_if<Failed>(&measurement.outcome)) {
                    withhold(failed->reason);
                }
                result.measurements.set(run, measurement);
            }
        }
        return result;
    }

    const View& m_view;
    const ResultSet& m_whole;
    Secrets m_secrets;
    IndexedList<RunPosition, bool> m_isVisible;
    qsizetype m_withheld = 0;
};

std::shared_ptr<const SetFacts> shownFacts(const View& view,
                                           const IndexedList<ResultPosition, bool>& isUsed) {
    const SetFacts& whole = *view.tables->facts;
    SetFacts facts = whole;
    facts.testTitles.fill({});
    facts.optionTexts.fill({});
    std::ranges::for_each(facts.metrics, [](SetFacts::OfMetric& metric) { metric.name.clear(); });
    facts.notes.clear();
    facts.suites = whole.suitesAmong(view.rows);
    for (const ResultPosition position : whole.results.indexes()) {
        SetFacts::OfResult& result = facts.results[position];
        if (!isUsed[position]) {
            result.shortOptions = result.searchText = {};
            result.suites.clear();
            continue;
        }
        facts.testTitles[result.test] = whole.testTitles[result.test];
        std::ranges::for_each(std::as_const(result.options),
                              [&](int option) { facts.optionTexts[option] = whole.optionTexts[option]; });
        if (result.metric >= 0) {
            facts.metrics[result.metric] = whole.metrics[result.metric];
        }
    }
    return std::make_shared<const SetFacts>(facts);
}

/// The view's factors, reduced to the values that shown runs and results have.
std::shared_ptr<const Factors> shownValues(const View& view) {
    const QSet<RunId> runs = view.shownSourceRuns();
    const QList<ResultId> shown =
        view.sourcesOf(listOf(view.allRows(), [&](RowIndex row) { return view.result(row).id; }));
    const QSet<ResultId> results(shown.begin(), shown.end());
    Factors factors = *view.factors;
    for (Factor& factor : factors.all) {
        QList<int> places(factor.values.size(), -1);
        for (int at = 0; at < factor.valueOf.size(); ++at) {
            const bool isShown = factor.isOfRuns()
                                     ? runs.contains(view.source->runs[RunPosition(at)].id)
                                     : results.contains(view.source->results[ResultPosition(at)].id);
            if (const int value = factor.valueOf.at(at); isShown && value >= 0) {
                places[value] = 0;
            }
        }
        const QStringList values = std::exchange(factor.values, {});
        for (qsizetype value = 0; value < values.size(); ++value) {
            if (places[value] == 0) {
                places[value] = int(factor.values.size());
                factor.values.append(values[value]);
            }
        }
        std::ranges::for_each(factor.valueOf, [&](int& value) { value = places.value(value, -1); });
    }
    return std::make_shared<const Factors>(factors);
}

} // namespace

bool hidesRuns(const View& view) {
    return view.runs.size() < view.allRuns.size() || !view.arranged->droppedRuns.isEmpty();
}

bool hidesAnything(const View& view) {
    return hidesRuns(view) || !view.arranged->droppedValues.isEmpty() ||
           (view.rows.size() < view.set->results.size() && !hiddenKinds(view).isEmpty());
}

View publishedView(const View& whole) {
    if (whole.unpublished || !hidesAnything(whole)) {
        return whole;
    }
    View view = whole;
    view.unpublished = std::make_shared<const View>(whole);
    const auto isUsed = resultsInUse(whole);
    view.source = view.set = std::make_shared<const ResultSet>(ShownCopy(whole, isUsed).set);
    if (whole.source != whole.set) {
        ResultSet places;
        const QSet<RunId> shown = whole.shownSourceRuns();
        for (const Run& run : whole.source->runs) {
            // The systems of an arranged run are listed from the runs that it was made of.
            Run& place = places.runs.emplace_back(Run{run.id});
            if (shown.contains(run.id)) {
                std::tie(place.hardware, place.software, place.details) =
                    std::tie(run.hardware, run.software, run.details);
            }
        }
        view.source = std::make_shared<const ResultSet>(places);
    }
    for (ViewRun& run : view.allRuns) {
        if (!run.isVisible) {
            run.name = run.group = run.variant = run.colourMeaning = {};
        }
    }
    ViewTables tables = *whole.tables;
    tables.facts = shownFacts(whole, isUsed);
    view.tables = std::make_shared<const ViewTables>(tables);
    view.suites = tables.facts->suites;
    view.factors = shownValues(whole);
    Arranged arranged = *whole.arranged;
    arranged.set = view.set;
    arranged.droppedValues.fill({});
    arranged.problem.clear();
    std::ranges::for_each(arranged.designOptions, [](Factor& factor) { factor.values.fill({}); });
    view.arranged = std::make_shared<const Arranged>(arranged);
    view.notes = gatheredNotes(view.set->notes) + analysisNotes(view);
    return view;
}

} // namespace benchloupe
