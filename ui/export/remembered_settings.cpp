#include "ui/export/remembered_settings.h"

#include "charts/export/file_names.h"
#include "models/document/document.h"
#include "ui/dialogs/prompts.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace benchloupe {
namespace {

constexpr const char* exportSettingsKey = "export/settings";
constexpr const char* exportFolderKey = "export/folder";
constexpr const char* chartFolderKey = "export/chartFolder";
constexpr const char* chartFolderTitleKey = "export/chartFolderTitle";

QString ownChartFolderName(const QString& title) {
    return fileSlug(title.left(60) + " charts");
}

} // namespace

ExportSettings rememberedSettings(const Document& document) {
    const QVariantMap& own = document.exportSettings();
    return exportSettingsFrom(!own.contains("width") ? QSettings().value(exportSettingsKey).toMap() : own);
}

void rememberSettings(ExportSettings settings) {
    settings.charts = ChartSet::All;
    // Strip the house style, with its credit and logo: it belongs to this comparison only.
    settings = withHouseStyle(settings, {});
    QSettings().setValue(exportSettingsKey, savedForm(settings));
}

QString rememberedFolder() {
    for (const QString& folder : {QSettings().value(exportFolderKey).toString(),
                                  QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir()) {
            return folder;
        }
    }
    return QDir::homePath();
}

void rememberFolder(const QString& folder) {
    QSettings().setValue(exportFolderKey, folder);
}

QString suggestedChartFolder(const QString& title) {
    const QSettings settings;
    if (settings.contains(chartFolderKey) && settings.value(chartFolderTitleKey).toString() == title) {
        return settings.value(chartFolderKey).toString();
    }
    return QDir(rememberedFolder()).filePath(ownChartFolderName(title));
}

void rememberChartFolder(const QString& title, const QString& folder) {
    QSettings settings;
    settings.setValue(chartFolderKey, folder);
    settings.setValue(chartFolderTitleKey, title);
    // If the folder is named after this comparison, remember its parent, so that the next comparison's folder
    // goes beside it and not inside it.
    const QFileInfo chosen(folder);
    rememberFolder(chosen.fileName() == ownChartFolderName(title) ? chosen.path() : folder);
}

void askForLogo(QWidget* parent, const std::function<void(const QByteArray&)>& chosen) {
    askForFileToUse(parent, "Choose a logo", "Images (*.png *.jpg *.jpeg *.svg);;All files (*)",
                    "The logo could not be used.", [chosen](const QString& path) { chosen(readLogo(path)); });
}

} // namespace benchloupe
