#include "models/formats/tools/tool_input.h"

#include "models/text/phrases.h"

#include <QRegularExpression>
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
            result.description +=
                (result.description.isEmpty() ? "" : " - ") + word + ": " + result.arguments;
        }
    }
}

} // namespace

QString optionText(const QList<Property>& options) {
    QStringList parts;
    for (const Property& option : options) {
        parts.append(option.name + ": " + (option.value.isEmpty() ? "(empty)" : option.value));
    }
    return parts.join(" - ");
}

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

QString timestampOf(const QString& date) {
    static const QRegularExpression pattern(R"(^(\d{4})[-/](\d\d)[-/](\d\d)(?:[T -](\d\d:\d\d:\d\d))?)");
    const QRegularExpressionMatch match = pattern.match(date.trimmed());
    if (!match.hasMatch()) {
        return {};
    }
    return (match.capturedTexts().mid(1, 3).join('-') + ' ' + match.captured(4)).trimmed();
}

Measured fromSummary(double mean, std::optional<double> deviation, std::optional<double> count) {
    Measured measured{.value = mean, .count = int(std::clamp(count.value_or(0), 0.0, 1e9))};
    if (measured.count >= 2 && deviation && *deviation >= 0) {
        measured.standardError = *deviation / std::sqrt(measured.count);
    }
    return measured;
}

int ToolReading::resultWithoutDirection(Result result) {
    // Any direction keeps the builder from inferring one; finishReading() takes it away.
    result.direction = Direction::Lower;
    m_withoutDirection.append(this->result(std::move(result)));
    return m_withoutDirection.last();
}

void ToolReading::noteAbout(const QString& opening, const QString& subject) {
    const auto known = std::find_if(m_subjects.begin(), m_subjects.end(),
                                    [&](const auto& one) { return one.first == opening; });
    if (known == m_subjects.end()) {
        m_subjects.append({opening, {subject}});
    } else {
        known->second.append(subject);
    }
}

Reading ToolReading::finishReading(bool isCutShort) {
    if (set().results.isEmpty()) {
        throw FileError(m_name, isCutShort ? "It is cut short before its first whole benchmark."
                                           : "It holds no benchmark with a value.");
    }
    if (isCutShort) {
        note("The file is cut short, so only its whole entries were read.");
    }
    for (auto& [opening, subjects] : m_subjects) {
        subjects.removeDuplicates();
        note(opening + ' ' + listed(subjects) + '.');
    }
    Reading reading{.set = finish(), .isPartial = isCutShort};
    for (const int position : std::as_const(m_withoutDirection)) {
        reading.set.results[position].direction = Direction::None;
    }
    if (!m_packageWord.isEmpty()) {
        showPackagesOfNamesakes(reading.set.results, m_packageWord);
    }
    return reading;
}

} // namespace benchloupe::tool_input
