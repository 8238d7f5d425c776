#pragma once

#include <QList>

#include <QString>

#include <nlohmann/json.hpp>

#include <optional>
/// What the JSON readers share. The accessors never throw: a value of the wrong type counts as absent.
namespace benchloupe::json_input {

using Json = nlohmann::ordered_json;

// NOLINTNEXTLINE(bugprone-exception-escape): the library's null value is noexcept, and cannot throw.
struct Parsed {
    Json root;
    /// The text ended early. `root` then holds what came before the end; the containers that were still
    /// open have an "incomplete" mark, which isWhole() reads.
    bool isCutShort = false;
    QString fault; ///< A sentence on a syntax or depth error. `root` then holds what came before it.
    int faultLine = 0;
    QByteArray text;
    qsizetype nextDocument = -1; ///< Where in `text` another document starts, if one does.

    /// Whether it is one whole document.
    bool isSound() const { return !isCutShort && fault.isEmpty() && nextDocument < 0; }
    /// Throws FileError if there is a fault.
    void refuseIfFaulty(const QString& file) const;
};

/// Parses the document that starts at `from`. Accepts what benchmark tools write although JSON forbids it: a
/// bare NaN, infinity or percentage, which becomes null, and control characters and lone backslashes in
/// strings.
Parsed parse(const QByteArray& text, qsizetype from = 0);
/// False for an object that the end of the file cut off.
bool isWhole(const Json& object);

/// Whether the value is an object with every one of these keys.
bool hasKeys(const Json& object, std::initializer_list<std::string_view> keys);
/// Whether hasKeys() is true of any item of an array, or any member of an object.
bool anyHasKeys(const Json& items, std::initializer_list<std::string_view> keys);

/// The member of that name, or null.
const Json& member(const Json& object, std::string_view key);
/// An object's members in file order. Empty for any other value.
const Json::object_t& membersOf(const Json& object);
/// A string's content, or a number or boolean as JSON text. Empty for any other value.
QString toText(const Json& value);
/// A finite number, bare or quoted.
std::optional<double> toNumber(const Json& value);
/// The numbers in an array.
QList<double> toNumbers(const Json& array);

/// toText() and toNumber() of the member with that key.
QString textAt(const Json& object, std::string_view key);
std::optional<double> numberAt(const Json& object, std::string_view key);

} // namespace benchloupe::json_input
