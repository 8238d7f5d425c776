#pragma once

#include "models/formats/io/json_input.h"
#include "models/results/result_set.h"

/// The extras are what PTS has no place for in a Generated, System or Result element. They are saved inside
/// the element, as JSON in a <?benchloupe ... ?> instruction, which every other reader passes over.
namespace benchloupe::pts_xml {

/// The instruction's JSON, or empty if there are no extras. `written` is `original` as altered to suit PTS.
QByteArray writtenExtras(const ResultSet& original, const ResultSet& written);
QByteArray writtenExtras(const Run& original, const Run& written);
QByteArray writtenExtras(const Result& original, const Result& written);

/// Null unless the instruction holds valid JSON.
json_input::Json parseExtras(const QByteArray& json);
/// Whether to take the Proportion element as it is, and not infer a direction.
bool isDirectionFinal(const json_input::Json& extras);
/// The inverse of writtenExtras(). Invalid parts are ignored.
void restoreExtras(const json_input::Json& extras, ResultSet& set);
void restoreExtras(const json_input::Json& extras, Run& run);
void restoreExtras(const json_input::Json& extras, Result& result);

/// Replaces each "<" that could open a tag with "‹". PTS strips tags from system names but not from the
/// entries that refer to them, so a run named "a<b>" would lose its values.
QString withoutTags(QString text);

/// The text of a Hardware or Software element.
QString componentsText(const QList<Property>& components);

} // namespace benchloupe::pts_xml
