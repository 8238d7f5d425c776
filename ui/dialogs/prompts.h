#pragma once

#include "models/document/background_job.h"

#include <QDialog>
#include <QFileDialog>

#include <functional>
#include <optional>

class QDialogButtonBox;
class QLabel;
class QVBoxLayout;

/// Every dialog here is window-modal, returns at once and deletes itself. All text is plain.
namespace benchloupe {

class Document;
struct View;

/// A column of content above a row of buttons.
class PromptDialog : public QDialog {
public:
    enum class Buttons : bool { OkCancel, Close };

    PromptDialog(const QString& title, Buttons buttons, QWidget* parent);
    /// With OK and Cancel. It is about the document's runs and results, and is dismissed should others
    /// replace them.
    PromptDialog(const QString& title, Document& document, QWidget* parent);

    QVBoxLayout& content() { return *m_content; }
    QDialogButtonBox& buttons() { return *m_buttons; }
    /// Shows why the input cannot be taken, and disables OK; an empty text clears that.
    void setProblem(const QString& problem);
    /// Opens at least this many characters wide.
    void present(int columns);

private:
    QVBoxLayout* m_content;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
};

/// Shows a sentence for a while in the status bar of the widget's window, if it has one.
void announce(QWidget* widget, const QString& sentence);
void showProblem(QWidget* parent, const QString& heading, const QString& message);

/// Lets nothing but Cancel be used until the job ends. One that is over within the moment shows no dialog.
void waitForJob(QWidget* parent, BackgroundJob& job, const QString& what, int momentMilliseconds);
/// Does work on the whole view: at once, or for a large one on another thread while the user waits.
void workOn(const View& view, QWidget* parent, const QString& what,
            const std::function<BackgroundJob::Delivery()>& work);

/// Calls `step` from the event loop for as long as it returns the share that is done, with a dialog if that
/// takes long. `failure` heads the message of a step that throws.
QDialog* workInSteps(QWidget* parent, const QString& what, const QString& failure,
                     const std::function<std::optional<double>(bool isCancelled)>& step);

void askAboutUnsavedWork(QWidget* parent, const QString& title, const std::function<void()>& save,
                         const std::function<void()>& discard);

struct Answer {
    QString label;
    std::function<void()> act;
};

/// The first answer is the default. A further button, with the given label, does nothing.
void askToChoose(QWidget* parent, const QString& question, const QList<Answer>& answers,
                 const QString& neither = "Cancel");

/// Starts in the folder that was last used.
void askForFiles(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                 const std::function<void(const QStringList&)>& chosen);
/// The chosen path ends in the suggestion's suffix, and the user has agreed to replace what is there.
void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                    const std::function<void(const QString&)>& chosen);

} // namespace benchloupe
