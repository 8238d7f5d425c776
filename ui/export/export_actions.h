#pragma once

#include "charts/kinds/chart_ref.h"
#include "models/analysis/view/view.h"

#include <functional>
#include <memory>

class QMimeData;
class QWidget;

/// Everything that takes charts and figures out of the window. Each function works on the view as it is at
/// the call, reports its own errors, and leaves the document free to change or close afterwards.
namespace benchloupe {

class Document;

/// The charts that the export dialog can offer from the current tab.
struct ChartChoice {
    std::optional<ChartRef> current;
    QList<ChartRef> selected;
    std::optional<ChartRef> table; ///< The table in sight, or its selected rows.
};

/// These three open a window-modal dialog and return at once.
void exportCharts(Document& document, const ChartChoice& choice, QWidget* parent);
void exportReport(Document& document, QWidget* parent);
void printReport(const Document& document, QWidget* parent);

/// Writes every pinned chart and the draft, with progress where that takes long. The first time, it asks for
/// a folder.
void exportArticle(Document& document, QWidget* parent);
void chooseArticleFolder(Document& document, QWidget* parent, const std::function<void()>& chosen);

/// Puts the chart on the clipboard as an image, drawn with the remembered export settings.
void copyChart(const Document& document, const ChartRef& chart, QWidget* parent,
               const std::function<void()>& copied);
/// For a drag or the clipboard: the first chart as an image, and all of them as PNG files. Nothing is drawn
/// until another program asks for it.
std::unique_ptr<QMimeData> chartMimeData(const Document& document, const QList<ChartRef>& charts);

enum class CopyAs : std::uint8_t { Spreadsheet, Markdown };

/// A deferred text about `results` results of a view. `write` builds the text and may run on any thread.
struct ViewText {
    View view;
    qsizetype results = 0;
    std::function<QString()> write;
};

/// The figures behind the charts, as a table in text.
ViewText textOfCharts(const View& view, const QList<ChartRef>& charts, CopyAs form);
/// The given rows of the result table as text, or the whole table for nullopt.
ViewText textOfRows(const View& view, const std::optional<QList<RowIndex>>& rows, CopyAs form);
/// Puts the text on the clipboard and then calls `copied`, unless it is too long or the user cancels.
void copyText(const ViewText& text, QWidget* parent, const std::function<void(const QString&)>& copied);

} // namespace benchloupe
