#pragma once

#include "models/analysis/options/option_table.h"
#include "models/document/document.h"

#include <algorithm>

/// Describes the view options (the rows of optionTable()) for the window's menus and controls.
namespace benchloupe {

/// One entry of a drop-down list or a submenu.
struct OptionPick {
    QString label;
    bool isChosen = false;
    OptionChange choose;
};

/// An entry that sets the option to `value`.
OptionPick pickSetting(const QString& label, bool isChosen, QString ViewOptions::*field,
                       const QString& value);

enum class OptionShape : std::uint8_t { Switch, Percentage, Terms, OneOf, SeveralOf, Prices, Pairs };
OptionShape shapeOf(const ViewOption& option);

/// The entries of a OneOf or SeveralOf option in this view. Choosing an entry of a SeveralOf toggles it.
QList<OptionPick> picksOf(const View& view, const ViewOption& option);

/// The factors whose values get check boxes, and the check boxes of one factor.
QList<const Factor*> tickedFactors(const View& view);
QList<OptionPick> valuePicks(const View& view, const Factor& factor);

template <typename Value>
bool isOptionOf(const ViewOption& option, Value ViewOptions::*field) {
    const auto* held = std::get_if<Value ViewOptions::*>(&option.field);
    return held != nullptr && *held == field;
}

/// The row of optionTable() for that field.
template <typename Value>
const ViewOption& optionOf(Value ViewOptions::*field) {
    const QList<ViewOption>& table = optionTable();
    return *std::find_if(table.begin(), table.end(),
                         [field](const ViewOption& option) { return isOptionOf(option, field); });
}

/// The list with the name added, or without it if it was there.
QStringList toggledIn(QStringList names, const QString& name);

} // namespace benchloupe
