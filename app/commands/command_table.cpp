#include "app/commands/command.h"

namespace benchloupe {

// Each is defined in the file of its name.
Command showCommand();
Command exportCommand();
Command convertCommand();
Command checkCommand();
Command historyCommand();

const QList<Command>& commandTable() {
    static const QList<Command> table = {showCommand(), exportCommand(), convertCommand(), checkCommand(),
                                         historyCommand()};
    return table;
}

const QList<Flag>& readingFlags() {
    static const QList<Flag> flags = {
        {"pool", "", "Treats the files as repeats of the same runs. Each repeat is one sample."},
        {"folders", "runs|files|history",
         "Makes each folder one run, or leaves each of its files a run, or reads all as one history. Folders "
         "side by side are runs by "
         "default."},
        {"noise-from", "FILE",
         "Takes the noise between whole runs from five or more other runs of unchanged code. It may be a "
         "folder."},
        {"role", "ROLE=TERMS",
         "Gives the metrics with a term in their name or unit a role: performance, detail (secondary), cost "
         "(a resource) or info. * "
         "stands for every result with a direction."},
        {"low", "average|percentile|time",
         "The rule for the 1% and 0.1% lows of frame captures. The default is average."},
        {"match-versions", "", "Compares results that differ only in the version of the program."},
        {"higher-is-better", "TERMS",
         "Sets the direction of the results with any of these comma-separated terms in their title, options "
         "or unit. * stands for those that have no direction."},
        {"lower-is-better", "TERMS", "Sets the opposite direction in the same way."},
        {"frames", "presented|displayed",
         "Whether a capture's frames last from one present to the next, which is the default, or as long as "
         "they were on the screen."},
        {"process", "NAME", "Reads this program of a PresentMon trace, by its name or id."},
        {"recipe", "FILE",
         "Reads the output of another tool as that file says. It may be given several times."},
        {"encoding", "NAME",
         "Reads text in this encoding, such as windows-1252, unless a byte-order mark names another. The "
         "default is UTF-8."},
        {"title", "TEXT", "Gives the comparison a title."},
        {"pattern", "PATTERN",
         "Names the factors in the files' paths or the runs' names, as in '{machine}/{compiler}-{opt}'."},
        {"rename", "OLD=NEW", "Replaces text in the runs' names."},
        {"rename-test", "OLD=NEW", "Renames a test. If NEW is a test too, the two are compared as one."},
        {"column", "HEADING=ROLE",
         "Says what a table's column holds: " + tables::columnRoleWords.join(", ") +
             ". A unit, higher or lower, and the metric's role may follow, as in Power=metric,W,lower,cost. "
             "#3 is the third column, and * every column of values."},
        {"decimal", "point|comma", "Says which mark is a table's decimal one."},
        {"sheet", "NAME", "Reads only this sheet of a workbook."},
        {"table", "N", "Reads only this table of a file that has several."},
        {"heading-row", "LINE", "Says in which line a table's headings are, or with 0 that it has none."},
    };
    return flags;
}

} // namespace benchloupe
