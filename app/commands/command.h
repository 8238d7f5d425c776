#pragma once

#include "models/analysis/view/view.h"
#include "models/formats/loader.h"

#include <QIODevice>

namespace benchloupe {

enum ExitStatus : int { Done = 0, FoundRegression = 1, Trouble = 2, WantsRepeats = 3 };

/// Wrong usage. The message is one or two whole sentences.
struct UsageError {
    QString message;
};

struct Streams {
    QIODevice& out;
    QIODevice& err;
    /// Colour and progress are printed only to a terminal.
    bool outIsTerminal = false;
    bool errIsTerminal = false;
    int columns = 0; ///< The terminal's width, or 0 if `out` is not a terminal.

    /// One line on standard error.
    void tell(const QString& message) const;
    /// A line that overwrites itself, on a terminal only. Empty text clears it.
    void showProgress(const QString& text) const;
};

/// A flag that is not a view option.
struct Flag {
    QString name;      ///< Without its dashes.
    QString valueName; ///< "DIR", "png|svg"; empty for a switch.
    QString help;
};

struct Command;

/// A parsed command line.
struct Invocation {
    const Command* command = nullptr; ///< Null if the window is to be opened.
    QStringList files;
    QMap<QString, QString> flags; ///< The command's own flags that were given. A switch has an empty value.
    QMap<QString, QStringList> allValues; ///< Every value of each flag, for flags that may be repeated.
    /// Applies the view options that were given over those that a file saved.
    std::function<void(ViewOptions&)> overrides;
    LoadSettings loadSettings;
    /// Reads folders as a history, and omits notes about comparing with a baseline.
    bool wantsHistory = false;
    /// Folders are split into their files only because --group-by, --x-axis or --keep might name a factor of
    /// the files.
    bool splitsFoldersUnasked = false;
};

struct Command {
    QString name;
    QString usage; ///< What follows the name: "FILE... --out DIR".
    QString summary;
    QStringList examples;  ///< The arguments of each example, without the command's name.
    QStringList mainFlags; ///< The flags that --help lists; --help-all lists all.
    QList<Flag> flags;
    bool draws = false; ///< Whether it needs a QApplication. No command needs a display.
    /// May throw UsageError or FileError.
    ExitStatus (*run)(const Invocation& invocation, const Streams& streams) = nullptr;
};

const QList<Command>& commandTable();
/// The flags that say how files are read, which every command and the window take.
const QList<Flag>& readingFlags();

struct OpenedFiles {
    FileContents contents;
    View view;                ///< Has been through publishedView().
    bool keepsSecret = false; ///< Runs or results are hidden by name, so messages must not quote the files.
    QString orderDoubt;       ///< Why a history's order is uncertain, if it is. See Timeline::doubt.
};

/// Reads the invocation's files, applies its options and prints the notes. Throws UsageError or FileError.
OpenedFiles openFiles(const Invocation& invocation, const Streams& streams);
/// Like openFiles(), for a history. Runs that nothing else orders are taken in the order given. If there are
/// too few runs for a history, `view.history` is null.
OpenedFiles openHistory(const Invocation& invocation, const Streams& streams);

/// The value of --format, which must be one of `formats`. The first is the default.
QString chosenFormat(const Invocation& invocation, const QStringList& formats);

} // namespace benchloupe
