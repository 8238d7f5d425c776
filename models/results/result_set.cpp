#include "models/results/result_set.h"

#include <algorithm>

namespace benchloupe {
namespace {

template <typename Item, typename Predicate>
int firstPosition(const QList<Item>& items, Predicate matches) {
    const auto found = std::find_if(items.begin(), items.end(), matches);
    return found == items.end() ? -1 : int(found - items.begin());
}

} // namespace

QString Note::toString() const {
    if (file.isEmpty()) {
        return text;
    }
    return file + (line > 0 ? ":" + QString::number(line) : QString()) + ": " + text;
}

QString Result::label() const {
    return description.isEmpty() ? title : title + " (" + description + ")";
}

int ResultSet::indexOfRun(const QString& name) const {
    return firstPosition(runs, [&](const Run& run) { return run.name == name; });
}

int ResultSet::indexOf(RunId id) const {
    return firstPosition(runs, [&](const Run& run) { return run.id == id; });
}

int ResultSet::indexOf(ResultId id) const {
    return firstPosition(results, [&](const Result& result) { return result.id == id; });
}

QStringList ResultSet::runNames() const {
    QStringList names;
    for (const Run& run : runs) {
        names.append(run.name);
    }
    return names;
}

QString propertyValue(const QList<Property>& properties, const QString& name) {
    const int position = firstPosition(properties, [&](const Property& one) { return one.name == name; });
    return position < 0 ? QString() : properties[position].value;
}

} // namespace benchloupe
