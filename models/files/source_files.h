#pragma once

#include <QMap>
#include <QSet>
#include <QStringList>

namespace benchloupe {

/// The files that results were read from, and the folders that were searched, with the state that each had
/// then.
class SourceFiles {
public:
    /// Records the path's present state. Call it before reading, so that a change during the read is noticed.
    void add(const QString& path) { m_stamps.insert(path, stampOf(path)); }
    /// Protects a file from being overwritten without watching it for changes. Example: a log.
    void addUnwatched(const QString& path) { m_unwatched.insert(path); }
    void add(const SourceFiles& others);
    void remove(const QStringList& paths);

    QStringList watchedPaths() const { return m_stamps.keys(); }
    QStringList allPaths() const { return watchedPaths() + m_unwatched.values(); }
    /// A copy with the present state of each watched path.
    SourceFiles restamped() const;
    bool haveChanged() const { return restamped() != *this; }
    /// Throws FileError if the path is one of these files, also through a symbolic or hard link.
    void refuseToOverwrite(const QString& path) const;

    bool operator==(const SourceFiles&) const = default;

private:
    /// A file's size and time of change, or a digest of the names in a folder.
    using Stamp = std::pair<qint64, qint64>;
    static Stamp stampOf(const QString& path);

    QMap<QString, Stamp> m_stamps;
    QSet<QString> m_unwatched;
};

/// Whether it is the name of a PNG, SVG or PDF file. Exporting those into a source folder is not a change of
/// sources.
bool isPictureName(const QString& name);

} // namespace benchloupe
