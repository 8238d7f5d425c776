#include "models/analysis/facts/short_options.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <functional>

namespace benchloupe {
namespace {

QString optionNameOf(const QString& part) {
    return part.left(std::max<qsizetype>(0, part.indexOf(": ")));
}

QString optionValueOf(const QString& part) {
    return part.contains(": ") ? part.section(": ", 1).trimmed() : part;
}

/// "Test: GET" reads well as "GET", but "Buffered: Yes" and "Threads: 4" say nothing without their names.
bool needsItsName(const QString& value) {
    static const QSet<QString> answers = {"yes",  "no",      "on",       "off",     "true", "false",
                                          "none", "enabled", "disabled", "default", "all",  "auto"};
    return std::none_of(value.begin(), value.end(), [](QChar one) { return one.isLetter(); }) ||
           answers.contains(value.toLower());
}

/// The label of each distinct description.
QHash<QString, QString> labelsOfDescriptions(const QSet<QString>& descriptions, bool keepNames) {
    QHash<QString, int> uses;
    // An option keeps its name in all labels or in none.
    QSet<QString> neededNames;
    for (const QString& description : descriptions) {
        QStringList parts = description.split(" - ", Qt::SkipEmptyParts);
        parts.removeDuplicates();
        for (const QString& part : std::as_const(parts)) {
            ++uses[part];
            if (keepNames || needsItsName(optionValueOf(part))) {
                neededNames.insert(optionNameOf(part));
            }
        }
    }
    QHash<QString, QString> labels;
    for (const QString& description : descriptions) {
        const QStringList all = description.split(" - ", Qt::SkipEmptyParts);
        QStringList parts = all;
        parts.removeIf([&](const QString& part) { return uses.value(part) == descriptions.size(); });
        if (parts.isEmpty()) {
            parts = all;
        }
        for (QString& part : parts) {
            part = neededNames.contains(optionNameOf(part)) ? part : optionValueOf(part);
        }
        labels.insert(description, parts.join(", "));
    }
    return labels;
}

/// Appends a further fact to those labels that it tells apart.
void distinguishLabels(QStringList& labels, const QList<const Result*>& results, bool acrossUnits,
                       const std::function<QString(const Result&)>& factOf) {
    const auto keyAt = [&](int index) {
        return acrossUnits ? QString() : labels[index] + '\n' + results[index]->unit;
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

QStringList shortOptionsOf(const ResultSet& set, const QList<int>& results) {
    QList<const Result*> members;
    QSet<QString> descriptions;
    for (const int position : results) {
        members.append(&set.results[position]);
        descriptions.insert(members.last()->description);
    }
    QHash<QString, QString> labelOf = labelsOfDescriptions(descriptions, false);
    if (QSet<QString>(labelOf.cbegin(), labelOf.cend()).size() < labelOf.size()) {
        labelOf = labelsOfDescriptions(descriptions, true);
    }
    QStringList labels;
    for (const Result* result : std::as_const(members)) {
        labels.append(labelOf.value(result->description));
    }
    if (members.size() > 1) {
        distinguishLabels(labels, members, true, [](const Result& result) {
            return result.version.isEmpty() ? QString() : "version " + result.version;
        });
    }
    if (descriptions.size() < members.size()) {
        distinguishLabels(labels, members, false, [](const Result& result) { return result.identifier; });
        distinguishLabels(labels, members, false,
                          [](const Result& result) { return result.arguments.simplified(); });
    }
    return labels;
}

} // namespace benchloupe
