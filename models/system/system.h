#pragma once

#include <QScopeGuard>
#include <QStringList>

#include <cstdio>
#include <filesystem>
#include <functional>
#include <optional>

namespace benchloupe {

/// Makes the arguments and the standard streams UTF-8, with no translation of line ends. Call this function
/// and the next two before making the QApplication.
void useUtf8Streams();
/// Sets Qt up to draw only to files: it needs no desktop, and ignores the desktop's scale and theme.
void useNoDisplay();
/// Tunes glibc's allocator for large comparisons. Call it before starting any thread.
void takeMemoryInLargeSteps();

bool isTerminal(FILE* stream);
/// In characters, or 0 where standard output is no terminal.
int terminalColumns();
bool hasDisplay();

/// Has QSettings keep a file in the user's profile. On Windows it would otherwise use the registry, which
/// ignores the case of keys.
void keepSettingsInFiles();
/// QDir::homePath(), but on Windows the folder in %USERPROFILE%, which is the one that PTS uses.
QString homeFolder();
/// Where programs keep the user's data: ~/.local/share, or %LOCALAPPDATA% on Windows.
QString userDataFolder();

/// The files that an argument names, spelt with forward slashes. A Unix shell has already put the matching
/// files in the place of `*.json`, but on Windows each program does that itself.
QStringList filesNamedBy(const QString& argument);

/// Hides a file whose name starts with a dot. On Unix the dot is enough, but Windows needs an attribute.
void hideFile(const QString& path);

/// Makes C libraries such as libarchive give file names in UTF-8 on this thread, until the guard ends.
[[nodiscard]] QScopeGuard<std::function<void()>> usingUtf8Names();
/// The bytes of the file's name as the file system stores them. On Unix they need not be UTF-8.
QByteArray storedNameOf(const std::filesystem::path& file);

/// Has Windows decode the text, since Qt lacks most encodings there. Returns nothing on Unix, and for an
/// encoding that is not a known code page. A byte that does not decode becomes U+FFFD.
std::optional<QString> decodedBySystem(QByteArrayView bytes, const QString& encoding);

} // namespace benchloupe
