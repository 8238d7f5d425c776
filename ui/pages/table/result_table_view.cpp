#include "ui/pages/table/result_table_view.h"

#include "models/items/result_table_model.h"
#include "ui/pages/table/result_header.h"
#include "ui/theme/colours.h"

#include <QAbstractItemDelegate>
#include <QEvent>
#include <QMap>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace benchloupe {
namespace {

class ResultDelegate : public QAbstractItemDelegate {
public:
    ResultDelegate(const CellStyle& style, QAbstractItemView* parent)
        : QAbstractItemDelegate(parent), m_style(style) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Colours colours(option.palette);
        const auto cell = index.data(ResultTableModel::CellRole).value<TableCell>();
        const auto column = index.data(ResultTableModel::ColumnRole).value<TableColumn>();
        const QRect& rect = option.rect;
        if (isRealDifference(cell.verdict)) {
            painter->fillRect(rect, verdictBackground(*cell.verdict, colours.theme));
        } else if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(rect, colours.selection);
        } else if (index.data(ResultTableModel::RunRole).value<ViewRun>().isHighlighted) {
            painter->fillRect(rect, colours.band);
        }
        painter->fillRect(rect.x(), rect.bottom(), rect.width(), 1, colours.theme.grid);
        // Ask the main table for the focus: the frozen view that paints the first column never has it.
        const auto* table = static_cast<const QAbstractItemView*>(parent());
        if (table->hasFocus() && table->currentIndex() == index) {
            painter->setPen(colours.accent);
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(QRectF(rect).adjusted(0.5, 0.5, -1, -1));
        }
        m_style.paint(*painter, rect, cell, column.kind, colours);
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        const auto cell = index.data(ResultTableModel::CellRole).value<TableCell>();
        return {m_style.widthOf(cell, index.data(ResultTableModel::ColumnRole).value<TableColumn>().kind),
                m_style.rowHeight(int(cell.details.size()))};
    }

private:
    const CellStyle& m_style;
};

/// Shows the first column only, and marks its edge once other columns have slid under it.
class FrozenColumn : public QTableView {
public:
    explicit FrozenColumn(QTableView* table) : QTableView(table), m_table(*table) {
        setObjectName("resultColumn");
        setAccessibleName("Result names");
        setFrameShape(QFrame::NoFrame);
        setShowGrid(false);
        setFocusPolicy(Qt::NoFocus);
        setAutoScroll(false);
        setVerticalScrollMode(ScrollPerPixel);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        verticalHeader()->hide();
        verticalHeader()->setMinimumSectionSize(1);
        setEditTriggers(NoEditTriggers);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QTableView::paintEvent(event);
        if (m_table.horizontalScrollBar()->value() > 0) {
            QPainter(viewport()).fillRect(width() - 1, 0, 1, height(), Colours(palette()).theme.axis);
        }
    }

private:
    const QTableView& m_table;
};

QSet<RowIndex> rowsToMeasure(const View& view) {
    constexpr int mostCells = 400;
    const int rowCount = int(view.rows.size());
    const int sampled = std::min(rowCount, std::max(4, mostCells / int(view.runs.size() + 1)));
    QSet<RowIndex> rows;
    for (int sample = 0; sample < sampled; ++sample) {
        rows.insert(RowIndex(qsizetype(sample) * rowCount / sampled));
    }
    const auto addLargest = [&](const auto& sizeOf) {
        RowIndex largest = 0;
        for (RowIndex row = 1; row < rowCount; ++row) {
            largest = sizeOf(view.result(row)) > sizeOf(view.result(largest)) ? row : largest;
        }
        rows.insert(largest);
    };
    if (sampled < rowCount && !view.runs.isEmpty()) {
        addLargest([](const Result& result) { return result.title.size(); });
        addLargest([](const Result& result) { return result.metric.unit.size(); });
        addLargest([&](const Result& result) {
            const Measured* measured = result.measurements[view.runs.first().position].measured();
            return measured != nullptr ? std::abs(measured->value) : 0;
        });
    }
    return rows;
}

