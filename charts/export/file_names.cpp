#include "charts/export/file_names.h"

#include "models/text/phrases.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace benchloupe {
namespace {

/// Limits in bytes, chosen so that a name with all its suffixes stays under the 255 that file systems allow.
constexpr int longestStem = 90;
constexpr int longestAddition = 28;

QString clippedSlug(const QString& text, int bytes) {
    QString slug = fileSlug(text).left(bytes + 1);
    while (slug.toUtf8().size() > bytes) {
        const qsizetype lastWord = slug.lastIndexOf('-');
        slug.truncate(lastWord > slug.size() / 2 ? lastWord : slug.size() - 1);
    }
    while (slug.endsWith('-') || slug.endsWith('.')) {
        slug.chop(1);
    }
    return slug;
}

/// The base of a result's file name. If it is too long, the options' names are dropped (keeping their values)
/// before it is truncated.
QString resultStem(const QString& title, const Options& options) {
    QString text = title + ' ' + options.text();
    if (fileSlug(text).toUtf8().size() > longestStem) {
        text = title;
        for (const Property& option : options.items()) {
            text += ' ' + option.value;
        }
    }
    const QString stem = clippedSlug(text, longestStem);

    if (stem.isEmpty()) {
        return "result";
    }
    return isDeviceNameOnWindows(stem) ? "result-" + stem : stem;
}

/// Appends `addition(index)` to names that clash, unless all of them would get the same addition. Returns
/// whether any names clashed beforehand.
bool tellNamesApart(QStringList& names, const std::function<QString(int)>& addition) {
    QHash<QString, QList<int>> holders;
    for (int index = 0; index < names.size(); ++index) {
        holders[names.at(index)].append(index);
    }
    for (const QList<int>& clashing : std::as_const(holders)) {
        if (clashing.size() == 1) {
            continue;
        }
        const QStringList additions =
            listOf(clashing, [&](int index) { return clippedSlug(addition(index), longestAddition); });
        if (additions.count(additions.first()) == additions.size()) {
            continue;
        }
        for (int place = 0; place < clashing.size(); ++place) {
            if (!additions.at(place).isEmpty()) {
                names[clashing[place]] += '-' + additions.at(place);
            }
        }
    }
    return holders.size() < names.size();
}

/// A distinct file name for each of ResultSet::results. Names that clash get a suffix. These are tried in
/// turn: the unit, the version, the parent result's options, a digest and a number.
QStringList resultFileNames(const ResultSet& set) {
    const QList<Result>& results = set.results;
    QHash<int, int> positions;
    QStringList names;
    for (const Result& result : results) {
        positions.insert(int(result.id), int(names.size()));
        names.append(resultStem(result.title, result.options));
    }
    const auto parentOptions = [&](int index) {
        const int parent = results[index].parent ? positions.value(int(*results[index].parent), -1) : -1;
        return parent < 0 ? QString() : results[parent].options.text();
    };
    tellNamesApart(names, [&](int index) { return results[index].metric.unit; });
    tellNamesApart(names, [&](int index) { return results[index].version; });
    tellNamesApart(names, parentOptions);
    tellNamesApart(
        names, [&](int index) { return shortDigest(results[index].title + resultIdentity(results[index])); });
    while (tellNamesApart(names, [](int index) { return QString::number(index + 1); })) {
    }
    return names;
}

/// The slug of `name`, with a digest added if it is empty or another name has the same slug, as MB/s and Mb/s
/// do.
QString distinctSlug(const QString& name, const QStringList& others) {
    const QString slug = clippedSlug(name, longestStem);
    const bool clashes = std::ranges::any_of(others, [&](const QString& other) {
        return other != name && clippedSlug(other, longestStem) == slug;
    });
    if (!clashes && !slug.isEmpty()) {
        return slug;
    }
    return fileSlug(slug + ' ' + shortDigest(name));
}

/// The file name of a chart that holds several results of one test, such as one for each resolution. The name
/// uses only what they all share, so it stays the same when a filter hides one of them.
QString condensedName(const View& view, const ChartRef& chart) {
    const Result& result = view.result(chart.row);
    const QString varied = result.options.items().at(chart.condensedOption).name;
    const Options shared = result.options.without(chart.condensedOption);
    const QString additions =
        clippedSlug(result.version, longestAddition) + ' ' + clippedSlug(result.metric.unit, longestAddition);
    return fileSlug(resultStem(result.title, shared) + ' ' + additions) + '_' +
           clippedSlug(varied.isEmpty() ? "condensed" : "by " + varied, longestAddition);
}

QString nameOfChart(const View& view, const ChartRef& chart, const QStringList& resultNames) {
    const QString key = chart.kind->key;
    if (isSummary(chart)) {
        return "summary_" + key +
               (chart.name.isEmpty()
                    ? QString()
                    : '_' + (chart.kind->possibleNames == nullptr
                                 ? shortDigest(chart.name)
                                 : distinctSlug(chart.name, chart.kind->possibleNames(view))));
    }
    if (chart.condensedOption >= 0) {
        return condensedName(view, chart);
    }
    return resultNames[view.rows[chart.row]] + (chart.kind == &chart_kind::result ? QString() : '_' + key);
}

} // namespace

QString fileSlug(const QString& text) {
    const QString folded = text.normalized(QString::NormalizationForm_KC).toCaseFolded().replace("++", "pp");
    QString slug;
    bool endsWord = false;
    for (qsizetype at = 0; at < folded.size(); ++at) {
        const QChar letter = folded[at];
        const bool isDecimalPoint = letter == '.' && at > 0 && at + 1 < folded.size() &&
                                    folded[at - 1].isDigit() && folded[at + 1].isDigit();
        if (letter.isLetterOrNumber() || isDecimalPoint ||
            (letter.isMark() && !slug.isEmpty() && !endsWord)) {
            if (endsWord && !slug.isEmpty()) {
                slug += '-';
            }
            slug += letter;
            endsWord = false;
        } else {
            endsWord = true;
        }
    }
    return slug;
}

bool isDeviceNameOnWindows(const QString& slug) {
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))");
    return slug.contains(device);
}

QStringList chartNames(const View& published, const QList<ChartRef>& charts) {
    const View& view = published.whole();
    const QStringList resultNames =
        std::ranges::all_of(charts, isSummary) ? QStringList() : resultFileNames(*view.set);
    QStringList names =
        listOf(charts, [&](const ChartRef& chart) { return nameOfChart(view, chart, resultNames); });
    // Only condensed charts can still clash. Do not change the digest's input, "14/" included: published
    // articles link to these names.
    tellNamesApart(names, [&](int index) {
        return shortDigest("14/" +
                           QString::number(int(view.result(chartRows(charts[index]).value(0, 0)).id)));
    });
    while (tellNamesApart(names, [](int index) { return QString::number(index + 1); })) {
    }
    return names;
}

QString numberedPath(const QString& path, const std::function<bool(const QString&)>& isFree) {
    const qsizetype ending = path.size() - QFileInfo(path).suffix().size() - 1;
    for (int number = 2;; ++number) {
        const QString candidate = QString(path).insert(ending, '-' + QString::number(number));
        if (isFree(candidate)) {
            return candidate;
        }
    }
}

} // namespace benchloupe
