#include "models/results/options.h"

#include <QSet>

#include <algorithm>

namespace benchloupe {

Options::Options(QList<Property> items) : m_items(std::move(items)) {
    for (const Property& option : std::as_const(m_items)) {
        m_text += m_text.isEmpty() ? optionText(option) : " - " + optionText(option);
    }
}

Options Options::fromText(const QString& text) {
    Options options;
    options.m_text = text;
    for (const QString& part : text.split(" - ", Qt::SkipEmptyParts)) {
        const qsizetype colon = part.indexOf(": ");
        options.m_items.append(colon > 0 ? Property{part.left(colon), part.mid(colon + 2)}
                                         : Property{{}, part});
    }
    return options;
}

QList<Property> Options::named() const {
    const auto hasOwnName = [&](const Property& option) {
        return !option.name.isEmpty() && std::ranges::count(m_items, option.name, &Property::name) == 1;
    };
    constexpr int fewOptions = 16;
    if (m_items.size() <= fewOptions && std::ranges::all_of(m_items, hasOwnName)) {
        return m_items;
    }
    QList<Property> options = m_items;
    QSet<QString> taken;
    QHash<QString, int> uses;
    for (Property& option : options) {
        const QString stem = option.name.isEmpty() ? QStringLiteral("Option") : option.name;
        do {
            const int use = ++uses[stem];
            option.name = use == 1 ? stem : stem + ' ' + QString::number(use);
        } while (taken.contains(option.name));
        taken.insert(option.name);
    }
    return options;
}

Options Options::with(const Property& option) const {
    return Options(m_items + QList{option});
}

Options Options::without(qsizetype place) const {
    return Options(m_items.first(place) + m_items.sliced(place + 1));
}

QString optionText(const Property& option) {
    return option.name.isEmpty() ? option.value
                                 : option.name + ": " + (option.value.isEmpty() ? "(empty)" : option.value);
}

} // namespace benchloupe
