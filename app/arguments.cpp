#include "app/command_line.h"

#include "models/analysis/options/option_table.h"
#include "models/combining/name_pattern.h"
#include "models/files/file_error.h"
#include "models/formats/io/decoding.h"
#include "models/formats/loading/corrections.h"
#include "models/system/system.h"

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

LoadSettings loadSettingsFrom(const QCommandLineParser& parser) {
    const auto refuse = [](const QString& problem) {
        if (!problem.isEmpty()) {
            throw UsageError{problem};
        }
    };
    LoadSettings settings{
        .pool = parser.isSet("pool"),
        .noisePaths = parser.values("noise-from"),
        .pattern = parser.value("pattern"),
        .frames = {parser.value("process"), parser.value("frames").toLower() == u"displayed"},
        .encoding = parser.value("encoding")};
    refuse(parser.isSet("frames") && !settings.frames.areDisplayed &&
                   parser.value("frames").toLower() != u"presented"
               ? "--frames takes presented or displayed, not " + quoted(parser.value("frames")) + '.'
               : QString());
    // These flags use factors from the files' names, so by default each file keeps its own runs.
    const bool isArranged =
        std::ranges::any_of(QStringList{"pattern", "compare-by", "group-by", "repeat-by", "x-axis", "keep"},
                            [&](const QString& flag) { return parser.isSet(flag); });
    const qsizetype folders = folderWords.indexOf(parser.isSet("folders") ? parser.value("folders").toLower()
                                                  : parser.isSet("along") ? "history"
                                                  : isArranged            ? "files"
                                                                          : "auto");
    refuse(folders < 0
               ? "--folders takes runs, files or history, not " + quoted(parser.value("folders")) + '.'
               : QString());
    settings.folders = Folders(folders);

    for (const QString& path : parser.values("recipe")) {
        try {
            settings.recipes.append(recipes::readRecipe(path));
        } catch (const FileError& error) {
            refuse(error.message());
        }
    }
    refuse(parser.isSet("pattern") ? patternProblem(settings.pattern) : QString());
    refuse(parser.isSet("encoding") ? loading::encodingProblem(settings.encoding) : QString());
    for (const QString& flag : tables::tableFlags) {
        for (const QString& value : parser.values(flag)) {
            refuse(settings.tables.take(flag, value));
        }
    }
    for (const QString& flag : loading::correctionFlags) {
        if (parser.isSet(flag)) {
            const QStringList values =
                flag == u"match-versions" ? QStringList{QString()} : parser.values(flag);
            std::ranges::for_each(
                values, [&](const QString& value) { refuse(loading::correctionProblem(flag, value)); });
            settings.corrections.insert(flag, values);
        }
    }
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
    QList<Flag> ownFlags = {{"help", "", ""}, {"help-all", "", ""}, {"h", "", ""}, {"version", "", ""}};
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
                                 ? "benchloupe --help-all"
                                 : "benchloupe " + invocation.command->name + " --help-all";
        throw UsageError{(unknown.isEmpty() ? parser.errorText()
                                            : "There is no option " +
                                                  QString(unknown.size() > 1 ? "--" : "-") + unknown + '.') +
                         " See " + help + '.'};
    }
    for (const QString& argument : parser.positionalArguments()) {
        invocation.files += filesNamedBy(argument);
    }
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
    invocation.splitsFoldersUnasked =
        std::ranges::none_of(QStringList{"folders", "pattern", "compare-by", "repeat-by"},
                             [&](const QString& flag) { return parser.isSet(flag); });
    return invocation;
}

} // namespace benchloupe
