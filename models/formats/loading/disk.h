#pragma once

#include "models/files/file_error.h"
#include "models/files/source_files.h"
#include "models/formats/io/member.h"
#include "models/results/note.h"

namespace benchloupe::loading {

FileError fileTooLarge(const QString& name);

/// The whole of a file or a pipe, or of standard input for "-". Of a binary file that is no archive only
/// the start is read, which is enough to refuse it. Throws FileError.
QByteArray readPath(const QString& path, const Heartbeat& heartbeat);

/// The log files of a folder that holds a composite.xml.
QList<Member> logsInFolder(const QString& folder);

/// The files in and below a folder. Of a saved result, only the composite.xml and its logs.
QList<Member> membersOfFolder(const QString& folder, SourceFiles& searched, QList<Note>& notes,
                              const Heartbeat& heartbeat);

/// Whether a folder of that name holds version control or other people's code.
bool isDependencyFolder(const QString& name);

} // namespace benchloupe::loading
