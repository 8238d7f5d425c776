#include "models/analysis/options/value_options.h"

#include "models/results/index.h"
#include "models/text/number_text.h"

#include <QRegularExpression>

namespace benchloupe {
namespace {

const QMap<QString, Direction> formulaDirections = {
    {"higher", Direction::Higher}, {"lower", Direction::Lower}, {"", Direction::Unstated}};

} // namespace

std::optional<double> quantileOfStatistic(const QString& statistic) {
    static const QMap<QString, double> named = {{"min", 0}, {"median", 0.5}, {"max", 1}};
    const QString word = statistic.toLower();
    const std::optional<double> percent = word.startsWith('p') ? parseNumber(word.mid(1)) : std::nullopt;
    return named.contains(word)               ? std::optional(named[word])
           : percent > 0.0 && percent < 100.0 ? std::optional(*percent / 100)
                                              : std::nullopt;
}

QString statisticName(const QString& statistic) {
    const std::optional<double> fraction = quantileOfStatistic(statistic);
    if (!fraction || fraction == 0 || fraction == 0.5 || fraction == 1) {
        return !fraction ? "mean" : fraction == 0 ? "minimum" : fraction == 1 ? "maximum" : "median";
    }
    const QString number = statistic.mid(1);
    const qsizetype place = number.contains('.') || number.toInt() / 10 == 1 ? 0 : number.right(1).toInt();
    return number + QStringList{"th", "st", "nd", "rd"}.value(place, "th") + " percentile";
}

std::optional<Formula> Formula::parse(const QString& text) {
    const QStringList head =
        listOf(text.section('=', 0, 0).split(','), [](const QString& part) { return part.trimmed(); });
    const QString direction = head.value(2).toLower();
    const qsizetype role = roleWords.indexOf(head.value(3, "detail").toLower());
    const QString expression = text.section('=', 1).trimmed();
    if (head.first().isEmpty() || head.size() > 4 || !formulaDirections.contains(direction) || role < 0 ||
        expression.isEmpty()) {
        return std::nullopt;
    }
    return Formula{head.first(), head.value(1), formulaDirections[direction], MetricRole(role), expression};
}

QString Formula::text() const {
    static const QRegularExpression lastCommas(",+$");
    return QStringList{name, unit, formulaDirections.key(direction),
                       role == MetricRole::Detail ? "" : roleWords[int(role)]}
               .join(',')
               .remove(lastCommas) +
           '=' + expression;
}

QStringList withRoleOfFormula(QStringList formulas, const QString& metric, MetricRole role) {
    for (QString& text : formulas) {
        if (std::optional<Formula> formula = Formula::parse(text);
            formula && (formula->name == metric || formula->name + " time" == metric)) {
            formula->role = role;
            text = formula->text();
        }
    }
    return formulas;
}

std::optional<PlotRequest> PlotRequest::parse(const QString& text) {
    static const QRegularExpression item("(?:[^,]|,,)++");
    PlotRequest request;
    const QMap<QString, QString*> fields = {
        {"y", &request.y}, {"x", &request.x}, {"series", &request.series}, {"panels", &request.panels}};
    for (const QRegularExpressionMatch& match : item.globalMatch(text)) {
        const QString pair = match.captured().replace(",,", ",");
        const QString key = pair.section('=', 0, 0).trimmed();
        const QString value = pair.section('=', 1).trimmed();
        if (key.isEmpty() || value.isEmpty()) {
            return std::nullopt;
        }
        // A factor may itself be called x, so a second "x=" holds that factor at a value.
        QString* field = fields.value(key.toLower());
        (field != nullptr && field->isEmpty() ? *field : request.held[key]) = value;
    }
    return request;
}

QString PlotRequest::text() const {
    QStringList pairs;
    const auto add = [&](const QString& key, const QString& value) {
        pairs += value.isEmpty() ? QStringList() : QStringList{QString(key + '=' + value).replace(",", ",,")};
    };
    add("y", y);
    add("x", x);
    add("series", series);
    add("panels", panels);
    for (const auto& [factor, value] : held.asKeyValueRange()) {
        add(factor, value);
    }
    return pairs.join(',');
}

} // namespace benchloupe
