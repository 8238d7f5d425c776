#include "app/command_line.h"
#include "charts/layout/typeface.h"
#include "models/document/recovery.h"
#include "models/system/system.h"
#include "ui/theme/style.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QFile>

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace {

/// Standard output or error. It remembers a failed write, which buffering would otherwise lose.
class StandardStream : public QIODevice {
public:
    explicit StandardStream(FILE* stream) : m_stream(stream) { QIODevice::open(WriteOnly | Unbuffered); }

    int finish() { return std::fflush(m_stream) != 0 ? errno : m_error; }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override {
        if (std::fwrite(data, 1, size_t(size), m_stream) != size_t(size)) {
            m_error = errno;
        }
        return size;
    }

private:
    FILE* m_stream;
    int m_error = 0;
};

/// Qt must not see the arguments: it would take --reverse and --title for its own.
template <typename Application>
std::unique_ptr<Application> makeApplication(char** argv) {
    static int programNameOnly = 1;
    auto application = std::make_unique<Application>(programNameOnly, argv);
    benchloupe::useBundledFonts();
    return application;
}

int showWindow(char** argv, const benchloupe::Invocation& invocation) {
    const auto application = makeApplication<QApplication>(argv);
    QApplication::setDesktopFileName("org.benchloupe.Benchloupe");
    benchloupe::MainWindow::Reading reading(invocation.files, invocation.overrides, invocation.loadSettings);
    benchloupe::applyApplicationStyle(*application);
    benchloupe::MainWindow window(std::move(reading));
    window.show();
    window.offerRecovery(benchloupe::Recovery::abandonedCopies());
    return QApplication::exec();
}

/// Drawing needs fonts and widgets, but neither a display nor the desktop's scale and theme.
std::unique_ptr<QApplication> makeOffscreenApplication(char** argv) {
    benchloupe::useNoDisplay();
    // Qt writes a PDF's fonts in hash order, so a fixed seed makes the file reproducible.
    QHashSeed::setDeterministicGlobalSeed();
    QApplication::setDesktopSettingsAware(false);
    // Qt warns of an unset XDG_RUNTIME_DIR, which means nothing here.
    const QtMessageHandler previous =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
            if (type == QtFatalMsg) {
                std::fprintf(stderr, "benchloupe: %s\n", qPrintable(message));
            }
        });
    auto application = makeApplication<QApplication>(argv);
    qInstallMessageHandler(previous);
    return application;
}

} // namespace

int main(int argc, char** argv) {
    using namespace benchloupe;
    QCoreApplication::setOrganizationName("benchloupe");
    QCoreApplication::setApplicationName("benchloupe");
    QCoreApplication::setApplicationVersion(BENCHLOUPE_VERSION);
    useUtf8Streams();
    keepSettingsInFiles();
    takeMemoryInLargeSteps();
    QStringList arguments;
    for (int index = 1; index < argc; ++index) {
        arguments.append(QFile::decodeName(argv[index]));
    }
    const Command* command = commandIn(arguments);
    const std::unique_ptr<QApplication> offscreen =
        command != nullptr && command->draws ? makeOffscreenApplication(argv) : nullptr;

    StandardStream out(stdout);
    StandardStream err(stderr);
    const Streams streams{out, err, isTerminal(stdout), isTerminal(stderr), terminalColumns()};
    const WindowOpener window = [&](const Invocation& invocation) { return showWindow(argv, invocation); };
    const int status = runCommandLine(arguments, streams, hasDisplay() ? window : WindowOpener());
    if (const int error = out.finish(); error != 0) {
        streams.tell(QString("Standard output cannot be written: ") + std::strerror(error) + '.');
        return Trouble;
    }
    return status;
}
