#pragma once

#include "models/results/result_set.h"

/// Splits the headings of a text export that lost its line breaks, using known test titles and word patterns.
namespace benchloupe::pts_text {

/// Splits "Stockfish 9 Total Time Nodes Per Second" into title, version, options and unit.
Result splitFlowedHeading(const QString& text);

/// Puts spaces into "Redis 4.0.8Test: GETRequests Per Second" where its lines most likely broke.
QString withLostSpaces(QString text);

/// Splits a comparison's title from its description: "Kernels AMD FX-8350 testing with ..." splits before
/// "AMD" if `processor` is "AMD FX-8350".
std::pair<QString, QString> splitFlowedTitle(const QString& text, const QString& processor);

} // namespace benchloupe::pts_text
