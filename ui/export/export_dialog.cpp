#include "ui/export/export_dialog.h"

#include "charts/article/article_files.h"
#include "models/analysis/view/published_view.h"
#include "models/files/file_error.h"
#include "models/text/phrases.h"
#include "ui/dialogs/prompts.h"
#include "ui/export/export_preview.h"
#include "ui/export/remembered_settings.h"
#include "ui/export/settings_form.h"
#include "ui/widgets/layouts.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace benchloupe {

ExportDialog::ExportDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_view(publishedView(document.view())),
      m_title(m_view.set->title.isEmpty() && !hidesAnything(m_view) ? document.title() : m_view.set->title),
      m_remembered(rememberedSettings(document)), m_document(&document),
      m_sources(document.protectedFiles()) {
    setAttribute(Qt::WA_DeleteOnClose);
    m_form = new QFormLayout(m_controls);
    m_form->setContentsMargins({});
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    connect(&document, &Document::opened, this, [this] { m_document.clear(); });
    connect(&m_ticker, &QTimer::timeout, this, &ExportDialog::work);
}

void ExportDialog::completeForm(const QString& destinationLabel, const QString& destination) {
    m_settingsForm = new SettingsForm(*m_form, m_remembered, m_controls);
    m_preview = new ExportPreview(m_view, this);

    m_destinationRow = new QWidget(this);
    m_destination = new QLineEdit(m_destinationRow);
    m_destination->setObjectName("destination");
    m_destination->setAccessibleName(QString(destinationLabel).remove('&').remove(':'));
    setDestination(destination);
    auto* label = new QLabel(destinationLabel, m_destinationRow);
    label->setBuddy(m_destination);
    auto* destinationLayout = newLayout<QHBoxLayout>(m_destinationRow);
    destinationLayout->addWidget(label);
    destinationLayout->addWidget(m_destination, 1);
    destinationLayout->addWidget(dialogButton("&Browse…", [this] { browse(); }));

    m_message = new QLabel(this);
    m_message->setObjectName("message");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QFont emphasis = font();
    emphasis.setBold(true);
    m_message->setFont(emphasis);
    m_progress = new QProgressBar(this);
    m_progress->setAccessibleName("Progress of the export");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_export = buttons->addButton("&Export", QDialogButtonBox::AcceptRole);
    m_export->setObjectName("export");
    m_export->setDefault(true);

    auto* top = newLayout<QHBoxLayout>(nullptr, {.spacing = 16});
    top->addWidget(m_controls);
    top->addWidget(m_preview, 1);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_message, 1);
    bottom->addWidget(m_progress, 1);
    bottom->addWidget(buttons, 0, Qt::AlignRight);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    layout->addWidget(m_destinationRow);
    layout->addLayout(bottom);
    resize(980, 560);

    connect(m_settingsForm, &SettingsForm::changed, this, &ExportDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] { start({}); });
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    showWorking(false);
}

QString ExportDialog::destination() const {
    QString path = QDir::fromNativeSeparators(m_destination->text().trimmed());
    if (path == "~" || path.startsWith("~/")) {
        path.replace(0, 1, QDir::homePath());
    }
    return path.isEmpty() ? path : QDir::cleanPath(QDir(rememberedFolder()).absoluteFilePath(path));
}

void ExportDialog::setDestination(const QString& path) {
    m_destination->setText(QDir::toNativeSeparators(path));
}

void ExportDialog::browse() {
    auto* chooser = new QFileDialog(this, windowTitle());
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    configureChooser(*chooser);
    connect(chooser, &QFileDialog::fileSelected, this, &ExportDialog::setDestination);
    chooser->open();
}

void ExportDialog::start(const QStringList& taken) {
    if (destination().isEmpty()) {
        m_message->setText("Choose where the export should go.");
        m_destination->setFocus();
        return;
    }
    workOn(m_view, this, "Preparing the export…", [this, files = plan(taken)]() -> BackgroundJob::Delivery {
        try {
            return [this, listed = files()] { write(listed, ExportJob::Existing::Ask); };
        } catch (const FileError& error) {
            return [this, message = error.message()] { stop(message); };
        }
    });
}

void ExportDialog::write(const QList<OutputFile>& files, ExportJob::Existing existing) {
    m_job = std::make_unique<ExportJob>(files, m_sources, existing);
    const ExportSettings settings = settingsToKeep();
    rememberSettings(settings);
    if (m_document) {
        m_document->setExportSettings(withSettings(m_document->exportSettings(), settings));
    }
    showWorking(true);
    m_ticker.start();
}

void ExportDialog::work() {
    ExportJob::State state = ExportJob::State::Working;
    try {
        state = m_job->step();
    } catch (const FileError& error) {
        stop(error.message());
        return;
    } catch (const std::bad_alloc&) {
        stop("There is not enough memory for this export. Try a smaller width or scale.");
        return;
    } catch (const std::exception& error) {
        stop(QString("The export failed: %1").arg(QString::fromUtf8(error.what())));
        return;
    }
    const bool isComparing = m_job->isComparing() || state == ExportJob::State::NeedsConsent;
    m_progress->setFormat(isComparing ? "Comparing with existing files: %p%" : "Exporting: %p%");
    m_progress->setValue(int(m_job->progress() * 100));
    if (state == ExportJob::State::NeedsConsent) {
        askAboutConflicts();
    } else if (state == ExportJob::State::Cancelled) {
        stop(m_job->cancelledSentence());
    } else if (state == ExportJob::State::Done) {
        announce(parentWidget(), (QStringList{conclude(m_job->files())} +
                                  m_job->remarksOnEarlierFiles(untickedRuns(m_view.whole())))
                                     .join(' '));
        stop({});
        accept();
    }
}

void ExportDialog::askAboutConflicts() {
    const QStringList conflicts = m_job->conflicts();
    const QStringList names =
        listOf(conflicts, [&](const QString& path) { return QFileInfo(path).fileName(); });
    askToChoose(
        this,
        names.size() == 1
            ? names.first() + " already exists, with other content."
            : counted(names.size(), "file") + " already exist, with other content: " + listed(names) + '.',
        {{"&Keep both", [this, conflicts] { start(conflicts); }},
         {"&Replace", [this, files = m_job->files()] { write(files, ExportJob::Existing::Replace); }}});
    stop("Nothing was written.");
}

void ExportDialog::reject() {
    m_job ? m_job->cancel() : QDialog::reject();
}

void ExportDialog::stop(const QString& message) {
    m_ticker.stop();
    m_job.reset();
    m_message->setText(message);
    showWorking(false);
    m_export->setFocus();
}

void ExportDialog::showWorking(bool isWorking) {
    m_controls->setEnabled(!isWorking);
    m_destinationRow->setEnabled(!isWorking);
    m_export->setEnabled(!isWorking);
    m_progress->setValue(0);
    m_progress->setVisible(isWorking);
    m_message->setVisible(!isWorking);
}

} // namespace benchloupe
