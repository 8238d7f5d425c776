#pragma once

#include "models/files/file_error.h"
#include "models/formats/io/file_contents.h"

namespace benchloupe {

class Source;

/// One row of the registry.
struct Format {
    enum class Syntax : bool {
        Any,
        Json, ///< `read` is called once per JSON document, and never after a syntax error.
    };

    const char* name;     ///< "Google Benchmark JSON"
    const char* patterns; ///< For the Open dialog only: "*.json"
    /// A quick look at the content, never at the name.
    bool (*recognizes)(const Source& source);
    /// Throws FileError. A run with an empty name is named after its file by the loader.
    FileContents (*read)(const Source& source);
    Syntax syntax = Syntax::Any;
};

} // namespace benchloupe
