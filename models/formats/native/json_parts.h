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

/// These leave out what is empty or unknown.
void putText(Json& object, const char* key, const QString& text);
void putNumber(Json& object, const char* key, std::optional<double> number);
void putList(Json& object, const char* key, Json list);
void putFlag(Json& object, const char* key, bool isSet);

QList<Property> toProperties(const Json& pairs);
QList<Note> toNotes(const Json& notes);
/// What a run, a result or a measurement knows beyond PTS's own elements. Each `take` is the inverse of its
/// `put`, and passes over what does not fit the rest, as after someone edited only the other keys.
void putMeaning(Json& object, const Run& run);
void putMeaning(Json& object, const Result& result);
void putMeaning(Json& object, const Outcome& outcome);
void takeMeaning(const Json& object, Run& run);
void takeMeaning(const Json& object, Result& result);
void takeMeaning(const Json& object, Outcome& outcome);

/// "#rrggbb", or else nothing.
QString validColour(const QString& text);

/// Whether the standard error or the count is not the one that follows from the samples.
bool hasOwnSpread(const Measured& measured);

} // namespace benchloupe::json_parts
