#pragma once

#include <QJsonObject>
#include <QStringList>

namespace benchloupe {

/// Who writes a set of images again and again: a report, or an article.
struct ExportOwner {
    QString folder;
    /// What tells it from other owners in that folder. It also takes over what the later ones of these wrote.
    QStringList names;
    bool replacesOwn = false; ///< It may replace its own files without a question.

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
    /// Records these files in place of the earlier ones, which are removed if they are still the owner's.
    /// Returns how many were. Throws FileError.
    int replaceWith(const QHash<QString, QString>& digestOfPath);

    static QString digestOf(const QByteArray& bytes);

private:
    ExportOwner m_owner;
    QJsonObject m_files; ///< The digest of each, by its name.
};

/// The images in the folders of `written`, other than those, whose text has any of these runs' names.
QStringList earlierImagesOf(const QStringList& runs, const QStringList& written);

} // namespace benchloupe
