#include "models/combining/run_naming.h"

#include "models/results/index.h"
#include "models/text/phrases.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace benchloupe {
namespace {

QStringList labelParts(const QString& path, bool keepExtension) {
    if (path == u"-") {
        return {"standard input"};
    }
    QStringList parts = QDir::cleanPath(QFileInfo(path).absoluteFilePath()).split('/', Qt::SkipEmptyParts);
    if (parts.isEmpty() || path.isEmpty()) {
        return {"Run"};
    }
    if (parts.size() > 1 && parts.last() == u"composite.xml") {
        parts.removeLast();
    } else if (!keepExtension) {
        // An extension must start with a letter, so that "go1.21" keeps its ".21".
        static const QRegularExpression extension(R"((?<=.)(?:\.tar)?\.[A-Za-z][A-Za-z0-9]{0,9}$)");
        parts.last().remove(extension);
    }
    return parts;
}

void dropSharedEnds(QList<QStringList>& paths) {
    const auto allShare = [&](auto partOf) {
        return std::all_of(paths.cbegin(), paths.cend(), [&](const QStringList& parts) {
            return parts.size() > 1 && partOf(parts) == partOf(paths.at(0));
        });
    };
    while (allShare([](const QStringList& parts) { return parts.last(); })) {
        std::for_each(paths.begin(), paths.end(), [](QStringList& parts) { parts.removeLast(); });
    }
    while (allShare([](const QStringList& parts) { return parts.first(); })) {
        std::for_each(paths.begin(), paths.end(), [](QStringList& parts) { parts.removeFirst(); });
    }
}

QStringList lastParts(const QList<QStringList>& paths, qsizetype count) {
    return listOf(paths, [count](const QStringList& parts) {
        return parts.last(std::min(count, parts.size())).join('/');
    });
}

QStringList shortestLabels(const QStringList& paths, bool keepExtension) {
    QList<QStringList> split;
    qsizetype deepest = 0;
    for (const QString& path : paths) {
        split.append(labelParts(path, keepExtension));
        deepest = std::max(deepest, split.last().size());
    }
    const qsizetype attainable = distinctCount(lastParts(split, deepest));
    if (attainable > 1) {
        dropSharedEnds(split);
    }
    qsizetype count = 1;
    while (distinctCount(lastParts(split, count)) < attainable) {
        ++count;
    }
    return lastParts(split, count);
}

} // namespace

QStringList fileLabels(const QStringList& paths) {
    QStringList labels = shortestLabels(paths, false);
    if (distinctCount(labels) < labels.size()) {
        if (QStringList longer = shortestLabels(paths, true); distinctCount(longer) > distinctCount(labels)) {
            labels = std::move(longer);
        }
    }
    for (QString& label : labels) {
        static const QRegularExpression groupMark(":+\\s");
        label = label.replace(groupMark, " ").simplified();
        label = label.isEmpty() ? "Run" : label;
    }
    return labels;
}

QString commonLabel(const QStringList& labels) {
    if (distinctCount(labels) < 2) {
        return labels.value(0);
    }
    QString shared = labels.first();
    for (const QString& label : labels) {
        shared.truncate(std::mismatch(shared.cbegin(), shared.cend(), label.begin(), label.end()).first -
                        shared.cbegin());
    }
    const auto goesOn = [&](bool (QChar::*isOfKind)() const) {
        return std::ranges::any_of(labels, [&](const QString& label) {
            return label.size() > shared.size() && (label[shared.size()].*isOfKind)();
        });
    };
    // Cut back to a whole word or number: "run-10" and "run-11" share "run", not "run-1".
    while (!shared.isEmpty() &&
           (!shared.back().isLetterOrNumber() || (shared.back().isLetter() && goesOn(&QChar::isLetter)) ||
            (shared.back().isDigit() && goesOn(&QChar::isDigit)))) {
        shared.chop(1);
    }
    return shared.isEmpty() ? labels.first() : shared;
}

QString takeFreeName(const QString& name, QSet<QString>& taken) {
    QString free = name;
    for (int number = 2; taken.contains(free); ++number) {
        free = name + " (" + QString::number(number) + ")";
    }
    taken.insert(free);
    return free;
}

} // namespace benchloupe
