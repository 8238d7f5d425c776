#pragma once

#include "models/results/result_set.h"

/// Where line breaks once parted a heading's fields, known titles and the shapes of words have to.
namespace benchloupe::pts_text {

/// "Stockfish 9 Total Time Nodes Per Second" as title, version, options and unit.
Result splitFlowedHeading(const QString& text);

/// Puts spaces into "Redis 4.0.8Test: GETRequests Per Second" where its lines most likely broke.
QString withLostSpaces(QString text);

/// Parts the title of a comparison from its description, which may name this processor.
std::pair<QString, QString> splitFlowedTitle(const QString& text, const QString& processor);

} // namespace benchloupe::pts_text
