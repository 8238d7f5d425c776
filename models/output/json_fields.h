#pragma once

#include "models/analysis/view/shown_result.h"
#include "models/analysis/view/view.h"

#include <nlohmann/json.hpp>

/// Lets a QString or a QStringList be a JSON value. nlohmann finds it in the namespace of QString.
inline void to_json(nlohmann::ordered_json& json, const QString& text) {
    json = text.toStdString();
}

namespace benchloupe {

using Json = nlohmann::ordered_json;

/// These two set object[key], unless the value is absent or the text is empty.
void putKnown(Json& object, const char* key, const std::optional<double>& value);
void putKnown(Json& object, const char* key, const QString& text);
/// The JSON as indented text, with non-ASCII characters escaped.
QByteArray printedJson(const Json& root);

/// The members that identify a result (title, options, metric and so on), shared by `show` and `history`.
Json namingJson(const View& view, RowIndex row, const ShownResult& shown);

/// The file, line and text of each thing that looks like a result and was not read.
Json unreadJson(const View& view);

} // namespace benchloupe
