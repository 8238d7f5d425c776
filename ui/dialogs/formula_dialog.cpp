#include "ui/dialogs/formula_dialog.h"

#include "models/analysis/options/value_options.h"
#include "models/analysis/values/values.h"
#include "models/document/document.h"
#include "models/results/metric_roles.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace benchloupe {
namespace {

/// Completes only the last name in a formula. Example: "size / ti" becomes "size / time".
class NameCompleter : public QCompleter {
public:
    NameCompleter(const QStringList& names, QLineEdit* field) : QCompleter(names, field), m_field(field) {
        setCaseSensitivity(Qt::CaseInsensitive);
    }

    QStringList splitPath(const QString& text) const override {
        return {lastName(text).isEmpty() ? QString('\n') : lastName(text)};
    }
    QString pathFromIndex(const QModelIndex& index) const override {
        return m_field->text().chopped(lastName(m_field->text()).size()) + index.data().toString();
    }

private:
    static QString lastName(const QString& text) {
        static const QRegularExpression name(R"((?:\{[^{}]*\}?|[\p{L}_][\p{L}\d_]*)$)");
        return name.match(text.right(100)).captured();
    }

    QLineEdit* m_field;
};

class FormulaDialog : public PromptDialog {
public:
    FormulaDialog(Document& document, const QString& name, QWidget* parent)
        : PromptDialog(name.isEmpty() ? "New formula" : "Formula", document, parent), m_view(document.view()),
          m_formulas(m_view.options.formulas),
          m_place(listOf(m_formulas, [](const QString& text) {
                      return Formula::parse(text).value_or(Formula()).name;
                  }).indexOf(name)) {
        const Formula formula = Formula::parse(m_formulas.value(m_place)).value_or(Formula());
        const QStringList names = formulaNames(*m_view.set, m_view.options);
        auto* form = new QFormLayout;
        content().addLayout(form);
        for (const auto& [label, field, text] : {std::tuple{"&Name:", m_name, formula.name},
                                                 {"&Formula:", m_expression, formula.expression},
                                                 {"&Unit:", m_unit, formula.unit}}) {
            field->setText(text);
            field->setAccessibleName(QString(label).mid(1).chopped(1));
            form->addRow(label, field);
            connect(field, &QLineEdit::textChanged, this, [this] { preview(); });
        }
        m_expression->setCompleter(new NameCompleter(names, m_expression));
        m_direction->addItems({"As the unit says", "Higher", "Lower"});
        m_direction->setCurrentIndex(int(formula.direction));
        m_direction->setAccessibleName("Better");
        form->addRow("&Better:", m_direction);
        m_role = formula.role;
        auto* known = new TextLabel(Tone::Muted);
        known->display("Use + − * / ^, brackets, sqrt, ln, min, max and these names: " +
                       names.mid(0, 20).join(", ") + '.' + unitsSentence());
        content().addWidget(known);
        content().addWidget(m_preview);
        content().addStretch(1);
        // Room for the preview or a long problem, so that the dialog keeps its size.
        setMinimumHeight(fontMetrics().height() * 23);
        if (m_place >= 0) {
            connect(buttons().addButton("&Remove", QDialogButtonBox::DestructiveRole), &QPushButton::clicked,
                    this, [this, &document] {
                        document.edit({"Remove formula"}, [this](ViewOptions& options) {
                            options.formulas.removeAll(m_formulas[m_place]);
                        });
                        reject();
                    });
        }
        connect(this, &QDialog::accepted, &document, [this, &document] {
            document.edit({m_place < 0 ? "Add formula" : "Edit formula"},
                          [this](ViewOptions& options) { options.formulas = typedFormulas(); });
        });
        preview();
    }

private:
    /// Names each metric's unit. A formula uses the file's units (such as s), while charts may show others
    /// (such as ms).
    QString unitsSentence() const {
        QStringList units;
        for (const Result& result : m_view.arranged->set->results.mid(0, 200)) {
            units += result.metric.unit.isEmpty()
                         ? QStringList()
                         : QStringList{metricNameOf(result) + " is in " + result.metric.unit};
        }
        units.removeDuplicates();
        return units.isEmpty() ? QString() : " Here " + listed(units, 4) + '.';
    }

    QStringList typedFormulas() const {
        QStringList formulas = m_formulas;
        (m_place < 0 ? formulas.emplace_back() : formulas[m_place]) =
            Formula{m_name->text().trimmed(), m_unit->text().trimmed(),
                    Direction(m_direction->currentIndex()), m_role,
                    m_expression->text().replace(u'−', '-').trimmed()}
                .text();
        return formulas;
    }

    void preview() {
        static const QRegularExpression divider("[,={}]");
        const QString name = m_name->text().trimmed();
        m_preview->display({});
        const bool isIncomplete = name.isEmpty() || m_expression->text().trimmed().isEmpty();
        if (isIncomplete || QString(name + m_unit->text()).contains(divider)) {
            setProblem(isIncomplete ? "Type a name and a formula."
                                    : "A name or a unit can have no comma, brace or equals sign.");
            return;
        }
        const Revalued trial =
            revalue(m_view.arranged->set, {.prices = m_view.options.prices, .formulas = typedFormulas()}, 0);
        setProblem(trial.problem);
        QStringList lines;
        for (const Result& result : trial.set->results) {
            if (result.metric.name == name && lines.size() < 3 && trial.problem.isEmpty()) {
                const RunPosition run = result.measurements.runs().first();
                lines.append(displayNumber(result.measurements[run].measured()->value) + ' ' +
                             result.metric.unit + " for " + trial.set->runs[run].name.left(30) + ", " +
                             result.label());
            }
        }
        m_preview->display(lines.join('\n'));
    }

    View m_view;
    QStringList m_formulas;
    qsizetype m_place;
    MetricRole m_role = MetricRole::Detail;
    QLineEdit* m_name = new QLineEdit;
    QLineEdit* m_expression = new QLineEdit;
    QLineEdit* m_unit = new QLineEdit;
    QComboBox* m_direction = new QComboBox;
    TextLabel* m_preview = new TextLabel(Tone::Plain, "formulaPreview");
};

} // namespace

void editFormula(Document& document, const QString& name, QWidget* parent) {
    (new FormulaDialog(document, name, parent))->present(75);
}

} // namespace benchloupe
