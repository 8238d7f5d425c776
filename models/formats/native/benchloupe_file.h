#pragma once

#include "models/formats/io/format.h"

#include <array>
#include <string_view>

/// What the reader and the writer of .benchloupe files agree on.
namespace benchloupe::benchloupe_file {

extern const Format format;

/// Rises only with a change that an earlier Benchloupe would misread. New optional keys need none.
constexpr int formatVersion = 1;

template <typename Owner, typename Value = QString>
struct Key {
    const char* name;
    Value Owner::*field;
};

inline constexpr std::array<Key<ResultSet>, 4> setTexts = {{
    {"title", &ResultSet::title},
    {"description", &ResultSet::description},
    {"referenceId", &ResultSet::referenceId},
    {"credit", &ResultSet::credit},
}};

inline constexpr std::array<Key<Run>, 6> runTexts = {{
    {"name", &Run::name},
    {"colour", &Run::colour},
    {"timestamp", &Run::timestamp},
    {"user", &Run::user},
    {"clientVersion", &Run::clientVersion},
    {"notes", &Run::notes},
}};

inline constexpr std::array<Key<Run, QList<Property>>, 3> runProperties = {{
    {"hardware", &Run::hardware},
    {"software", &Run::software},
    {"details", &Run::details},
}};

inline constexpr std::array<Key<Result>, 8> resultTexts = {{
    {"title", &Result::title},
    {"version", &Result::version},
    {"description", &Result::description},
    {"unit", &Result::unit},
    {"identifier", &Result::identifier},
    {"arguments", &Result::arguments},
    {"displayFormat", &Result::displayFormat},
    {"annotation", &Result::annotation},
}};

inline constexpr std::array<Key<Build>, 3> buildTexts = {{
    {"compilerType", &Build::compilerType},
    {"compiler", &Build::compiler},
    {"flags", &Build::flags},
}};

/// In the order of their enumerations.
inline constexpr std::array<std::string_view, 3> directionNames = {"none", "higher", "lower"};
inline constexpr std::array<std::string_view, 4> kindNames = {"bar", "series", "passFail", "other"};

} // namespace benchloupe::benchloupe_file
