#include "models/analysis/view/published_view.h"

#include "models/analysis/view/analysis_notes.h"
#include "models/analysis/view/filters.h"
#include "models/analysis/view/view_tables.h"
#include "models/combining/merging.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

#include <algorithm>

namespace benchloupe {
namespace {

/// As a whole word, so that a run named "a" is not found in every text.
QRegularExpression wholeWord(const QString& word, QRegularExpression::PatternOptions options = {}) {
    return QRegularExpression(R"((?<![\p{L}\d]))" + QRegularExpression::escape(word) + R"((?![\p{L}\d]))",
                              options);
}

/// A run's name and components, each without its clock speed or brackets, as a description would have them.
QSet<QString> wordsOfRun(const Run& run) {
    QSet<QString> words = {run.name, propertyValue(run.details, "File")};
    for (const Property& component : run.hardware + run.software) {
        words.insert(component.value.section(" @", 0, 0).section(" (", 0, 0).trimmed());
    }
    return words;
}

/// What only the hidden runs have, and the terms that hide results.
class Secrets {
public:
    explicit Secrets(const View& view) : m_terms(termsOf(view.options.exclude)) {
        QSet<QString> shown = {QString()};
        for (const ViewRun& run : view.allRuns) {
            (run.isVisible ? shown : m_words).unite(wordsOfRun(view.set->runs[run.position]));
        }
        for (const RunPosition run : view.arranged->droppedRuns) {
            m_words.unite(wordsOfRun(view.source->runs[run]));
        }
        m_words.unite({view.arranged->droppedValues.begin(), view.arranged->droppedValues.end()});
        m_words.subtract(shown);
    }