/// The width that each column's cells need. For speed only some rows are measured: an evenly spaced sample,
/// and the rows with the longest title, the longest unit and the largest value.
QList<int> neededWidths(const View& view, const QList<TableColumn>& columns, const CellStyle& style) {
    // Columns of one kind share a width, so that a row that was not measured is likely to fit as well.
    QMap<TableColumn::Kind, int> widest;
    const auto allowFor = [&](const TableCell& cell, TableColumn::Kind kind, bool isSummary) {
        widest[kind] = std::max(widest[kind], style.widthOf(cell, kind, isSummary));
    };
    allowFor({.text = "−00.0%", .verdict = Verdict::Worse}, TableColumn::Kind::Change, false);
    allowFor({.text = "Geometric mean of 0,000 results"}, TableColumn::Kind::Result, true);
    for (const RowIndex row : rowsToMeasure(view)) {
        const QList<TableCell> cells = resultCells(view, columns, row);
        for (int column = 0; column < columns.size(); ++column) {
            allowFor(cells[column], columns[column].kind, false);
        }
    }
    const int line = style.rowHeight(0);
    return listOf(columns, [&](const TableColumn& column) {
        return std::min(widest[column.kind], (column.kind == TableColumn::Kind::Result ? 16 : 8) * line);
    });
}

/// Fits the needed widths to a viewport that is `room` wide. Spare room is shared out. If room is short, only
/// the first two columns shrink.
QList<int> widthsWithin(QList<int> needed, int room) {
    constexpr int mostAdded = 90;
    const auto spare = [&] { return room - std::accumulate(needed.begin(), needed.end(), 0); };
    const auto shrinkColumn = [&](int column, int least) {
        needed[column] = std::max(std::min(needed[column], least), needed[column] + std::min(spare(), 0));
    };
    shrinkColumn(1, room / 7);
    shrinkColumn(0, room * 3 / 10);
    // Shrink the result names further, to a fifth of the room, if that makes all columns fit.
    if (needed[0] + spare() >= room / 5) {
        shrinkColumn(0, room / 5);
    }
    const int added = std::clamp(spare() / int(needed.size()), 0, mostAdded);
    for (int& width : needed) {
        width += added;
    }
    needed[0] += std::clamp(spare(), 0, 4 * mostAdded);
    return needed;
}

/// Whether cells may need other widths. Filtering and sorting leave the columns alone.
bool changesCellWidths(const View& before, const View& after) {
    return before.set != after.set || before.rows.isEmpty() ||
           before.options.normalize != after.options.normalize ||
           before.options.detailedTable != after.options.detailedTable ||
           !std::ranges::equal(before.runs, after.runs, [](const ViewRun& left, const ViewRun& right) {
               return left.variant == right.variant && left.isCompared() == right.isCompared();
           });
}

bool changesRowOrder(const ViewOptions& before, const ViewOptions& after) {
    return before.resultOrder != after.resultOrder || before.sortRun != after.sortRun ||
           before.reverseResults != after.reverseResults;
}

} // namespace

ResultTableView::ResultTableView(ResultTableModel& model, QWidget* parent)
    : RowsView(parent), m_model(model), m_style(font()), m_frozen(new FrozenColumn(this)),
      m_header(makeHeader(this)) {
    setObjectName("resultTable");
    setAccessibleName("Results");
    setItemDelegate(new ResultDelegate(m_style, this));
    setModel(&model);
    makeHeader(m_frozen);
    m_frozen->setItemDelegate(new ResultDelegate(m_style, this));
    m_frozen->setModel(&model);
    m_frozen->setSelectionModel(selectionModel());
    m_frozen->setSelectionBehavior(SelectRows);
    m_frozen->viewport()->installEventFilter(this);
    m_frozen->raise();
    connect(verticalScrollBar(), &QScrollBar::valueChanged, m_frozen->verticalScrollBar(),
            &QScrollBar::setValue);
    connect(m_frozen->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this] { m_frozen->verticalScrollBar()->setValue(verticalScrollBar()->value()); });
    measureColumns();
}

ResultHeader* ResultTableView::makeHeader(QTableView* table) {
    auto* header = new ResultHeader(table);
    table->setHorizontalHeader(header);
    // QTableView would select the column on a press, and measure all its cells on a double click.
    disconnect(header, &QHeaderView::sectionPressed, table, nullptr);
    disconnect(header, &QHeaderView::sectionEntered, table, nullptr);
    disconnect(header, &QHeaderView::sectionHandleDoubleClicked, table, nullptr);
    connect(header, &QHeaderView::sectionClicked, this, &ResultTableView::headingClicked);
    connect(header, &QWidget::customContextMenuRequested, this, [this, header](const QPoint& point) {
        emit headingMenuRequested(header->logicalIndexAt(point), header->mapToGlobal(point));
    });
    connect(header, &QHeaderView::sectionHandleDoubleClicked, this, [this](int column) {
        m_draggedWidths.remove(columnName(m_model.view(), m_model.columns()[column]));
        applySizes();
    });
    connect(header, &QHeaderView::sectionResized, this, [this](int column, int /*before*/, int width) {
        if (!m_isSizing) {
            m_draggedWidths.insert(columnName(m_model.view(), m_model.columns()[column]), width);
            applySizes();
        }
    });
    return header;
}

