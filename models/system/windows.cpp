#include "models/system/system.h"

#ifdef Q_OS_WIN

#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QSettings>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace benchloupe {
namespace {

HANDLE handleOf(FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

/// Windows knows encodings by number: windows-1252 is 1252, and ISO-8859-2 is 28592. 0 for an unknown name.
UINT codePageOf(const QString& encoding) {
    static const QHash<QString, UINT> named = {{"shiftjis", 932}, {"gbk", 936},  {"gb2312", 936},
                                               {"euckr", 949},    {"big5", 950}, {"gb18030", 54936},
                                               {"koi8r", 20866}};
    static const QRegularExpression numbered(R"(^(?:windows|cp|(iso8859))(\d+)$)");
    const QString name = encoding.toLower().remove('-').remove('_');
    const QRegularExpressionMatch parts = numbered.match(name);
    return named.value(name, parts.captured(2).toUInt() + (parts.hasCaptured(1) ? 28590 : 0));
}

} // namespace

// The arguments are UTF-8 because the program's manifest says so.
void useUtf8Streams() {
    for (FILE* stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    // The console outlives the program, so it gets its code page back.
    static const UINT usualCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(usualCodePage); });
    if (DWORD mode = 0; GetConsoleMode(handleOf(stdout), &mode) != 0) {
        SetConsoleMode(handleOf(stdout), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        // Unbuffered, the console would get one byte at a time, which breaks multi-byte letters.
        std::setvbuf(stdout, nullptr, _IOFBF, 1 << 16);
    }
}

// Qt's offscreen platform finds no fonts on Windows. The native one needs no window, and FreeType draws
// letters as it does on Linux.
void useNoDisplay() {
    qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
    qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
    qputenv("QT_FONT_DPI", "96");
    qunsetenv("QT_SCALE_FACTOR");
    qunsetenv("QT_SCREEN_SCALE_FACTORS");
}

void takeMemoryInLargeSteps() {}

// _isatty() is also true of the device NUL.
bool isTerminal(FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

int terminalColumns() {
    CONSOLE_SCREEN_BUFFER_INFO console{};
    return GetConsoleScreenBufferInfo(handleOf(stdout), &console) != 0
               ? console.srWindow.Right - console.srWindow.Left + 1
               : 0;
}

bool hasDisplay() {
    return true;
}

void keepSettingsInFiles() {
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, qEnvironmentVariable("APPDATA"));
}

QString homeFolder() {
    return QDir::fromNativeSeparators(qEnvironmentVariable("USERPROFILE", QDir::homePath()));
}

QString userDataFolder() {
    return QDir::fromNativeSeparators(qEnvironmentVariable("LOCALAPPDATA", QDir::homePath()));
}

QStringList filesNamedBy(const QString& argument) {
    const QString path = QDir::fromNativeSeparators(argument);
    const qsizetype wildcard = path.indexOf(QRegularExpression("[*?]"));
    if (wildcard < 0) {
        return {path};
    }
    // In "runs/v*/out.json" these are "runs/", "v*" and "/out.json".
    const QString before = path.left(path.lastIndexOf('/', wildcard) + 1);
    const QString pattern = path.mid(before.size()).section('/', 0, 0);
    const QString after = path.mid(before.size() + pattern.size());
    QStringList files;
    for (const QString& name : QDir(before).entryList({pattern}, QDir::AllEntries | QDir::NoDotAndDotDot)) {
        files += filesNamedBy(before + name + after);
    }
    files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    return files.isEmpty() ? QStringList{path} : files;
}

void hideFile(const QString& path) {
    SetFileAttributesW(path.toStdWString().c_str(), FILE_ATTRIBUTE_HIDDEN);
}

QScopeGuard<std::function<void()>> usingUtf8Names() {
    return QScopeGuard(std::function([] {}));
}

QByteArray storedNameOf(const std::filesystem::path& file) {
    return QString::fromStdWString(file.filename().native()).toUtf8();
}

std::optional<QString> decodedBySystem(QByteArrayView bytes, const QString& encoding) {
    const UINT codePage = codePageOf(encoding);
    if (codePage == 0 || IsValidCodePage(codePage) == 0) {
        return std::nullopt;
    }
    // No encoding makes more UTF-16 units than it has bytes.
    QString text(bytes.size(), Qt::Uninitialized);
    text.resize(MultiByteToWideChar(codePage, 0, bytes.data(), int(bytes.size()),
                                    reinterpret_cast<wchar_t*>(text.data()), int(text.size())));
    return text;
}

} // namespace benchloupe

#endif
