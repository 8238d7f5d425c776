#include "app/commands/command_table.h"

namespace benchloupe {

// Each is defined in the file of its name.
Command showCommand();
Command exportCommand();
Command convertCommand();
Command checkCommand();

const QList<Command>& commandTable() {
    static const QList<Command> table = {showCommand(), exportCommand(), convertCommand(), checkCommand()};
    return table;
}

const QList<Flag>& readingFlags() {
    static const QList<Flag> flags = {
        {"pool", "", "Treats the files as repeats of the same runs. Each repeat is one sample."},
        {"noise-from", "FILE",
         "Takes the noise between whole runs from five or more other runs of unchanged code. It may be a "
         "folder."},
        {"role", "ROLE=TERMS",
         "Gives the metrics with a term in their name or unit a role: performance, detail, cost or info. * "
         "stands for every result with a direction."},
        {"match-versions", "", "Compares results that differ only in the version of the program."},
        {"higher-is-better", "TERMS",
         "Sets the direction of the results with any of these comma-separated terms in their title, options "
         "or unit. * stands for those that have no direction."},
        {"lower-is-better", "TERMS", "Sets the opposite direction in the same way."},
        {"title", "TEXT", "Gives the comparison a title."},
    };
    return flags;
}

} // namespace benchloupe
