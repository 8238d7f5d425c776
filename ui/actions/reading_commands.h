#pragma once

#include "models/formats/io/table_choices.h"
#include "ui/actions/command_group.h"

namespace benchloupe {

/// Correcting how the files were read, and the questions that reading raises.
class ReadingCommands : public CommandGroup {
public:
    explicit ReadingCommands(const CommandTargets& targets);

    QAction* changeReading = nullptr;
    QAction* chooseFiles = nullptr;
    QAction* chooseEncoding = nullptr;
    QAction* framesAreDisplayed = nullptr;
    QAction* foldersAreRuns = nullptr;

private:
    void updateActions();
    void chooseTable();
    void changeTable(const tables::TableFile& table);
    void reopenTable(const QString& path);
    void listFilesIfInDoubt();
    void listFiles();
    /// The files that could not be decoded or, if there are none, the files whose encoding the user chose.
    QStringList filesInOtherEncodings() const;
};

} // namespace benchloupe
