#include "models/analysis/options/option_table.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

// Overloads that parse, save and restore each type of ViewOption::Field.
namespace benchloupe {
namespace {

using Prices = QMap<QString, double>;

QString applyText(ViewOptions& options, bool ViewOptions::*field, const QString& /*text*/) {
    options.*field = true;
    return {};
}

QString applyText(ViewOptions& options, double ViewOptions::*field, const QString& text) {
    const std::optional<double> percent = parseNumber(text.endsWith('%') ? text.chopped(1) : text);
    if (!percent || *percent < 0 || *percent > 1000) {
        return "takes a percentage from 0 to 1000, such as 2.5, not " + quoted(text);
    }
    options.*field = *percent;
    return {};
}

QString applyText(ViewOptions& options, QString ViewOptions::*field, const QString& text) {
    options.*field = text;
    return {};
}

QString applyText(ViewOptions& options, QStringList ViewOptions::*field, const QString& text) {
    (options.*field).removeAll(text);
    (options.*field).append(text);
    return {};
}

QString applyText(ViewOptions& options, Prices ViewOptions::*field, const QString& text) {
    static const QRegularExpression currencySign(R"(\p{Sc})");
    // Split at the last '=', since a run's name may contain one.
    const qsizetype sign = text.lastIndexOf('=');
    const std::optional<double> price = parseNumber(text.mid(sign + 1).remove(currencySign));
    if (sign <= 0 || !price || *price < 1e-9 || *price > 1e15) {
        return "takes a run and a positive amount, such as new=499.99, not " + quoted(text);
    }
    (options.*field).insert(text.left(sign), *price);
    return {};
}

QString applyText(ViewOptions& options, const OptionChoice& choice, const QString& text) {
    const qsizetype index = choice.words.indexOf(text.toLower());
    if (index < 0) {
        return "takes one of " + choice.words.join(", ") + ", not " + quoted(text);
    }
    choice.set(options, int(index));
    return {};
}

template <typename Value>
QVariant savedValue(const ViewOptions& options, Value ViewOptions::*field) {
    return options.*field;
}

QVariant savedValue(const ViewOptions& options, Prices ViewOptions::*field) {
    QVariantMap prices;
    for (auto price = (options.*field).begin(); price != (options.*field).end(); ++price) {
        prices.insert(price.key(), price.value());
    }
    return prices;
}

QVariant savedValue(const ViewOptions& options, const OptionChoice& choice) {
    return choice.words[choice.get(options)];
}

/// Converts a saved value to the flag values that would set it, so that it is validated like typed input.
QStringList typedForms(const ViewOption& option, const QVariant& saved) {
    if (std::holds_alternative<bool ViewOptions::*>(option.field)) {
        return saved.toBool() ? QStringList{QString()} : QStringList();
    }
    if (std::holds_alternative<Prices ViewOptions::*>(option.field)) {
        QStringList forms;
        const QVariantMap prices = saved.toMap();
        for (auto price = prices.begin(); price != prices.end(); ++price) {
            forms.append(price.key() + '=' + price.value().toString());
        }
        return forms;
    }
    return std::holds_alternative<QStringList ViewOptions::*>(option.field) ? saved.toStringList()
                                                                            : QStringList{saved.toString()};
}

} // namespace

QString applyOption(ViewOptions& options, const ViewOption& option, const QString& value) {
    if (const QString form = option.formOf != nullptr ? option.formOf(value) : QString(); !form.isEmpty()) {
        return "--" + option.name + ' ' + form + ", not " + quoted(value.left(200)) + '.';
    }
    const QString problem =
        std::visit([&](const auto& field) { return applyText(options, field, value); }, option.field);
    return problem.isEmpty() ? problem : "--" + option.name + ' ' + problem + '.';
}

void resetOption(ViewOptions& options, const ViewOption& option) {
    std::visit(
        [&]<typename Field>(const Field& field) {
            if constexpr (std::is_same_v<Field, OptionChoice>) {
                field.set(options, field.get({}));
            } else {
                options.*field = ViewOptions().*field;
            }
        },
        option.field);
}

QVariantMap savedForm(const ViewOptions& options) {
    QVariantMap saved;
    for (const ViewOption& option : optionTable()) {
        const auto valueIn = [&](const ViewOptions& some) {
            return std::visit([&](const auto& field) { return savedValue(some, field); }, option.field);
        };
        if (const QVariant value = valueIn(options); value != valueIn({})) {
            saved.insert(option.name, value);
        }
    }
    return saved;
}

ViewOptions optionsFromSaved(const QVariantMap& saved) {
    ViewOptions options;
    for (const ViewOption& option : optionTable()) {
        if (saved.contains(option.name)) {
            for (const QString& text : typedForms(option, saved[option.name])) {
                applyOption(options, option, text);
            }
        }
    }
    return options;
}

} // namespace benchloupe
