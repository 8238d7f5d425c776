#pragma once

#include "models/files/file_error.h"
#include "models/results/result_set.h"

#include <algorithm>

namespace benchloupe::testing {

/// The message of the FileError that the work throws, or nothing.
template <typename Work>
QString fileErrorOf(Work work) {
    try {
        work();
    } catch (const FileError& error) {
        return error.message();
    }
    return {};
}

inline bool hasNoteWith(const ResultSet& set, const QString& words) {
    return std::any_of(set.notes.begin(), set.notes.end(),
                       [&](const Note& note) { return note.sentence().contains(words); });
}

} // namespace benchloupe::testing
