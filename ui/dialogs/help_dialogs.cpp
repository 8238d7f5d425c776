#include "ui/dialogs/help_dialogs.h"

#include "models/output/text_table.h"
#include "models/text/phrases.h"
#include "models/wording/sentences.h"
#include "ui/dialogs/prompts.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFile>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBrowser>
#include <QTextDocument>
#include <QVBoxLayout>

namespace benchloupe {
namespace {

void showHelpPage(const QString& title, const QString& html, int lines, QWidget* parent) {
    auto* dialog = new PromptDialog(title, PromptDialog::Buttons::Close, parent);
    auto* page = new QTextBrowser;
    page->setAccessibleName(title);
    page->setOpenExternalLinks(true);
    page->setFrameShape(QFrame::NoFrame);
    page->document()->setDocumentMargin(14);
    page->setHtml(html);
    page->setMinimumHeight(std::min(lines * page->fontMetrics().lineSpacing(), parent->height() * 3 / 4));
    dialog->content().addWidget(page);
    dialog->present(90);
}

QString helpRow(const QString& term, const QString& meaning) {
    return "<tr><td style='white-space:pre; padding-right:18px'><b>" + term.toHtmlEscaped() +
           "</b></td><td>" + meaning.toHtmlEscaped() + "</td></tr>";
}

QString shortcutRows(const QList<QAction*>& actions) {
    QString rows;
    for (const QAction* action : actions) {
        if (const QMenu* submenu = action->menu()) {
            rows += shortcutRows(submenu->actions());
        } else if (!action->shortcut().isEmpty()) {
            rows += helpRow(action->shortcut().toString(QKeySequence::NativeText),
                            action->text().remove('&').remove(u'…'));
        }
    }
    return rows;
}

QString runAgainPage(const TextTable& table) {
    constexpr qsizetype mostRows = 200;
    QString html = "<p>" + table.legend.toHtmlEscaped() + "</p><table cellpadding=4><tr>";
    for (const TextTable::Column& column :
         table.rows.isEmpty() ? QList<TextTable::Column>() : table.columns) {
        html += "<th align=left>" + column.heading.toHtmlEscaped() + "</th>";
    }
    for (const TextTable::Row& row : table.rows.mid(0, mostRows)) {
        html += "</tr><tr>";
        for (const TextTable::Entry& entry : row.entries) {
            html += "<td>" + entry.text.toHtmlEscaped() + "</td>";
        }
    }
    return html + "</tr></table>" +
           (table.rows.size() > mostRows
                ? "<p>" + counted(table.rows.size() - mostRows, "other") + " would take longer.</p>"
                : QString());
}

} // namespace

void showNotes(const View& view, QWidget* parent) {
    const QStringList notes = listOf(view.notes, &Note::toString);
    auto* dialog = new PromptDialog(counted(notes.size(), "note"), PromptDialog::Buttons::Close, parent);
    auto* list = new QPlainTextEdit(notes.join("\n\n"));
    list->setAccessibleName("Notes");
    list->setReadOnly(true);
    list->setTabChangesFocus(true);
    list->setFrameShape(QFrame::NoFrame);
    list->document()->setDocumentMargin(12);
    list->setMinimumHeight(list->fontMetrics().lineSpacing() *
                           int(std::min<qsizetype>(24, 4 * notes.size())));
    dialog->content().addWidget(list);
    QPushButton* copy = dialog->buttons().addButton("Copy &all", QDialogButtonBox::ActionRole);
    copy->setAutoDefault(false);
    QObject::connect(copy, &QPushButton::clicked, dialog,
                     [notes] { QApplication::clipboard()->setText(notes.join('\n')); });
    dialog->present(90);
}

void showRunAgain(const View& view, QWidget* parent) {
    workOn(view, parent, "Finding the unclear results…", [=] {
        const TextTable table = runAgainTable(view);
        return [parent, html = runAgainPage(table),
                lines = int(std::min<qsizetype>(2 * table.rows.size() + 6, 30))] {
            showHelpPage("What to run again", html, lines, parent);
        };
    });
}

void showVerdictHelp(const View& view, QWidget* parent) {
    QString html = "<h3>Is the difference real?</h3>"
                   "<p>A benchmark gives a slightly different figure each time. Benchloupe weighs each run’s "
                   "change against that scatter, and gives one of five verdicts. A change is that of the "
                   "value, so +10% of a time is worse.</p><table cellpadding=3 style='margin-top:8px'>";
    for (const Verdict verdict : allVerdicts) {
        html += helpRow((verdictWord(verdict) + ' ' + verdictSymbol(verdict)).trimmed(),
                        verdictMeaning(verdict, view.options));
    }
    html += "</table><h3>The method</h3>"
            "<p>The 95% interval comes from Welch’s t-test on the log scale, which needs a standard error "
            "and at least two samples of each run. Among many results some stand out by luck, so the "
            "p-values are adjusted for their number (Benjamini-Hochberg). That is why an interval can "
            "exclude zero and the verdict still be unclear. Filters never change a verdict.</p>"
            "<h3>Its limit</h3>"
            "<p>Samples taken back to back do not show the variation between processes, boots or days. So "
            "where either was run only once, a difference is clear only above 2.8% to 14%, the more the "
            "noisier its samples are. To see smaller ones, put repeats of each run into a folder, or take "
            "the noise from other runs. A clear "
            "difference also does not prove its cause: the Systems tab shows what else differs.</p>";
    showHelpPage("How verdicts work", html, 34, parent);
}

void showGlossary(QWidget* parent) {
    QFile file(":/help/glossary.md");
    QTextDocument glossary;
    glossary.setMarkdown(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString());
    showHelpPage("Glossary", glossary.toHtml(), 40, parent);
}

void showShortcuts(const QMenuBar& menus, QWidget* parent) {
    QString html = "<table cellpadding=2>";
    const auto addSection = [&html](const QString& heading, const QString& rows) {
        if (!rows.isEmpty()) {
            html += "<tr><td colspan=2 style='padding-top:10px'><h3>" + heading + "</h3></td></tr>" + rows;
        }
    };
    for (QAction* menu : menus.actions()) {
        addSection(menu->text().remove('&'), shortcutRows({menu}));
    }
    addSection("Elsewhere", helpRow("Tab", "Go to the next control") +
                                helpRow("Space", "Tick a box, or show or hide the selected run") +
                                helpRow("Enter", "Open the chart of a table row, or enlarge a chart") +
                                helpRow("Menu", "Open the context menu of a run, a chart or a result") +
                                helpRow("Esc", "Clear a text filter, or cancel reading or saving"));
    showHelpPage("Keyboard shortcuts", html + "</table>", 40, parent);
}

void showAbout(QWidget* parent) {
    const QString html =
        "<table><tr><td style='padding-right:14px'><img src=':/icons/benchloupe.svg' width=64 height=64></td>"
        "<td valign=middle><h2>Benchloupe " BENCHLOUPE_VERSION
        "</h2>A desktop explorer for benchmark results."
        "</td></tr></table>"
        "<p>This is free software under the <a href='https://www.gnu.org/licenses/gpl-3.0.html'>GNU General "
        "Public License</a>, version 3 or later. It comes with no warranty.</p>"
        "<p>It is built with Qt " +
        QString(qVersion()) +
        ", QCustomPlot, pugixml, JSON for Modern C++, "
        "muParser, fast_float, Boost.Math, libarchive, libxml2, libpng and ISA-L.</p>"
        "<p>The examples’ figures come from public results on <a href='https://openbenchmarking.org'>"
        "OpenBenchmarking.org</a>, and the table of suites from the Phoronix Test Suite. Benchloupe is not "
        "affiliated with either.</p>";
    showHelpPage("About Benchloupe", html, 18, parent);
}

} // namespace benchloupe
