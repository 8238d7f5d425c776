#include "models/combining/repeated_reports.h"

#include "models/combining/file_parts.h"
#include "models/units/unit.h"

#include <QFileInfo>
#include <QHash>
#include <QSet>

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

/// A result's identity without its package, which console reports shorten or leave out.
QString keyInAnyReport(const Result& result) {
    return QStringList{result.title, result.options.text(), result.metric.name,
                       Unit::of(result.metric.unit).family}
        .join('\n');
}

struct Report {
    explicit Report(LoadedFile& loaded)
        : file(&loaded), extension(QFileInfo(loaded.path).suffix().toLower()),
          stem(loaded.path.chopped(extension.size())) {
        for (const Result& result : std::as_const(loaded.set.results)) {
            const Unit unit = Unit::of(result.metric.unit);
            const QString key = keyInAnyReport(result);
            results.insert(key);
            for (const RunPosition run : result.measurements.runs()) {
                if (const Measured* measured = result.measurements[run].measured()) {
                    const QString place = loaded.set.runs.at(run).name + '\n' + key;
                    values.insert(place, measured->value * unit.numerator / unit.denominator);
                    first = first.isEmpty() ? place : first;
                    fullness += 1 + measured->samples.size() + (measured->standardError ? 1 : 0);
                }
            }
        }
    }

    /// Whether this report repeats `fuller`: the extensions differ, and `fuller` has at least half of its
    /// values, all within 0.6%. Console output has three digits, so it may be half a percent off.
    bool repeats(const Report& fuller) const {
        qsizetype shared = 0;
        for (const auto& [place, value] : values.asKeyValueRange()) {
            if (const auto other = fuller.values.constFind(place); other != fuller.values.cend()) {
                if (std::abs(*other - value) > 0.006 * std::abs(value)) {
                    return false;
                }
                ++shared;
            }
        }
        return extension != fuller.extension && shared > 0 && 2 * shared >= values.size();
    }

    LoadedFile* file;
    QString extension;
    QString stem;
    QSet<QString> results;
    QHash<QString, double> values; ///< By run and result.
    QString first;
    qsizetype fullness = 0;
};

} // namespace

void joinReportsOfOneExecution(QList<LoadedFile>& files, bool underAnyName) {
    constexpr qsizetype mostCompared = 50;
    const auto extensionOf = [](const LoadedFile& file) { return file.path.section('.', -1); };
    if (std::ranges::all_of(
            files, [&](const LoadedFile& file) { return extensionOf(file) == extensionOf(files.first()); })) {
        return;
    }
    std::vector<Report> reports(files.begin(), files.end());
    std::ranges::stable_sort(reports, std::greater(), [](const Report& one) {
        return std::pair(one.extension == u"json", one.fullness);
    });
    QHash<QString, QList<const Report*>> byStem;
    QHash<QString, QList<const Report*>> byFirstValue;
    for (const Report& report : reports) {
        const QList<const Report*> candidates =
            byStem[report.stem] + byFirstValue[report.first].mid(0, underAnyName ? mostCompared : 0);
        const auto fuller =
            std::ranges::find_if(candidates, [&](const Report* other) { return report.repeats(*other); });
        if (fuller == candidates.end()) {
            byStem[report.stem].append(&report);
            byFirstValue[report.first].append(&report);
            continue;
        }
        // Keep the results that only this report has. A failed benchmark may appear only in the log.
        LoadedFile rest = std::exchange(*report.file, {});
        rest.set.results.removeIf(
            [&](const Result& result) { return (*fuller)->results.contains(keyInAnyReport(result)); });
        rest.set.notes.removeIf([](const Note& note) { return note.kind != NoteKind::Unread; });
        rest.set.notes.append({NoteKind::LeftOut,
                               "Reports that repeat a fuller one of the same execution count once:",
                               {rest.path.section('/', -1)}});
        LoadedFile& kept = *(*fuller)->file;
        kept.set = joinedParts({kept, rest}).set;
    }
    files.removeIf([](const LoadedFile& file) { return file.set.runs.isEmpty(); });
}

} // namespace benchloupe
