#pragma once

#include <QStringList>

#include <memory>
#include <vector>

namespace mu {
class Parser;
}

namespace benchloupe {

/// Arithmetic with names, such as `{1% Low} / average * 100`. muParser works it out.
class Expression {
public:
    explicit Expression(const QString& text);
    ~Expression();
    Q_DISABLE_COPY_MOVE(Expression)

    /// Why it is no expression, or nothing.
    const QString& problem() const { return m_problem; }
    /// Without their braces, each once.
    const QStringList& names() const { return m_names; }
    /// `values` are those of the names, in their order.
    double valueFor(const std::vector<double>& values);

    /// In braces, unless it is one word.
    static QString typedName(const QString& name);

private:
    QStringList m_names;
    std::vector<double> m_values;
    std::unique_ptr<mu::Parser> m_parser;
    QString m_problem;
};

} // namespace benchloupe
