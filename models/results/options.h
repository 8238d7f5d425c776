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
    /// The options in PTS's form, "Type: Read - Block Size: 4KB". Do not split it: a value may contain " - ".
    const QString& text() const { return m_text; }
    bool isEmpty() const { return m_text.isEmpty(); }
    /// The items with unique names. A missing name becomes "Option", and a repeated one "Size", "Size 2".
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
