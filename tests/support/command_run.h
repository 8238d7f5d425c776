#pragma once

#include "app/command_line.h"

#include <QBuffer>
#include <QJsonDocument>

namespace benchloupe::testing {

struct CommandRun {
    int status = 0;
    QString out;
    QString err;

    /// The output as one line, for sentences that may be wrapped anywhere.
    QString prose() const { return out.simplified(); }
    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

/// Runs the program in this process, with no display.
inline CommandRun runProgram(const QStringList& arguments) {
    QBuffer out;
    QBuffer err;
    out.open(QIODevice::WriteOnly);
    err.open(QIODevice::WriteOnly);
    const int status = runCommandLine(arguments, {out, err});
    return {status, QString::fromUtf8(out.data()), QString::fromUtf8(err.data())};
}

} // namespace benchloupe::testing
