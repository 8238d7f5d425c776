#include "models/document/opening.h"

#include "models/analysis/options/option_table.h"
#include "models/analysis/view/factor_offers.h"
#include "models/document/next_view.h"

namespace benchloupe {
namespace {

/// Replaces each path in the state by `changed(path)`: the folders of the article and of its pins, and the
/// paths of the tables that were read.
void changePaths(DocumentState& state, const std::function<QString(const QString&)>& changed) {
    const auto withFolderChanged = [&](const QVariant& owner) {
        QVariantMap keys = owner.toMap();
        if (keys.contains("folder")) {
            keys["folder"] = changed(keys["folder"].toString());
        }
        return QVariant(keys);
    };
    if (QVariantMap& exports = state.settings.exports; exports.contains("article")) {
        QVariantMap article = withFolderChanged(exports["article"]).toMap();
        article["pins"] = listOf(article["pins"].toList(), withFolderChanged);
        exports["article"] = article;
    }
    for (const auto& [path, flags] : std::exchange(state.readings, {}).asKeyValueRange()) {
        state.readings.insert(changed(path), flags);
    }
}

/// Rebuilds the edit list of a saved file. Its results are already edited, so the edits are applied only
/// after a reload.
EditList savedEditList(const EditList::Set& set, const QVariantMap& provenance, const QString& path) {
    const QDir folder = QFileInfo(path).dir();
    if (!provenance.contains("source")) {
        return {set, std::nullopt};
    }
    QList<Edit> edits;
    try {
        for (const QVariant& saved : provenance["edits"].toList()) {
            edits.append(Edit::fromSaved(saved.toMap(), folder));
        }
    } catch (const FileError& error) {
        throw FileError(path, error.message());
    }
    return {set, SourceBatch::fromSaved(provenance["source"].toMap(), folder), edits};
}

} // namespace

Opening openingOf(FileContents contents, SourceBatch batch, const OptionChange& overrides) {
    const QString path = batch.paths.value(0);
    // A saved file's settings refer to the run keys in that file, so no origin may be mixed into those keys.
    batch.origin = contents.isOwnFormat ? QString() : batch.origin;
    const auto set = std::make_shared<const ResultSet>(batch.take(contents));
    for (const auto& [name, keys] : contents.provenance["absentRuns"].toMap().asKeyValueRange()) {
        contents.savedRuns.insert(name, contents.savedRuns.value(name, keys.toStringList()));
    }
    DocumentState state{
        .settings = {TiedOptions{optionsFromSaved(contents.viewOptions), contents.savedRuns}.following(
                         directoryOf(*set)),
                     contents.exportSettings},
        .readings = contents.readings};
    changePaths(state, [&](const QString& saved) {
        return QDir::cleanPath(QFileInfo(path).dir().absoluteFilePath(saved));
    });
    // Save may write back to the file, unless it was read only in part or is a built-in example (":" path).
    if (contents.isOwnFormat && !contents.isPartial && batch.isRepeatable && path.endsWith(".benchloupe") &&
        !path.startsWith(':')) {
        state.file = {path, contents.fingerprint};
        // Changes made by flags are not in the file's edits. Replaying those would give other results, so the
        // sources are forgotten.
        const bool isCorrected = !batch.settings.corrections.isEmpty() ||
                                 !batch.settings.noisePaths.isEmpty() || !batch.settings.pattern.isEmpty();
        state.edits = savedEditList(set, isCorrected ? QVariantMap() : contents.provenance, path);
        for (const SourceBatch& source : state.edits.sources()) {
            std::ranges::for_each(source.paths,
                                  [&](const QString& one) { state.everRead.addUnwatched(one); });
        }
    } else {
        state.edits = {set,
                       batch.paths.isEmpty() && batch.isRepeatable ? std::nullopt : std::optional(batch)};
        state.everRead = batch.files;
    }
    if (overrides) {
        overrides(state.settings.view.options);
    }
    return {withHistoryWorkedOut(derive(set, state.settings.view.options)), state, contents.isOwnFormat,
            contents.isPartial};
}

Opening recoveredOpening(const QString& copy) {
    const FileContents contents = loadFiles({copy});
    Opening opening = openingOf(contents, {{copy}});
    opening.isRecovered = true;
    opening.state.file = {contents.provenance["savePath"].toString(),
                          size_t(contents.provenance["fingerprint"].toString().toULongLong())};
    for (const QString& path : contents.provenance["protects"].toStringList()) {
        opening.state.everRead.addUnwatched(path);
    }
    return opening;
}

Opening withObviousArrangement(Opening opening) {
    const bool isAsRead = !opening.isOwnFormat && arrangeAlike(opening.view.options, {});
    if (const Factor* factor = isAsRead ? obviousFactor(opening.view) : nullptr) {
        opening.view = derive(opening.view.source, comparingBy(opening.view, factor), &opening.view);
        opening.state.settings.view.options = opening.view.options;
    }
    return opening;
}

FileContents contentsToSave(DocumentState state, const QString& path) {
    const QDir folder = QFileInfo(path).absoluteDir();
    changePaths(state, [&](const QString& absolute) { return folder.relativeFilePath(absolute); });
    QVariantMap provenance;
    if (const auto& opened = state.edits.opened();
        opened && opened->isRepeatable && !opened->paths.value(0).startsWith(':')) {
        QVariantList edits;
        for (const Edit& edit : state.edits.edits()) {
            if (edit.kind != Edit::Kind::None) {
                edits.append(edit.savedForm(folder));
            }
        }
        provenance = {{"source", opened->savedForm(folder)}, {"edits", edits}};
    }
    // Save the keys of absent runs that the options name, so each is still hidden or priced if it returns.
    const EditList::Set set = state.edits.workOut();
    QVariantMap absentRuns;
    for (const auto& [name, keys] : state.settings.view.namedRuns().asKeyValueRange()) {
        if (set->positionOfRun(name) < 0) {
            absentRuns.insert(name, keys);
            provenance["absentRuns"] = absentRuns;
        }
    }
    return {.set = *set,
            .viewOptions = savedForm(state.settings.view.options),
            .exportSettings = state.settings.exports,
            .sources = state.everRead,
            .readings = state.readings,
            .provenance = provenance};
}

FileContents contentsToRecover(const DocumentState& state, const QString& path) {
    FileContents contents = contentsToSave(state, path);
    contents.provenance.insert({{"savePath", state.file.path},
                                {"fingerprint", QString::number(state.file.fingerprint)},
                                {"protects", state.everRead.allPaths()}});
    return contents;
}

} // namespace benchloupe
