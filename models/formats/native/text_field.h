#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// A getter and setter for one text field, so that a reader and a writer can share one table of fields.
template <typename Owner>
struct TextField {
    QString (*get)(const Owner&);
    void (*set)(Owner&, const QString&);
};

template <typename Owner, QString Owner::*member>
inline constexpr TextField<Owner> textField = {
    [](const Owner& owner) { return owner.*member; },
    [](Owner& owner, const QString& text) { owner.*member = text; }};
template <QString ResultSet::*member>
inline constexpr auto setText = textField<ResultSet, member>;
template <QString Run::*member>
inline constexpr auto runText = textField<Run, member>;
template <QString Result::*member>
inline constexpr auto resultText = textField<Result, member>;

inline constexpr TextField<Run> timeText = {[](const Run& run) { return run.time.text; },
                                            [](Run& run, const QString& text) { run.time.text = text; }};
inline constexpr TextField<Result> unitText = {
    [](const Result& result) { return result.metric.unit; },
    [](Result& result, const QString& text) { result.metric.unit = text; }};
inline constexpr TextField<Result> optionsText = {
    [](const Result& result) { return result.options.text(); },
    [](Result& result, const QString& text) { result.options = Options::fromText(text); }};

} // namespace benchloupe
