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

/// Describes one view option: its flag, label, help text and the field of ViewOptions that it sets.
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
    /// An optional validator. It returns an empty string for valid text, and otherwise what is expected, such
    /// as "takes a date such as 2026-09-30".
    QString (*formOf)(const QString& text) = nullptr;
};

const QList<ViewOption>& optionTable();
/// The option table's row with that name. An unknown name aborts the program.
const ViewOption& optionNamed(const QString& name);

/// Sets an option from a flag's value, which a switch ignores. Returns an error message, or an empty string.
QString applyOption(ViewOptions& options, const ViewOption& option, const QString& value);

void resetOption(ViewOptions& options, const ViewOption& option);

/// The options that differ from their defaults, keyed by ViewOption::name.
QVariantMap savedForm(const ViewOptions& options);
/// The inverse of savedForm(). Unknown keys and invalid values are ignored.
ViewOptions optionsFromSaved(const QVariantMap& saved);

} // namespace benchloupe
