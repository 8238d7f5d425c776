#include "models/analysis/values/expression.h"

#include "models/analysis/options/value_options.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

#include <muParser.h>

#include <cmath>

namespace benchloupe {
namespace {

const QString wordOfFormula = QStringLiteral(R"([\p{L}_][\p{L}\d_]*+)");

QString causeOf(const mu::ParserError& error) {
    switch (error.GetCode()) {
    case mu::ecMISSING_PARENS:
    case mu::ecUNEXPECTED_PARENS:
        return "its brackets do not fit";
    case mu::ecUNEXPECTED_EOF:
        return "it ends too soon";
    case mu::ecUNEXPECTED_VAR:
    case mu::ecUNEXPECTED_VAL:
    case mu::ecUNEXPECTED_FUN:
        return "an operator is missing, or a name with spaces lacks its braces, as in {1% Low}";
    case mu::ecTOO_MANY_PARAMS:
    case mu::ecTOO_FEW_PARAMS:
        return "a function has the wrong number of arguments";
    default:
        return "it cannot be read from " +
               quoted(QString::fromStdString(error.GetToken()).section(' ', 0, 0).left(20)) + " on";
    }
}

} // namespace

Expression::Expression(const QString& text) : m_parser(std::make_unique<mu::Parser>()) {
    // Matches {a name} or a bare word, but not the e of 1e6. Group 3 is the bracket after a function's name.
    static const QRegularExpression name(R"(\{([^{}]*)\}|(?<![\p{L}\d_.])()" + wordOfFormula +
                                         R"()(\s*\()?)");
    if (text.size() > Formula::longestText) {
        m_problem = "it is longer than " + counted(Formula::longestText, "character");
        return;
    }
    if (static const QRegularExpression assignment("(?<![<>=!])=(?!=)");
        QString(text).remove(name).contains(assignment)) {
        m_problem = "it has a second equals sign";
        return;
    }
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : name.globalMatch(text)) {
        const QString word = (match.captured(1) + match.captured(2)).trimmed();
        plain += text.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (match.capturedLength(3) > 0) {
            plain += word.toLower() + '(';
        } else {
            m_names += m_names.contains(word) ? QStringList() : QStringList{word};
            plain += QString(" v%1 ").arg(m_names.indexOf(word));
        }
    }
    m_values.resize(size_t(m_names.size()), 1);
    try {
        for (size_t at = 0; at < m_values.size(); ++at) {
            m_parser->DefineVar('v' + std::to_string(at), &m_values[at]);
        }
        m_parser->SetExpr(QString(plain + text.mid(done)).toStdString());
        m_parser->Eval();
        m_problem =
            m_parser->GetNumResults() > 1 ? "it has a comma outside a function. Write 1.5, not 1,5" : "";
    } catch (const mu::ParserError& error) {
        m_problem = causeOf(error);
    }
}

Expression::~Expression() = default;

double Expression::valueFor(const std::vector<double>& values) {
    std::ranges::copy(values, m_values.begin());
    try {
        return m_parser->Eval();
    } catch (const mu::ParserError&) {
        return NAN;
    }
}

QString Expression::typedName(const QString& name) {
    static const QRegularExpression word(QRegularExpression::anchoredPattern(wordOfFormula));
    return name.contains(word) ? name : '{' + name + '}';
}

} // namespace benchloupe
