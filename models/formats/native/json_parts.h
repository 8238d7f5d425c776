#pragma once

#include "models/formats/io/json_input.h"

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

QList<Property> toProperties(const Json& pairs);
QList<Note> toNotes(const Json& notes);
/// "#rrggbb", or else nothing.
QString validColour(const QString& text);

/// Whether the standard error or the count is not the one that follows from the samples.
bool hasOwnSpread(const Measured& measured);

} // namespace benchloupe::json_parts
