#include "ui/export/house_styles.h"

#include "charts/article/pin_edits.h"
#include "charts/export/file_names.h"
#include "models/document/document.h"
#include "models/document/taught_recipes.h"
#include "models/files/atomic_file.h"
#include "models/files/file_error.h"
#include "models/text/phrases.h"
#include "ui/dialogs/prompts.h"
#include "ui/export/remembered_settings.h"
#include "ui/widgets/plain_text.h"

#include <QDir>
#include <QMenu>
#include <QSettings>

namespace benchloupe {
namespace {

constexpr const char* defaultHouseStyleKey = "export/houseStyle";

/// What applying `style` takes: the document's new export settings, and the change to its options.
std::pair<QVariantMap, OptionChange> changesForStyle(const Document& document, const HouseStyle& style,
                                                     const std::optional<HouseStyle>& replaced = {}) {
    Article article = Article::of(document.exportSettings());
    article.shared = rememberedSettings(document);
    const HouseStyle earlier = article.shared.house = replaced.value_or(article.shared.house);
    article = withHouseStyle(article, style);
    return {article.savedInto(savedForm(article.shared)),
            [=](ViewOptions& options) { options = withHouseOptions(options, earlier, style); }};
}

void takeStyleFromFile(Document& document, QWidget* parent) {
    askForFileToUse(parent, "Open a house style", "House styles (*.json)",
                    "The house style could not be used.",
                    [&document](const QString& path) { applyHouseStyle(document, readHouseStyle(path)); });
}

/// The user's styles, then the built-in ones. A user's style hides a built-in one of the same name.
QList<HouseStyle> knownHouseStyles() {
    QList<HouseStyle> styles;
    for (const QFileInfo& file :
         settingsFolder("house-styles").entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        try {
            styles.append(readHouseStyle(file.filePath()));
        } catch (const FileError& error) {
            qWarning("%s", qPrintable(error.message()));
        }
    }
    for (const HouseStyle& style : builtInHouseStyles()) {
        if (std::ranges::count(styles, style.name, &HouseStyle::name) == 0) {
            styles.append(style);
        }
    }
    return styles;
}

} // namespace

QString keepHouseStyle(const HouseStyle& style) {
    const QDir folder = settingsFolder("house-styles");
    folder.mkpath(".");
    const QString slug = fileSlug(style.name.left(60));
    QString path = folder.filePath(slug + ".json");
    // "My Style" and "my style" have one slug, and neither may replace the other's file.
    const auto holdsOtherStyle = [&] {
        try {
            return QFileInfo::exists(path) && readHouseStyle(path).name != style.name;
        } catch (const FileError&) {
            return true;
        }
    };
    if (slug.isEmpty() || holdsOtherStyle()) {
        path = folder.filePath(fileSlug(slug + ' ' + shortDigest(style.name)) + ".json");
    }
    writeAtomically(path, houseStyleFile(style));
    return path;
}

QString defaultHouseStyleName() {
    return QSettings().value(defaultHouseStyleKey).toString();
}

void setDefaultHouseStyle(const QString& name) {
    QSettings().setValue(defaultHouseStyleKey, name);
}

void applyHouseStyle(Document& document, const HouseStyle& style, const std::optional<HouseStyle>& earlier) {
    const auto [settings, change] = changesForStyle(document, style, earlier);
    document.editExportSettings("Set house style", settings, change);
}

void applyDefaultHouseStyle(Document& document) {
    const QString name = defaultHouseStyleName();
    const bool isPlain =
        document.isOpen() && document.savePath().isEmpty() && document.exportSettings().isEmpty();
    for (const HouseStyle& style : isPlain && !name.isEmpty() ? knownHouseStyles() : QList<HouseStyle>()) {
        if (style.name == name) {
            const auto [settings, change] = changesForStyle(document, style);
            document.setExportSettings(settings, change);
        }
    }
}

QMenu* makeHouseStyleMenu(Document& document, QWidget* parent) {
    auto* menu = new QMenu("House style", parent);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&document, menu, parent] {
        menu->clear();
        const HouseStyle present = exportSettingsFrom(document.exportSettings()).house;
        QList<HouseStyle> styles = QList{HouseStyle()} + knownHouseStyles();
        // A saved file carries its own style, which this machine may not know.
        styles += std::ranges::count(styles, present.name, &HouseStyle::name) == 0 ? QList{present}
                                                                                   : QList<HouseStyle>();
        for (const HouseStyle& style : std::as_const(styles)) {
            QAction* entry = menu->addAction(style.name.isEmpty() ? "None" : asPlainCaption(style.name), menu,
                                             [&document, style] { applyHouseStyle(document, style); });
            entry->setCheckable(true);
            entry->setChecked(style.name == present.name);
        }
        menu->addSeparator();
        menu->addAction("&Edit…", menu, [&document, parent] { editHouseStyle(document, parent); });
        menu->addAction("From a &file…", menu, [&document, parent] { takeStyleFromFile(document, parent); });
    });
    return menu;
}

} // namespace benchloupe
