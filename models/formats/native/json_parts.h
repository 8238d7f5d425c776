#pragma once

#include "models/formats/io/json_input.h"
#include "models/results/result_set.h"
/// Pieces of the .benchloupe format, which a saved composite.xml borrows for what PTS has no place for.
namespace benchloupe::json_parts {

using json_input::Json;

/// Whole numbers are written without ".0".
Json fromNumber(double number);
Json fromNumbers(const QList<double>& numbers);
/// Pairs of name and value, since order matters and names may repeat.
Json fromProperties(const QList<Property>& properties);
Json fromNotes(const QList<Note>& notes);

/// These add a key only if its value is non-empty, present or true.
void putText(Json& object, const char* key, const QString& text);
void putNumber(Json& object, const char* key, std::optional<double> number);
void putList(Json& object, const char* key, Json list);
void putFlag(Json& object, const char* key, bool isSet);

QList<Property> toProperties(const Json& pairs);
QList<Note> toNotes(const Json& notes);
/// Write and read the fields that PTS has no element for, such as a run's commit or a value's repeats.
/// takeMeaning() ignores data that contradicts the owner, as after a hand edit: for example, a list of
/// seconds whose length differs from the series'.
void putMeaning(Json& object, const Run& run);
void putMeaning(Json& object, const Result& result);
void putMeaning(Json& object, const Outcome& outcome);
void takeMeaning(const Json& object, Run& run);
void takeMeaning(const Json& object, Result& result);
void takeMeaning(const Json& object, Outcome& outcome);

/// The text if it has the form "#rrggbb", or else an empty string.
QString validColour(const QString& text);

/// Whether the standard error or count differs from what the samples give, and so must be saved separately.
bool hasOwnSpread(const Measured& measured);

} // namespace benchloupe::json_parts
