#pragma once

#include <QJsonObject>
#include <QStringList>

namespace benchloupe {

/// Identifies an export that is repeated into one folder, such as a Markdown report or an article.
struct ExportOwner {
    QString folder;
    /// The first name distinguishes this owner from others in the folder. The rest are earlier names, whose
    /// files it takes over.
    QStringList names;
    bool replacesOwn = false; ///< Whether it may overwrite its own unmodified files without asking.

    bool operator==(const ExportOwner&) const = default;
};

/// The record, in a hidden file of the folder, of which files an owner wrote and with what bytes.
class WrittenFiles {
public:
    explicit WrittenFiles(ExportOwner owner);

    const ExportOwner& owner() const { return m_owner; }
    bool isEmpty() const { return m_files.isEmpty(); }
    /// Whether the owner wrote the file, and nobody has changed it since.
    bool isOwn(const QString& path) const;
    /// Records these files as the owner's, and deletes the images that it wrote before, no longer has, and
    /// nobody has modified. Returns the number deleted. Throws FileError.
    int replaceWith(const QHash<QString, QString>& digestOfPath);

    static QString digestOf(const QByteArray& bytes);

private:
    ExportOwner m_owner;
    QJsonObject m_files; ///< Each file's digest, by file name.
};

/// Finds older images that mention any of `runs`. It searches the folders of the `written` paths, skipping
/// those files themselves.
QStringList earlierImagesOf(const QStringList& runs, const QStringList& written);

} // namespace benchloupe
