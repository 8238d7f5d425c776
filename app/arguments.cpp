#include "app/arguments.h"

#include "app/commands/command_table.h"
#include "models/analysis/options/option_table.h"
#include "models/combining/merging.h"
#include "models/combining/name_pattern.h"
#include "models/results/edits.h"
#include "models/results/frames.h"
#include "models/results/metric_roles.h"
#include "models/text/phrases.h"

#include <QCommandLineParser>

namespace benchloupe {
namespace {

bool isSwitchOption(const ViewOption& option) {
    return std::holds_alternative<bool ViewOptions::*>(option.field);
}

std::function<void(ViewOptions&)> overridesFrom(const QCommandLineParser& parser) {
    QList<std::pair<const ViewOption*, QString>> given;
    for (const ViewOption& option : optionTable()) {
        if (!parser.isSet(option.name)) {
            continue;
        }
        QStringList values = isSwitchOption(option) ? QStringList{QString()} : parser.values(option.name);
        if (option.valueName == u"TERMS" || option.valueName == u"LIST") {
            values = {values.join(',')};
        }
        for (const QString& value : std::as_const(values)) {
            ViewOptions trial;
            if (const QString problem = applyOption(trial, option, value); !problem.isEmpty()) {
                throw UsageError{problem};
            }
            given.append({&option, value});
        }
    }
    if (parser.isSet("normalize-to")) {
        given.emplaceBack(&optionNamed("normalize"), QString());
    }
    if (parser.isSet("reverse")) {
        const bool sortsOnlyRuns = parser.isSet("sort-runs") && !parser.isSet("sort");
        given.emplaceBack(&optionNamed(sortsOnlyRuns ? "reverse-runs" : "reverse-results"), QString());
    }
    return [given](ViewOptions& options) {
        for (const auto& [option, value] : given) {
            applyOption(options, *option, value);
        }
    };
}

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

using TypedRole = std::pair<MetricRole, QStringList>;

QList<TypedRole> rolesFrom(const QCommandLineParser& parser) {
    QList<TypedRole> roles;
    for (const QString& text : parser.values("role")) {
        const qsizetype role = roleWords.indexOf(text.section('=', 0, 0).trimmed().toLower());
        const QStringList terms = termsOf(text.section('=', 1));
        if (role < 0 || terms.isEmpty()) {
            throw UsageError{"--role takes one of " + roleWords.join(", ") +
                             " and terms, such as cost=memory, not " + quoted(text) + '.'};
        }
        roles.append({MetricRole(role), terms});
    }
    return roles;
}

ResultSet withTypedRoles(ResultSet set, const QList<TypedRole>& roles) {
    for (const auto& [role, terms] : roles) {
        QList<ResultId> results;
        for (const Result& result : std::as_const(set.results)) {
            if (terms.contains("*") ? result.metric.hasDirection() : metricMatches(result, terms)) {
                results.append(result.id);
            }
        }
        if (results.isEmpty() && !terms.contains("*")) {
            throw FileError({}, "No metric has " + quoted(terms.join(", ")) + " in its name or unit.");
        }
        set = withRole(std::move(set), results, role);
    }
    return set;
}

LoadSettings loadSettingsFrom(const QCommandLineParser& parser) {
    const auto termsAfter = [&](const char* flag) {
        QStringList terms = parser.values(flag).join(',').split(',');
        terms.removeIf([](const QString& term) { return term.trimmed().isEmpty(); });
        return terms;
    };
    LoadSettings settings{.pool = parser.isSet("pool"),
                          .noisePaths = parser.values("noise-from"),
                          .pattern = parser.value("pattern")};
    if (const QString problem = patternProblem(settings.pattern);
        parser.isSet("pattern") && !problem.isEmpty()) {
        throw UsageError{problem};
    }
    const QStringList renames = parser.values("rename");
    for (const QString& rename : renames) {
        if (rename.lastIndexOf('=') < 1) {
            throw UsageError{
                "--rename takes the text to find and its replacement, such as 'GeForce =', not " +
                quoted(rename) + '.'};
        }
    }
    for (const QString& flag : tables::tableFlags) {
        for (const QString& value : parser.values(flag)) {
            if (const QString problem = settings.tables.take(flag, value); !problem.isEmpty()) {
                throw UsageError{problem};
            }
        }
    }
    const qsizetype lowRule = lowRuleWords.indexOf(parser.value("low").toLower());
    if (parser.isSet("low") && lowRule < 0) {
        throw UsageError{"--low takes one of " + lowRuleWords.join(", ") + ", not " +
                         quoted(parser.value("low")) + '.'};
    }
    settings.adjust = [lowRule, matchesVersions = parser.isSet("match-versions"),
                       higher = termsAfter("higher-is-better"), lower = termsAfter("lower-is-better"),
                       title = parser.value("title"), renames, roles = rolesFrom(parser)](ResultSet set) {
        if (lowRule >= 0) {
            set = withLowRule(std::move(set), LowRule(lowRule));
        }
        if (matchesVersions) {
            set = withVersionsMatched(std::move(set));
        }
        for (const QString& rename : renames) {
            set = withNamesReplaced(std::move(set), rename.section('=', 0, -2), rename.section('=', -1));
        }
        if (!title.isEmpty()) {
            set.title = title;
        }
        set = withDirectionForTerms(withDirectionForTerms(set, higher, Direction::Higher), lower,
                                    Direction::Lower);
        return withTypedRoles(std::move(set), roles);
    };
    return settings;
}

} // namespace

const Command* commandIn(const QStringList& arguments) {
    for (const Command& command : commandTable()) {
        if (command.name == arguments.value(0)) {
            return &command;
        }
    }
    return nullptr;
}

Invocation parseArguments(const QStringList& arguments) {
    Invocation invocation{commandIn(arguments)};
    QList<Flag> ownFlags = {{"help", "", ""}, {"h", "", ""}, {"version", "", ""}};
    if (invocation.command != nullptr) {
        ownFlags += invocation.command->flags;
    }
    QCommandLineParser parser;
    for (const Flag& flag : ownFlags + readingFlags() + QList<Flag>{{"reverse", "", ""}}) {
        parser.addOption({flag.name, QString(), flag.valueName});
    }
    for (const ViewOption& option : optionTable()) {
        parser.addOption({option.name, QString(), isSwitchOption(option) ? QString() : "VALUE"});
    }
    if (!parser.parse(QStringList{"benchloupe"} + arguments.mid(invocation.command == nullptr ? 0 : 1))) {
        const QString unknown = parser.unknownOptionNames().value(0);
        const QString help = invocation.command == nullptr
                                 ? "benchloupe --help"
                                 : "benchloupe " + invocation.command->name + " --help";
        throw UsageError{(unknown.isEmpty() ? parser.errorText()
                                            : "There is no option " +
                                                  QString(unknown.size() > 1 ? "--" : "-") + unknown + '.') +
                         " See " + help + '.'};
    }
    invocation.files = parser.positionalArguments();
    for (const Flag& flag : std::as_const(ownFlags)) {
        if (parser.isSet(flag.name)) {
            if (!flag.valueName.isEmpty()) {
                invocation.allValues.insert(flag.name, parser.values(flag.name));
            }
            invocation.flags.insert(flag.name == u"h" ? "help" : flag.name,
                                    flag.valueName.isEmpty() ? QString() : parser.value(flag.name));
        }
    }
    invocation.overrides = overridesFrom(parser);
    invocation.loadSettings = loadSettingsFrom(parser);
    return invocation;
}

} // namespace benchloupe
