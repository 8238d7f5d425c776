#include "models/formats/tools/tool_input.h"

#include "models/text/phrases.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace benchloupe::tool_input {
namespace {

void showPackagesOfNamesakes(QList<Result>& results, const QString& word) {
    QHash<QString, QString> latestPackage;
    QSet<QString> namesakes;
    for (const Result& result : std::as_const(results)) {
        const QString label = result.label();
        if (latestPackage.value(label, result.arguments) != result.arguments) {
            namesakes.insert(label);
        }
        latestPackage.insert(label, result.arguments);
    }
    for (Result& result : results) {
        if (!namesakes.isEmpty() && namesakes.contains(result.label()) && !result.arguments.isEmpty()) {
            result.options = result.options.with({word, result.arguments});
        }
    }
}

} // namespace

QList<Property> sortedByName(QList<Property> parameters) {
    std::stable_sort(parameters.begin(), parameters.end(),
                     [](const Property& one, const Property& other) { return one.name < other.name; });
    return parameters;
}

void addProperty(QList<Property>& properties, const QString& name, const QString& value) {
    if (!value.trimmed().isEmpty()) {
        properties.append({name, value.trimmed()});
    }
}

Measured fromSummary(double mean, std::optional<double> deviation, std::optional<double> count) {
    Measured measured{.value = mean, .count = int(std::clamp(count.value_or(0), 0.0, 1e9))};
    if (measured.count >= 2 && deviation && *deviation >= 0) {
        measured.standardError = *deviation / std::sqrt(measured.count);
    }
    return measured;
}

FileContents ToolResults::finishFile(bool isCutShort) {
    if (set().results.isEmpty()) {
        throw FileError(file(), isCutShort ? "It is cut short before its first whole benchmark."
                                           : "It holds no benchmark with a value.");
    }
    if (isCutShort) {
        note(NoteKind::CutShort, "The file is cut short, so only its whole entries were read.");
    }
    FileContents contents{.set = finish(), .isPartial = isCutShort};
    if (!m_packageWord.isEmpty()) {
        showPackagesOfNamesakes(contents.set.results, m_packageWord);
    }
    return contents;
}

} // namespace benchloupe::tool_input
