#include "ui/pages/systems/system_table_view.h"

#include "models/items/system_table_model.h"
#include "ui/theme/colours.h"

#include <QPainter>
#include <QTextLayout>
#include <QtMath>

#include <algorithm>

namespace benchloupe {
namespace {

constexpr int systemIndent = 24;
constexpr int systemGutter = 10;

/// Lists such as mount options have no spaces, so a line may also end after a comma.
QString breakableAfterCommas(QString text) {
    return text.replace(',', QStringLiteral(",\u200b")).replace('\n', QChar::LineSeparator);
}

QList<QTextLayout::FormatRange> markedWords(const SystemTableModel::Line& line, const Colours& colours) {
    QTextCharFormat marked;
    marked.setBackground(colours.mark);
    marked.setFontWeight(QFont::DemiBold);
    const auto placeOf = [&](int index) {
        return index + int(QStringView(line.value).left(index).count(u','));
    };
    QList<QTextLayout::FormatRange> ranges;
    for (const TextSpan& span : line.marks) {
        const int start = placeOf(span.start);
        ranges.append({start, placeOf(span.start + span.length) - start, marked});
    }
    return ranges;
}

SystemTableModel::Line lineAt(const QModelIndex& index) {
    return index.data(SystemTableModel::lineRole).value<SystemTableModel::Line>();
}

class SystemDelegate : public QAbstractItemDelegate {
public:
    explicit SystemDelegate(QTableView* table) : QAbstractItemDelegate(table), m_table(*table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Colours colours(option.palette);
        const SystemTableModel::Line line = lineAt(index);
        const QRect& rect = option.rect;
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(rect, colours.selection);
        } else if (line.isHeading) {
            painter->fillRect(rect, colours.band);
        }
        if (line.isFirstOfFact) {
            painter->fillRect(rect.x(), rect.y(), rect.width(), 1, colours.theme.grid);
        }
        const Text text = textOf(index, rect);
        const int column = text.index.column();
        const bool isMuted =
            column == SystemTableModel::Runs || (column == SystemTableModel::Value && line.value.isEmpty());
        QTextLayout layout;
        layOut(layout, option, text);
        painter->save();
        painter->setClipRect(rect, Qt::IntersectClip);
        painter->setPen(isMuted ? colours.muted : colours.text);
        layout.draw(painter, (text.rect - marginsOf(text.index)).topLeft());
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Text text = textOf(index, option.rect);
        QTextLayout layout;
        return QSize(0, layOut(layout, option, text)).grownBy(marginsOf(text.index));
    }

private:
    struct Text {
        QModelIndex index;
        QRect rect;
    };

    /// The text to draw in a cell, and its rectangle. A value that all runs share needs no run names, so it
    /// spans the Runs and Value columns.
    Text textOf(const QModelIndex& index, const QRect& cell) const {
        if (!lineAt(index).isShared || index.column() == SystemTableModel::Name) {
            return {index, cell};
        }
        return {index.siblingAtColumn(SystemTableModel::Value),
                index.column() == SystemTableModel::Runs
                    ? cell.adjusted(0, 0, m_table.columnWidth(SystemTableModel::Value), 0)
                    : cell.adjusted(-m_table.columnWidth(SystemTableModel::Runs), 0, 0, 0)};
    }

    QMargins marginsOf(const QModelIndex& index) const {
        const SystemTableModel::Line line = lineAt(index);
        return {index.column() == SystemTableModel::Name ? systemIndent : systemGutter,
                line.isHeading       ? 8
                : line.isFirstOfFact ? 6
                                     : 2,
                index.column() == SystemTableModel::Value ? systemIndent : systemGutter,
                line.isHeading ? 7 : 5};
    }

    /// Wraps the text into `layout`, and returns its height.
    int layOut(QTextLayout& layout, const QStyleOptionViewItem& option, const Text& text) const {
        const QModelIndex& index = text.index;
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(wrapping);
        layout.setText(breakableAfterCommas(index.data().toString()));
        if (index.column() == SystemTableModel::Value) {
            layout.setFormats(markedWords(lineAt(index), Colours(option.palette)));
        }
        layout.setFont(lineAt(index).isHeading ? scaledFont(option.font, 1, QFont::Bold) : option.font);
        qreal height = 0;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(std::max(20, (text.rect - marginsOf(index)).width()));
            line.setPosition({0, height});
            height += line.height() + 1;
        }
        layout.endLayout();
        return qCeil(height);
    }

    const QTableView& m_table;
};

} // namespace

SystemTableView::SystemTableView(SystemTableModel& model, QWidget* parent)
    : FittedRowsView(parent), m_model(model) {
    setObjectName("systemTable");
    setAccessibleName("Hardware, software and notes of the runs");
    setItemDelegate(new SystemDelegate(this));
    setModel(&model);
}

void SystemTableView::fitColumns(int width) {
    constexpr int mostMeasured = 200;
    int names = 0;
    int runs = 0;
    for (int row = 0; row < std::min(m_model.rowCount(), mostMeasured); ++row) {
        names = std::max(names, fontMetrics().horizontalAdvance(m_model.line(row).name));
        runs = std::max(runs, fontMetrics().horizontalAdvance(m_model.line(row).runs.left(80)));
    }
    names = std::min(names * 6 / 5 + systemIndent + systemGutter, width / 4);
    runs = std::min(runs + 3 * systemGutter, width * 3 / 10);
    setColumnWidth(SystemTableModel::Name, names);
    setColumnWidth(SystemTableModel::Runs, runs);
    setColumnWidth(SystemTableModel::Value, width - names - runs);
}

} // namespace benchloupe
