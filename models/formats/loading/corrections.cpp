#include "models/formats/loading/corrections.h"

#include "models/combining/merging.h"
#include "models/combining/name_pattern.h"
#include "models/combining/test_renaming.h"
#include "models/files/file_error.h"
#include "models/results/edits.h"
#include "models/results/frames.h"
#include "models/results/metric_roles.h"
#include "models/text/phrases.h"

namespace benchloupe::loading {
namespace {

ResultSet withDirectionForTerms(const ResultSet& set, const QStringList& terms, Direction direction) {
    QList<ResultId> results;
    for (const QString& term : terms) {
        if (term == u"*") {
            continue;
        }
        const qsizetype before = results.size();
        for (const Result& result : set.results) {
            if ((result.title + '\n' + result.options.text() + '\n' + result.metric.unit)
                    .contains(term.trimmed(), Qt::CaseInsensitive)) {
                results.append(result.id);
            }
        }
        if (results.size() == before) {
            throw FileError({}, "No result has " + quoted(term) + " in its title, options or unit.");
        }
    }
    for (const Result& result : set.results) {
        if (terms.contains("*") && !result.metric.hasDirection() && result.kind == ResultKind::Bar) {
            results.append(result.id);
        }
    }
    return results.isEmpty() ? set : withDirection(set, results, direction);
}

/// The index in roleWords of the ROLE in "ROLE=TERMS", or -1.
qsizetype roleIn(const QString& text) {
    return roleWords.indexOf(text.section('=', 0, 0).trimmed().toLower());
}

ResultSet withTypedRole(const ResultSet& set, const QString& text) {
    const QStringList terms = termsOf(text.section('=', 1));
    QList<ResultId> results;
    for (const Result& result : set.results) {
        if (terms.contains("*") ? result.metric.hasDirection() : metricMatches(result, terms)) {
            results.append(result.id);
        }
    }
    if (results.isEmpty() && !terms.contains("*")) {
        throw FileError({}, "No metric has " + quoted(terms.join(", ")) + " in its name or unit.");
    }
    return withRole(set, results, MetricRole(roleIn(text)));
}

} // namespace

QString correctionProblem(const QString& flag, const QString& value) {
    const QString form = flag == u"rename" && value.lastIndexOf('=') < 1
                             ? "the text to find and its replacement, such as 'GeForce ='"
                         : flag == u"rename-test" && (value.indexOf('=') < 1 || value.trimmed().endsWith('='))
                             ? "a test's name and its new one, such as Parse=ParseJson"
                         : flag == u"low" && !lowRuleWords.contains(value.toLower())
                             ? "one of " + lowRuleWords.join(", ")
                         : flag == u"role" && (roleIn(value) < 0 || termsOf(value.section('=', 1)).isEmpty())
                             ? "one of " + roleWords.join(", ") + " and terms, such as cost=memory"
                             : QString();
    return form.isEmpty() ? form : "--" + flag + " takes " + form + ", not " + quoted(value) + '.';
}

ResultSet withCorrections(ResultSet set, const QVariantMap& corrections) {
    for (const QString& flag : correctionFlags) {
        QStringList values = corrections[flag].toStringList();
        values = flag.endsWith("-is-better") ? QStringList{values.join(',')} : values;
        for (const QString& value : std::as_const(values)) {
            if (const QString problem = correctionProblem(flag, value); !problem.isEmpty()) {
                throw FileError({}, problem);
            }
            if (flag == u"low") {
                set = withLowRule(std::move(set), LowRule(lowRuleWords.indexOf(value.toLower())));
            } else if (flag == u"match-versions") {
                set = withVersionsMatched(std::move(set));
            } else if (flag == u"rename") {
                set = withNamesReplaced(std::move(set), value.section('=', 0, -2), value.section('=', -1));
            } else if (flag == u"rename-test") {
                set = withTestRenamed(set, value);
            } else if (flag == u"title") {
                set.title = value.isEmpty() ? set.title : value;
            } else if (flag == u"role") {
                set = withTypedRole(set, value);
            } else {
                set = withDirectionForTerms(set, termsOf(value),
                                            flag.startsWith("higher") ? Direction::Higher : Direction::Lower);
            }
        }
    }
    return set;
}

} // namespace benchloupe::loading
