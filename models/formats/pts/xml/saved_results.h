#pragma once

#include <QDateTime>
#include <QStringList>

namespace benchloupe {

/// A result that the Phoronix Test Suite saved on this computer.
struct SavedResult {
    QString title;
    QString path; ///< Of its composite.xml.
    QDateTime date;
};

/// The folders in which PTS keeps the results of this user and of root, according to its settings. They need
/// not exist.
QStringList savedResultFolders();

/// The newest results in those folders, newest first. Only the first lines of each file are read.
QList<SavedResult> savedResults(const QStringList& folders = savedResultFolders(), int most = 50);

} // namespace benchloupe
