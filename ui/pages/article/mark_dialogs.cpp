#include "ui/pages/article/article_parts.h"

#include "models/results/index.h"
#include "models/text/number_text.h"
#include "ui/dialogs/prompts.h"
#include "ui/pages/article/article_model.h"
#include "ui/widgets/actions.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace benchloupe {
namespace {

/// An empty dialog for adding a mark. It refers to a pin by row, so it cancels itself if pins are added or
/// removed.
std::pair<PromptDialog*, QFormLayout*> markDialog(const QString& title, ArticleModel& model,
                                                  QWidget* parent) {
    auto* dialog = new PromptDialog(title, model.document(), parent);
    auto* form = new QFormLayout;
    dialog->content().addLayout(form);
    QObject::connect(&model, &QAbstractItemModel::modelReset, dialog, &QDialog::reject);
    return {dialog, form};
}

} // namespace

void addReferenceLine(ArticleModel& model, int row, QWidget* parent) {
    const auto parts = markDialog("Add a line", model, parent);
    PromptDialog* dialog = parts.first;
    auto* value = new QLineEdit;
    auto* label = new QLineEdit;
    value->setAccessibleName("Value");
    label->setAccessibleName("Label");
    parts.second->addRow("&Value:", value);
    parts.second->addRow("&Label:", label);
    const ChartSpec& generated = model.card(row).generated;
    const bool hasComma = generated.hasDecimalComma;
    const auto typed = [=] {
        return hasComma ? value->text().trimmed().replace(',', '.') : value->text().trimmed();
    };
    nowAndOn(value, &QLineEdit::textChanged, dialog,
             [=, unit = generated.unit.contains(' ') ? QString() : generated.unit] {
                 label->setPlaceholderText(
                     value->text().isEmpty() ? QString() : (value->text().trimmed() + ' ' + unit).trimmed());
                 dialog->setProblem(parseNumber(typed()) ? ""
                                                         : "Type a value of the chart's axis, such as 60.");
             });
    QObject::connect(dialog, &QDialog::accepted, &model, [=, &model] {
        const QString pair =
            "*=" + typed() + ':' + (label->text().isEmpty() ? label->placeholderText() : label->text());
        model.changeOptions(row, "Add line", [&](ViewOptions& options) { options.lines.append(pair); });
    });
    dialog->present(45);
}

void addCallout(ArticleModel& model, int row, const QString& run, QWidget* parent) {
    const auto parts = markDialog("Add a callout", model, parent);
    PromptDialog* dialog = parts.first;
    auto* runs = new QComboBox;
    auto* text = new QLineEdit;
    runs->setAccessibleName("Run");
    text->setAccessibleName("Text");
    runs->addItems(listOf(model.card(row).shown.view.runs, &ViewRun::name));
    runs->setCurrentText(run);
    parts.second->addRow("&Run:", runs);
    parts.second->addRow("&Text:", text);
    nowAndOn(text, &QLineEdit::textChanged, dialog, [=] {
        dialog->setProblem(text->text().trimmed().isEmpty() ? "Type what is to stand at the bar." : "");
    });
    QObject::connect(dialog, &QDialog::accepted, &model, [=, &model] {
        model.changeOptions(row, "Add callout", [&](ViewOptions& options) {
            options.callouts.append(runs->currentText() + '=' + text->text().simplified());
        });
    });
    text->setFocus();
    dialog->present(55);
}

} // namespace benchloupe
