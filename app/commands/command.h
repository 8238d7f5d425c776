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
    /// Colour and progress are only for people.
    bool outIsTerminal = false;
    bool errIsTerminal = false;
    int columns = 0; ///< Of the terminal that `out` is, if it is one.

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

/// A command line, understood.
struct Invocation {
    const Command* command = nullptr; ///< None for the window.
    QStringList files;
    QMap<QString, QString> flags;         ///< The command's own that were given; a switch has an empty value.
    QMap<QString, QStringList> allValues; ///< For those that may be given several times.
    /// Applies the view options that were given over those that a file saved.
    std::function<void(ViewOptions&)> overrides;
    LoadSettings loadSettings;
    bool wantsHistory = false; ///< Notes on the comparison with a baseline would be beside the point.
};

struct Command {
    QString name;
    QString usage; ///< What follows the name: "FILE... --out DIR".
    QString summary;
    QStringList examples;  ///< What follows the name.
    QStringList mainFlags; ///< Those that --help lists; --help-all has the others too.
    QList<Flag> flags;
    bool draws = false; ///< It needs a QApplication, though no display.
    /// May throw UsageError or FileError.
    ExitStatus (*run)(const Invocation& invocation, const Streams& streams) = nullptr;
};

struct OpenedFiles {
    FileContents contents;
    View view;                ///< As published.
    bool keepsSecret = false; ///< Something is hidden by name, so messages must not quote the files.
    QString orderDoubt;       ///< Of a history. See Timeline::doubt.
};

/// Reads the invocation's files, applies its options and prints the notes. Throws UsageError or FileError.
OpenedFiles openFiles(const Invocation& invocation, const Streams& streams);
/// The files as a history, in the order in which they were given if nothing else puts them in one. The view
/// may still have none, for lack of runs.
OpenedFiles openHistory(const Invocation& invocation, const Streams& streams);

/// The value of --format, which must be one of these. The first is the default.
QString chosenFormat(const Invocation& invocation, const QStringList& formats);

} // namespace benchloupe
