#include "models/results/result_set.h"

#include "models/units/unit.h"

#include <algorithm>

#include <QRegularExpression>

namespace benchloupe {

namespace {

constexpr QLatin1StringView goPrefix("Benchmark");

bool areOneName(const QString& known, const QString& typed) {
    static const QRegularExpression processors(R"(-\d+$)");
    const auto isTyped = [&](const QString& name) {
        return name.compare(typed.trimmed(), Qt::CaseInsensitive) == 0;
    };
    return !known.isEmpty() &&
           (isTyped(known) || (known.startsWith(goPrefix) && isTyped(QString(known).remove(processors))));
}

} // namespace

QString Result::label() const {
    return options.isEmpty() ? title : title + " (" + options.text() + ")";
}

bool Result::isOfTest(const QString& test) const {
    return areOneName(title, test) ||
           (name.startsWith(goPrefix) && areOneName(name.section('/', 0, 0), test));
}

bool Result::isCalled(const QString& wholeName) const {
    return areOneName(name, wholeName) || areOneName(label(), wholeName) ||
           (name.startsWith(goPrefix) && areOneName(name, goPrefix + wholeName));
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

Result Result::beforeRenaming() const {
    Result result = *this;
    result.title = formerTitle.isEmpty() ? title : formerTitle;
    return result;
}

QString resultIdentity(const Result& result) {
    const QString test = result.identifier.isEmpty() ? result.title : profileWithoutPatch(result.identifier);
    return test + ',' + result.arguments.trimmed() + ',' + result.options.text().trimmed() + ',' +
           result.version.trimmed() + ',' + result.metric.unit.trimmed();
}

QString identityInAnyUnit(const Result& result) {
    return QStringList{result.title,
                       profileWithoutPatch(result.identifier),
                       result.version,
                       result.arguments,
                       result.options.text(),
                       result.metric.name,
                       Unit::of(result.metric.unit).family,
                       QString::number(int(result.kind))}
        .join('\n');
}

QString profileWithoutPatch(const QString& identifier) {
    // Cut only a numeric suffix: "local/net.tcp" and "local/net.udp" are different profiles.
    const qsizetype lastDot = identifier.lastIndexOf('.');
    const qsizetype dash = identifier.lastIndexOf('-');
    const QStringView version = QStringView(identifier).mid(dash + 1);
    const bool isVersion = dash >= 0 && dash < lastDot && std::ranges::all_of(version, [](QChar one) {
                               return one.isDigit() || one == u'.';
                           });
    return isVersion ? identifier.left(lastDot) : identifier;
}

} // namespace benchloupe
