#pragma once

#include <QMap>
#include <QSet>
#include <QStringList>

namespace benchloupe {

/// The files that results were read from and the folders that were searched for them, as they were then.
class SourceFiles {
public:
    /// Call it before reading, so that a change made meanwhile is noticed later.
    void add(const QString& path);
    /// For a file whose changes are no reason to read the results again, such as a log.
    void addUnwatched(const QString& path);
    void add(const SourceFiles& others);
    void remove(const QStringList& paths);

    QStringList watchedPaths() const { return m_stamps.keys(); }
    QStringList allPaths() const { return watchedPaths() + m_unwatched.values(); }
    /// The same paths as they are now.
    SourceFiles restamped() const;
    bool haveChanged() const { return restamped() != *this; }
    /// The one rule that protects sources. Throws FileError if the path leads to one, by whatever link.
    void refuseToOverwrite(const QString& path) const;

    bool operator==(const SourceFiles&) const = default;

private:
    /// A file's size and time of change, or a digest of the names in a folder.
    using Stamp = std::pair<qint64, qint64>;
    static Stamp stampOf(const QString& path);

    QMap<QString, Stamp> m_stamps;
    QSet<QString> m_unwatched;
};

/// Charts and PDF reports are often exported into the folder that the results came from, and are no sources.
bool isPictureName(const QString& name);

} // namespace benchloupe
