#include "ui/import/import_dialogs.h"

#include "models/document/table_import.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/plain_text.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace benchloupe {
namespace {

constexpr int roleRow = 0;
constexpr int meaningRow = 1;
constexpr int firstCellRow = 2;
constexpr int mostShownRows = 100;
constexpr int mostShownColumns = 100;

/// In the order of ColumnRole.
const QStringList roleCaptions = {"Run",
                                  "Test",
                                  "Option",
                                  "Metric",
                                  "Values of a run",
                                  "Values of a test",
                                  "Sample",
                                  "Unit",
                                  "Better",
                                  "Version",
                                  "SE",
                                  "SD",
                                  "N",
                                  "Repeat",
                                  "Date",
                                  "Commit",
                                  "Price",
                                  "Fact of the run",
                                  "Status",
                                  "Note",
                                  "Ignore"};

class ColumnGrid : public QTableWidget {
public:
    explicit ColumnGrid(TableImport& import) : m_import(import) {
        setAccessibleName("Columns");
        setEditTriggers(NoEditTriggers);
        setSelectionMode(NoSelection);
        setFocusPolicy(Qt::NoFocus);
        setShowGrid(false);
        setWordWrap(false);
        setHorizontalScrollMode(ScrollPerPixel);
        verticalHeader()->hide();
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
        horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        horizontalHeader()->setSectionsClickable(false);
        horizontalHeader()->setStyleSheet("font-weight: 600;");
        connect(&import, &TableImport::changed, this, &ColumnGrid::showReading);
    }

    QSize sizeHint() const override {
        return {QTableWidget::sizeHint().width(), verticalHeader()->defaultSectionSize() * 9};
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QTableWidget::resizeEvent(event);
        fitColumns();
    }

private:
    void showReading() {
        const tables::Row header = m_import.table().header;
        if (header.cells != m_headings || header.line != m_headingLine) {
            m_headings = header.cells;
            m_headingLine = header.line;
            showCells();
        }
        const tables::Mapping mapping = m_import.mapping();
        for (int column = 0; column < columnCount(); ++column) {
            const tables::ColumnRole role = mapping.columns.value(column).role;
            qobject_cast<QComboBox*>(cellWidget(roleRow, column))->setCurrentIndex(int(role));
            auto* meaning = qobject_cast<QPushButton*>(cellWidget(meaningRow, column));
            meaning->setText(asPlainCaption(m_import.summaryOfColumn(column), 40) +
                             (holdsMeasurements(role) ? " ▾" : ""));
            meaning->setEnabled(holdsMeasurements(role));
        }
        fitColumns();
    }

    void showCells() {
        const tables::Section table = m_import.table();
        setColumnCount(0);
        setColumnCount(std::min(table.header.width(), mostShownColumns));
        setRowCount(firstCellRow + std::min(int(table.rows.size()), mostShownRows));
        setHorizontalHeaderLabels(m_headings.first(columnCount()));
        for (int column = 0; column < columnCount(); ++column) {
            setCellWidget(roleRow, column, roleBox(column));
            setCellWidget(meaningRow, column, meaningButton(column));
            for (int row = firstCellRow; row < rowCount(); ++row) {
                setItem(row, column,
                        new QTableWidgetItem(asShortLine(table.rows[row - firstCellRow].at(column), 32)));
            }
        }
        resizeRowToContents(roleRow);
    }

    void fitColumns() {
        // Adding columns resizes the view before they have their controls.
        if (cellWidget(meaningRow, columnCount() - 1) == nullptr) {
            return;
        }
        QList<int> widths;
        for (int column = 0; column < columnCount(); ++column) {
            const auto* role = qobject_cast<QComboBox*>(cellWidget(roleRow, column));
            widths.append(12 +
                          std::max({fontMetrics().horizontalAdvance(role->currentText()) + 36,
                                    cellWidget(meaningRow, column)->sizeHint().width(),
                                    horizontalHeader()->sectionSizeHint(column),
                                    static_cast<const QAbstractItemView*>(this)->sizeHintForColumn(column)}));
        }
        const int spare = std::max(viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0), 0);
        for (int column = 0; column < columnCount(); ++column) {
            setColumnWidth(column, widths[column] + spare / columnCount());
        }
    }

    QWidget* roleBox(int column) {
        auto* box = new QComboBox;
        box->setAccessibleName("Role of " + m_headings[column]);
        box->addItems(roleCaptions);
        box->setMaxVisibleItems(int(roleCaptions.size()));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->view()->setMinimumWidth(fontMetrics().averageCharWidth() * 22);
        connect(box, &QComboBox::activated, this, [this, column](int role) {
            m_import.changeColumn(
                column, [role](tables::ColumnChoice& choice) { choice.role = tables::ColumnRole(role); });
        });
        return box;
    }

    QWidget* meaningButton(int column) {
        auto* button = new QPushButton;
        button->setAccessibleName("Unit and direction of " + m_headings[column]);
        button->setFlat(true);
        button->setAutoDefault(false);
        button->setStyleSheet(
            "QPushButton { text-align: left; border: none; padding: 0 4px; } QPushButton:focus "
            "{ text-decoration: underline; } QPushButton::menu-indicator { width: 0; }");
        button->setFocusPolicy(Qt::StrongFocus);

        auto* menu = new QMenu(button);
        const auto offer = [=, this](const QString& text,
                                     const std::function<void(tables::ColumnChoice&)>& change) {
            menu->addAction(text, this, [=, this] { m_import.changeColumn(column, change); });
        };
        menu->addAction("&Unit…", this, [this, column] { askForUnit(column); });
        menu->addSeparator();
        for (const Direction direction : {Direction::Higher, Direction::Lower, Direction::Neither}) {
            offer(QString(direction == Direction::Higher  ? "&Higher"
                          : direction == Direction::Lower ? "&Lower"
                                                          : "&Neither") +
                      " is better",
                  [direction](tables::ColumnChoice& choice) { choice.direction = direction; });
        }
        menu->addSeparator();
        const QStringList roles = {"&Performance, in the mean", "Secon&dary", "Resour&ce", "&Info"};
        for (int role = 0; role < roles.size(); ++role) {
            offer(roles[role],
                  [role](tables::ColumnChoice& choice) { choice.metricRole = MetricRole(role); });
        }
        button->setMenu(menu);
        return button;
    }

    void askForUnit(int column) {
        auto* dialog = new PromptDialog("Unit", PromptDialog::Buttons::OkCancel, this);
        auto* field = new QLineEdit(m_import.mapping().columns.value(column).metric.unit);
        field->setAccessibleName("Unit");
        field->setPlaceholderText("ms, FPS, requests/s");
        dialog->content().addWidget(plainParagraph("The unit of " + asShortLine(m_headings[column]) + ':'));
        dialog->content().addWidget(field);
        dialog->present(40, [this, column, field] {
            m_import.changeColumn(
                column, [field](tables::ColumnChoice& choice) { choice.unit = field->text().trimmed(); });
        });
    }

    TableImport& m_import;
    QStringList m_headings;
    int m_headingLine = -1;
};

} // namespace

QWidget* makeColumnGrid(TableImport& import) {
    return new ColumnGrid(import);
}

} // namespace benchloupe
