#include "models/document/source_batch.h"

#include "models/files/file_error.h"

namespace benchloupe {

ResultSet SourceBatch::take(FileContents contents) {
    files = contents.sources;
    tables = contents.tables;
    found = contents.found;
    return withRunKeys(std::move(contents.set), origin);
}

QVariantMap SourceBatch::savedForm(const QDir& folder) const {
    const auto relative = [&](const QStringList& all) {
        return listOf(all, [&](const QString& path) {
            return folder.relativeFilePath(QFileInfo(path).absoluteFilePath());
        });
    };
    QVariantMap byFile;
    const auto put = [&](const QString& file, const char* key, const QVariant& value) {
        QVariantMap own = byFile[file].toMap();
        own[key] = value;
        byFile[file] = own;
    };
    for (const auto& [file, choices] : settings.tablesByFile.asKeyValueRange()) {
        put(file, "table", choices.arguments());
    }
    // Save the choices actually used. They include remembered ones, which another computer would lack.
    for (const tables::TableFile& table : tables) {
        put(table.name, "table", table.choices.arguments());
    }
    for (const auto& [file, isTicked] : settings.picks.asKeyValueRange()) {
        put(file, "ticked", isTicked);
    }
    for (const auto& [file, encoding] : settings.encodingByFile.asKeyValueRange()) {
        put(file, "encoding", encoding);
    }
    return {{"paths", relative(paths)},
            {"origin", origin},
            {"pool", settings.pool},
            {"folders", folderWords[int(settings.folders)]},

            {"context", relative(settings.contextPaths)},
            {"pattern", settings.pattern},
            {"noise", relative(settings.noisePaths)},
            {"encoding", settings.encoding},
            {"process", settings.frames.process},
            {"frames", settings.frames.areDisplayed ? "displayed" : ""},
            {"recipes", listOf(settings.recipes,
                               [](const auto& recipe) { return QVariant(QString::fromUtf8(recipe->json)); })},
            {"table", settings.tables.arguments()},
            {"corrections", settings.corrections},
            {"files", byFile}};
}

SourceBatch SourceBatch::fromSaved(const QVariantMap& saved, const QDir& folder) {
    const auto absolute = [&](const char* key) {
        return listOf(saved[key].toStringList(),
                      [&](const QString& path) { return QDir::cleanPath(folder.absoluteFilePath(path)); });
    };
    LoadSettings settings{
        .pool = saved["pool"].toBool(),
        .folders = Folders(std::max<qsizetype>(folderWords.indexOf(saved["folders"].toString()), 0)),

        .contextPaths = absolute("context"),
        .corrections = saved["corrections"].toMap(),
        .noisePaths = absolute("noise"),
        .pattern = saved["pattern"].toString(),
        .tables = tables::TableChoices::fromArguments(saved["table"].toStringList()),
        .frames = {saved["process"].toString(), saved["frames"] == "displayed"},
        .encoding = saved["encoding"].toString()};
    for (const QString& recipe : saved["recipes"].toStringList()) {
        try {
            settings.recipes.append(recipes::parseRecipe(recipe.toUtf8(), {}));
        } catch (const FileError&) {
            // Skip a broken recipe. The saved results do not need it, and a reload will report the unreadable
            // source.
            continue;
        }
    }
    for (const auto& [file, entry] : saved["files"].toMap().asKeyValueRange()) {
        const QVariantMap own = entry.toMap();
        if (own.contains("table")) {
            settings.tablesByFile.insert(file,
                                         tables::TableChoices::fromArguments(own["table"].toStringList()));
        }
        if (own.contains("ticked")) {
            settings.picks.insert(file, own["ticked"].toBool());
        }
        if (own.contains("encoding")) {
            settings.encodingByFile.insert(file, own["encoding"].toString());
        }
    }
    return {.paths = absolute("paths"), .settings = settings, .origin = saved["origin"].toString()};
}

} // namespace benchloupe
