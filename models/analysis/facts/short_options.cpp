#include "models/analysis/facts/short_options.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <functional>

namespace benchloupe {
namespace {

/// "Test: GET" reads well as "GET", but "Buffered: Yes" and "Threads: 4" say nothing without their names.
bool needsItsName(const QString& value) {
    static const QSet<QString> answers = {"yes",  "no",      "on",       "off",     "true", "false",
                                          "none", "enabled", "disabled", "default", "all",  "auto"};
    return std::none_of(value.begin(), value.end(), [](QChar one) { return one.isLetter(); }) ||
           answers.contains(value.toLower());
}

/// Maps each distinct Options::text() to its label. `keepNames` forces "Test: GET" in place of "GET".
QHash<QString, QString> labelsOfOptions(const QHash<QString, Options>& distinct, bool keepNames) {
    QHash<QString, int> uses;
    // An option keeps its name in all labels or in none.
    QSet<QString> neededNames;
    for (const Options& options : distinct) {
        QSet<QString> seen;
        for (const Property& option : options.items()) {
            seen.insert(optionText(option));
            if (keepNames || needsItsName(option.value)) {
                neededNames.insert(option.name);
            }
        }
        for (const QString& text : std::as_const(seen)) {
            ++uses[text];
        }
    }
    QHash<QString, QString> labels;
    for (const Options& options : distinct) {
        QList<Property> telling = options.items();
        telling.removeIf(
            [&](const Property& option) { return uses.value(optionText(option)) == distinct.size(); });
        QStringList parts;
        for (const Property& option : telling.isEmpty() ? options.items() : telling) {
            parts.append(neededNames.contains(option.name) ? optionText(option) : option.value.trimmed());
        }
        labels.insert(options.text(), parts.join(", "));
    }
    return labels;
}

/// Appends a fact, such as the version, to equal labels of the same unit whose results differ in that fact.
/// With `acrossUnits`, the fact is appended to all labels if it differs between any of the results.
void distinguishLabels(QStringList& labels, const QList<const Result*>& results, bool acrossUnits,
                       const std::function<QString(const Result&)>& factOf) {
    const auto keyAt = [&](int index) {
        return acrossUnits ? QString() : labels[index] + '\n' + results[index]->metric.unit;
    };
    QHash<QString, QSet<QString>> facts;
    for (int index = 0; index < labels.size(); ++index) {
        facts[keyAt(index)].insert(factOf(*results[index]));
    }
    for (int index = 0; index < labels.size(); ++index) {
        const QString fact = factOf(*results[index]);
        if (!fact.isEmpty() && facts.value(keyAt(index)).size() > 1) {
            labels[index] += labels[index].isEmpty() ? fact : ", " + fact;
        }
    }
}

} // namespace

QStringList shortOptionsOf(const ResultSet& set, const QList<ResultPosition>& results) {
    QList<const Result*> members;
    QHash<QString, Options> distinct;
    for (const ResultPosition position : results) {
        members.append(&set.results[position]);
        distinct.insert(members.last()->options.text(), members.last()->options);
    }
    QHash<QString, QString> labelOf = labelsOfOptions(distinct, false);
    if (QSet<QString>(labelOf.cbegin(), labelOf.cend()).size() < labelOf.size()) {
        labelOf = labelsOfOptions(distinct, true);
    }
    QStringList labels =
        listOf(members, [&](const Result* result) { return labelOf.value(result->options.text()); });
    if (members.size() > 1) {
        distinguishLabels(labels, members, true, [](const Result& result) {
            return result.version.isEmpty() ? QString() : "version " + result.version;
        });
    }
    if (distinct.size() < members.size()) {
        distinguishLabels(labels, members, false, [](const Result& result) { return result.identifier; });
        distinguishLabels(labels, members, false,
                          [](const Result& result) { return result.arguments.simplified(); });
    }
    return labels;
}

} // namespace benchloupe
