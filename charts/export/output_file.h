#pragma once

#include "charts/export/written_files.h"

#include <functional>
#include <memory>

namespace benchloupe {

/// Produces the content of one file. Drawing happens on the GUI thread, so it is split into short steps to
/// keep the window responsive.
class Rendering {
public:
    Rendering() = default;
    virtual ~Rendering() = default;
    Q_DISABLE_COPY_MOVE(Rendering)

    /// Does one step. Returns the fraction drawn, which is exactly 1 after the last step.
    virtual double drawMore() = 0;
    /// Called once, after the last step, on any thread.
    virtual QByteArray encode() = 0;
};

/// A file whose text is already complete.
class TextRendering : public Rendering {
public:
    explicit TextRendering(QString text) : m_text(std::move(text)) {}

    double drawMore() override { return 1; }
    QByteArray encode() override { return m_text.toUtf8(); }

private:
    QString m_text;
};

struct OutputFile {
    QString path;
    std::function<std::unique_ptr<Rendering>()> start;
    int chart = -1;    ///< For an image, the index of its chart in the list given to chartFiles().
    ExportOwner owner; ///< Has no names for a plain export, which neither records nor removes files.
};

} // namespace benchloupe
