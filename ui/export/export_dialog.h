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

    /// A subclass adds its own rows to form() and then calls this once.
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

    const View& view() const { return m_view; }
    const QString& title() const { return m_title; }
    const ExportSettings& rememberedOnOpening() const { return m_remembered; }
    QFormLayout& form() { return *m_form; }
    SettingsForm& settingsForm() const { return *m_settingsForm; }
    ExportPreview& preview() { return *m_preview; }
    QPushButton& exportButton() { return *m_export; }
    /// Null once the document has been closed or has opened another comparison.
    Document* document() const { return m_document; }
    /// The destination as an absolute path. Empty if the field is empty.
    QString destination() const;
    void setDestination(const QString& path);

private:
    void browse();
    void start(const QStringList& taken);
    void write(const QList<OutputFile>& files, ExportJob::Existing existing);
    void work();
    void askAboutConflicts();
    void stop(const QString& message);
    void showWorking(bool isWorking);

    QPointer<Document> m_document;
    View m_view;
    QString m_title;
    SourceFiles m_sources;
    ExportSettings m_remembered;
    std::unique_ptr<ExportJob> m_job;
    QTimer m_ticker;

    QWidget* m_controls;
    QFormLayout* m_form;
    SettingsForm* m_settingsForm = nullptr;
    ExportPreview* m_preview = nullptr;
    QWidget* m_destinationRow = nullptr;
    QLineEdit* m_destination = nullptr;
    QLabel* m_message = nullptr;
    QProgressBar* m_progress = nullptr;
    QPushButton* m_export = nullptr;
};

} // namespace benchloupe
