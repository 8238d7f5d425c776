#include "models/system/system.h"

#ifndef Q_OS_WIN

#include <QDir>
#include <QStandardPaths>

#include <sys/ioctl.h>
#include <unistd.h>

#include <clocale>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace benchloupe {

bool isTerminal(FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

int terminalColumns() {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool hasDisplay() {
    const QString platform = qEnvironmentVariable("QT_QPA_PLATFORM");
    const bool needsNoServer =
        !platform.isEmpty() && !platform.contains("xcb") && !platform.contains("wayland");
    return needsNoServer || !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

void useUtf8Streams() {
    // Qt warns at length in the C locale, though it reads and writes UTF-8 either way.
    if (!qEnvironmentVariable("LC_ALL", qEnvironmentVariable("LC_CTYPE", qEnvironmentVariable("LANG")))
             .contains("utf", Qt::CaseInsensitive)) {
        qputenv("LC_ALL", "C.UTF-8");
    }
}

void takeMemoryInLargeSteps() {
#ifdef __GLIBC__
    // By default the heap grows and shrinks by a few pages, and each such call to the system holds up the
    // other threads.
    mallopt(M_TOP_PAD, 16 << 20);
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    // Join small blocks as soon as they are freed. Joining a million of them later, all at once, is slower.
    mallopt(M_MXFAST, 0);
#endif
}

void useNoDisplay() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* name :
         {"QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"}) {
        qunsetenv(name);
    }
}

void keepSettingsInFiles() {}

QString homeFolder() {
    return QDir::homePath();
}

QString userDataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
}

QStringList filesNamedBy(const QString& argument) {
    return {argument};
}

void hideFile(const QString& /*path*/) {}

QScopeGuard<std::function<void()>> usingUtf8Names() {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return QScopeGuard(std::function([before = uselocale(utf8)] { uselocale(before); }));
}

QByteArray storedNameOf(const std::filesystem::path& file) {
    return QByteArray::fromStdString(file.filename().native());
}

std::optional<QString> decodedBySystem(QByteArrayView /*bytes*/, const QString& /*encoding*/) {
    return std::nullopt;
}

} // namespace benchloupe

#endif
