#include "models/formats/io/source.h"
#include "models/formats/pts/html/charts.h"
#include "models/formats/pts/html/tables.h"
#include "models/formats/pts/page/prose.h"
#include "models/formats/pts/page_text/text_reader.h"
#include "models/text/phrases.h"

namespace benchloupe::html {
namespace {

bool recognizesHtml(const Source& source) {
    const QByteArray opening = source.text().left(4'096).trimmed().toLower();
    const bool isMarkup =
        opening.startsWith('<') && (opening.contains("<html") || opening.contains("<!doctype html") ||
                                    opening.contains("<svg") || opening.contains("<h1"));
    return isMarkup &&
           (source.text().contains("OpenBenchmarking.org") || source.text().contains("Phoronix Test Suite"));
}

FileContents readHtml(const Source& source) {
    page::refuseIfRankingPage(source.text(), source.name());
    const HtmlPage document = parseHtmlPage(QString::fromUtf8(source.text()));
    if (document.figures.isEmpty() && document.prose.contains(" Is Better")) {
        return page::readPageText(document.prose, source.name());
    }
    page::Page page;
    page::readFrontMatter(document.prose, page);
    page.title = document.title;
    page.description = document.description.section("HTML result view exported", 0, 0)
                           .section("Compare your own", 0, 0)
                           .trimmed();
    page::readRunSections(document.prose, page);
    const bool listsRuns = !page.runs.isEmpty();

    std::optional<Table> results;
    int brokenFigures = 0;
    for (const EmbeddedSvg& figure : document.figures) {
        const std::optional<SvgImage> image = parseSvgImage(figure.svg);
        const std::optional<Table> table = image && !results ? readTable(*image) : std::nullopt;
        if (!image) {
            ++brokenFigures;
        } else if (!table) {
            readChart(*image, figure, page);
        } else if (table->rows.first().label.contains(':')) {
            results = table;
        } else if (!listsRuns && table->rows.first().label == "Processor") {
            applySystemTable(*table, page);
        }
    }
    if (results) {
        applyResultTable(*results, page);
    }
    if (brokenFigures > 0) {
        page.notes.append({NoteKind::Unread,
                           "The markup of " + counted(brokenFigures, "chart or table", "charts or tables") +
                               " is broken, so that was left out."});
    }
    const bool isWhole =
        source.text().right(4'096).toLower().contains("</html>") || page::hasPageEnding(document.prose);
    page.isCutShort = document.endsInFigure || (!isWhole && !document.title.isEmpty());
    return page::assemble(std::move(page), source.name());
}

} // namespace

extern const Format format = {"Result page as HTML", "*.html *.htm *.svg", recognizesHtml, readHtml};

} // namespace benchloupe::html
