#include "app/manual.h"

#include "models/analysis/options/option_table.h"
#include "models/output/terminal.h"

namespace benchloupe {
namespace {

constexpr auto aboutFiles =
    "Several files are merged into one comparison. A FILE may be a folder, an archive, or - for standard "
    "input. Formats are told by content: the Phoronix Test Suite's results and exports, OpenBenchmarking.org "
    "pages, the output of benchmark and load-test tools, frame captures, tables, workbooks and .benchloupe.";
constexpr auto aboutStatus =
    "0 when done; 1 when check found a regression or a failure; 2 for wrong usage, unreadable input or "
    "unwritable output, and when check is in doubt of its files; 3 when check needs repeats to tell.";

struct FlagSection {
    QString title;
    QList<Flag> flags;
};

QList<FlagSection> sharedFlagSections() {
    QList<FlagSection> sections = {{"Reading", readingFlags()}};
    for (const ViewOption& option : optionTable()) {
        if (sections.last().title != option.area) {
            sections.append({option.area});
        }
        const auto* choice = std::get_if<OptionChoice>(&option.field);
        sections.last().flags.append(
            {option.name, choice != nullptr ? choice->words.join('|') : option.valueName, option.help});
    }
    sections.last().flags.append(
        {"reverse", "", "Reverses the results, or the runs if only those are sorted."});
    return sections;
}

QString helpEntry(const QString& term, const QString& meaning) {
    constexpr int indent = 30;
    const QString head = "  " + term;
    const QString newLine = '\n' + QString(indent, u' ');
    return (head.size() < indent - 1 ? head.leftJustified(indent) : head + newLine) +
           terminalParagraph(meaning, 0, pipedWidth - indent).chopped(1).replace('\n', newLine) + '\n';
}

QString helpSection(const FlagSection& section) {
    QString text = section.flags.isEmpty() ? QString() : '\n' + section.title + ":\n";
    for (const Flag& flag : section.flags) {
        text += helpEntry(("--" + flag.name + ' ' + flag.valueName).trimmed(), flag.help);
    }
    return text;
}

/// The most used of the flags that all commands share, for the short --help.
FlagSection commonFlagSection() {
    static const QStringList names = {"baseline",   "hide-run", "match",     "exclude", "hide-noisy",
                                      "compare-by", "group-by", "normalize", "geomean"};
    FlagSection common{"Common options"};
    for (const QString& name : names) {
        const ViewOption& option = optionNamed(name);
        common.flags.append(
            {name, option.valueName,
             name == u"hide-noisy" ? "Hides results whose samples scatter by more than 6%." : option.help});
    }
    return common;
}

QString examplesOf(const Command* command) {
    QString text = "\nExamples:\n";
    for (const Command& each : commandTable()) {
        for (const QString& example : command == nullptr ? each.examples.mid(0, 1)
                                      : command == &each ? each.examples
                                                         : QStringList()) {
            text += "  benchloupe " + each.name + ' ' + example + '\n';
        }
    }
    return text;
}

QString roff(QString text) {
    text.replace('\\', "\\e").replace('-', "\\-").replace(u'“', "\\(lq").replace(u'”', "\\(rq");
    return text.startsWith('.') ? "\\&" + text : text;
}

QString roffFlags(const QList<Flag>& flags) {
    QString text;
    for (const Flag& flag : flags) {
        text += ".TP\n\\fB" + roff("--" + flag.name) + "\\fR \\fI" + roff(flag.valueName) + "\\fR\n" +
                roff(flag.help) + '\n';
    }
    return text;
}

/// Lines of a shell `case` on the previous word, for the flags that take one of a few words.
QString completionCases(const QList<Flag>& flags, const QString& commandPattern) {
    QString cases;
    for (const Flag& flag : flags) {
        if (flag.valueName.contains('|') && flag.valueName == flag.valueName.toLower()) {
            cases += "        " + commandPattern + ":--" + flag.name + ") words='" +
                     QString(flag.valueName).replace('|', ' ') + "' ;;\n";
        }
    }
    return cases;
}

QString flagWords(const QList<Flag>& flags) {
    return listOf(flags, [](const Flag& flag) -> QString { return " --" + flag.name; }).join(QString());
}

} // namespace

QString helpText(const Command* command, bool isComplete) {
    QString text;
    if (command != nullptr) {
        QList<Flag> flags = command->flags;
        flags.removeIf(
            [&](const Flag& flag) { return !isComplete && !command->mainFlags.contains(flag.name); });
        text = "Usage: benchloupe " + command->name + ' ' + command->usage + " [options]\n\n" +
               terminalParagraph(command->summary) + examplesOf(command) + helpSection({"Options", flags});
    } else {
        text = "Usage: benchloupe [COMMAND] [FILE...] [options]\n\n" +
               helpEntry("[FILE...]", "Opens the window.");
        for (const Command& each : commandTable()) {
            text += helpEntry(each.name + ' ' + each.usage, each.summary);
        }
        text += helpEntry("COMMAND --help", "Lists a command's own options.") +
                helpEntry("--version", "Prints the version.") + examplesOf(nullptr);
    }
    for (const FlagSection& section : isComplete ? sharedFlagSections() : QList{commonFlagSection()}) {
        text += helpSection(section);
    }
    return text + '\n' + terminalParagraph(isComplete ? aboutFiles : "--help-all lists every option.") +
           '\n' + terminalParagraph(QString("Exit status: ") + aboutStatus);
}

QString manualPage() {
    QString text =
        ".TH BENCHLOUPE 1 \"\" \"Benchloupe " BENCHLOUPE_VERSION "\" \"User Commands\"\n.nh\n.ad l\n"
        ".SH NAME\nbenchloupe \\- explore, compare and chart benchmark results\n"
        ".SH SYNOPSIS\n\\fBbenchloupe\\fR [FILE...] [options]\n";
    for (const Command& command : commandTable()) {
        text += ".br\n\\fBbenchloupe " + command.name + "\\fR " + roff(command.usage) + " [options]\n";
    }
    text += ".SH DESCRIPTION\nWithout a command, the files open in a window; with no display, their table is "
            "printed.\n.PP\n" +
            roff(aboutFiles) + "\n.SH COMMANDS\n";
    for (const Command& command : commandTable()) {
        text += ".SS " + command.name + '\n' + roff(command.summary) + '\n' + roffFlags(command.flags);
    }
    text += ".SH OPTIONS\nThe window and every command take these.\n";
    for (const FlagSection& section : sharedFlagSections()) {
        text += ".SS " + section.title + '\n' + roffFlags(section.flags);
    }
    return text + ".SH EXIT STATUS\n" + roff(aboutStatus) + '\n';
}

QString bashCompletion() {
    QString valueCases;
    QString flagCases;
    QString sharedWords = "--help --help-all";
    QStringList names;
    for (const Command& command : commandTable()) {
        names.append(command.name);
        valueCases += completionCases(command.flags, command.name);
        flagCases +=
            "            " + command.name + ") words=\"$words" + flagWords(command.flags) + "\" ;;\n";
    }
    for (const FlagSection& section : sharedFlagSections()) {
        valueCases += completionCases(section.flags, "*");
        sharedWords += flagWords(section.flags);
    }
    return QString(R"sh(_benchloupe() {
    local word=${COMP_WORDS[COMP_CWORD]} words=
    case "${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD-1]}" in
%1    esac
    if [[ -z $words && $word == -* ]]; then
        words='%2'
        case "${COMP_WORDS[1]}" in
%3        esac
    fi
    if [[ -z $words && $COMP_CWORD == 1 ]]; then
        mapfile -t COMPREPLY < <(compgen -W '%4' -- "$word"; compgen -f -- "$word")
    else
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    fi
}
complete -o default -o filenames -F _benchloupe benchloupe
)sh")
        .arg(valueCases, sharedWords, flagCases, names.join(' '));
}

} // namespace benchloupe
