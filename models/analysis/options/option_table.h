#pragma once

#include "models/analysis/options/view_options.h"

#include <QVariantMap>

#include <variant>

namespace benchloupe {

struct View;

/// An option that takes one of a few words.
struct OptionChoice {
    QStringList words;  ///< As typed and saved, in the order of the enumeration: "se", "sd".
    QStringList labels; ///< As the window shows them: "Standard error".
    int (*get)(const ViewOptions&);
    void (*set)(ViewOptions&, int);
};

/// One view option: its flag, its words in the window, its help and its saved form.
struct Option {
    using Field =
        std::variant<bool ViewOptions::*, double ViewOptions::*, QString ViewOptions::*,
                     QStringList ViewOptions::*, QMap<QString, double> ViewOptions::*, OptionChoice>;

    QString name;      ///< The flag without its dashes, and the key in a saved file: "hide-noisy".
    QString area;      ///< "Runs", "Filters", "Statistics", "Charts", "Tables" or "Order".
    QString label;     ///< For a menu: "Hide noisy results".
    QString valueName; ///< "RUN", "PERCENT"; empty for a switch or a choice.
    QString help;      ///< Whole sentences, also the tooltip.
    Field field;
};

const QList<Option>& optionTable();
/// The row of that name, which must exist.
const Option& optionNamed(const QString& name);

/// Applies a flag's value (ignored for a switch). Returns what is wrong with it, or nothing.
QString applyOption(ViewOptions& options, const Option& option, const QString& value);

/// The options that differ from their defaults.
QVariantMap savedForm(const ViewOptions& options);
/// Unknown keys and unusable values leave the defaults.
ViewOptions optionsFromSaved(const QVariantMap& saved);

/// Why the option can change nothing in this view, as a sentence, or nothing if it can.
QString whyUnavailable(const View& view, const QString& optionName);
/// What is wrong with the runs and suites that the options name, as a sentence, or nothing.
QString unknownNameProblem(const View& view);

} // namespace benchloupe
