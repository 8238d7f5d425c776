#include "models/analysis/view/personal_details.h"

#include "models/analysis/options/tied_options.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

namespace benchloupe {
namespace {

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
        // Short or common names are skipped, since removing them would damage ordinary text. So are names
        // that are also the name of a run or a test.
        static const QStringList common = {"root",   "user",  "host",      "test", "ubuntu",
                                           "debian", "admin", "localhost", "linux"};
        for (const QString& name : std::as_const(names)) {
            if (name.size() > 2 && !common.contains(name, Qt::CaseInsensitive) &&
                set.positionOfRun(name) < 0 && std::ranges::count(set.results, name, &Result::title) == 0) {
                m_names.append({name, QRegularExpression(wholeWordPattern(name))});
            }
        }
    }

    static bool isPersonal(const Property& detail) {
        static const QRegularExpression key =
            anyCasePattern("^(?:host|user|node|machine|computer)[ _-]?name$|^(?:host|user|node)$");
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
        view.options = withRunsRenamed(view.options, {{run.name, set.runs[run.position].name}});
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
