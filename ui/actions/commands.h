#pragma once

#include "ui/actions/article_commands.h"
#include "ui/actions/file_commands.h"
#include "ui/actions/output_commands.h"
#include "ui/actions/reading_commands.h"
#include "ui/actions/result_commands.h"
#include "ui/actions/run_commands.h"
#include "ui/actions/view_commands.h"

namespace benchloupe {

/// Everything that the window's bars and menus offer. The window owns the objects.
struct Commands {
    OptionControls& options;
    FileCommands& files;
    ReadingCommands& reading;
    RunCommands& runs;
    ResultCommands& results;
    OutputCommands& output;
    ViewCommands& view;
    ArticleCommands& article;
};

} // namespace benchloupe
