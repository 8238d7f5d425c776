#include "charts/export/chart_files.h"
#include "charts/export/file_names.h"
#include "charts/report/report_files.h"
#include "models/output/markdown.h"

#include <QDir>
#include <QUrl>

namespace benchloupe {
namespace {

class MarkdownRendering : public Rendering {
public:
    /// `links` has, for each chart of the report, the links to its images.
    MarkdownRendering(Report report, QList<ChartRef> charts, QList<QStringList> links)
        : m_report(std::move(report)), m_charts(std::move(charts)), m_links(std::move(links)) {}

    double drawMore() override {
        m_parts.append(std::visit([&](const auto& block) { return Part(markdownOf(block)); },
                                  m_report.blocks.at(m_next++)));
        return double(m_next) / double(m_report.blocks.size());
    }

    QByteArray encode() override {
        QString draft;
        for (const Part& part : std::as_const(m_parts)) {
            const auto* table = std::get_if<TextTable>(&part);
            draft +=
                table != nullptr ? '\n' + markdownTable(*table).trimmed() + '\n' : std::get<QString>(part);
        }
        return draft.trimmed().toUtf8() + '\n';
    }

private:
    /// Formatting a long table would block the window, so that is left to encode(), which runs on a worker.
    using Part = std::variant<QString, TextTable>;

    QString markdownOf(const ReportText& block) {
        const QString text = markdownText(block.text) +
                             (block.evidence ? " [Chart](" + linkTo(*block.evidence) + ')' : QString());
        const bool continuesList = std::exchange(m_isInList, block.style == ReportText::Style::Item);
        switch (block.style) {
        case ReportText::Style::Title:
            return "# " + text + '\n';
        case ReportText::Style::Headline:
        case ReportText::Style::Heading:
            return "\n## " + text + '\n';
        case ReportText::Style::Warning:
            return "\n> " + text + '\n';
        case ReportText::Style::Item:
            return (continuesList ? "- " : "\n- ") + text + '\n';
        case ReportText::Style::Body:
        case ReportText::Style::Aside:
            break;
        }
        return '\n' + text + '\n';
    }

    static TextTable markdownOf(const TextTable& table) { return table; }

    QString markdownOf(const ChartRef& chart) { return markdownOf(PinnedChart{m_report.view, chart}); }

    QString markdownOf(const PinnedChart& one) {
        QString images;
        for (const QString& link : m_links.at(m_chartsDone++)) {
            images += "\n![" +
                      (images.isEmpty() ? markdownText(altText(buildChart(one.view, one.chart)))
                                        : "The same chart, continued") +
                      "](" + link + ")\n";
        }
        return images;
    }

    QString linkTo(const ChartRef& chart) const { return m_links.value(m_charts.indexOf(chart)).value(0); }

    Report m_report;
    QList<ChartRef> m_charts;
    qsizetype m_chartsDone = 0;
    QList<QStringList> m_links;
    qsizetype m_next = 0;
    bool m_isInList = false;
    QList<Part> m_parts;
};

} // namespace

QString imageFolderOf(const QString& draftPath) {
    const QFileInfo draft(draftPath);
    return draft.dir().filePath(draft.completeBaseName() + "-images");
}

QList<OutputFile> markdownFiles(const Report& report, const QString& path) {
    QList<ChartRef> charts;
    for (const ReportBlock& block : report.blocks) {
        if (const auto* chart = std::get_if<ChartRef>(&block)) {
            charts.append(*chart);
        }
    }
    const QString folder = imageFolderOf(path);
    QList<OutputFile> files = chartFiles(report.view, charts, report.settings, folder);
    // A report has either ChartRef blocks or PinnedChart blocks, never both, so `links` ends up in block
    // order.
    int count = int(charts.size());
    for (const ReportBlock& block : report.blocks) {
        if (const auto* one = std::get_if<PinnedChart>(&block)) {
            for (const OutputFile& image :
                 chartFiles(one->view, {one->chart}, report.settings, folder, one->fileName)) {
                const auto isFree = [&](const QString& name) {
                    return std::ranges::count(files, name, &OutputFile::path) == 0;
                };
                files.append(
                    {isFree(image.path) ? image.path : numberedPath(image.path, isFree), image.start, count});
            }
            ++count;
        }
    }
    QList<QStringList> links(count);
    for (const OutputFile& image : std::as_const(files)) {
        const QString link = QFileInfo(folder).fileName() + '/' + QFileInfo(image.path).fileName();
        links[image.chart].append(QString::fromLatin1(QUrl::toPercentEncoding(link, "/")));
    }
    files.append({path, [=] { return std::make_unique<MarkdownRendering>(report, charts, links); }});
    for (OutputFile& file : files) {
        file.owner = {folder, {QFileInfo(path).fileName()}};
    }
    return files;
}

} // namespace benchloupe
