#include "ui/export/settings_form.h"

#include "ui/dialogs/prompts.h"
#include "ui/export/remembered_settings.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>

#include <algorithm>

namespace benchloupe {

SettingsForm::SettingsForm(QFormLayout& form, const ExportSettings& settings, QWidget* parent)
    : QObject(parent), m_form(form), m_settings(settings) {
    addSizeRows();
    addLookRows();
    showSettings();

    connect(m_preset, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (const QList<ExportPreset> presets = presetsOf(m_settings.house);
            !m_isShowing && index < presets.size()) {
            applyPreset(m_settings, presets.at(index));
            showSettings();
            emit changed();
        }
    });
    connect(m_format, &QComboBox::currentIndexChanged, this, &SettingsForm::readControls);
    connect(m_width, &QSpinBox::valueChanged, this, &SettingsForm::readControls);
    connect(m_height, &QSpinBox::valueChanged, this, &SettingsForm::readControls);
    connect(m_scale, &QDoubleSpinBox::valueChanged, this, &SettingsForm::readControls);
    connect(m_textSize, &QSpinBox::valueChanged, this, &SettingsForm::readControls);
    connect(m_theme, &QComboBox::currentIndexChanged, this, &SettingsForm::readControls);
    connect(m_credit, &QLineEdit::textChanged, this, &SettingsForm::readControls);
}

void SettingsForm::addSizeRows() {
    m_format = addSettingRow<QComboBox>(m_form, "&Images:", "imageFormat");
    m_format->addItems({"PNG", "SVG"});

    m_preset = addSettingRow<QComboBox>(m_form, "&Preset:", "preset");
    for (const ExportPreset& preset : presetsOf(m_settings.house)) {
        m_preset->addItem(preset.title);
    }
    m_preset->addItem("Custom");

    m_width = addSettingRow<QSpinBox>(m_form, "&Width:", "width");
    m_width->setRange(ExportSettings::minimumWidth, ExportSettings::maximumWidth);
    m_width->setSingleStep(20);
    m_width->setSuffix(" px");
    m_height = addSettingRow<QSpinBox>(m_form, "Heigh&t:", "height");
    m_height->setRange(0, ExportSettings::tallestImage);
    m_height->setSingleStep(ExportSettings::minimumHeight);
    m_height->setSuffix(" px");
    m_height->setSpecialValueText("As needed");
    m_height->setKeyboardTracking(false);

    m_scale = addSettingRow<QDoubleSpinBox>(m_form, "Sca&le:", "scale");
    m_scale->setRange(ExportSettings::minimumScale, ExportSettings::maximumScale);
    m_scale->setSingleStep(0.5);
    m_scale->setSuffix(" ×");
    m_scale->setToolTip("Pixels of a PNG for each pixel of width. At 2 it stays sharp on dense screens.");

    m_textSize = addSettingRow<QSpinBox>(m_form, "Text si&ze:", "textSize");
    m_textSize->setRange(qRound(ExportSettings::minimumTextScale * 100),
                         qRound(ExportSettings::maximumTextScale * 100));
    m_textSize->setSingleStep(10);
    m_textSize->setSuffix(" %");
}

void SettingsForm::addLookRows() {
    m_theme = addSettingRow<QComboBox>(m_form, "T&heme:", "theme");
    m_theme->addItems({"Light", "Dark", "Transparent"});

    m_credit = addSettingRow<QLineEdit>(m_form, "C&redit:", "credit");
    m_credit->setPlaceholderText("A line at the foot");

    m_chooseLogo = dialogButton(
        {}, [this] { askForLogo(m_chooseLogo->window(), std::bind_front(&SettingsForm::setLogo, this)); });
    m_chooseLogo->setAccessibleName("Choose a logo");
    m_removeLogo = dialogButton("Remove", [this] {
        m_chooseLogo->setFocus();
        setLogo({});
    });
    m_removeLogo->setObjectName("removeLogo");
    m_removeLogo->setAccessibleName("Remove the logo");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_chooseLogo);
    buttons->addWidget(m_removeLogo);
    auto* label = new QLabel("Lo&go:");
    label->setBuddy(m_chooseLogo);
    m_form.addRow(label, buttons);
}

void SettingsForm::setMedium(Medium medium) {
    m_medium = medium;
    showSettings();
}

void SettingsForm::setLogo(const QByteArray& logo) {
    m_settings.logo = logo;
    showSettings();
    emit changed();
}

void SettingsForm::readControls() {
    if (m_isShowing) {
        return;
    }
    m_settings.format = ImageFormat(m_format->currentIndex());
    m_settings.width = m_width->value();
    m_settings.height =
        m_height->value() == 0 ? 0 : std::max(m_height->value(), ExportSettings::minimumHeight);
    m_settings.scale = m_scale->value();
    m_settings.textScale = m_textSize->value() / 100.0;
    m_settings.theme = ExportTheme(m_theme->currentIndex());
    m_settings.credit = m_credit->text();
    showSettings();
    emit changed();
}

void SettingsForm::showSettings() {
    const QScopedValueRollback showing(m_isShowing, true);
    // Skip unchanged values: setting one again would move the cursor while the user is typing.
    const auto show = [](auto* box, auto value) {
        if (box->value() != value) {
            box->setValue(value);
        }
    };
    show(m_width, m_settings.width);
    show(m_height, m_settings.height);
    show(m_scale, m_settings.scale);
    show(m_textSize, qRound(m_settings.textScale * 100));
    if (m_credit->text() != m_settings.credit) {
        m_credit->setText(m_settings.credit);
    }
    const QList<ExportPreset> presets = presetsOf(m_settings.house);
    const auto preset =
        std::ranges::find_if(presets, [this](const auto& one) { return matchesPreset(m_settings, one); });
    m_preset->setCurrentIndex(int(preset - presets.begin()));
    m_format->setCurrentIndex(int(m_settings.format));
    m_theme->setCurrentIndex(int(m_settings.theme));
    m_chooseLogo->setText(m_settings.logo.isEmpty() ? "Choose…" : "Change…");
    m_removeLogo->setEnabled(!m_settings.logo.isEmpty());

    m_form.setRowVisible(m_format, m_medium == Medium::Images);
    m_form.setRowVisible(m_preset, m_medium == Medium::Images);
    m_form.setRowVisible(m_height, m_medium == Medium::Images);
    m_form.setRowVisible(m_scale, m_medium == Medium::Images && m_settings.format == ImageFormat::Png);
    m_form.setRowVisible(m_width, m_medium != Medium::Paper);
    m_form.setRowVisible(m_textSize, m_medium != Medium::Paper);
}

} // namespace benchloupe
