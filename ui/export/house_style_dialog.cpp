#include "ui/export/house_styles.h"

#include "charts/export/chart_files.h"
#include "models/analysis/options/option_table.h"
#include "models/analysis/view/published_view.h"
#include "models/document/document.h"
#include "models/files/file_error.h"
#include "ui/dialogs/prompts.h"
#include "ui/export/export_preview.h"
#include "ui/export/remembered_settings.h"
#include "ui/export/settings_form.h"
#include "ui/widgets/layouts.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QDir>
#include <QFontComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace benchloupe {
namespace {

class HouseStyleDialog : public PromptDialog {
public:
    HouseStyleDialog(Document& document, QWidget* parent)
        : PromptDialog("House style", document, parent), m_document(document),
          m_settings(rememberedSettings(document)), m_style(m_settings.house) {
        takePresentLook();
        m_columns->addLayout(m_form);
        content().addLayout(m_columns, 1);
        addText("&Name", m_style.name);
        addFont();
        addColours();
        addRunColours();
        addLogos();
        addText("C&redit", m_style.credit);
        for (const char* name : {"style", "decimals", "numbers"}) {
            addOption(optionNamed(name));
        }
        addPixels("Canvas &width", ExportSettings::minimumWidth, ExportSettings::maximumWidth,
                  m_canvas.width);
        addPixels("Canvas he&ight", 0, ExportSettings::tallestImage, m_canvas.height);
        auto* isDefault = new QCheckBox("&Use it for every new comparison");
        isDefault->setChecked(defaultHouseStyleName() == m_style.name);
        m_form->addRow(isDefault);
        showPreview();
        connect(this, &QDialog::accepted, this, [this, isDefault] { keep(isDefault->isChecked()); });
    }

private:
    void takePresentLook() {
        m_style.name = m_style.name.isEmpty() ? "My style" : m_style.name;
        m_style.credit = m_settings.credit;
        m_style.logo = m_settings.logo;
        m_style.options = savedForm(m_document.options());
        m_style.options.removeIf([](const auto& entry) { return !houseOptionNames.contains(entry.key()); });
        if (m_style.canvases.isEmpty()) {
            m_style.canvases = {{"house", "House canvas", m_settings.width, m_settings.scale,
                                 m_settings.textScale, m_settings.height}};
        }
        m_initialOptions = m_style.options;
        m_canvas = m_style.canvases.first();
    }

    void addText(const QString& label, QString& text) {
        auto* field = addSettingRow<QLineEdit>(*m_form, label + ':');
        field->setText(text);
        connect(field, &QLineEdit::textChanged, this, [this, &text](const QString& typed) {
            text = typed.simplified();
            showPreview();
        });
    }

    void addFont() {
        auto* fonts = addSettingRow<QFontComboBox>(*m_form, "&Font:");
        fonts->setFontFilters(QFontComboBox::ScalableFonts);
        fonts->setCurrentFont(QFont(m_style.font.isEmpty() ? "Inter" : m_style.font));
        connect(fonts, &QFontComboBox::currentFontChanged, this, [this](const QFont& font) {
            m_style.font = font.family();
            showPreview();
        });
    }

    QPushButton* colourButton(const QString& name, const QColor& colour,
                              const std::function<void(const QColor&)>& take) {
        auto* button = new QPushButton;
        button->setAccessibleName(name);
        button->setAutoDefault(false);
        const auto show = [button](const QColor& shown) {
            QPixmap swatch(16, 16);
            swatch.fill(shown);
            button->setIcon(swatch);
            button->setText(shown.name());
        };
        show(colour);
        connect(button, &QPushButton::clicked, this, [=, this] {
            auto* picker = new QColorDialog(QColor(button->text().remove('&')), this);
            picker->setAttribute(Qt::WA_DeleteOnClose);
            connect(picker, &QColorDialog::colorSelected, this, [=, this](const QColor& picked) {
                show(picked);
                take(picked);
                showPreview();
            });
            picker->open();
        });
        return button;
    }

    void addColours() {
        // Picking one of the two colours stores both. Otherwise themeFor() would choose the other for
        // contrast, and it might no longer match its button.
        const ChartTheme usual = themeFor({.house = m_style});
        const auto setting = [this, usual](QColor HouseStyle::*field) {
            return [=, this](const QColor& colour) {
                m_style.background = m_style.background.isValid() ? m_style.background : usual.background;
                m_style.text = m_style.text.isValid() ? m_style.text : usual.text;
                m_style.*field = colour;
            };
        };
        m_form->addRow("&Background:",
                       colourButton("Background", usual.background, setting(&HouseStyle::background)));
        m_form->addRow("&Text:", colourButton("Text", usual.text, setting(&HouseStyle::text)));
    }

    void addRunColours() {
        m_form->addRow("Colours by name:", m_colourRows);
        for (const QString& pair : m_style.options.value("colour").toStringList()) {
            addRunColour(keyOfPair(pair), QColor(valueOfPair(pair)));
        }
        addRunColour({}, inkColour({int(m_runColours.size())}, themeFor({.house = m_style})));
    }

