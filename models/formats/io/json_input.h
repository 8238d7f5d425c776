#pragma once

#include "models/formats/io/format.h"

#include <nlohmann/json.hpp>

/// What the JSON readers share. The accessors never throw: a value of the wrong type counts as absent.
namespace benchloupe::json_input {

using Json = nlohmann::ordered_json;

// NOLINTNEXTLINE(bugprone-exception-escape): the library's null value is noexcept, and cannot throw.
struct Parsed {
    Json root;
    /// The text ended early. `root` then holds what came before the end; the containers that were still
    /// open have an "incomplete" mark, which isWhole() reads.
    bool isCutShort = false;
};

/// Accepts NaN and Infinity, as null. Throws FileError with the line for bad syntax or too deep nesting.
Parsed parse(const Source& source);
/// False for an object that the end of the file cut off.
bool isWhole(const Json& object);

/// Whether the text starts as JSON does and has every one of these keys.
bool hasKeys(const Source& source, std::initializer_list<std::string_view> keys);

/// The member of that name, or null.
const Json& member(const Json& object, std::string_view key);
/// A string as it is, any other scalar as written, and anything else as nothing.
QString toText(const Json& value);
/// A finite number, bare or quoted.
std::optional<double> toNumber(const Json& value);
/// The numbers in an array.
QList<double> toNumbers(const Json& array);

} // namespace benchloupe::json_input
