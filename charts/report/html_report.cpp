#include "charts/export/chart_artist.h"
#include "charts/report/report_files.h"
#include "models/analysis/facts/comparison.h"

#include <QMap>

namespace benchloupe {
namespace {

constexpr const char* htmlReportStyle = R"(
body { margin: 0; background: var(--paper); color: var(--text); font: 15px/1.5 Inter, system-ui, sans-serif; }
main { box-sizing: border-box; max-width: var(--width); margin: 0 auto; padding: 32px 18px 48px; }
h1, h2, p, li { overflow-wrap: anywhere; }
h1 { font-size: 28px; line-height: 1.25; margin: 0 0 8px; }
h2 { font-size: 20px; line-height: 1.3; font-weight: 600; margin: 32px 0 8px; break-after: avoid; }
p { margin: 0 0 8px; white-space: pre-line; }
ul { margin: 0 0 8px; padding-left: 20px; font-size: 13px; }
.aside { color: var(--muted); font-size: 13px; }
.warning { font-weight: 600; }
.logo { float: right; max-width: 160px; max-height: 40px; margin-left: 16px; }
figure { margin: 16px -18px; break-inside: avoid; }
figure svg { display: block; max-width: 100%; height: auto; }
.table { overflow-x: auto; width: min-content; min-width: 100%; max-width: calc(100vw - 52px);
  margin: 8px 0 8px 50%; transform: translateX(-50%); }
table { border-collapse: separate; border-spacing: 0; min-width: 100%; font-size: 13px; line-height: 1.35; }
th, td { padding: 4px 8px; border-bottom: 1px solid var(--grid); text-align: left; vertical-align: top; }
thead th { vertical-align: bottom; font-weight: 600; border-color: var(--muted); }
tbody th { font-weight: inherit; }
tr > :first-child { position: sticky; left: 0; background: var(--paper); }
.long { min-width: 11em; overflow-wrap: anywhere; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
td.number:not(.long) { white-space: nowrap; }
.summary { font-weight: 600; }
.better { color: var(--better); background: var(--better-tint); }
.worse { color: var(--worse); background: var(--worse-tint); }
@media print { .table { overflow: visible; width: auto; margin: 8px 0; transform: none; }
  table { font-size: 10px; } .long { min-width: 8em; } td.number:not(.long) { white-space: normal; }
  tr { break-inside: avoid; } body { print-color-adjust: exact; } }
)";

QString htmlVariables(const ChartTheme& theme, int width) {
    const QList<std::pair<const char*, QColor>> colours = {
        {"paper", theme.paper()},
        {"text", theme.text},
        {"muted", theme.mutedText},
        {"grid", theme.grid},
        {"better", verdictColour(Verdict::Better, theme)},
        {"better-tint", verdictBackground(Verdict::Better, theme)},
        {"worse", verdictColour(Verdict::Worse, theme)},
        {"worse-tint", verdictBackground(Verdict::Worse, theme)}};
    QString variables =
        QString(":root { color-scheme: %1; --width: %2px;").arg(theme.isDark ? "dark" : "light").arg(width);
    for (const auto& colour : colours) {
        variables += QString(" --%1: %2;").arg(colour.first, colour.second.name());
    }
    return variables + " }";
}

QString htmlCell(const QString& tag, const QString& attributes, const TextTable::Entry& entry,
                 bool isNumeric) {
    constexpr int longText = 28;
    QStringList classes;
    if (isNumeric) {
        classes.append("number");
    }
    if (entry.text.size() > longText) {
        classes.append("long");
    }
    if (isRealDifference(entry.verdict)) {
        classes.append(entry.verdict == Verdict::Better ? "better" : "worse");
    }
    return '<' + tag + attributes + (classes.isEmpty() ? QString() : " class=\"" + classes.join(' ') + '"') +
           '>' + markupText(entry.text) + "</" + tag + '>';
}

class HtmlRendering : public Rendering {
public:
    explicit HtmlRendering(const Report& report)
        : m_blocks(report.blocks), m_artist(report.view, forWebPage(report.settings)) {
        write("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
              "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
              "<meta name=\"generator\" content=\"Benchloupe\">\n<title>" +
              markupText(report.title) + "</title>\n<style>\n" +
              htmlVariables(m_artist.theme(), report.settings.width) + htmlReportStyle +
              "</style>\n</head>\n<body>\n<main>");
        if (!report.settings.logo.isEmpty()) {
            write(R"(<img class="logo" alt="Logo" src="data:image/png;base64,)" +
                  report.settings.logo.toBase64() + "\">");
        }
    }

