#include "ui/dialogs/prompts.h"

#include "models/document/document.h"
#include "models/files/file_error.h"
#include "models/formats/registry.h"
#include "models/text/phrases.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/plain_text.h"

#include <QDialogButtonBox>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>
#include <QStatusBar>
#include <QTimer>

namespace benchloupe {
namespace {

constexpr const char* lastFolderKey = "window/folder";

QMessageBox* plainMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text) {
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle("Benchloupe");
    box->setIcon(icon);
    // setTextFormat() does not apply to setInformativeText(), so all text goes through setText().
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setText(text);
    return box;
}

QStringList openingFilters() {
    QStringList patterns{"*.zip", "*.tar", "*.tar.gz", "*.tgz", "*.tar.xz", "*.tar.bz2"};
    for (const Format* format : formats()) {
        patterns += QString(format->patterns).split(' ', Qt::SkipEmptyParts);
    }
    patterns.removeDuplicates();
    // A format is detected from the content, so a file with any name may hold results.
    return {"Benchmark results (" + patterns.join(' ') + ")", "All files (*)"};
}

QFileDialog* rememberingFileDialog(QWidget* parent, const QString& title) {
    auto* dialog = new QFileDialog(parent, title, QSettings().value(lastFolderKey).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog] {
        QSettings().setValue(lastFolderKey, QFileInfo(dialog->selectedFiles().value(0)).absolutePath());
    });
    return dialog;
}

} // namespace

PromptDialog::PromptDialog(const QString& title, Buttons buttons, QWidget* parent)
    : QDialog(parent), m_content(new QVBoxLayout), m_problem(plainParagraph({})),
      m_buttons(new QDialogButtonBox(buttons == Buttons::Close
                                         ? QDialogButtonBox::Close
                                         : QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    auto* column = newLayout<QVBoxLayout>(this, {.margins = {16, 16, 16, 12}, .spacing = 8});
    column->addLayout(m_content, 1);
    column->addWidget(m_problem);
    m_problem->setHidden(buttons == Buttons::Close);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

PromptDialog::PromptDialog(const QString& title, Document& document, QWidget* parent)
    : PromptDialog(title, Buttons::OkCancel, parent) {
    connect(&document, &Document::viewChanged, this, [this, &document, set = document.view().set] {
        if (isVisible() && document.view().set != set) {
            reject();
        }
    });
}

void PromptDialog::setProblem(const QString& problem) {
    m_problem->setText(problem);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
}

void PromptDialog::present(int columns, const std::function<void()>& take) {
    if (take) {
        connect(this, &QDialog::accepted, this, take);
    }
    // The buttons are added last, so that the Tab key reaches them last.
    layout()->addWidget(m_buttons);
    const int wanted = std::max(sizeHint().width(), columns * fontMetrics().averageCharWidth());
    resize(wanted, hasHeightForWidth() ? heightForWidth(wanted) : sizeHint().height());
    open();
}

QPushButton* dialogButton(const QString& text, const std::function<void()>& act) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, act);
    return button;
}

void announce(QWidget* widget, const QString& sentence) {
    if (auto* bar = widget == nullptr ? nullptr : widget->window()->findChild<QStatusBar*>()) {
        // QStatusBar passes over a message that equals the last one.
        bar->clearMessage();
        bar->showMessage(sentence);
    }
}

void showProblem(QWidget* parent, const QString& heading, const QString& message) {
    plainMessageBox(parent, QMessageBox::Warning, heading + "\n\n" + message)->open();
}

void waitForJob(QWidget* parent, BackgroundJob& job, const QString& what, int momentMilliseconds) {
    job.waitBriefly(momentMilliseconds);
    if (job.isRunning()) {
        auto* progress = new QProgressDialog({}, "Cancel", 0, 0, parent);
        progress->setWindowTitle("Benchloupe");
        progress->setLabel(plainParagraph(what));
        progress->setMinimumWidth(progress->fontMetrics().averageCharWidth() * 50);
        progress->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(progress, &QProgressDialog::canceled, &job, &BackgroundJob::cancel);
        QObject::connect(progress, &QDialog::rejected, &job, &BackgroundJob::cancel);
        QObject::connect(&job, &BackgroundJob::ended, progress, &QDialog::accept);
        progress->QDialog::open();
    }
}

