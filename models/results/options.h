#pragma once

#include "models/results/property.h"

namespace benchloupe {

/// What tells a test's workloads apart, such as a block size. An option may lack a name.
class Options {
public:
    Options() = default;
    explicit Options(QList<Property> items);
    explicit Options(std::initializer_list<Property> items) : Options(QList<Property>(items)) {}
    /// Takes PTS's "Type: Read - Block Size: 4KB" apart, and keeps the text as it is.
    static Options fromText(const QString& text);

    const QList<Property>& items() const { return m_items; }
    /// In PTS's form. A value may hold " - " itself, so this is for reading and never for splitting.
    const QString& text() const { return m_text; }
    bool isEmpty() const { return m_text.isEmpty(); }
    /// The items, with "Option" for no name, and a number after a name that came before.
    QList<Property> named() const;

    Options with(const Property& option) const;
    Options without(qsizetype place) const;

    bool operator==(const Options&) const = default;

private:
    QList<Property> m_items;
    QString m_text;
};

/// "Block Size: 4KB"
QString optionText(const Property& option);

} // namespace benchloupe
