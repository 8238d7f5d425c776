#include "ui/pages/history/history_edits.h"

#include "models/document/document.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/labels.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace benchloupe {

void leaveOutRun(Document& document, const QString& run) {
    document.edit({"Leave out run"}, [&](ViewOptions& options) {
        if (options.hiddenRuns.removeAll(run) == 0) {
            options.hiddenRuns.append(run);
        }
    });
}

void addStep(Document& document, const QString& run, const QString& result) {
    document.edit({"Add step"}, [&](ViewOptions& options) { options.addedSteps.append(run + '=' + result); });
}

void dismissStep(Document& document, const QString& run, const QString& result) {
    document.edit({"Dismiss step"}, [&](ViewOptions& options) {
        if (options.addedSteps.removeAll(run + '=' + result) == 0) {
            options.dismissedSteps.append(run + '=' + result);
        }
    });
}

void forgetStepMarks(Document& document) {
    document.edit({"Restore steps"}, [](ViewOptions& options) {
        options.addedSteps.clear();
        options.dismissedSteps.clear();
    });
}

void editStepNote(Document& document, const QString& run, QWidget* parent) {
    auto* dialog = new PromptDialog("Annotate step", PromptDialog::Buttons::OkCancel, parent);
    dialog->tieTo(document);
    dialog->content().addWidget(
        plainParagraph("What happened at " + run + "? The note is printed below the charts of its steps."));
    auto* field = new QLineEdit(valuesForRun(document.options().stepNotes, run).join(' '));
    field->setAccessibleName("Note");
    dialog->content().addWidget(field);
    QObject::connect(dialog, &QDialog::accepted, &document, [&document, run, field] {
        document.edit({"Annotate step"}, [&](ViewOptions& options) {
            options.stepNotes.removeIf([&](const QString& note) { return note.startsWith(run + '='); });
            if (!field->text().trimmed().isEmpty()) {
                options.stepNotes.append(run + '=' + field->text().simplified());
            }
        });
    });
    dialog->present(60);
    field->setFocus();
}

} // namespace benchloupe
