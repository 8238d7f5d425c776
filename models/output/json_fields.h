#pragma once

#include "models/analysis/view/shown_result.h"
#include "models/analysis/view/view.h"

#include <nlohmann/json.hpp>

namespace benchloupe {

/// These add nothing for what is not known.
void putKnown(nlohmann::ordered_json& object, const char* key, const std::optional<double>& value);
void putKnown(nlohmann::ordered_json& object, const char* key, const QString& text);
/// Indented, and in ASCII.
QByteArray printedJson(const nlohmann::ordered_json& root);

/// The keys that name a result, in every JSON that is printed.
nlohmann::ordered_json namingJson(const View& view, RowIndex row, const ShownResult& shown);

/// The file, line and text of each thing that looks like a result and was not read.
nlohmann::ordered_json unreadJson(const View& view);

} // namespace benchloupe
