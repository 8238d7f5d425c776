#include "models/document/document.h"
#include "models/document/grouping.h"
#include "ui/widgets/labels.h"
#include "ui/window/window_parts.h"

#include <QAction>

namespace benchloupe {

namespace {

/// A quiet sentence that `update` keeps true of the document, with a link that triggers `change`.
QWidget* makeLine(const QString& name, const Document& document, QAction* change,
                  const std::function<void(TextLabel&)>& update) {
    auto* line = new TextLabel(Tone::Muted, name);
    line->setContentsMargins(16, 6, 10, 4);
    QObject::connect(line, &QLabel::linkActivated, change, &QAction::trigger);
    for (const auto signal : {&Document::opened, &Document::sourcesChanged, &Document::viewChanged}) {
        QObject::connect(&document, signal, line, [line, update] { update(*line); });
    }
    QObject::connect(&document, &Document::saved, line, [line, update] { update(*line); });
    return line;
}

} // namespace

QWidget* makeGroupingLine(const Document& document, QAction* change) {
    return makeLine("grouping", document, change, [&document](TextLabel& line) {
        const FolderGrouping grouping = groupingOf(*document.view().source, document.sources());
        grouping.canChange && !grouping.sentence.isEmpty()
            ? line.displayWithLink(grouping.sentence, grouping.otherWay)
            : line.display(grouping.sentence);
    });
}

QWidget* makeTableReadingLine(const Document& document, QAction* change) {
    return makeLine("tableReading", document, change, [&document](TextLabel& line) {
        // Whoever has saved the comparison has accepted the reading.
        const QString sentence =
            document.savePath().isEmpty() ? tableReadingSentence(document.sources()) : QString();
        sentence.isEmpty() ? line.display({}) : line.displayWithLink(sentence, "Change");
    });
}

} // namespace benchloupe