    bool areIn(const QString& text) const {
        return !text.isEmpty() &&
               (std::ranges::any_of(
                    m_terms, [&](const QString& term) { return text.contains(term, Qt::CaseInsensitive); }) ||
                std::ranges::any_of(m_words, [&](const QString& word) {
                    return text.contains(word, Qt::CaseInsensitive) &&
                           text.contains(wholeWord(word, QRegularExpression::CaseInsensitiveOption));
                }));
    }

private:
    QStringList m_terms;
    QSet<QString> m_words;
};

/// A note may quote any cell, name or file, so only those stay whose words are all the program's own.
QList<Note> publishedNotes(const QList<Note>& notes) {
    QList<Note> kept;
    qsizetype withheld = 0;
    for (const Note& note : notes) {
        if (note.kind == NoteKind::CutShort || note.kind == NoteKind::Conditions ||
            note.kind == NoteKind::Misleading || note.kind == NoteKind::Selected ||
            note.kind == NoteKind::Averaged) {
            kept.append(
                {note.kind, note.statement + (note.subjects.isEmpty()
                                                  ? QString()
                                                  : ' ' + counted(note.subjects.size(), "result") + '.')});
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

class PersonalDetails {
public:
    explicit PersonalDetails(const ResultSet& set) {
        QSet<QString> names;
        for (const Run& run : set.runs) {
            names.insert(run.user);
            for (const Property& detail : run.hardware + run.software + run.details) {
                names.insert(isPersonal(detail) ? detail.value : QString());
            }
        }
        // A short or common name would take ordinary words with it, and the name of a run or test is a label.
        static const QStringList common = {"root",   "user",  "host",      "test", "ubuntu",
                                           "debian", "admin", "localhost", "linux"};
        for (const QString& name : std::as_const(names)) {
            if (name.size() > 2 && !common.contains(name, Qt::CaseInsensitive) &&
                set.positionOfRun(name) < 0 && std::ranges::count(set.results, name, &Result::title) == 0) {
                m_names.append({name, wholeWord(name)});
            }
        }
    }

    static bool isPersonal(const Property& detail) {
        static const QRegularExpression key(
            "^(?:host|user|node|machine|computer)[ _-]?name$|^(?:host|user|node)$",
            QRegularExpression::CaseInsensitiveOption);
        return detail.name.contains(key);
    }

    void removeFrom(QString& text) const {
        static const QRegularExpression home(
            R"((?:(?:/var|/usr|/export)?/home|/Users|[A-Za-z]:[\\/]+Users)[\\/]+[^\\/\s"':,;]+|(?<![\w/])/root(?=/))");
        if (text.contains('/') || text.contains('\\')) {
            text.replace(home, "~");
        }
        for (const auto& [name, word] : m_names) {
            if (text.contains(name)) {
                text.replace(word, "…");
            }
        }
    }

    void removeFrom(Run& run) const {
        run.user.clear();
        removeFrom(run.name);
        removeFrom(run.notes);
        for (QList<Property>* properties : {&run.hardware, &run.software, &run.details, &run.factors}) {
            properties->removeIf(isPersonal);
            for (Property& property : *properties) {
                removeFrom(property.value);
            }
        }
    }

    void removeFrom(Result& result) const {
        for (QString* text :
             {&result.title, &result.name, &result.arguments, &result.identifier, &result.annotation}) {
            removeFrom(*text);
        }
        QList<Property> options = result.options.items();
        for (Property& option : options) {
            removeFrom(option.value);
        }
        result.options = options == result.options.items() ? result.options : Options(options);
        for (const RunPosition run : QList(result.measurements.runs())) {
            const Measurement& read = result.measurements[run];
            if (const Remarks& remarks = *read.remarks; read.failed() != nullptr || areIn(remarks.footnote) ||
                                                        areIn(remarks.build.flags) ||
                                                        areIn(remarks.build.compiler)) {
                Measurement measurement = read;
                removeFrom(measurement.remarks.edit().footnote);
                removeFrom(measurement.remarks.edit().build.flags);
                removeFrom(measurement.remarks.edit().build.compiler);
                if (auto* failed = std::get_if<Failed>(&measurement.outcome)) {
                    removeFrom(failed->reason);
                }
                result.measurements.set(run, measurement);
            }
        }
    }

private:
    bool areIn(const QString& text) const {
        QString cleaned = text;
        removeFrom(cleaned);
        return cleaned != text;
    }

    QList<std::pair<QString, QRegularExpression>> m_names;
};

} // namespace

bool hidesRuns(const View& view) {
    return view.runs.size() < view.allRuns.size() || !view.arranged->droppedRuns.isEmpty();
}

bool hidesAnything(const View& view) {
    return hidesRuns(view) || !view.arranged->droppedValues.isEmpty() ||
           (view.rows.size() < view.set->results.size() && withoutFilters(view.options) != view.options);
}

View publishedView(View view) {
    if (!hidesAnything(view)) {
        return view;
    }
    ResultSet set = *view.set;
    const Secrets secrets(view);
    // The heading of merged files is made of each file's, and which part is whose is not known.
    const bool hidesPartOfHeading = hidesRuns(view) && isMerged(set);
    if ((hidesPartOfHeading && hasMergedTitle(set)) || secrets.areIn(set.title)) {
        QStringList names;
        std::ranges::transform(view.runs, std::back_inserter(names), &ViewRun::name);
        set.title = listed(names, 3);
    }
    if (hidesPartOfHeading || secrets.areIn(set.description)) {
        set.description.clear();
    }
    set.credit = secrets.areIn(set.credit) ? QString() : set.credit;
    set.metadata.removeIf([&](const Property& fact) {
        return (hidesPartOfHeading && fact.name != u"LastModified") || secrets.areIn(fact.value);
    });
    for (const ResultPosition result : std::as_const(view.rows)) {
        if (secrets.areIn(view.set->results[result].annotation)) {
            set.results[result].annotation.clear();
        }
    }
    set.notes = publishedNotes(set.notes);
    view.set = std::make_shared<const ResultSet>(std::move(set));
    view.notes = gatheredNotes(view.set->notes) + analysisNotes(view);
    return view;
}

View withoutPersonalDetails(View view) {
    ResultSet set = *view.set;
    const PersonalDetails details(set);
    for (QString* text : {&set.title, &set.description}) {
        details.removeFrom(*text);
    }
    for (Run& run : set.runs) {
        details.removeFrom(run);
    }
    for (Result& result : set.results) {
        details.removeFrom(result);
    }
    for (Note& note : view.notes) {
        details.removeFrom(note.statement);
        details.removeFrom(note.file);
        std::ranges::for_each(note.subjects, [&](QString& subject) { details.removeFrom(subject); });
    }
    // The view is patched and not derived again, since filters must not see the changed names.
    for (ViewRun& run : view.runs) {
        view.options = withRunRenamed(view.options, run.name, set.runs[run.position].name);
        for (QString* text : {&run.name, &run.variant, &run.group}) {
            details.removeFrom(*text);
        }
    }
    std::ranges::for_each(view.groups, [&](QString& group) { details.removeFrom(group); });
    auto facts = std::make_shared<SetFacts>(*view.tables->facts);
    for (QStringList* texts : {&facts->testTitles, &facts->optionTexts}) {
        std::ranges::for_each(*texts, [&](QString& text) { details.removeFrom(text); });
    }
    std::ranges::for_each(facts->results,
                          [&](SetFacts::OfResult& result) { details.removeFrom(result.shortOptions); });
    auto tables = std::make_shared<ViewTables>(*view.tables);
    tables->facts = facts;
    view.tables = tables;
    view.set = std::make_shared<const ResultSet>(std::move(set));
    return view;
}

} // namespace benchloupe