void workOn(const View& view, QWidget* parent, const QString& what,
            const std::function<BackgroundJob::Delivery()>& work) {
    auto* job = new BackgroundJob(parent);
    QObject::connect(job, &BackgroundJob::ended, job, &QObject::deleteLater);
    QObject::connect(job, &BackgroundJob::failed, parent, [parent](const QString& message) {
        showProblem(parent, "That could not be done.", message);
    });
    job->startIfLarge(isLarge(view), [work](const BackgroundJob::Progress&) { return work(); });
    waitForJob(parent, *job, what, 30);
}

QDialog* workInSteps(QWidget* parent, const QString& what, const QString& failure,
                     const std::function<std::optional<double>(bool isCancelled)>& step) {
    auto* progress = new QProgressDialog(what, "Cancel", 0, 100, parent);
    progress->setWindowTitle("Benchloupe");
    progress->setMinimumDuration(500);
    progress->setAutoReset(false);
    progress->setValue(0);
    auto* ticker = new QTimer(progress);
    QObject::connect(ticker, &QTimer::timeout, progress, [=] {
        try {
            if (const std::optional<double> done = step(progress->wasCanceled())) {
                progress->setValue(progress->wasCanceled() ? progress->value() : int(*done * 100));
                return;
            }
        } catch (const FileError& error) {
            showProblem(parent, failure, error.message());
        } catch (const std::bad_alloc&) {
            showProblem(parent, failure, "There is not enough memory. Try a smaller width or scale.");
        } catch (const std::exception& error) {
            showProblem(parent, failure, error.what());
        }
        ticker->stop();
        progress->deleteLater();
    });
    ticker->start();
    return progress;
}

void askAboutUnsavedWork(QWidget* parent, const QString& title, const std::function<void()>& save,
                         const std::function<void()>& discard) {
    QMessageBox* box = plainMessageBox(parent, QMessageBox::Question,
                                       "Save your changes to " + quoted(asShortLine(title)) +
                                           "?\n\nThey are lost if you do not.");
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Discard)->setText("&Don’t save");
    box->setDefaultButton(QMessageBox::Save);
    QObject::connect(box, &QMessageBox::finished, parent, [save, discard](int answer) {
        if (answer == QMessageBox::Save) {
            save();
        } else if (answer == QMessageBox::Discard) {
            discard();
        }
    });
    box->open();
}

void askToChoose(QWidget* parent, const QString& question, const QList<Answer>& answers,
                 const QString& neither) {
    QMessageBox* box = plainMessageBox(parent, QMessageBox::Question, question);
    for (const Answer& answer : answers) {
        const bool isFirst = box->buttons().isEmpty();
        QPushButton* button =
            box->addButton(answer.label, isFirst ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
        QObject::connect(box, &QMessageBox::finished, parent, [box, button, act = answer.act] {
            if (box->clickedButton() == button) {
                act();
            }
        });
        if (isFirst) {
            box->setDefaultButton(button);
        }
    }
    box->setEscapeButton(box->addButton(neither, QMessageBox::RejectRole));
    box->open();
}

void askForFiles(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                 const std::function<void(const QStringList&)>& chosen) {
    QFileDialog* dialog = rememberingFileDialog(parent, title);
    dialog->setFileMode(mode);
    if (mode != QFileDialog::Directory) {
        dialog->setNameFilters(openingFilters());
        dialog->setOption(QFileDialog::HideNameFilterDetails);
    }
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, chosen] { chosen(dialog->selectedFiles()); });
    dialog->open();
}

void askForFileToUse(QWidget* parent, const QString& title, const QString& filter, const QString& failure,
                     const std::function<void(const QString&)>& use) {
    auto* chooser = new QFileDialog(parent, title, {}, filter);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(chooser, &QFileDialog::fileSelected, parent, [=](const QString& path) {
        try {
            use(path);
        } catch (const FileError& error) {
            showProblem(parent, failure, error.message());
        }
    });
    chooser->open();
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                    const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = rememberingFileDialog(parent, title);
    const QString suffix = QFileInfo(suggestion).suffix();
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(filter);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(suggestion);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        const QString typed = dialog->selectedFiles().value(0);
        const QString path = typed.endsWith('.' + suffix) ? typed : typed + '.' + suffix;
        if (path != typed && QFileInfo::exists(path)) {
            // The dialog's overwrite check saw the name without the suffix. Open it again with the full name,
            // so that it asks before replacing this file.
            askWhereToSave(parent, title, path, filter, chosen);
        } else {
            chosen(path);
        }
    });
    dialog->open();
}

} // namespace benchloupe
