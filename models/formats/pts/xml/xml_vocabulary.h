#pragma once

#include "models/formats/native/text_field.h"
#include "models/results/result_set.h"

#include <array>

/// What the reader and the writer of composite.xml agree on.
namespace benchloupe::pts_xml {

/// An element that holds one text of a set, a run or a result.
template <typename Owner>
struct Field {
    const char* element;
    const char* oldElement; ///< In the layout of PTS 1 and 2.
    TextField<Owner> text;
};

inline constexpr std::array<Field<ResultSet>, 3> setFields = {{
    {"Title", "Title", setText<&ResultSet::title>},
    {"Description", "Description", setText<&ResultSet::description>},
    {"ReferenceID", "ReferenceID", setText<&ResultSet::referenceId>},
}};

inline constexpr std::array<const char*, 5> metadataElements = {"LastModified", "TestClient", "Notes",
                                                                "InternalTags", "PreSetEnvironmentVariables"};

inline constexpr std::array<Field<Run>, 5> runFields = {{
    {"Identifier", "AssociatedIdentifiers", runText<&Run::name>},
    {"User", "Author", runText<&Run::user>},
    {"TimeStamp", "TestDate", timeText},
    {"TestClientVersion", "Version", runText<&Run::clientVersion>},
    {"Notes", "TestNotes", runText<&Run::notes>},
}};

inline constexpr std::array<Field<Result>, 8> resultFields = {{
    {"Identifier", "TestName", resultText<&Result::identifier>},
    {"Title", "Name", resultText<&Result::title>},
    {"AppVersion", "Version", resultText<&Result::version>},
    {"Arguments", "TestArguments", resultText<&Result::arguments>},
    {"Description", "Attributes", optionsText},
    {"Scale", "Scale", unitText},
    {"DisplayFormat", "ResultFormat", resultText<&Result::displayFormat>},
    {"Annotation", "Annotation", resultText<&Result::annotation>},
}};

/// The kind of result for a DisplayFormat such as "LINE_GRAPH". Unknown formats are bars, as in PTS.
ResultKind kindOfDisplayFormat(const QString& displayFormat);
/// The default DisplayFormat for the result, which applies when Result::displayFormat is empty.
QString usualDisplayFormat(const Result& result);
/// Empties each Result::displayFormat that only states the default.
void clearUsualDisplayFormats(ResultSet& set);
/// "HIB" is higher and "LIB" lower.
Direction directionOfProportion(const QString& proportion);

/// PTS draws pie charts of wins and losses. They only count other results, so no mean includes them.
bool isPieChart(const Result& result);

/// The SHA-1 by which Parent elements and the folders of test logs name a result.
QString resultKey(Result result);

} // namespace benchloupe::pts_xml
