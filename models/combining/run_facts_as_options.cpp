#include "models/combining/run_facts_as_options.h"

#include <QHash>
#include <QMap>
#include <QSet>

#include <algorithm>

namespace benchloupe {
namespace {

constexpr const char* executableFact = "executable";

/// The value that a fact of the set's first run has as an option. A program loses its folder, which differs
/// between checkouts.
QString optionOfFact(const ResultSet& set, const QString& name) {
    QString value = propertyValue(set.runs.value(0).details, name);
    return name == executableFact ? value.replace('\\', '/').section('/', -1) : value;
}

} // namespace

void makeVariedFactsOptions(QList<ResultSet>& sets) {
    QSet<QString> facts;
    for (const ResultSet& set : std::as_const(sets)) {
        for (const Property& fact : set.runs.size() == 1 ? set.runs.first().details : QList<Property>()) {
            facts.insert(fact.name);
        }
    }
    // For each test and fact, the number of options that follow it.
    QHash<QString, QMap<QString, qsizetype>> varied;
    for (const ResultSet& set : facts.isEmpty() ? QList<ResultSet>() : sets) {
        for (const Result& result : set.results) {
            const QList<Property>& options = result.options.items();
            for (qsizetype at = 0; at < options.size(); ++at) {
                if (facts.contains(options[at].name)) {
                    varied[result.title].insert(options[at].name, options.size() - 1 - at);
                }
            }
        }
    }
    for (ResultSet& set : sets) {
        for (const ResultPosition position :
             varied.isEmpty() || set.runs.size() != 1 ? QList<ResultPosition>() : set.results.allIndexes()) {
            Result& result = set.results[position];
            for (const auto& [name, following] : varied[result.title].asKeyValueRange()) {
                QList<Property> options = result.options.items();
                if (const QString value = optionOfFact(set, name);
                    !value.isEmpty() && propertyValue(options, name).isEmpty()) {
                    options.insert(std::max<qsizetype>(options.size() - following, 0), {name, value});
                    result.options = Options(options);
                }
            }
        }
    }
}

void nameExecutablesOfNamesakes(QList<ResultSet>& documents) {
    const auto executableOf = [](const ResultSet& set) { return optionOfFact(set, executableFact); };
    QHash<QString, QSet<QString>> executables;
    for (const ResultSet& set : std::as_const(documents)) {
        std::ranges::for_each(
            set.results, [&](const Result& result) { executables[result.name].insert(executableOf(set)); });
    }
    for (ResultSet& set : documents) {
        for (Result& result : set.results) {
            if (const QSet<QString>& all = executables[result.name];
                all.size() > 1 && !all.contains(QString())) {
                result.options = result.options.with({executableFact, executableOf(set)});
            }
        }
    }
}

} // namespace benchloupe
