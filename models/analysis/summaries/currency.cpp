#include "models/analysis/summaries/currency.h"

#include "models/text/number_text.h"

#include <QHash>

#include <cmath>

namespace benchloupe {

Currency::Currency(const View& view) : m_sign(view.options.currency.trimmed()) {
    static const QHash<QString, QString> signs = {{"", "$"}, {"USD", "$"}, {"EUR", "€"}, {"GBP", "£"}};
    m_sign = m_sign.isEmpty() ? propertyValue(view.set->metadata, "Currency") : m_sign;
    m_sign = signs.value(m_sign.toUpper(), m_sign);
}

QString Currency::name() const {
    static const QHash<QString, QString> names = {
        {"$", "dollar"}, {"€", "euro"}, {"£", "pound"}, {"₹", "rupee"}};
    return names.value(m_sign, m_sign);
}

QString Currency::plural() const {
    return name() == m_sign ? m_sign : name() + 's';
}

QString Currency::amountText(double amount) const {
    const QString digits = amount < 1
                               ? displayNumber(amount, amount * 100 == std::round(amount * 100) ? 2 : 4)
                               : displayNumber(amount, amount == std::floor(amount) ? 0 : 2);
    return m_sign + (m_sign.back().isLetter() ? QString(QChar::Nbsp) : QString()) + digits;
}

} // namespace benchloupe
