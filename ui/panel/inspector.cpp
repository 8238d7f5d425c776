#include "ui/panel/panel_parts.h"

#include "charts/export/saved_exports.h"
#include "charts/kinds/chart_ref.h"
#include "charts/kinds/chart_texts.h"
#include "models/analysis/view/option_availability.h"
#include "models/document/document.h"
#include "models/items/item_roles.h"
#include "models/items/option_picks.h"
#include "models/text/phrases.h"
#include "ui/actions/option_controls.h"
#include "ui/dialogs/edit_dialogs.h"
#include "ui/export/remembered_settings.h"
#include "ui/pages/result_pages.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace benchloupe {
namespace {

class Inspector : public QScrollArea {
public:
    Inspector(OptionControls& controls, ResultPages& pages, QAction* exportAgain)
        : m_controls(controls), m_document(controls.document()), m_pages(pages), m_column(new QVBoxLayout) {
        setObjectName("inspector");
        setAccessibleName("Chart inspector");
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFixedWidth(fontMetrics().horizontalAdvance("Change against the baseline") + 84);
        auto* content = new QWidget;
        content->setLayout(m_column);
        content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_column->setContentsMargins(12, 0, 12, 12);
        m_column->setSpacing(4);
        addTexts();
        addLook();
        addCanvas();
        addSavedExports(exportAgain);
        m_column->addStretch();
        setWidget(content);
    }

private:
    void addTexts() {
        addHeading("This chart");
        for (const auto& [name, field] : {std::pair{"Title", &ViewOptions::chartTitles},
                                          {"Subtitle", &ViewOptions::chartSubtitles},
                                          {"Caption", &ViewOptions::captions}}) {
            const ChartTexts texts = field;
            auto* edit = new QLineEdit;
            edit->setObjectName(optionOf(texts).name);
            edit->setAccessibleName(name);
            m_column->addWidget(new LineLabel(name, Tone::Muted));
            m_column->addWidget(edit);
            if (focusProxy() == nullptr) {
                setFocusProxy(edit);
            }
            connect(edit, &QLineEdit::textEdited, this, [this, texts](const QString& text) {
                if (const std::optional<ChartRef> chart = m_pages.currentChart()) {
                    m_document.setOptions(
                        withOwnText(m_document.options(), m_document.view(), *chart, texts, text),
                        optionOf(texts).name + chartId(m_document.view(), *chart));
                }
            });
            nowAndOn(&m_pages, &ResultPages::selectionChanged, edit, [this, edit, texts] {
                const View& view = m_document.view();
                const std::optional<ChartRef> chart = m_pages.currentChart();
                edit->setEnabled(chart.has_value());
                // The view may lag behind what is being typed.
                if (const QString text = chart ? ownText(view, *chart, texts).value_or(QString()) : QString();
                    view.options == m_document.options() && text != edit->text().simplified()) {
                    edit->setText(text);
                    edit->setCursorPosition(0);
                }
                const ChartHeading heading =
                    chart ? chartHeading(view, *chart) : ChartHeading{"Select a chart"};
                edit->setPlaceholderText(texts == &ViewOptions::chartTitles      ? heading.title
                                         : texts == &ViewOptions::chartSubtitles ? heading.subtitle
                                                                                 : QString());
            });
        }
    }

    void addLook() {
        addHeading("All charts");
        addRow("Style", m_controls.comboBox(optionNamed("style")));
        const ViewOption& labels = optionOf(&ViewOptions::labels);
        const QList<OptionPick> picks = picksOf(m_document.view(), labels);
        for (int index = 0; index < picks.size(); ++index) {
            auto* box = new QCheckBox(picks[index].label);
            box->setObjectName("label-" + barLabelWords[index]);
            m_column->addWidget(box);
            connect(box, &QCheckBox::clicked, this,
                    [this, choose = picks[index].choose] { m_document.changeOptions(choose); });
            nowAndOn(&m_document, &Document::viewChanged, box, [this, box, label = BarLabel(index)] {
                const bool isChecked = hasLabel(m_document.options(), label);
                const QString reason = whyUnavailable(m_document.view(), label);
                box->setChecked(isChecked && reason.isEmpty());
                box->setEnabled(reason.isEmpty());
                box->setToolTip(reason);
            });
        }
        addRow("Colour by", m_controls.comboBox(optionOf(&ViewOptions::colourBy)));
        auto* byName = new TextLabel(Tone::Muted, "coloursByName");
        byName->displayWithLink({}, "Colours by name…");
        connect(byName, &QLabel::linkActivated, this,
                [this] { editPairs(m_document, optionOf(&ViewOptions::colours), window()); });
        addRow({}, byName);
    }

