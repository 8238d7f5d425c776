#pragma once

#include "tests/support/command_run.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace benchloupe::testing {

/// An empty folder that is the current one while this lives, so that commands read as a user types them.
class ScratchFolder {
public:
    explicit ScratchFolder(const QMap<QString, QByteArray>& files = {}) {
        QDir::setCurrent(m_folder.path());
        for (const auto& [path, contents] : files.asKeyValueRange()) {
            write(path, contents);
        }
    }
    ~ScratchFolder() { QDir::setCurrent(m_before); }
    Q_DISABLE_COPY_MOVE(ScratchFolder)

    void write(const QString& path, const QByteArray& contents) const {
        writeFile(m_folder.filePath(path), contents);
    }
    static CommandRun run(QString command) {
        return runProgram(QProcess::splitCommand(command.replace('\'', '"')));
    }

private:
    QString m_before = QDir::currentPath();
    QTemporaryDir m_folder;
};

} // namespace benchloupe::testing
