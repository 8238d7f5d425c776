#pragma once

#include "charts/export/export_job.h"
#include "charts/export/export_settings.h"
#include "models/analysis/view/view.h"
#include "models/document/document.h"

#include <QDialog>
#include <QPointer>
#include <QTimer>

class QFileDialog;
class QFormLayout;
class QLabel;
class QLineEdit;
class QProgressBar;

namespace benchloupe {

class ExportPreview;
class SettingsForm;

/// The base of the chart and report export dialogs: settings, preview, destination, and running the export.
/// It works on a copy of the view, so the document may change or close meanwhile. It deletes itself when it
/// is closed.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// Stops a running export, and otherwise closes the dialog.
    void reject() override;

protected:
    ExportDialog(Document& document, QWidget* parent);

    /// A subclass adds its own rows to m_form and then calls this once.
    void completeForm(const QString& destinationLabel, const QString& destination);
    /// Updates the preview. Called after any setting has changed.
    virtual void refresh() = 0;
    virtual void configureChooser(QFileDialog& chooser) const = 0;
    /// A function that lists the files to write. It may run on any thread, and throws FileError.
    using Plan = std::function<QList<OutputFile>()>;
    /// `taken` lists existing files that the user wants to keep, so the plan must choose other names.
    virtual Plan plan(const QStringList& taken) const = 0;
    /// The settings to store in the document, so that the same export can be made again.
    virtual ExportSettings settingsToKeep() const = 0;
    /// Called when all files are written. Returns the sentence for the status bar.
    virtual QString conclude(const QList<OutputFile>& files) = 0;

    /// The destination as an absolute path. Empty if the field is empty.
    QString destination() const;
    void setDestination(const QString& path);

    const View m_view;
    const QString m_title;
    const ExportSettings m_remembered; ///< As they were when the dialog opened.
    QFormLayout* m_form = nullptr;
    SettingsForm* m_settingsForm = nullptr;
    ExportPreview* m_preview = nullptr;
    QPushButton* m_export = nullptr;

private:
    void browse();
    void start(const QStringList& taken);
    void write(const QList<OutputFile>& files, ExportJob::Existing existing);
    void work();
    void askAboutConflicts();
    void stop(const QString& message);
    void showWorking(bool isWorking);

    /// Null once the document has been closed or has opened another comparison.
    QPointer<Document> m_document;
    SourceFiles m_sources;
    std::unique_ptr<ExportJob> m_job;
    QTimer m_ticker;

    QWidget* m_controls = new QWidget(this);
    QWidget* m_destinationRow = nullptr;
    QLineEdit* m_destination = nullptr;
    QLabel* m_message = nullptr;
    QProgressBar* m_progress = nullptr;
};

} // namespace benchloupe
