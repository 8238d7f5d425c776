#include "charts/article/article_files.h"

#include "charts/export/chart_files.h"
#include "models/files/file_error.h"
#include "models/output/markdown.h"
#include "models/text/phrases.h"

#include <QDir>
#include <QHash>
#include <QUrl>

namespace benchloupe {
namespace {

QString nameOfPin(const Pin& pin) {
    return pin.fileName.isEmpty() ? pin.job : pin.fileName;
}

} // namespace

ExportOwner ownerOf(const Article& article, const Pin& pin, const QString& savedFile) {
    const QString folder = pin.folder.isEmpty() ? article.folder : pin.folder;
    const QString name = pin.job.toCaseFolded();
    const QString file = savedFile.isEmpty() ? QString()
                                             : QDir(QFileInfo(folder).absoluteFilePath())
                                                   .relativeFilePath(QFileInfo(savedFile).absoluteFilePath());
    return {folder, {file + '\n' + name, '\n' + name}, true};
}

QList<ShownPin> shownPinsOf(const Article& article, PinViews& views) {
    return listOf(article.pins, [&](const Pin& pin) {
        ShownPin shown = views.show(article, pin);
        if (shown.charts.isEmpty()) {
            throw FileError({}, "Nothing was exported, because the comparison no longer has the chart of " +
                                    quoted(nameOfPin(pin)) + '.');
        }
        return shown;
    });
}

QList<OutputFile> filesOf(const Article& article, const QList<ShownPin>& shown, const QString& savedFile) {
    QList<OutputFile> files;
    QHash<QString, QString> writers;
    QStringList draft;
    for (qsizetype at = 0; at < shown.size(); ++at) {
        const Pin& pin = article.pins[at];
        const ExportOwner owner = ownerOf(article, pin, savedFile);
        for (const OutputFile& file :
             chartFiles(shown[at].view, shown[at].charts, shown[at].settings, owner.folder, pin.fileName)) {
            if (writers.contains(file.path)) {
                throw FileError(file.path, "Both " + quoted(writers[file.path]) + " and " +
                                               quoted(nameOfPin(pin)) +
                                               " would write it, so nothing was exported.");
            }
            writers.insert(file.path, nameOfPin(pin));
            files.emplace_back(file).owner = owner;
            if (pin.job.isEmpty()) {
                draft.append("![" +
                             markdownText(altText(buildChart(shown[at].view, shown[at].charts[file.chart]))) +
                             "](" + QUrl::toPercentEncoding(QFileInfo(file.path).fileName()) + ")\n");
            }
        }
    }
    if (!draft.isEmpty()) {
        files.append({.path = QDir(article.folder).filePath("draft.md"),
                      .start = [text = draft.join('\n')] { return std::make_unique<TextRendering>(text); },
                      .owner = ownerOf(article, {}, savedFile)});
    }
    return files;
}

QString rereadingSentence(const Article& article, const QList<ShownPin>& shown) {
    QStringList names;
    for (qsizetype at = 0; at < shown.size(); ++at) {
        if (needsRereading(article.pins[at], shown[at])) {
            names.append(nameOfPin(article.pins[at]));
        }
    }
    return names.isEmpty() ? QString()
                           : "The figures have changed since you wrote numbers on " + listed(names) +
                                 ". Read those again.";
}

} // namespace benchloupe
