#include "ui/dialogs/edit_dialogs.h"

#include "charts/spec/chart_theme.h"
#include "models/document/document.h"
#include "models/results/edits.h"
#include "models/text/number_text.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"

#include <QColorDialog>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace benchloupe {
namespace {

template <typename Field>
Field* addField(PromptDialog& dialog, const QString& label, const QString& text) {
    auto* field = new Field(text);
    auto* caption = new QLabel(label);
    caption->setBuddy(field);
    dialog.content().addWidget(caption);
    dialog.content().addWidget(field);
    if constexpr (std::is_same_v<Field, QLineEdit>) {
        field->selectAll();
    } else {
        field->setTabChangesFocus(true);
        field->moveCursor(QTextCursor::End);
    }
    return field;
}

} // namespace

void editTitle(Document& document, QWidget* parent) {
    auto* dialog = new PromptDialog("Title and description", document, parent);
    auto* title = addField<QLineEdit>(*dialog, "&Title", document.set().title);
    auto* description = addField<QPlainTextEdit>(*dialog, "&Description", document.set().description);
    dialog->present(70, [&document, title, description] {
        // Leave unchanged fields out of the edit, so that a reload can still update them from the files.
        QVariantMap values{{"title", title->text().trimmed()},
                           {"description", description->toPlainText().trimmed()}};
        values.removeIf([&](const auto& value) {
            return value.value() ==
                   (value.key() == u"title" ? document.set().title : document.set().description);
        });
        document.edit({"Edit title and description", Edit::Kind::Retitle, values});
    });
}

void editRunName(Document& document, RunId run, QWidget* parent) {
    auto* dialog = new PromptDialog("Rename run", document, parent);
    auto* name =
        addField<QLineEdit>(*dialog, "&Name", document.set().runs[document.set().positionOf(run)].name);
    QObject::connect(name, &QLineEdit::textChanged, dialog, [&document, dialog, run](const QString& text) {
        dialog->setProblem(runNameProblem(document.set(), run, text));
    });
    dialog->present(55, [&document, run, name] {
        document.edit(editOfRuns("Rename run", document.view(), {run}, {{"name", name->text()}}));
    });
}

void editRunColour(Document& document, const ViewRun& run, QWidget* parent) {
    const ChartTheme theme = ChartTheme::fromPalette(parent->palette());
    for (int slot = 0; slot < 8; ++slot) {
        // The dialog numbers its custom colours column by column, so the even numbers are the top row.
        QColorDialog::setCustomColor(slot * 2, runColour({.colourSlot = slot}, theme));
    }
    auto* dialog = new QColorDialog(runColour(run, theme), parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Colour of run");
    QObject::connect(dialog, &QColorDialog::colorSelected, &document,
                     [&document, view = document.view(), id = run.id](const QColor& colour) {
                         document.edit(editOfRuns("Recolour run", view, {id}, {{"colour", colour.name()}}));
                     });
    dialog->open();
}

void editAnnotation(Document& document, ResultId result, QWidget* parent) {
    const Result& annotated = document.set().results[document.set().positionOf(result)];
    auto* dialog = new PromptDialog("Annotate result", document, parent);
    dialog->content().addWidget(boldLine(annotated.label()));
    auto* text =
        addField<QPlainTextEdit>(*dialog, "&Annotation, printed below its chart", annotated.annotation);
    dialog->present(70, [&document, result, text] {
        document.edit(
            Edit{"Annotate result", Edit::Kind::ChangeResults, {{"annotation", text->toPlainText()}}}.of(
                document.view(), QList{result}));
    });
}

void correctValue(Document& document, RowIndex row, RunIndex run, QWidget* parent) {
    const View view = document.view();
    auto* dialog = new PromptDialog("Correct a value", document, parent);
    dialog->content().addWidget(boldLine(view.result(row).label()));
    auto* runs = new QComboBox;
    runs->setAccessibleName("Run");
    runs->addItems(listOf(view.runs, &ViewRun::name));
    runs->setCurrentIndex(std::max<int>(run, 0));
    dialog->content().addWidget(runs);
    const QString unit = view.result(row).metric.unit;
    auto* value = addField<QLineEdit>(
        *dialog, unit.isEmpty() ? "&Value" : "&Value in " + QString(unit).replace('&', "&&"), QString());
    dialog->content().addWidget(
        plainParagraph("Tables, charts and exports mark the value as edited. Its samples no longer count."));
    const auto chosenRun = [runs] { return RunIndex(runs->currentIndex()); };
    const auto typedEdit = [=] { return editOfValue(view, row, chosenRun(), value->text().trimmed()); };
    QObject::connect(value, &QLineEdit::textChanged, dialog, [=](const QString& text) {
        dialog->setProblem(
            !typedEdit()
                ? "This value is made of several. Show the runs as they were read, and correct it there."
            : parseNumber(text) ? ""
                                : "Type a number, such as 58.9.");
    });
    nowAndOn(runs, &QComboBox::currentIndexChanged, value, [=] {
        const Measured* measured = view.measurement(row, chosenRun()).measured();
        value->setText(" ");
        value->setText(measured != nullptr ? exactNumber(measured->value) : QString());
    });
    dialog->present(55, [=, &document] {
        const Measured* before = view.measurement(row, chosenRun()).measured();
        if (before == nullptr || parseNumber(value->text()) != before->value) {
            document.edit(typedEdit().value_or(Edit()));
        }
    });
}

void editTestName(Document& document, ResultId result, QWidget* parent) {
    const ResultSet& source = *document.view().source;
    const QString test =
        source.results[source.positionOf(document.view().sourcesOf(QList{result}).first())].title;
    auto* dialog = new PromptDialog("Rename test", document, parent);
    auto* name = addField<QLineEdit>(*dialog, "&Name", test);
    dialog->content().addWidget(
        plainParagraph("It changes in every chart. With the name of another test, the two are compared as "
                       "one, as for a benchmark that was renamed between runs."));
    QObject::connect(name, &QLineEdit::textChanged, dialog, [dialog](const QString& text) {
        dialog->setProblem(text.trimmed().isEmpty() ? "A test needs a name." : "");
    });
    dialog->present(55, [&document, test, name] {
        document.edit({"Rename test", Edit::Kind::RenameTest, {{"from", test}, {"to", name->text()}}});
    });
}

void editOption(Document& document, const ViewOption& option, QWidget* parent) {
    auto* dialog = new PromptDialog(option.label, document, parent);
    dialog->content().addWidget(plainParagraph(option.help));
    const auto* percent = std::get_if<double ViewOptions::*>(&option.field);
    auto* field =
        percent != nullptr
            ? addField<QLineEdit>(*dialog, "&Percent", exactNumber(document.options().**percent))
            : addField<QLineEdit>(*dialog,
                                  option.valueName == u"SIGN"     ? "&Sign or code"
                                  : option.valueName == u"NUMBER" ? "&Number"
                                  : option.name == u"plot"        ? "&Plot"
                                                                  : "&Terms",
                                  document.options().*std::get<QString ViewOptions::*>(option.field));
    const auto apply = [&option, field, percent](ViewOptions& options) {
        QString text = field->text();
        return applyOption(options, option,
                           percent != nullptr ? text.remove('%').replace(',', '.').trimmed() : text);
    };
    QObject::connect(field, &QLineEdit::textChanged, dialog, [dialog, apply, &option] {
        ViewOptions trial;
        dialog->setProblem(apply(trial).replace("--" + option.name, "It"));
    });
    dialog->present(55, [&document, apply] { document.changeOptions(apply); });
}

} // namespace benchloupe
