#include "ui/import/import_dialogs.h"

#include "charts/kinds/chart_ref.h"
#include "charts/paint/chart_renderer.h"
#include "models/document/remembered_tables.h"
#include "models/document/table_import.h"
#include "models/text/phrases.h"
#include "ui/chart_views/chart_widget.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/plain_text.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace benchloupe {
namespace {

class ImportDialog : public PromptDialog {
public:
    ImportDialog(const tables::TableFile& file,
                 const std::function<void(const tables::TableChoices&)>& answer, QWidget* parent)
        : PromptDialog("How to read a table", Buttons::OkCancel, parent), m_import(file) {
        setObjectName("import");
        buttons().button(QDialogButtonBox::Ok)->setText("Open");
        content().addWidget(boldLine("How should " + asShortLine(file.name) + " be read?", 1.3));
        content().addWidget(m_question);
        content().addWidget(makeReadingCards(m_import, std::bind_front(&ImportDialog::chooseReading, this)),
                            2);
        content().addLayout(tableControls());
        content().addWidget(makeColumnGrid(m_import), 3);
        m_outcomeRow = preview();
        content().addLayout(m_outcomeRow, 2);
        QPushButton* copy = buttons().addButton("&Copy as command-line flags", QDialogButtonBox::ResetRole);
        connect(copy, &QPushButton::clicked, this, [this] {
            QApplication::clipboard()->setText(shellText(m_import.fullChoices().arguments()));
        });
        connect(&m_import, &TableImport::changed, this, &ImportDialog::showReading);
        connect(this, &QDialog::accepted, parent, [this, answer] {
            rememberTable(m_import.reading().headings(),
                          m_remember->isChecked() ? m_import.fullChoices() : tables::TableChoices());
            answer(m_import.file().choices);
        });
        setProblem("Reading…");
        m_import.choose(file.choices);
        m_remember->setChecked(rememberedTables().contains(m_import.reading().headings()));
    }

private:
    void change(const std::function<void(tables::TableChoices&)>& act) {
        tables::TableChoices choices = m_import.file().choices;
        act(choices);
        m_import.choose(choices);
    }

    static QWidget* labelled(const QString& text, QWidget* control) {
        auto* pair = new QWidget;
        auto* row = newLayout<QHBoxLayout>(pair, {.margins = {0, 0, 12, 0}});
        row->addWidget(new LineLabel(text, Tone::Muted));
        row->addWidget(control);
        control->setAccessibleName(text);
        return pair;
    }

    QLayout* tableControls() {
        auto* row = new QHBoxLayout;
        row->addWidget(labelled("Read", m_tables));
        row->addWidget(labelled("Headings in row", m_headingRow));
        row->addWidget(labelled("1,234 means", m_decimal));
        row->addStretch();
        m_tables->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_headingRow->setRange(0, 9999);
        m_headingRow->setSpecialValueText("none");
        m_headingRow->setKeyboardTracking(false);
        m_decimal->addItems({"one thousand 234", "one point 234"});
        connect(m_tables, &QComboBox::activated, this, [this](int table) {
            // Drop the choices about columns and the heading row, which belong to the previous table.
            change([table](tables::TableChoices& choices) {
                choices = {.decimal = choices.decimal, .sheet = choices.sheet, .table = table};
            });
        });
        connect(m_headingRow, &QSpinBox::valueChanged, this, [this](int line) {
            change([line](tables::TableChoices& choices) {
                choices.headingRow = line;
                choices.columns.clear();
            });
        });
        connect(m_decimal, &QComboBox::activated, this, [this](int mark) {
            change([mark](tables::TableChoices& choices) { choices.decimal = tables::DecimalMark(mark); });
        });
        return row;
    }

    QLayout* preview() {
        m_preview->setWidgetResizable(true);
        m_preview->setFocusPolicy(Qt::NoFocus);
        m_preview->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_preview->setMinimumHeight(fontMetrics().height() * 13);
        m_preview->setWidget(m_chart);
        m_outcome->setObjectName("outcome");
        auto* side = new QVBoxLayout;
        side->addWidget(boldLine("You will get"));
        side->addWidget(m_outcome);
        side->addWidget(m_remember);
        side->addStretch();
        auto* row = newLayout<QHBoxLayout>(nullptr, {.spacing = 16});
        row->addWidget(m_preview, 3);
        row->addLayout(side, 2);
        return row;
    }

    void showReading() {
        const tables::TableReading& reading = m_import.reading();
        showQuestion();
        m_tables->clear();
        m_tables->addItem("All tables that compare the same runs");
        for (const tables::Section& table : reading.tables) {
            m_tables->addItem(asShortLine(table.title.isEmpty() ? "The table" : table.title, 40) + ", row " +
                              QString::number(table.header.line));
        }
        m_tables->setCurrentIndex(m_import.file().choices.table);
        m_tables->parentWidget()->setVisible(reading.tables.size() > 1);
        const QSignalBlocker quiet(m_headingRow);
        m_headingRow->setValue(
            m_import.file().choices.headingRow.value_or(reading.tables.value(0).header.line));
        m_headingRow->parentWidget()->setVisible(reading.read.value(0) == 0);
        m_decimal->setCurrentIndex(reading.decimal.doubt.isEmpty() ? int(reading.decimal.mark) : -1);
        m_decimal->parentWidget()->setVisible(reading.sheets.isEmpty());
        m_outcome->display(m_import.outcome());
        const View& view = m_import.view();
        if (view.rows.isEmpty()) {
            m_chart->clear();
        } else {
            m_chart->setChart(view, buildChart(view, {.row = 0}));
        }
    }

    /// Applies the reading of a clicked card. If the table was ambiguous, the dialog then accepts itself,
    /// unless this reading raises another question.
    void chooseReading(const tables::TableChoices& choices) {
        m_opensWhenSettled = !m_import.reading().problem.isEmpty();
        m_import.choose(choices);
    }

    void showQuestion() {
        const QString& problem = m_import.reading().problem;
        m_question->display(problem.isEmpty() || m_import.offeredViews().isEmpty()
                                ? problem
                                : problem + " Click the chart that shows what you mean.");
        setProblem({});
        buttons().button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
        // While the cards show a chart for each possible reading, they replace the preview chart.
        m_preview->setVisible(m_import.offeredViews().isEmpty());
        content().setStretchFactor(m_outcomeRow, m_preview->isHidden() ? 0 : 2);
        if (std::exchange(m_opensWhenSettled, false) && problem.isEmpty()) {
            accept();
        }
    }

    TableImport m_import;
    ChartRenderer m_renderer;
    TextLabel* m_question = new TextLabel(Tone::Warning, "question");
    QScrollArea* m_preview = new QScrollArea;
    ChartWidget* m_chart = new ChartWidget(m_renderer, m_preview);
    QLayout* m_outcomeRow = nullptr;
    bool m_opensWhenSettled = false;
    QComboBox* m_tables = new QComboBox;
    QSpinBox* m_headingRow = new QSpinBox;
    QComboBox* m_decimal = new QComboBox;
    TextLabel* m_outcome = plainParagraph({});
    QCheckBox* m_remember = new QCheckBox("&Remember for tables with these headings");
};

} // namespace

void askHowToRead(QWidget* parent, const tables::TableFile& file,
                  const std::function<void(const tables::TableChoices&)>& answer) {
    (new ImportDialog(file, answer, parent))->present(140);
}

} // namespace benchloupe
