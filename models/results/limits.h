#pragma once

#include <QString>

/// Sizes past which a file is refused, far above real use. docs/formats.md states them.
namespace benchloupe::limits {

constexpr qint64 fileBytes = qint64(1) << 30;
constexpr qint64 unpackedBytes = qint64(1) << 30;
constexpr int nesting = 64;
constexpr int folderDepth = 16;
constexpr int folderEntries = 200'000;
constexpr qint64 workbookCells = 10'000'000;
constexpr int framesFromRates = 10'000'000;
constexpr int runs = 20'000;
constexpr int results = 200'000;
/// Runs times results: the analysis visits every pair, present or not.
constexpr qint64 measurements = 10'000'000;

/// Throws FileError past the limit on runs, results or measurements. `opening` starts the message: "It has".
void checkSize(qint64 runCount, qint64 resultCount, const QString& file, const QString& opening);

} // namespace benchloupe::limits
