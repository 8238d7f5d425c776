#include "models/formats/pts/xml/saved_results.h"

#include "models/formats/io/decoding.h"
#include "models/formats/io/member.h"
#include "models/system/system.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <pugixml.hpp>

#include <algorithm>

namespace benchloupe {
namespace {

/// Parses the first `bytes` of a file. The parse fails at the cut, but pugixml keeps the elements before it.
pugi::xml_node rootOfHead(pugi::xml_document& document, const QString& path, qint64 bytes) {
    QFile file(path);
    if (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)) {
        const QByteArray head = loading::decodeText(file.read(bytes)).utf8;
        document.load_buffer(head.constData(), size_t(head.size()), pugi::parse_default, pugi::encoding_utf8);
    }
    return document.child("PhoronixTestSuite");
}

QString textAtPath(pugi::xml_node root, const char* path) {
    return QString::fromUtf8(root.first_element_by_path(path).child_value()).trimmed();
}

/// The results folder named in a PTS settings file. `dataFolder` replaces "~/.phoronix-test-suite/" in it.
QString configuredFolder(const QString& settingsFile, const QString& dataFolder) {
    pugi::xml_document settings;
    QString folder =
        textAtPath(rootOfHead(settings, settingsFile, 1 << 18), "Options/Testing/ResultsDirectory");
    const QString usual = "~/.phoronix-test-suite/";
    if (folder.isEmpty()) {
        folder = dataFolder + "test-results";
    } else if (folder.startsWith(usual)) {
        folder = dataFolder + folder.mid(usual.size());
    } else if (folder.startsWith("~/")) {
        folder = homeFolder() + folder.mid(1);
    }
    return QDir::cleanPath(folder);
}

} // namespace

QStringList savedResultFolders() {
    const QString own = homeFolder() + "/.phoronix-test-suite/";
    QStringList folders = {configuredFolder(own + "user-config.xml", own),
                           configuredFolder("/etc/phoronix-test-suite.xml", "/var/lib/phoronix-test-suite/")};
    folders.removeDuplicates();
    return folders;
}

QList<SavedResult> savedResults(const QStringList& folders, int most) {
    QList<SavedResult> results;
    for (const QDir folder : folders) {
        for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QFileInfo file(folder.filePath(name + '/' + loading::compositeName));
            if (file.isFile() && file.isReadable()) {
                results.append({name, file.absoluteFilePath(), file.lastModified()});
            }
        }
    }
    std::ranges::stable_sort(results, std::greater(), &SavedResult::date);
    results = results.mid(0, most);
    for (SavedResult& result : results) {
        pugi::xml_document document;
        const pugi::xml_node root = rootOfHead(document, result.path, 8192);
        const QString title = textAtPath(root, root.child("Suite") ? "Suite/Title" : "Generated/Title");
        const QDateTime stated =
            QDateTime::fromString(textAtPath(root, "Generated/LastModified").replace(' ', 'T'), Qt::ISODate);
        result.title = title.isEmpty() ? result.title : title;
        result.date = stated.isValid() ? stated : result.date;
    }
    std::ranges::stable_sort(results, std::greater(), &SavedResult::date);
    return results;
}

} // namespace benchloupe
