#include "models/document/document.h"
#include "models/document/grouping.h"
#include "ui/widgets/labels.h"
#include "ui/window/window_parts.h"

#include <QAction>

namespace benchloupe {

QWidget* makeGroupingLine(const Document& document, QAction* change) {
    auto* line = new TextLabel(Tone::Muted, "grouping");
    line->setContentsMargins(16, 6, 10, 4);
    QObject::connect(line, &QLabel::linkActivated, change, &QAction::trigger);
    const auto update = [line, &document] {
        const FolderGrouping grouping = groupingOf(*document.view().source, document.sources());
        grouping.canChange && !grouping.sentence.isEmpty()
            ? line->displayWithLink(grouping.sentence, grouping.otherWay)
            : line->display(grouping.sentence);
    };
    for (const auto signal : {&Document::opened, &Document::sourcesChanged, &Document::viewChanged}) {
        QObject::connect(&document, signal, line, update);
    }
    return line;
}

} // namespace benchloupe
