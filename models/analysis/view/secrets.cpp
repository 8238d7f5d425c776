#include "models/analysis/view/secrets.h"

#include "models/analysis/view/filters.h"

#include <QRegularExpression>

namespace benchloupe {
namespace {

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

} // namespace

Secrets::Secrets(const View& view) : m_terms(termsOf(view.options.exclude)) {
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
        std::ranges::for_each(view.set->results, [&](const Result& result) { m_words.insert(result.title); });
        std::ranges::for_each(view.allRows(), [&](RowIndex row) { shown.insert(view.result(row).title); });
    }
    m_words.subtract(shown);
    m_runNames.subtract(shown);
}

bool Secrets::areIn(const QString& text, int shortest) const {
    if (!text.isEmpty() && !m_answers.contains({text, shortest})) {
        m_answers.insert({text, shortest}, hasAnyWord(text, m_words, shortest) ||
                                               std::ranges::any_of(m_terms, [&](const QString& term) {
                                                   return text.contains(term, Qt::CaseInsensitive);
                                               }));
    }
    return !text.isEmpty() && m_answers[{text, shortest}];
}

bool Secrets::nameRunIn(const QString& text, int shortest) const {
    return hasAnyWord(text, m_runNames, shortest);
}

} // namespace benchloupe
