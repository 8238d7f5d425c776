#pragma once

#include "models/formats/io/format.h"
#include "models/formats/io/source.h"
#include "models/results/result_set_builder.h"
/// What the readers of other tools' files share.
namespace benchloupe::tool_input {

/// By name, as the keys of a JSON object have no order that two files must share.
QList<Property> sortedByName(QList<Property> parameters);
/// Does nothing for an empty value.
void addProperty(QList<Property>& properties, const QString& name, const QString& value);

/// A mean with the SE that follows from its standard deviation and N.
Measured fromSummary(double mean, std::optional<double> deviation, std::optional<double> count);

/// A ResultSetBuilder with what these formats have in common.
class ToolResults : public ResultSetBuilder {
public:
    explicit ToolResults(const Source& source) : ResultSetBuilder(source.name()) {}

    /// Results keep their package in `arguments`. Where nothing else tells two apart, it is added to their
    /// options under this name: "Package" or "Module".
    void setPackageWord(const QString& word) { m_packageWord = word; }

    /// Throws FileError if there is no result.
    FileContents finishFile(bool isCutShort);

private:
    QString m_packageWord;
};

} // namespace benchloupe::tool_input
