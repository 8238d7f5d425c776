#include "ui/actions/recent_files.h"

#include <QDir>
#include <QSettings>

namespace benchloupe {
namespace {

constexpr const char* recentKey = "window/recent";
constexpr int mostRecentFiles = 10;

} // namespace

QString RecentFile::place() const {
    QString first = files.paths.value(0);
    if (first.startsWith(QDir::homePath() + '/')) {
        first.replace(0, QDir::homePath().size(), "~");
    }
    first = QDir::toNativeSeparators(first);
    return files.paths.size() > 1 ? first + " and " + QString::number(files.paths.size() - 1) + " more"
                                  : first;
}

QList<RecentFile> recentFiles() {
    QList<RecentFile> recent;
    for (const QVariant& stored : QSettings().value(recentKey).toList()) {
        const QVariantMap entry = stored.toMap();
        const QStringList paths = entry["paths"].toStringList();
        const auto exists = [](const QString& path) { return QFileInfo::exists(path); };
        if (!paths.isEmpty() && std::all_of(paths.begin(), paths.end(), exists)) {
            recent.append({entry["title"].toString(), {paths, {.pool = entry["pool"].toBool()}}});
        }
    }
    return recent;
}

void rememberRecentFile(const Document& document) {
    const SourceBatch files =
        document.savePath().isEmpty() ? document.sources().value(0) : SourceBatch{{document.savePath()}};
    if (!files.isRepeatable || files.paths.isEmpty() || files.paths.first().startsWith(':')) {
        return;
    }
    QSettings settings;
    QVariantList stored = settings.value(recentKey).toList();
    stored.removeIf(
        [&](const QVariant& entry) { return entry.toMap().value("paths").toStringList() == files.paths; });
    stored.prepend(
        QVariantMap{{"title", document.title()}, {"paths", files.paths}, {"pool", files.settings.pool}});
    settings.setValue(recentKey, stored.mid(0, mostRecentFiles));
}

void forgetRecentFiles() {
    QSettings().remove(recentKey);
}

} // namespace benchloupe
