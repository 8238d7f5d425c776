#include "charts/export/written_files.h"

#include "models/files/atomic_file.h"
#include "models/system/system.h"
#include "models/text/phrases.h"

#include <QCryptographicHash>
#include <QDir>
#include <QImageReader>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>
#include <QTextDocumentFragment>

namespace benchloupe {
namespace {

QByteArray bytesAt(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString recordIn(const QString& folder) {
    return QDir(folder).filePath(".benchloupe-written.json");
}

/// The owner's name is hashed, because the folder, and the record with it, may be published.
QString keyOfOwner(const QString& name) {
    return shortDigest(name, 16);
}

} // namespace

WrittenFiles::WrittenFiles(ExportOwner owner) : m_owner(std::move(owner)) {
    const QJsonObject all = QJsonDocument::fromJson(bytesAt(recordIn(m_owner.folder))).object();
    for (const QString& name : std::as_const(m_owner.names)) {
        m_files = m_files.isEmpty() ? all[keyOfOwner(name)].toObject() : m_files;
    }
}

QString WrittenFiles::digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

bool WrittenFiles::isOwn(const QString& path) const {
    const QString name = QFileInfo(path).fileName();
    return m_files.contains(name) && m_files[name] == digestOf(bytesAt(path));
}

int WrittenFiles::replaceWith(const QHash<QString, QString>& digestOfPath) {
    const QDir folder(m_owner.folder);
    QJsonObject files;
    for (const auto& [path, digest] : digestOfPath.asKeyValueRange()) {
        if (QFileInfo(path).dir() == folder) {
            files[QFileInfo(path).fileName()] = digest;
        }
    }
    int removed = 0;
    // Iterates over the folder's images rather than the record, so that a tampered record cannot delete
    // anything else.
    for (const QString& name : folder.entryList({"*.png", "*.svg"}, QDir::Files)) {
        if (!files.contains(name) && isOwn(folder.filePath(name)) && QFile::remove(folder.filePath(name))) {
            ++removed;
        }
    }
    QJsonObject all = QJsonDocument::fromJson(bytesAt(recordIn(m_owner.folder))).object();
    std::ranges::for_each(m_owner.names, [&](const QString& name) { all.remove(keyOfOwner(name)); });
    all[keyOfOwner(m_owner.names.first())] = m_files = files;
    if (folder.exists()) {
        writeAtomically(recordIn(m_owner.folder), QJsonDocument(all).toJson());
        hideFile(recordIn(m_owner.folder));
    }
    return removed;
}

QStringList earlierImagesOf(const QStringList& runs, const QStringList& written) {
    QSet<QString> folders;
    QSet<QString> fresh;
    for (const QString& path : runs.isEmpty() ? QStringList() : written) {
        if (path.endsWith(".png") || path.endsWith(".svg")) {
            folders.insert(QFileInfo(path).absolutePath());
            fresh.insert(QFileInfo(path).absoluteFilePath());
        }
    }
    QStringList found;
    for (const QString& folder : std::as_const(folders)) {
        for (const QFileInfo& image : QDir(folder).entryInfoList({"*.png", "*.svg"}, QDir::Files)) {
            if (fresh.contains(image.absoluteFilePath())) {
                continue;
            }
            // Every exported image carries its alternative text, which names the runs.
            const QString text =
                image.suffix() == u"png"
                    ? QImageReader(image.filePath()).text("Description")
                    : QTextDocumentFragment::fromHtml(bytesAt(image.filePath()).replace("</", " </"))
                          .toPlainText();
            if (std::ranges::any_of(runs, [&](const QString& run) {
                    return text.contains(run) && text.contains(QRegularExpression(wholeWordPattern(run)));
                })) {
                found.append(image.fileName());
            }
        }
    }
    return found;
}

} // namespace benchloupe
