#pragma once

#include "models/combining/folder_runs.h"
#include "models/files/file_error.h"
#include "models/formats/io/file_contents.h"
#include "models/formats/io/source.h"
#include "models/formats/recipes/recipe.h"

#include <QHash>

#include <functional>

namespace benchloupe {

struct LoadSettings {
    /// The files are repeats of the same runs.
    bool pool = false;
    Folders folders = Folders::Auto; ///< In a history, each date of a table is a run too.

    /// What is open already. These are read too, only so that the others are named and grouped to fit them.
    QStringList contextPaths;
    /// Told the share of the work done, from 0 to 1. Returning false cancels the load.
    std::function<bool(double done)> progress;
    QVariantMap corrections; ///< See loading/corrections.h.
    QStringList noisePaths;  ///< Other runs of unchanged code.
    QString pattern;         ///< Names the factors in paths or run names.
    tables::TableChoices tables;
    QHash<QString, tables::TableChoices> tablesByFile; ///< By name, in place of those for all.
    tables::RememberedChoices remembered;
    FrameChoices frames;
    recipes::Recipes recipes;       ///< Those that were given for these files, which are saved with them.
    recipes::Recipes taughtRecipes; ///< Those that the window keeps.

    QHash<QString, bool> picks; ///< By name, the found files that the user has ticked or unticked.
    QString encoding;           ///< Of text without a byte-order mark. Empty for UTF-8.
    QHash<QString, QString> encodingByFile; ///< By name, in place of that for all.
    bool givesKeys = false;                 ///< Each run gets the words that withRunKeys() makes its key of.
    /// Tells whether a found file was saved from the comparison that is being read again, and so is no
    /// source.
    std::function<bool(const QString& path, const FileContents& contents)> isOwnWork;
};

struct LoadCancelled {};

/// Reads files, folders and archives ("-" is standard input) and merges them into one comparison that has
/// at least one result. Throws FileError or LoadCancelled. Safe on any thread.
FileContents loadFiles(const QStringList& paths, const LoadSettings& settings = {});

/// As loadFiles, for content that is not in a file, such as the clipboard's.
FileContents loadBytes(const QByteArray& bytes, const QString& name, const LoadSettings& settings = {});

} // namespace benchloupe