    void addCanvas() {
        auto* box = new QComboBox;
        box->setObjectName("canvas");
        box->setAccessibleName("Canvas");
        box->setToolTip("On a fixed canvas, the Charts tab shows the very images that are exported");
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        addRow("Canvas", box);
        nowAndOn(&m_document, &Document::exportSettingsChanged, box, [this, box] {
            const ExportSettings settings = exportSettingsFrom(m_document.exportSettings());
            box->clear();
            box->addItem("As needed", -1);
            for (int index = 0; index < int(exportPresets.size()); ++index) {
                if (const ExportPreset& preset = exportPresets.at(index); preset.height > 0) {
                    box->addItem(preset.title, index);
                    box->setCurrentIndex(preset.matches(settings) ? box->count() - 1 : box->currentIndex());
                }
            }
            if (settings.height > 0 && box->currentIndex() == 0) {
                box->addItem(QString("%1 × %2").arg(settings.width).arg(settings.height));
                box->setCurrentIndex(box->count() - 1);
            }
        });
        connect(box, &QComboBox::activated, this, [this, box] {
            if (const QVariant index = box->currentData(); index.isValid()) {
                ExportSettings settings = rememberedSettings(m_document);
                const ExportSettings usual;
                (index.toInt() < 0 ? ExportPreset{"", "", usual.width, usual.scale, usual.textScale}
                                   : exportPresets.at(index.toInt()))
                    .applyTo(settings);
                m_document.editExportSettings("Set canvas",
                                              withSettings(m_document.exportSettings(), settings));
            }
        });
    }

    void addSavedExports(QAction* exportAgain) {
        addHeading("Saved exports");
        auto* none = plainParagraph("Give an export a name, and it is listed here.");
        auto* list = new QListWidget;
        list->setObjectName("savedExports");
        list->setAccessibleName("Saved exports");
        list->setFrameShape(NoFrame);
        list->viewport()->setBackgroundRole(QPalette::Window);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setContextMenuPolicy(Qt::ActionsContextMenu);
        QAction* show = makeAction(list, "&Show its view and canvas", [this, list] {
            if (const SavedExport saved =
                    savedExportsIn(m_document.exportSettings()).value(list->currentRow());
                !saved.name.isEmpty()) {
                m_document.setOptions(optionsOf(saved, m_document.view()));
                m_document.editExportSettings("Set canvas",
                                              withSettings(m_document.exportSettings(), saved.settings));
            }
        });
        QAction* remove = makeAction(list, "&Remove", [this, list] {
            if (QList<SavedExport> exports = savedExportsIn(m_document.exportSettings());
                list->currentRow() >= 0) {
                exports.removeAt(list->currentRow());
                m_document.editExportSettings("Remove export",
                                              withSavedExports(m_document.exportSettings(), exports));
            }
        });
        list->addActions({show, remove});
        connect(list, &QListWidget::activated, show, &QAction::trigger);
        QToolButton* again = buttonFor(exportAgain);
        again->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        for (QWidget* widget : std::initializer_list<QWidget*>{none, list, again}) {
            m_column->addWidget(widget);
        }
        const auto follow = [this, none, list, again] {
            list->clear();
            for (const SavedExport& saved : savedExportsIn(m_document.exportSettings())) {
                const ChartSet charts = saved.settings.charts;
                list->addItem(saved.name + " · " +
                              (charts == ChartSet::Chosen
                                   ? counted(saved.settings.chosenCharts.size(), "chart")
                               : charts == ChartSet::All ? "all charts"
                                                         : chartSetWords[int(charts)]));
                list->item(list->count() - 1)
                    ->setToolTip(toolTipOf({QDir::toNativeSeparators(saved.folder),
                                            "Double-click to show its view. Right-click to remove it."}));
            }
            list->setFixedHeight(list->count() * std::max(list->sizeHintForRow(0), 0));
            none->setHidden(list->count() > 0);
            list->setHidden(list->count() == 0);
            again->setHidden(list->count() == 0);
        };
        connect(&m_document, &Document::exportSettingsChanged, list, follow, Qt::QueuedConnection);
        QTimer::singleShot(0, list, follow);
    }

    void addHeading(const QString& text) {
        m_column->addSpacing(10);
        m_column->addWidget(boldLine(text));
    }

    void addRow(const QString& label, QWidget* control) {
        auto* row = new QHBoxLayout;
        auto* caption = new LineLabel(label);
        caption->setFixedWidth(fontMetrics().horizontalAdvance("Colour by") + 8);
        row->addWidget(caption);
        row->addWidget(control, 1);
        m_column->addLayout(row);
    }

    OptionControls& m_controls;
    Document& m_document;
    ResultPages& m_pages;
    QVBoxLayout* m_column;
};

} // namespace

QWidget* makeInspector(OptionControls& controls, ResultPages& pages, QAction* exportAgain) {
    return new Inspector(controls, pages, exportAgain);
}

} // namespace benchloupe
