#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

namespace benchloupe::loading {

/// A file in a folder or in an archive.
struct Member {
    QString path; ///< Within its container, with "/" between the parts.
    /// Returns up to `most` bytes from the start of the file. Throws FileError.
    std::function<QByteArray(qint64 most)> read;
    QString diskPath; ///< Empty within an archive.
};

/// Called now and then during slow work. It throws to cancel the load.
using Heartbeat = std::function<void()>;

inline constexpr QLatin1StringView compositeName("composite.xml");

} // namespace benchloupe::loading
