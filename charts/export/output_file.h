#pragma once

#include "charts/export/written_files.h"

#include <functional>
#include <memory>

namespace benchloupe {

/// The content of one file in the making. Charts can be drawn only on the GUI thread, so the work comes in
/// short steps, between which a window stays alive.
class Rendering {
public:
    Rendering() = default;
    virtual ~Rendering() = default;
    Q_DISABLE_COPY_MOVE(Rendering)

    /// Returns the share that is drawn, which is exactly 1 after the last step.
    virtual double drawMore() = 0;
    /// Called once, after the last step, on any thread.
    virtual QByteArray encode() = 0;
};

struct OutputFile {
    QString path;
    std::function<std::unique_ptr<Rendering>()> start;
    int chart = -1;    ///< For an image, its chart's place among those asked for.
    ExportOwner owner; ///< Without names for a plain export, which records and removes nothing.
};

} // namespace benchloupe
