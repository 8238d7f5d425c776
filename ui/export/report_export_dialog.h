#pragma once

#include "charts/kinds/chart_ref.h"
#include "ui/export/export_dialog.h"

class QCheckBox;
class QComboBox;

namespace benchloupe {

/// Exports the view as a PDF, a web page or a Markdown draft.
class ReportExportDialog : public ExportDialog {
    Q_OBJECT

public:
    ReportExportDialog(Document& document, QWidget* parent);

private:
    ExportSettings reportSettings() const;
    QString ending() const;
    void changeFormat();

    void refresh() final;
    void configureChooser(QFileDialog& chooser) const override;
    Plan plan(const QStringList& taken) const override;
    ExportSettings settingsToKeep() const override;
    QString conclude(const QList<OutputFile>& files) override;

    QComboBox* m_format;
    QComboBox* m_charts;
    QCheckBox* m_personalDetails;
};

} // namespace benchloupe
