#pragma once

#include "models/formats/tables/sections.h"

namespace benchloupe::tables {

/// Gives all the rows of a day that day's first timestamp, if each day measures each thing once. A nightly
/// script that stamps "parse" with 02:05 and "sort" with 02:15 has made one run, not two. Tables with commits
/// are left alone, as those name the runs.
void joinTimesOfOneNight(Section& section);

} // namespace benchloupe::tables
