#pragma once

#include "models/formats/io/member.h"
#include "models/results/limits.h"

#include <QList>

namespace benchloupe::loading {

/// Whether the bytes start as a zip, 7z or tar archive does, or as a compressed file.
bool isArchive(QByteArrayView bytes);

/// Unpacks archives in memory. All archives share one size limit, so that nesting cannot multiply it.
class Unpacker {
public:
    explicit Unpacker(Heartbeat heartbeat) : m_heartbeat(std::move(heartbeat)) {}

    /// Returns the regular files in an archive. A compressed single file (.gz) gives one member with an empty
    /// path. Throws FileError.
    QList<Member> unpack(const QByteArray& bytes, const QString& name);

private:
    void spend(qint64 bytes, const QString& name);

    Heartbeat m_heartbeat;
    qint64 m_allowance = limits::unpackedBytes;
};

} // namespace benchloupe::loading
