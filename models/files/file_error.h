#pragma once

#include "models/text/phrases.h"

#include <stdexcept>

namespace benchloupe {

/// A file that cannot be read or written. The message names the file, the place and the cause.
class FileError : public std::runtime_error {
public:
    FileError(const QString& file, const QString& cause, int line = 0)
        : std::runtime_error(located(file, line, cause).toStdString()), m_cause(cause) {}

    QString message() const { return QString::fromUtf8(what()); }
    const QString& cause() const { return m_cause; }

private:
    QString m_cause;
};

} // namespace benchloupe
