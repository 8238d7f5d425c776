#pragma once

#include "models/document/background_job.h"

#include <QDialog>
#include <QFileDialog>

#include <functional>
#include <optional>

class QDialogButtonBox;
class QLabel;
class QPushButton;
class QVBoxLayout;

/// General dialogs. They delete themselves, report through callbacks, and never treat text as HTML. All are
/// window-modal, except the progress dialog of workInSteps().
namespace benchloupe {

class Document;
struct View;

/// A column of content above a row of buttons.
class PromptDialog : public QDialog {
public:
    enum class Buttons : bool { OkCancel, Close };

    PromptDialog(const QString& title, Buttons buttons, QWidget* parent);
    /// A dialog with OK and Cancel for editing the document. It cancels itself if the document's result set
    /// changes, since the runs and results that it refers to may be gone.
    PromptDialog(const QString& title, Document& document, QWidget* parent);

    QVBoxLayout& content() { return *m_content; }
    QDialogButtonBox& buttons() { return *m_buttons; }
    /// Shows why the input cannot be taken, and disables OK; an empty text clears that.
    void setProblem(const QString& problem);
    /// Opens the dialog, at least `columns` characters wide, and returns at once. OK calls `take`.
    void present(int columns, const std::function<void()>& take = {});

private:
    QVBoxLayout* m_content;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
};

/// A button that calls `act`, and that does not take the Enter key from the dialog's default button.
QPushButton* dialogButton(const QString& text, const std::function<void()>& act);

/// Shows a sentence for a while in the status bar of the widget's window, if it has one.
void announce(QWidget* widget, const QString& sentence);
void showProblem(QWidget* parent, const QString& heading, const QString& message);

/// Blocks for up to `momentMilliseconds`. If the job is still running then, opens a modal progress dialog
/// with Cancel, which closes when the job ends.
void waitForJob(QWidget* parent, BackgroundJob& job, const QString& what, int momentMilliseconds);
/// Runs `work`, which returns a function, and then calls that function on the GUI thread. For a large view,
/// `work` runs on another thread behind a progress dialog that says `what`.
void workOn(const View& view, QWidget* parent, const QString& what,
            const std::function<BackgroundJob::Delivery()>& work);

/// Calls `step` repeatedly from the event loop. `step` returns the fraction done (0 to 1), or nullopt when it
/// has finished. A progress dialog appears if this takes long. If a step throws, `failure` heads the message.
QDialog* workInSteps(QWidget* parent, const QString& what, const QString& failure,
                     const std::function<std::optional<double>(bool isCancelled)>& step);

void askAboutUnsavedWork(QWidget* parent, const QString& title, const std::function<void()>& save,
                         const std::function<void()>& discard);

struct Answer {
    QString label;
    std::function<void()> act;
};

/// Asks a question with a button for each answer; the first is the default. One more button, labelled
/// `neither`, only closes the box.
void askToChoose(QWidget* parent, const QString& question, const QList<Answer>& answers,
                 const QString& neither = "Cancel");

/// Asks for files or a folder to open, starting in the folder that was last used.
void askForFiles(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                 const std::function<void(const QStringList&)>& chosen);
/// Asks for one file and passes it to `use`. If that throws FileError, `failure` heads the message.
void askForFileToUse(QWidget* parent, const QString& title, const QString& filter, const QString& failure,
                     const std::function<void(const QString&)>& use);
/// Asks for a path to save to. `chosen` gets a path that ends in the suffix of `suggestion`, after the user
/// has agreed to replace any file there.
void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                    const std::function<void(const QString&)>& chosen);

} // namespace benchloupe
