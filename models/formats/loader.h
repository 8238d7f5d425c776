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
    Folders folders = Folders::Auto; ///< With AsHistory, each date in a table is a run too.

    /// Paths that are already open. They are read only so that the new files are named and grouped
    /// consistently with them; their runs are left out of the result.
    QStringList contextPaths;
    /// Called with the share of the work done, from 0 to 1. Returning false cancels the load.
    std::function<bool(double done)> progress;
    QVariantMap corrections; ///< See loading/corrections.h.
    QStringList noisePaths;  ///< More runs of unchanged code, from which the noise is estimated.
    QString pattern;         ///< A pattern that extracts factors from paths or run names.
    tables::TableChoices tables;
    QHash<QString, tables::TableChoices> tablesByFile; ///< Overrides `tables`, by file name.
    tables::RememberedChoices remembered;
    FrameChoices frames;
    recipes::Recipes recipes;       ///< Given for these files, and saved with the comparison.
    recipes::Recipes taughtRecipes; ///< Taught by the user and kept by the window.

    /// By file name, whether the user ticked or unticked a file found in a folder.
    QHash<QString, bool> picks;
    QString encoding;                       ///< Of text without a byte-order mark. Empty for UTF-8.
    QHash<QString, QString> encodingByFile; ///< Overrides `encoding`, by file name.
    /// Whether to label each run with its argument, file and name, from which withRunKeys() makes a key.
    bool givesKeys = false;
    /// Used on reload. Returns true for a found file that is a saved copy of the comparison being reloaded,
    /// which must not be read as one of its own sources.
    std::function<bool(const QString& path, const FileContents& contents)> isOwnWork;
};

struct LoadCancelled {};

/// Reads files, folders and archives ("-" is standard input) and merges them into one comparison that has
/// at least one result. Throws FileError or LoadCancelled. Safe on any thread.
FileContents loadFiles(const QStringList& paths, const LoadSettings& settings = {});

/// As loadFiles, for content that is not in a file, such as the clipboard's.
FileContents loadBytes(const QByteArray& bytes, const QString& name, const LoadSettings& settings = {});

} // namespace benchloupe
