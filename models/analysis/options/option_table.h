#pragma once

#include "models/analysis/options/view_options.h"

#include <QVariantMap>

#include <variant>

namespace benchloupe {

/// What a view must have for an option to change anything in it.
enum class Need : std::uint8_t {
    TwoRuns,
    TwoRunsInFile,
    Spread,
    ThreeSamples,
    Suites,
    SetsOrSuites,
    Metrics,
    Rates,
    Power,
    Series,
    Frames,
    SeveralOptions,
    Durations,
    TwoPartNames,
    Factors,
    NumericFactor,
    RunFactors,
    Relative,
    History
};

/// An option that takes one of a few words.
struct OptionChoice {
    QStringList words;  ///< As typed and saved, in the order of the enumeration: "se", "sd".
    QStringList labels; ///< As the window shows them: "Standard error".
    int (*get)(const ViewOptions&);
    void (*set)(ViewOptions&, int);
};

/// One view option: its flag, its words in the window, its help and its saved form.
struct ViewOption {
    using Field =
        std::variant<bool ViewOptions::*, double ViewOptions::*, QString ViewOptions::*,
                     QStringList ViewOptions::*, QMap<QString, double> ViewOptions::*, OptionChoice>;

    QString name;      ///< The flag without its dashes, and the key in a saved file: "hide-noisy".
    QString area;      ///< "Runs", "Filters", "Charts" and so on.
    QString label;     ///< For a menu: "Hide noisy results".
    QString valueName; ///< "RUN", "PERCENT"; empty for a switch or a choice.
    QString help;      ///< Whole sentences, also the tooltip.
    Field field;
    QList<Need> needs;
    /// For text of a certain form: what it should be like if it is not, as in "takes a name", or nothing.
    QString (*formOf)(const QString& text) = nullptr;
};

const QList<ViewOption>& optionTable();
/// The row of that name, which must exist.
const ViewOption& optionNamed(const QString& name);

/// Applies a flag's value (ignored for a switch). Returns what is wrong with it, or nothing.
QString applyOption(ViewOptions& options, const ViewOption& option, const QString& value);

/// Gives an option its default again.
void resetOption(ViewOptions& options, const ViewOption& option);

/// The options that differ from their defaults.
QVariantMap savedForm(const ViewOptions& options);
/// Unknown keys and unusable values leave the defaults.
ViewOptions optionsFromSaved(const QVariantMap& saved);

} // namespace benchloupe
