#pragma once

#include "models/formats/io/file_contents.h"
#include "models/formats/native/text_field.h"

#include <array>
#include <string_view>

/// What the reader and the writer of .benchloupe files agree on.
namespace benchloupe::benchloupe_file {

/// Rises only with a change that an earlier Benchloupe would misread. New optional keys need none.
constexpr int formatVersion = 2;

/// Upgrades contents read from a version 1 file to version 2.
void migrateFromVersion1(FileContents& contents);

template <typename Owner>
struct Key {
    const char* name;
    TextField<Owner> field;
};

inline constexpr std::array<Key<ResultSet>, 4> setTexts = {{
    {"title", setText<&ResultSet::title>},
    {"description", setText<&ResultSet::description>},
    {"referenceId", setText<&ResultSet::referenceId>},
    {"credit", setText<&ResultSet::credit>},
}};

inline constexpr std::array<Key<Run>, 6> runTexts = {{
    {"name", runText<&Run::name>},
    {"colour", runText<&Run::colour>},

    {"timestamp", timeText},
    {"user", runText<&Run::user>},
    {"clientVersion", runText<&Run::clientVersion>},
    {"notes", runText<&Run::notes>},
}};

inline constexpr std::array<std::pair<const char*, QList<Property> Run::*>, 3> runProperties = {{
    {"hardware", &Run::hardware},
    {"software", &Run::software},
    {"details", &Run::details},
}};

inline constexpr std::array<Key<Result>, 9> resultTexts = {{
    {"title", resultText<&Result::title>},
    {"formerTitle", resultText<&Result::formerTitle>},
    {"version", resultText<&Result::version>},

    {"description", optionsText},
    {"unit", unitText},
    {"identifier", resultText<&Result::identifier>},
    {"arguments", resultText<&Result::arguments>},
    {"displayFormat", resultText<&Result::displayFormat>},
    {"annotation", resultText<&Result::annotation>},
}};

inline constexpr std::array<Key<Build>, 3> buildTexts = {{
    {"compilerType", textField<Build, &Build::compilerType>},
    {"compiler", textField<Build, &Build::compiler>},
    {"flags", textField<Build, &Build::flags>},
}};

/// The saved names of Direction and ResultKind, in enum order.
inline constexpr std::array<std::string_view, 4> directionNames = {"none", "higher", "lower", "none"};
inline constexpr std::array<std::string_view, 4> kindNames = {"bar", "series", "passFail", "other"};

} // namespace benchloupe::benchloupe_file
