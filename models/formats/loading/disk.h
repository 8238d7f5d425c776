#pragma once

#include "models/files/file_error.h"
#include "models/files/source_files.h"
#include "models/formats/io/member.h"
#include "models/results/note.h"

namespace benchloupe::loading {

FileError fileTooLarge(const QString& name);

/// Reads a whole file or pipe, or standard input for "-". For a binary file that is not an archive, reads
/// only the start, which is enough to refuse it. Throws FileError.
QByteArray readPath(const QString& path, const Heartbeat& heartbeat);

/// The log files of a folder that holds a composite.xml.
QList<Member> logsInFolder(const QString& folder);

/// The files in and below a folder. A saved PTS result folder gives only its composite.xml and logs.
QList<Member> membersOfFolder(const QString& folder, SourceFiles& searched, QList<Note>& notes,
                              const Heartbeat& heartbeat);

/// Whether a folder of that name holds version control or other people's code.
bool isDependencyFolder(const QString& name);

} // namespace benchloupe::loading
