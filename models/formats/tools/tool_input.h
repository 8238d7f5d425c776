#pragma once

#include "models/formats/io/format.h"
#include "models/results/result_set_builder.h"

/// What the readers of other tools' files share.
namespace benchloupe::tool_input {

/// "size: 10 - threads: 4"
QString optionText(const QList<Property>& options);
/// By name, as the keys of a JSON object have no order that two files must share.
QList<Property> sortedByName(QList<Property> parameters);
/// Does nothing for an empty value.
void addProperty(QList<Property>& properties, const QString& name, const QString& value);
/// "2024-05-01 12:00:00" from ISO 8601 and its like, or nothing.
QString timestampOf(const QString& date);
/// A mean with the SE that follows from its standard deviation and N.
Measured fromSummary(double mean, std::optional<double> deviation, std::optional<double> count);

/// A ResultSetBuilder with what these formats have in common.
class ToolReading : public ResultSetBuilder {
public:
    explicit ToolReading(const Source& source) : ResultSetBuilder(source.name), m_name(source.name) {}

    /// As result(), for one whose direction must not be inferred from its unit.
    int resultWithoutDirection(Result result);
    /// Subjects with the same opening become one note: the opening, then their list.
    void noteAbout(const QString& opening, const QString& subject);
    /// Results keep their package in `arguments`. Where nothing else tells two apart, it is added to their
    /// options under this name: "Package" or "Module".
    void setPackageWord(const QString& word) { m_packageWord = word; }

    /// Throws FileError if there is no result.
    Reading finishReading(bool isCutShort);

private:
    QString m_name;
    QString m_packageWord;
    QList<int> m_withoutDirection;
    QList<std::pair<QString, QStringList>> m_subjects;
};

} // namespace benchloupe::tool_input
