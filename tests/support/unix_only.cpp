#include "tests/support/unix_only.h"

#include <QFile>
#include <QScopeGuard>

#ifndef Q_OS_WIN
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>
#endif

namespace benchloupe::testing {

#ifdef Q_OS_WIN

void withFullDisk(const std::function<void()>&) {}
bool withLockedFolder(const QString&, const std::function<void()>&) {
    return false;
}
void withStandardInput(const QByteArray&, const std::function<void()>&) {}
bool makeNamedPipe(const QString&) {
    return false;
}

#else

void withFullDisk(const std::function<void()>& work) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{100, usual.rlim_max};
    const auto usualHandler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const auto restore = qScopeGuard([&] {
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, usualHandler);
    });
    work();
}

bool withLockedFolder(const QString& folder, const std::function<void()>& work) {
    const QByteArray path = QFile::encodeName(folder);
    chmod(path.constData(), 0555);
    const auto unlock = qScopeGuard([&] { chmod(path.constData(), 0700); });
    // Root may write anywhere, so it acts as another user for the while.
    const uid_t user = geteuid();
    constexpr uid_t nobody = 65534;
    if (user == 0 && seteuid(nobody) != 0) {
        return false;
    }
    work();
    return seteuid(user) == 0;
}

void withStandardInput(const QByteArray& bytes, const std::function<void()>& work) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0 || write(ends[1], bytes.constData(), size_t(bytes.size())) != bytes.size()) {
        qFatal("cannot fill a pipe");
    }
    close(ends[1]);
    const int usual = dup(STDIN_FILENO);
    dup2(ends[0], STDIN_FILENO);
    const auto restore = qScopeGuard([&] { dup2(usual, STDIN_FILENO); });
    work();
}

bool makeNamedPipe(const QString& path) {
    return mkfifo(qPrintable(path), 0600) == 0;
}

#endif

} // namespace benchloupe::testing