void ResultTableView::showView(const View& view) {
    const bool needsMeasuring = changesCellWidths(m_model.view(), view);
    const bool isResorted = changesRowOrder(m_model.view().options, view.options);
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    keepingPlace([&] {
        {
            const QScopedValueRollback sizing(m_isSizing, true);
            m_model.setView(view);
        }
        if (needsMeasuring) {
            measureColumns();
        }
        applySizes();
    });
    horizontalScrollBar()->setValue(scrolled.x());
    // After a sort, keep the scroll position instead of following the former top row to its new place.
    if (isResorted) {
        verticalScrollBar()->setValue(scrolled.y());
    }
}

void ResultTableView::measureColumns() {
    m_neededWidths = neededWidths(m_model.view(), m_model.columns(), m_style);
    for (int column = 0; column < m_neededWidths.size(); ++column) {
        m_neededWidths[column] = std::max(m_neededWidths[column], m_header->headingWidth(column));
    }
}

void ResultTableView::applySizes() {
    if (m_isSizing) {
        return;
    }
    const QScopedValueRollback sizing(m_isSizing, true);
    // Room is left for a scroll bar, so that the columns do not shift when one appears.
    const QList<int> widths = widthsWithin(m_neededWidths, width() - verticalScrollBar()->sizeHint().width());
    for (int column = 0; column < widths.size(); ++column) {
        const QString name = columnName(m_model.view(), m_model.columns()[column]);
        setColumnWidth(column, m_draggedWidths.value(name, widths[column]));
    }
    setColumnWidth(0, std::min(columnWidth(0), width() * 3 / 4));
    m_frozen->setColumnWidth(0, columnWidth(0));
    const int rowHeight = m_style.rowHeight(m_model.view().options.detailedTable ? 2 : 1);
    for (QTableView* table : {static_cast<QTableView*>(this), m_frozen}) {
        table->horizontalHeader()->setFixedHeight(m_header->wantedHeight());
        if (table->verticalHeader()->defaultSectionSize() != rowHeight) {
            table->verticalHeader()->setDefaultSectionSize(rowHeight);
        }
    }
    updateGeometries();
    m_frozen->doItemsLayout();
}

void ResultTableView::updateGeometries() {
    RowsView::updateGeometries();
    m_frozen->setGeometry(0, 0, columnWidth(0), viewport()->geometry().bottom() + 1);
}

QModelIndex ResultTableView::indexAt(const QPoint& point) const {
    const bool isFrozen = point.x() >= 0 && point.x() < columnWidth(0);
    return isFrozen ? m_model.index(rowAt(point.y()), 0) : RowsView::indexAt(point);
}

void ResultTableView::scrollTo(const QModelIndex& index, ScrollHint hint) {
    const int scrolled = horizontalScrollBar()->value();
    RowsView::scrollTo(index, hint);
    if (index.column() <= 0) {
        horizontalScrollBar()->setValue(scrolled);
    } else if (const int covered = columnWidth(0) - columnViewportPosition(index.column()); covered > 0) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - covered);
    }
}

void ResultTableView::scrollContentsBy(int dx, int dy) {
    RowsView::scrollContentsBy(dx, dy);
    if (dx != 0) {
        m_header->viewport()->update();
        m_frozen->viewport()->update();
    }
}

void ResultTableView::resizeEvent(QResizeEvent* event) {
    RowsView::resizeEvent(event);
    applySizes();
}

void ResultTableView::changeEvent(QEvent* event) {
    RowsView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        m_style = CellStyle(font());
        measureColumns();
        applySizes();
    }
}

bool ResultTableView::eventFilter(QObject* watched, QEvent* event) {
    switch (watched == m_frozen->viewport() ? event->type() : QEvent::None) {
    // Forward the frozen column's mouse events to the main table, so that both share one cursor and one
    // selection anchor.
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::Wheel:
    case QEvent::ContextMenu:
        return viewportEvent(event);
    default:
        return RowsView::eventFilter(watched, event);
    }
}

} // namespace benchloupe
