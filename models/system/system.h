#pragma once

#include <QScopeGuard>
#include <QStringList>

#include <cstdio>
#include <filesystem>
#include <functional>
#include <optional>

namespace benchloupe {

/// Makes the arguments and the standard streams UTF-8, with no translation of line ends. It comes before the
/// QApplication is made, as do the next two.
void useUtf8Streams();
/// For drawing to files, whatever the desktop's scale and theme are and even if there is none.
void useNoDisplay();
/// Comes before any thread is started.
void takeMemoryInLargeSteps();

bool isTerminal(FILE* stream);
/// In characters, or 0 where standard output is no terminal.
int terminalColumns();
bool hasDisplay();

/// Has QSettings keep a file in the user's profile. On Windows it would otherwise use the registry, which
/// ignores the case of keys.
void keepSettingsInFiles();
/// QDir::homePath(), but on Windows the one that %USERPROFILE% names, as for the Phoronix Test Suite.
QString homeFolder();
/// Where programs keep the user's data: ~/.local/share, or %LOCALAPPDATA% on Windows.
QString userDataFolder();

/// The files that an argument names, spelt with forward slashes. A Unix shell has already put the matching
/// files in the place of `*.json`, but on Windows each program does that itself.
QStringList filesNamedBy(const QString& argument);

/// For a file whose name starts with a dot, which alone hides it only on Unix.
void hideFile(const QString& path);

/// Has C libraries spell names in UTF-8 on this thread, until the guard ends.
[[nodiscard]] QScopeGuard<std::function<void()>> usingUtf8Names();
/// As the folder stores it. On Unix that need not be UTF-8.
QByteArray storedNameOf(const std::filesystem::path& file);

/// Qt knows most encodings only through ICU, which it lacks on Windows. Nothing if the system is not needed
/// for that one, or does not know it either. A byte that does not decode becomes U+FFFD.
std::optional<QString> decodedBySystem(QByteArrayView bytes, const QString& encoding);

} // namespace benchloupe
