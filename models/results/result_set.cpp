#include "models/results/result_set.h"

#include <algorithm>

namespace benchloupe {

QString Result::label() const {
    return options.isEmpty() ? title : title + " (" + options.text() + ")";
}

RunPosition ResultSet::positionOfRun(const QString& name) const {
    return runs.find([&](const Run& run) { return run.name == name; });
}

RunPosition ResultSet::positionOf(RunId id) const {
    return runs.find([&](const Run& run) { return run.id == id; });
}

ResultPosition ResultSet::positionOf(ResultId id) const {
    return results.find([&](const Result& result) { return result.id == id; });
}

QStringList ResultSet::runNames() const {
    return listOf(runs, &Run::name);
}

QString resultIdentity(const Result& result) {
    const QString test = result.identifier.isEmpty() ? result.title : profileWithoutPatch(result.identifier);
    return test + ',' + result.arguments.trimmed() + ',' + result.options.text().trimmed() + ',' +
           result.version.trimmed() + ',' + result.metric.unit.trimmed();
}

QString profileWithoutPatch(const QString& identifier) {
    // Only a version has a patch number: "local/net.tcp" is not a version of "local/net.udp".
    const qsizetype lastDot = identifier.lastIndexOf('.');
    const qsizetype dash = identifier.lastIndexOf('-');
    const QStringView version = QStringView(identifier).mid(dash + 1);
    const bool isVersion = dash >= 0 && dash < lastDot && std::ranges::all_of(version, [](QChar one) {
                               return one.isDigit() || one == u'.';
                           });
    return isVersion ? identifier.left(lastDot) : identifier;
}

} // namespace benchloupe
