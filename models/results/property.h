#pragma once

#include <QList>
#include <QString>

namespace benchloupe {

/// A named value: an option of a result, or a component, detail or factor of a run.
struct Property {
    QString name;
    QString value;
    bool operator==(const Property&) const = default;
};

/// Appends the property with its value trimmed, unless the value is blank.
inline void addProperty(QList<Property>& properties, const QString& name, const QString& value) {
    if (!value.trimmed().isEmpty()) {
        properties.append({name, value.trimmed()});
    }
}

/// The value of the first property of that name, or an empty string.
inline QString propertyValue(const QList<Property>& properties, const QString& name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? QString() : found->value;
}

} // namespace benchloupe
