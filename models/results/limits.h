#pragma once

#include <QtGlobal>

/// Sizes past which a file is refused, far above real use. docs/formats.md states them.
namespace benchloupe::limits {

constexpr qint64 fileBytes = qint64(1) << 30;
constexpr qint64 unpackedBytes = qint64(1) << 30;
constexpr int nesting = 64;
constexpr int runs = 2'000;
constexpr int results = 200'000;
/// Runs times results: a sparse file costs as much memory as a full one.
constexpr qint64 measurements = 10'000'000;

} // namespace benchloupe::limits
