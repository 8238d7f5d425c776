#include "models/combining/test_renaming.h"

#include "models/combining/merging.h"
#include "models/combining/result_joining.h"
#include "models/files/file_error.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <QHash>

#include <algorithm>

namespace benchloupe {
namespace {

/// The results that a typed name refers to. It is tried as an exact title, then as a test's name in any
/// spelling (Result::isOfTest), then as a single result's name (Result::isCalled).
struct NamedResults {
    NamedResults(const ResultSet& set, const QString& name) {
        const auto take = [&](const auto& isMeant) {
            positions = itemsWhere(set.results.allIndexes(),
                                   [&](ResultPosition at) { return isMeant(set.results[at]); });
            return !positions.isEmpty();
        };
        isWholeTest = take([&](const Result& one) { return one.title == name; }) ||
                      take([&](const Result& one) { return one.isOfTest(name); }) ||
                      !take([&](const Result& one) { return one.isCalled(name); });
    }

    QList<ResultPosition> positions;
    bool isWholeTest = true;
};

void retitle(Result& result, const QString& title) {
    const QString former = result.beforeRenaming().title;
    result.name.replace(result.title, title);
    result.title = title;
    result.formerTitle = former == title ? QString() : former;
}

QString keyWithinTest(const Result& result, bool withOptions) {
    return QStringList{withOptions ? result.options.text() : QString(), result.version, result.metric.name,
                       Unit::of(result.metric.unit).family, QString::number(int(result.kind))}
        .join('\n');
}

} // namespace

ResultSet withTestRenamed(ResultSet set, const QString& from, const QString& to) {
    const NamedResults renamed(set, from.trimmed());
    NamedResults existing(set, to.trimmed());
    if (renamed.positions.isEmpty()) {
        const QStringList titles = distinctTextsOf(set.results, &Result::title);
        throw FileError({},
                        "No test is named " + quoted(from) + ". The tests are " + listed(titles, 20) + '.');
    }
    existing.positions.removeIf(
        [&](ResultPosition at) { return std::ranges::binary_search(renamed.positions, at); });
    const bool keepsOptions = renamed.isWholeTest && existing.isWholeTest;
    const QString title =
        existing.positions.isEmpty() ? to.trimmed() : set.results[existing.positions.first()].title;
    QMultiHash<QString, ResultPosition> successors;
    for (const ResultPosition at : std::as_const(existing.positions)) {
        successors.insert(keyWithinTest(set.results[at], keepsOptions), at);
    }
    ResultJoiner joiner;
    QHash<ResultId, ResultId> joined;
    for (const ResultPosition at : renamed.positions) {
        Result& result = set.results[at];
        const QList<ResultPosition> candidates = successors.values(keyWithinTest(result, keepsOptions));
        if (candidates.size() != 1) {
            retitle(result, title);
            continue;
        }
        Result& successor = set.results[candidates.first()];
        for (const RunPosition run : result.measurements.runs()) {
            if (!successor.measurements[run].isMissing()) {
                throw FileError({}, quoted(from) + " cannot become " + quoted(to) + ", as the run " +
                                        quoted(set.runs[run].name) + " has both.");
            }
        }
        joiner.join(successor, result, 0);
        joined.insert(result.id, successor.id);
    }
    set = withResultsJoined(std::move(set), joined);
    set.notes += joiner.notes();
    noteWhatStaysApart(set);
    return set;
}

ResultSet withTestsRenamedLike(const ResultSet& open, ResultSet added) {
    QHash<QString, QString> titles;
    for (const Result& result : open.results) {
        // A test of which only some results were renamed keeps its title.
        const QString former = result.formerTitle.isEmpty() ? result.title : result.formerTitle;
        titles.insert(former, titles.value(former, result.title) == result.title ? result.title : former);
    }
    for (Result& result : added.results) {
        if (const QString title = titles.value(result.title, result.title); title != result.title) {
            retitle(result, title);
        }
    }
    return added;
}

ResultSet withTestRenamed(const ResultSet& set, const QString& typed) {
    qsizetype sign = typed.lastIndexOf('=');
    while (typed.left(sign).contains('=') &&
           NamedResults(set, typed.left(sign).trimmed()).positions.isEmpty()) {
        sign = typed.lastIndexOf('=', sign - 1);
    }
    return withTestRenamed(set, typed.left(sign), typed.mid(sign + 1));
}

} // namespace benchloupe
