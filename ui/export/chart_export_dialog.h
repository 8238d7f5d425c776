#pragma once

#include "ui/export/export_actions.h"
#include "ui/export/export_dialog.h"

class QButtonGroup;

namespace benchloupe {

/// Exports charts as a folder of images.
class ChartExportDialog : public ExportDialog {
    Q_OBJECT

public:
    ChartExportDialog(Document& document, const ChartChoice& choice, QWidget* parent);

private:
    struct Scope {
        QString label;
        const char* name;
        ChartSet set;
        QList<ChartRef> charts;
        const char* whyEmpty; ///< Null for a scope that is not offered when it is empty.
    };

    void addScopeButtons(const QString& initial);
    void addNameRow();
    const Scope& scope() const;

    void refresh() final;
    void configureChooser(QFileDialog& chooser) const override;
    Plan plan(const QStringList& taken) const override;
    ExportSettings settingsToKeep() const override;
    QString conclude(const QList<OutputFile>& files) override;

    QList<Scope> m_scopes;
    QButtonGroup* m_scopeButtons;
    QLineEdit* m_name = nullptr;
};

} // namespace benchloupe