    double drawMore() override {
        const bool isWhole =
            std::visit([this](const auto& block) { return add(block); }, m_blocks.at(m_next));
        m_next += isWhole ? 1 : 0;
        return double(m_next) / double(m_blocks.size());
    }

    QByteArray encode() override {
        write("</main>\n</body>\n</html>");
        return m_page;
    }

private:
    void write(const QString& line) { m_page += line.toUtf8() + '\n'; }

    bool isItem(qsizetype index) const {
        const auto* text =
            index >= 0 && index < m_blocks.size() ? std::get_if<ReportText>(&m_blocks[index]) : nullptr;
        return text != nullptr && text->style == ReportText::Style::Item;
    }

    bool add(const ReportText& block) {
        const auto isEvidence = [&](const ReportBlock& other) {
            return std::holds_alternative<ChartRef>(other) && std::get<ChartRef>(other) == block.evidence;
        };
        const QString text =
            markupText(block.text) +
            (block.evidence
                 ? QString(R"( <a href="#chart-%1">Chart</a>)")
                       .arg(std::ranges::find_if(std::as_const(m_blocks), isEvidence) - m_blocks.cbegin())
                 : QString());
        using Style = ReportText::Style;
        if (block.style == Style::Item) {
            write((isItem(m_next - 1) ? "<li>" : "<ul>\n<li>") + text +
                  (isItem(m_next + 1) ? "</li>" : "</li>\n</ul>"));
            return true;
        }
        static const QMap<Style, QString> elements = {{Style::Title, "<h1>%1</h1>"},
                                                      {Style::Headline, "<h2>%1</h2>"},
                                                      {Style::Heading, "<h2>%1</h2>"},
                                                      {Style::Body, "<p>%1</p>"},
                                                      {Style::Aside, R"(<p class="aside">%1</p>)"},
                                                      {Style::Warning, R"(<p class="warning">%1</p>)"}};
        write(elements[block.style].arg(text));
        return true;
    }

    bool add(const ChartRef& chart) { return add(PinnedChart{m_artist.view(), chart}); }

    bool add(const PinnedChart& one) {
        write(QString(R"(<figure id="chart-%1">)").arg(m_next) +
              m_artist.svg(buildChart(one.view, one.chart)) + "</figure>");
        return true;
    }

    /// Adds up to 200 rows per call. Returns whether the table is complete.
    bool add(const TextTable& table) {
        if (m_nextRow == 0) {
            QString header = R"(<div class="table" tabindex="0"><table><thead><tr>)";
            for (const TextTable::Column& column : table.columns) {
                header += htmlCell("th", R"( scope="col")", {column.heading}, column.isNumeric);
            }
            write(header + "</tr></thead><tbody>");
        }
        constexpr int rowsAtOnce = 200;
        for (const qsizetype end = std::min(m_nextRow + rowsAtOnce, table.rows.size()); m_nextRow < end;
             ++m_nextRow) {
            const TextTable::Row& row = table.rows[m_nextRow];
            QString line = row.isSummary ? "<tr class=\"summary\">" : "<tr>";
            for (qsizetype index = 0; index < table.columns.size(); ++index) {
                line += htmlCell(index == 0 ? "th" : "td", index == 0 ? R"( scope="row")" : "",
                                 row.entries.value(index), table.columns[index].isNumeric);
            }
            write(line + "</tr>");
        }
        if (m_nextRow < table.rows.size()) {
            return false;
        }
        m_nextRow = 0;
        write("</tbody></table></div>");
        return table.legend.isEmpty() || add(ReportText{ReportText::Style::Aside, table.legend});
    }

    QList<ReportBlock> m_blocks;
    ChartArtist m_artist;
    qsizetype m_next = 0;
    qsizetype m_nextRow = 0;
    QByteArray m_page;
};

} // namespace

std::unique_ptr<Rendering> htmlDrawing(const Report& report) {
    return std::make_unique<HtmlRendering>(report);
}

} // namespace benchloupe