    /// Adds a row that gives a colour to runs by name. Typing into the last row adds another.
    void addRunColour(const QString& terms, const QColor& colour) {
        const qsizetype place = m_runColours.size();
        m_runColours.append({terms, colour});
        auto* field = new QLineEdit(terms);
        field->setAccessibleName(QString("Part of a run's name, row %1").arg(place + 1));
        field->setPlaceholderText("Part of a run's name");
        auto* row = new QHBoxLayout;
        row->addWidget(field, 1);
        row->addWidget(
            colourButton(QString("Colour, row %1").arg(place + 1), colour,
                         [this, place](const QColor& picked) { m_runColours[place].second = picked; }));
        m_colourRows->addLayout(row);
        connect(field, &QLineEdit::textChanged, this, [this, place](QString typed) {
            m_runColours[place].first = typed.remove('=').trimmed();
            if (place + 1 == m_runColours.size()) {
                addRunColour({}, inkColour({int(place) + 1}, themeFor({.house = m_style})));
            }
            showPreview();
        });
    }

    void addLogo(const QString& label, QByteArray& logo) {
        auto* button = addSettingRow<QPushButton>(*m_form, label + ':');
        button->setAutoDefault(false);
        const auto take = [this, button, &logo](const QByteArray& png) {
            logo = png;
            button->setText(logo.isEmpty() ? "Choose…" : "Remove");
            showPreview();
        };
        button->setText(logo.isEmpty() ? "Choose…" : "Remove");
        connect(button, &QPushButton::clicked, this,
                [this, take, &logo] { logo.isEmpty() ? askForLogo(this, take) : take({}); });
    }

    void addPixels(const QString& label, int least, int most, int& number) {
        auto* box = addSettingRow<QSpinBox>(*m_form, label + ':');
        box->setRange(least, most);
        box->setValue(number);
        box->setSuffix(" px");
        box->setSpecialValueText(least == 0 ? "As needed" : "");
        connect(box, &QSpinBox::valueChanged, this, [this, &number](int value) {
            number = value;
            showPreview();
        });
    }

    void addLogos() {
        addLogo("Logo on &light", m_style.logo);
        addLogo("Logo on &dark", m_style.darkLogo);
        addPixels("Logo &height", HouseStyle::leastLogoHeight, HouseStyle::mostLogoHeight,
                  m_style.logoHeight);
        auto* corners = addSettingRow<QComboBox>(*m_form, "Logo c&orner:");
        corners->addItems({"Top right", "Top left", "Bottom right", "Bottom left"});
        corners->setCurrentIndex(int(m_style.logoCorner));
        connect(corners, &QComboBox::currentIndexChanged, this, [this](int index) {
            m_style.logoCorner = Corner(index);
            showPreview();
        });
    }

    void addOption(const ViewOption& option) {
        const auto& choice = std::get<OptionChoice>(option.field);
        auto* box = addSettingRow<QComboBox>(*m_form, option.label + ':');
        box->addItems(choice.labels);
        box->setCurrentIndex(choice.get(m_document.options()));
        connect(box, &QComboBox::currentIndexChanged, this, [this, &option, &choice](int index) {
            m_style.options[option.name] = choice.words[index];
            showPreview();
        });
    }

    /// The style as the controls describe it. The round trip through the saved form corrects invalid values.
    HouseStyle typedStyle() const {
        HouseStyle style = m_style;
        QStringList pairs;
        for (const auto& [terms, colour] : m_runColours) {
            pairs += terms.isEmpty() ? QStringList() : QStringList{terms + '=' + colour.name()};
        }
        style.options["colour"] = pairs;
        style.canvases.first() = m_canvas;
        if (m_canvas != m_style.canvases.first()) {
            style.canvases.first().title = style.name;
        }
        return houseStyleFrom(savedForm(style));
    }

    void showPreview() {
        const HouseStyle style = typedStyle();
        setProblem(style.name.isEmpty() ? "A house style needs a name." : "");
        const View view =
            publishedView(derive(m_document.view().source,
                                 withHouseOptions(m_document.options(), {.options = m_initialOptions}, style),
                                 &m_document.view()));
        if (m_preview == nullptr) {
            m_preview = new ExportPreview(view, this);
            m_preview->setMinimumWidth(480);
            m_columns->addWidget(m_preview, 1);
        }
        ExportSettings settings = withHouseStyle({.theme = m_settings.theme}, style);
        m_preview->setView(view);
        m_preview->showCharts(chartsToExport(view, settings), settings, false);
    }

    void keep(bool isDefault) {
        const HouseStyle style = typedStyle();
        try {
            announce(parentWidget(),
                     "The house style is kept in " + QDir::toNativeSeparators(keepHouseStyle(style)) + '.');
            if (isDefault || defaultHouseStyleName() == style.name) {
                setDefaultHouseStyle(isDefault ? style.name : QString());
            }
        } catch (const FileError& error) {
            showProblem(parentWidget(),
                        "The house style applies to this comparison, but could not be kept for others.",
                        error.message());
        }
        applyHouseStyle(
            m_document, style,
            HouseStyle{.options = m_initialOptions, .credit = m_settings.credit, .logo = m_settings.logo});
    }

    Document& m_document;
    ExportSettings m_settings;
    HouseStyle m_style;
    /// The house options on opening. OK replaces them, so one that the user removes here is removed from the
    /// comparison too.
    QVariantMap m_initialOptions;
    ExportPreset m_canvas;
    QList<std::pair<QString, QColor>> m_runColours;
    QFormLayout* m_form = new QFormLayout;
    QHBoxLayout* m_columns = new QHBoxLayout;
    QVBoxLayout* m_colourRows = newLayout<QVBoxLayout>(nullptr, {.spacing = 3});
    ExportPreview* m_preview = nullptr;
};

} // namespace

void editHouseStyle(Document& document, QWidget* parent) {
    (new HouseStyleDialog(document, parent))->present(150);
}

} // namespace benchloupe
