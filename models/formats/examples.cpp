#include "models/formats/examples.h"

namespace benchloupe {

const QList<Example>& examples() {
    static const QList<Example> all = {
        {"FSGSBASE Benchmarks 2020", "Linux 5.7 with and without the FSGSBASE patches on a Core i9-10980XE.",
         ":/examples/fsgsbase.benchloupe"},
        {"Intel Xeon Gold FGKASLR Linux Testing",
         "Three levels of kernel address randomization in Linux 5.8 on a two-socket Xeon server.",
         ":/examples/fgkaslr.benchloupe"},
        {"KPTI + Full Retpoline Underflow File-Systems",
         "Four file systems with and without the Meltdown and Spectre mitigations of Linux 4.15.",
         ":/examples/kpti.benchloupe"},

        {"A parser's nightly benchmarks",
         "Eighty nights, with a gain, a mended regression and one that lasts. The figures are made up.",
         ":/examples/nightly.benchloupe"},
        {"Two graphics drivers in three games",
         "Frame times and 1% lows, from three captures of each. The figures are made up.",
         ":/examples/drivers.benchloupe"},
    };
    return all;
}

} // namespace benchloupe
