#pragma once

#include <QStringList>

#include <memory>
#include <vector>

namespace mu {
class Parser;
}

namespace benchloupe {

/// An arithmetic expression with named variables, such as `{1% Low} / average * 100`, evaluated by muParser.
class Expression {
public:
    explicit Expression(const QString& text);
    ~Expression();
    Q_DISABLE_COPY_MOVE(Expression)

    /// Why the text could not be parsed, or an empty string.
    const QString& problem() const { return m_problem; }
    /// The distinct variable names, without their braces.
    const QStringList& names() const { return m_names; }
    /// Evaluates the expression with one value for each of names(). NaN on an error.
    double valueFor(const std::vector<double>& values);

    /// The name as a formula must spell it: in braces, unless it is a single word.
    static QString typedName(const QString& name);

private:
    QStringList m_names;
    std::vector<double> m_values;
    std::unique_ptr<mu::Parser> m_parser;
    QString m_problem;
};

} // namespace benchloupe
