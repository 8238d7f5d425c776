#include "models/document/taught_recipes.h"

#include "models/files/atomic_file.h"
#include "models/files/file_error.h"

#include <QCoreApplication>
#include <QSettings>

namespace benchloupe {

QDir settingsFolder(const QString& name) {
    const QSettings settings(QSettings::IniFormat, QSettings::UserScope, QCoreApplication::organizationName(),
                             QCoreApplication::applicationName());
    return QFileInfo(settings.fileName()).dir().filePath(name);
}

recipes::Recipes taughtRecipes() {
    recipes::Recipes all;
    for (const QFileInfo& file :
         settingsFolder("recipes").entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        try {
            all.append(recipes::readRecipe(file.filePath()));
        } catch (const FileError& error) {
            qWarning("%s", qPrintable(error.message()));
        }
    }
    return all;
}

QString keepRecipe(const QString& name, const QByteArray& json) {
    static const QRegularExpression others("[^a-z0-9]+");
    const QDir folder = settingsFolder("recipes");
    folder.mkpath(".");
    const QString stem =
        name.toLower().replace(others, " ").simplified().replace(' ', '-').left(60) + "-recipe";
    QString file = stem + ".json";
    for (int number = 2; folder.exists(file); ++number) {
        file = stem + '-' + QString::number(number) + ".json";
    }
    writeAtomically(folder.filePath(file), json);
    return folder.filePath(file);
}

} // namespace benchloupe
