#pragma once

#include "charts/export/export_settings.h"

#include <QFormLayout>

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace benchloupe {

/// Adds a row with a new control, whose accessible name is the label without its mnemonic and colon.
template <typename Control>
Control* addSettingRow(QFormLayout& form, const QString& label, const QString& objectName = {}) {
    auto* control = new Control;
    control->setObjectName(objectName);
    control->setAccessibleName(QString(label).remove('&').remove(':'));
    form.addRow(label, control);
    return control;
}

/// The controls for how exported charts look, as rows of a form.
class SettingsForm : public QObject {
    Q_OBJECT

public:
    /// The kind of output. Settings that have no effect on it are hidden, such as the width for Paper.
    enum class Medium : std::uint8_t { Images, WebPage, Paper };

    SettingsForm(QFormLayout& form, const ExportSettings& settings, QWidget* parent);

    const ExportSettings& settings() const { return m_settings; }
    void setMedium(Medium medium);

signals:
    void changed();

private:
    void addSizeRows();
    void addLookRows();
    void setLogo(const QByteArray& logo);
    void readControls();
    void showSettings();

    QFormLayout& m_form;
    ExportSettings m_settings;
    Medium m_medium = Medium::Images;
    bool m_isShowing = false;
    QComboBox* m_preset = nullptr;
    QComboBox* m_format = nullptr;
    QSpinBox* m_width = nullptr;
    QSpinBox* m_height = nullptr;
    QDoubleSpinBox* m_scale = nullptr;
    QSpinBox* m_textSize = nullptr;
    QComboBox* m_theme = nullptr;
    QLineEdit* m_credit = nullptr;
    QPushButton* m_chooseLogo = nullptr;
    QPushButton* m_removeLogo = nullptr;
};

} // namespace benchloupe
