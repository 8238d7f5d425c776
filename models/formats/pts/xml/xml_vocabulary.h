#pragma once

#include "models/results/result_set.h"

#include <array>

/// What the reader and the writer of composite.xml agree on.
namespace benchloupe::pts_xml {

/// An element that holds one text of a set, a run or a result.
template <typename Owner>
struct Field {
    const char* element;
    const char* oldElement; ///< In the layout of PTS 1 and 2.
    QString Owner::*text;
};

inline constexpr std::array<Field<ResultSet>, 3> setFields = {{
    {"Title", "Title", &ResultSet::title},
    {"Description", "Description", &ResultSet::description},
    {"ReferenceID", "ReferenceID", &ResultSet::referenceId},
}};

inline constexpr std::array<const char*, 5> metadataElements = {"LastModified", "TestClient", "Notes",
                                                                "InternalTags", "PreSetEnvironmentVariables"};

inline constexpr std::array<Field<Run>, 5> runFields = {{
    {"Identifier", "AssociatedIdentifiers", &Run::name},
    {"User", "Author", &Run::user},
    {"TimeStamp", "TestDate", &Run::timestamp},
    {"TestClientVersion", "Version", &Run::clientVersion},
    {"Notes", "TestNotes", &Run::notes},
}};

inline constexpr std::array<Field<Result>, 8> resultFields = {{
    {"Identifier", "TestName", &Result::identifier},
    {"Title", "Name", &Result::title},
    {"AppVersion", "Version", &Result::version},
    {"Arguments", "TestArguments", &Result::arguments},
    {"Description", "Attributes", &Result::description},
    {"Scale", "Scale", &Result::unit},
    {"DisplayFormat", "ResultFormat", &Result::displayFormat},
    {"Annotation", "Annotation", &Result::annotation},
}};

/// Unknown formats are bars, as in PTS.
ResultKind kindOfDisplayFormat(const QString& displayFormat);
/// The format that Result::displayFormat leaves unsaid.
QString usualDisplayFormat(const Result& result);

/// PTS makes these of wins and losses. They are counts about the other results, so they join no mean.
bool isPieChart(const Result& result);

/// The SHA-1 by which Parent elements and the folders of test logs name a result.
QString resultKey(const Result& result);

} // namespace benchloupe::pts_xml
