#include "models/analysis/summaries/systems.h"
#include "models/document/document.h"
#include "models/items/item_roles.h"
#include "models/items/option_picks.h"
#include "models/items/runs_draft_model.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "ui/dialogs/edit_dialogs.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/plain_text.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace benchloupe {
namespace {

LineLabel* factLabel(const QString& fact) {
    return fact.isEmpty() ? new LineLabel("not recorded", Tone::Muted) : new LineLabel(fact);
}

class PricesDialog : public PromptDialog {
public:
    PricesDialog(Document& document, QWidget* parent)
        : PromptDialog("Dates, durations and prices", document, parent) {
        content().addWidget(plainParagraph("Give runs a price to chart their performance per dollar."));
        auto* scroller = new QScrollArea;
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setWidgetResizable(true);
        scroller->setWidget(tableOfRuns(document.view()));
        content().addWidget(scroller, 1);
        const ViewOption& hourlyOption = optionOf(&ViewOptions::pricesAreHourly);
        auto* hourly = new QCheckBox(hourlyOption.label);
        hourly->setToolTip(toolTipOf({hourlyOption.help}));
        hourly->setChecked(document.options().pricesAreHourly);
        content().addWidget(hourly);
        connect(this, &QDialog::accepted, &document, [this, &document, hourly] {
            document.edit({"Set prices"}, [&](ViewOptions& options) {
                options.prices = prices();
                options.pricesAreHourly = hourly->isChecked();
            });
        });
    }

private:
    QWidget* tableOfRuns(const View& view) {
        auto* table = new QWidget;
        auto* grid = newLayout<QGridLayout>(table, {.margins = {0, 6, 4, 6}});
        grid->setHorizontalSpacing(18);
        grid->setColumnStretch(0, 1);
        int column = 0;
        for (const char* heading : {"Run", "Date", "Duration", "Price"}) {
            grid->addWidget(boldLine(heading), 0, column++);
        }
        constexpr qsizetype mostRuns = 200;
        for (const ViewRun& run : view.allRuns.mid(0, mostRuns)) {
            const int row = grid->rowCount();
            grid->addWidget(new LineLabel(asShortLine(run.name)), row, 0);
            grid->addWidget(factLabel(view.set->runs[run.position].time.text.left(16)), row, 1);
            grid->addWidget(factLabel(run.duration ? displayDuration(*run.duration) : QString()), row, 2);
            grid->addWidget(priceField(run, view.options), row, 3);
        }
        if (view.allRuns.size() > mostRuns) {
            grid->addWidget(new LineLabel("Edit runs has the prices of " +
                                              counted(view.allRuns.size() - mostRuns, "more run") + '.',
                                          Tone::Muted),
                            grid->rowCount(), 0);
        }
        for (const ViewRun& run : view.allRuns.mid(mostRuns)) {
            if (view.options.prices.contains(run.name)) {
                m_unlisted.insert(run.name, view.options.prices[run.name]);
            }
        }
        if (const std::optional<double> mean = meanDuration(view); mean && view.runs.size() > 1) {
            const int row = grid->rowCount();
            grid->addWidget(new LineLabel("Mean of the shown runs", Tone::Muted), row, 0);
            grid->addWidget(new LineLabel(displayDuration(*mean), Tone::Muted), row, 2);
        }
        grid->setRowStretch(grid->rowCount(), 1);
        return table;
    }

    QLineEdit* priceField(const ViewRun& run, const ViewOptions& options) {
        auto* field = new QLineEdit;
        field->setAccessibleName("Price of " + run.name);
        field->setAlignment(Qt::AlignRight);
        field->setFixedWidth(fontMetrics().averageCharWidth() * 14);
        if (options.prices.contains(run.name)) {
            field->setText(priceText(options.prices[run.name]));
        } else if (run.price) {
            field->setPlaceholderText(priceText(*run.price));
        }
        connect(field, &QLineEdit::textChanged, this, [this] { setProblem(problem()); });
        m_fields.insert(run.name, field);
        return field;
    }

    QString problem() const {
        for (auto field = m_fields.begin(); field != m_fields.end(); ++field) {
            if (!(*field)->text().trimmed().isEmpty() && !typedPrice((*field)->text())) {
                return "The price of " + quoted(field.key()) + " must be a number above zero.";
            }
        }
        return {};
    }

    QMap<QString, double> prices() const {
        QMap<QString, double> typed = m_unlisted;
        for (auto field = m_fields.begin(); field != m_fields.end(); ++field) {
            if (const std::optional<double> price = typedPrice((*field)->text())) {
                typed.insert(field.key(), *price);
            }
        }
        return typed;
    }

    QMap<QString, QLineEdit*> m_fields;
    QMap<QString, double> m_unlisted;
};

} // namespace

void editPrices(Document& document, QWidget* parent) {
    (new PricesDialog(document, parent))->present(85);
}

} // namespace benchloupe
