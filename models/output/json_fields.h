#pragma once

#include "models/analysis/view/shown_result.h"
#include "models/analysis/view/view.h"

#include <nlohmann/json.hpp>

namespace benchloupe {

/// These two set object[key], unless the value is absent or the text is empty.
void putKnown(nlohmann::ordered_json& object, const char* key, const std::optional<double>& value);
void putKnown(nlohmann::ordered_json& object, const char* key, const QString& text);
/// The JSON as indented text, with non-ASCII characters escaped.
QByteArray printedJson(const nlohmann::ordered_json& root);

/// The members that identify a result (title, options, metric and so on), shared by `show` and `history`.
nlohmann::ordered_json namingJson(const View& view, RowIndex row, const ShownResult& shown);

/// The file, line and text of each thing that looks like a result and was not read.
nlohmann::ordered_json unreadJson(const View& view);

} // namespace benchloupe
