#pragma once

#include "models/text/phrases.h"

#include <stdexcept>

namespace benchloupe {

/// A file that cannot be read or written. The message names the file, the place and the cause.
class FileError : public std::runtime_error {
public:
    FileError(const QString& file, const QString& cause, int line = 0)
        : std::runtime_error(located(file, line, cause).toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace benchloupe
