#include "models/document/document.h"
#include "models/document/grouping.h"
#include "models/text/phrases.h"
#include "ui/actions/article_commands.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/window/window_parts.h"

#include <QToolButton>

namespace benchloupe {
namespace {

/// A muted label whose link triggers `change`. `update` sets its text whenever the document changes.
QWidget* makeLine(const QString& name, const Document& document, QAction* change,
                  const std::function<void(TextLabel&)>& update) {
    auto* line = new TextLabel(Tone::Muted, name);
    line->setContentsMargins(16, 6, 10, 4);
    QObject::connect(line, &QLabel::linkActivated, change, &QAction::trigger);
    for (const auto signal :
         {&Document::opened, &Document::sourcesChanged, &Document::viewChanged, &Document::saved}) {
        QObject::connect(&document, signal, line, [line, update] { update(*line); });
    }
    return line;
}

} // namespace

QWidget* makeGroupingLine(const Document& document, QAction* change) {
    return makeLine("grouping", document, change, [&document](TextLabel& line) {
        const FolderGrouping grouping = groupingOf(*document.view().source, document.sources());
        line.displayWithLink(grouping.sentence, grouping.canChange && !grouping.sentence.isEmpty()
                                                    ? grouping.otherWay
                                                    : QString());
    });
}

QWidget* makeTableReadingLine(const Document& document, QAction* change) {
    return makeLine("tableReading", document, change, [&document](TextLabel& line) {
        // A saved comparison does not show this line: by saving, the user has accepted how the table was
        // read.
        const QString sentence =
            document.savePath().isEmpty() ? tableReadingSentence(document.sources()) : QString();
        sentence.isEmpty() ? line.display({}) : line.displayWithLink(sentence, "Change");
    });
}

QWidget* makePinViewLine(ArticleCommands& article) {
    auto* line = new QWidget;
    auto* row = newLayout<QHBoxLayout>(line, {.margins = {16, 6, 10, 4}, .spacing = 8});
    auto* words = new TextLabel(Tone::Warning, "changingPin");
    row->addWidget(words, 1);
    row->addWidget(buttonFor(article.update));
    row->addWidget(buttonFor(article.cancel));
    nowAndOn(&article, &ArticleCommands::changingPinChanged, line, [=, &article] {
        words->display("Choose what the chart " + quoted(article.changingPin()) +
                       " of the article is to show, and then Update.");
        line->setHidden(article.changingPin().isEmpty());
    });
    return line;
}

} // namespace benchloupe
