#include "app/command_line.h"

#include "app/manual.h"
#include "models/text/phrases.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace benchloupe {
namespace {

QStringList adviceOn(const tables::TableQuestion& question) {
    QStringList lines = {"Its columns are " + listed(question.headings, 12) + '.'};
    for (const tables::PlausibleReading& reading : question.readings) {
        lines.append(reading.description + ": " + shellText(reading.choices.arguments()));
    }
    if (question.readings.isEmpty()) {
        lines.first() += " If it holds results, say what they are with --column HEADING=ROLE.";
    }
    return lines;
}

int dispatch(const QStringList& arguments, const Streams& streams, const WindowOpener& window) {
    // The build runs these two flags to generate the manual page and the completion script that it installs.
    if (arguments == QStringList{"--manual-page"} || arguments == QStringList{"--bash-completion"}) {
        streams.out.write((arguments.first() == u"--manual-page" ? manualPage() : bashCompletion()).toUtf8());
        return Done;
    }
    const Invocation invocation = parseArguments(arguments);
    const bool wantsAllHelp = invocation.flags.contains("help-all");
    if (const bool wantsHelp = wantsAllHelp || invocation.flags.contains("help");
        wantsHelp || invocation.flags.contains("version")) {
        streams.out.write(wantsHelp ? helpText(invocation.command, wantsAllHelp).toUtf8()
                                    : "benchloupe " BENCHLOUPE_VERSION "\n");
        return Done;
    }
    if (invocation.command != nullptr) {
        return invocation.command->run(invocation, streams);
    }
    static const QRegularExpression bareWord("^[a-z]+$");
    if (const QString first = invocation.files.value(0);
        first.contains(bareWord) && !QFileInfo::exists(first)) {
        throw UsageError{"There is no command or file " + quoted(first) + ". See benchloupe --help."};
    }
    if (window) {
        return window(invocation);
    }
    if (invocation.files.isEmpty()) {
        throw UsageError{
            "There is no display for the window. Try benchloupe show FILE, or see benchloupe --help."};
    }
    Invocation shown = invocation;
    shown.command = commandIn({"show"});
    const ExitStatus status = shown.command->run(shown, streams);
    streams.tell("There is no display for the window. For the charts, run: benchloupe export FILE --out DIR");
    return status;
}

} // namespace

int runCommandLine(const QStringList& arguments, const Streams& streams, const WindowOpener& window) {
    QStringList complaint;
    try {
        return dispatch(arguments, streams, window);
    } catch (const UsageError& error) {
        complaint = {error.message};
    } catch (const tables::TableQuestion& question) {
        complaint = QStringList{question.message()} + adviceOn(question);
    } catch (const FileError& error) {
        complaint = {error.message()};
    } catch (const std::bad_alloc&) {
        complaint = {"There is not enough memory."};
    }
    streams.showProgress({});
    for (const QString& line : std::as_const(complaint)) {
        streams.tell(line);
    }
    return Trouble;
}

} // namespace benchloupe
