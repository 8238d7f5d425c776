#include "ui/pages/article/article_parts.h"

#include "charts/article/pin_edits.h"
#include "charts/kinds/own_words.h"
#include "models/items/option_picks.h"
#include "models/text/phrases.h"
#include "ui/pages/article/article_model.h"
#include "ui/pages/article/pin_canvas.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/plain_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace benchloupe {
namespace {

/// One entry of a combo box.
struct PinChoice {
    QString label;
    bool isChosen = false;
    std::function<void()> choose;
};

class PinPane : public QScrollArea {
public:
    PinPane(ArticleModel& model, PinCanvas& canvas, const std::function<void()>& changeView)
        : m_model(model), m_canvas(canvas) {
        setAccessibleName("This chart");
        setFixedWidth(fontMetrics().averageCharWidth() * 41);
        m_column = newScrolledLayout<QVBoxLayout>(*this, {.margins = {14, 0, 14, 12}, .spacing = 5});
        widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        addView(changeView);
        addLook();
        addWords();
        addMarks();
        addFile();
        m_column->addStretch();
    }

private:
    int row() const { return m_canvas.row(); }
    const Pin& pin() const { return m_model.article().pins[row()]; }
    const ArticleModel::Card& card() const { return m_model.card(row()); }
    const ViewOptions& options() const { return card().shown.view.options; }
    bool isOneChart() const { return card().shown.charts.size() == 1; }

    void onPin(const std::function<void()>& refresh) {
        connect(&m_canvas, &PinCanvas::pinShown, this, [this, refresh] {
            if (row() >= 0) {
                refresh();
            }
        });
    }

    void addHeading(const QString& text) {
        m_column->addSpacing(8);
        m_column->addWidget(boldLine(text));
    }

    QPushButton* addButton(QBoxLayout& layout, const QString& text, const char* name,
                           const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, act);
        layout.addWidget(button);
        return button;
    }

    QBoxLayout& addRow() {
        auto* line = new QHBoxLayout;
        m_column->addLayout(line);
        return *line;
    }

    void addView(const std::function<void()>& changeView) {
        addHeading("This chart");
        auto* description = new TextLabel(Tone::Muted, "pinView");
        auto* advice = new TextLabel(Tone::Warning, "pinAdvice");
        m_column->addWidget(description);
        m_column->addWidget(advice);
        connect(advice, &QLabel::linkActivated, this, [this] {
            isOneChart()
                ? m_model.changePin(
                      row(), "Confirm text",
                      [figures = card().shown.figures()](Pin& one) { one.wordedFigures = figures; })
                : m_model.change("Split export", withJobSplit(m_model.article(), row(), m_model.views()));
        });
        QBoxLayout& buttons = addRow();
        addButton(buttons, "Change the view", "changeView", changeView);
        auto* menu = new QMenu(this);
        connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillDuplicates(*menu); });
        QPushButton* duplicate = addButton(buttons, "Duplicate", "duplicate", [] {});
        duplicate->setMenu(menu);
        onPin([=, this] {
            description->display(card().shown.description().join('\n'));
            duplicate->setEnabled(isOneChart());
            if (const qsizetype charts = card().shown.charts.size(); charts > 1) {
                advice->displayWithLink("This saved export has " + counted(charts, "chart") +
                                            ", and the first is shown. To give each its own words:",
                                        "Split it");
            } else if (charts == 1 && needsRereading(pin(), card().shown)) {
                advice->displayWithLink("The figures have changed since you wrote a number on it.",
                                        "Mark it as read");
            } else {
                advice->display({});
            }
        });
    }

    void fillDuplicates(QMenu& menu) {
        menu.clear();
        menu.addAction("Once", this, [this] {
            Article article = m_model.article();
            Pin copy = pin();
            copy.fileName = article.freeFileName(copy.fileName.isEmpty() ? copy.job : copy.fileName);
            copy.job = copy.folder = {};
            article.pins.insert(row() + 1, copy);
            m_model.change("Duplicate chart", article);
        });
        for (const QString& factor : factorsToDuplicateBy(card().shown, m_model.views().now())) {
            menu.addAction(asPlainCaption("For each " + factor), this, [this, factor] {
                m_model.change("Duplicate chart",
                               withDuplicates(m_model.article(), row(), m_model.views(), factor));
            });
        }
    }

    /// Adds a labelled combo box. Its row is hidden while it has fewer than two choices.
    void addBox(const QString& label, const std::function<QList<PinChoice>()>& choicesOf) {
        auto* box = new QComboBox;
        box->setAccessibleName(label + " in this chart");
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_form->addRow(label, box);
        connect(box, &QComboBox::activated, this, [choicesOf](int index) { choicesOf().at(index).choose(); });
        onPin([=, this] {
            const QList<PinChoice> choices = choicesOf();
            box->clear();
            box->addItems(listOf(choices, &PinChoice::label));
            box->setCurrentIndex(int(listOf(choices, &PinChoice::isChosen).indexOf(true)));
            m_form->setRowVisible(box, choices.size() > 1);
        });
    }

    PinChoice optionChoice(const QString& label, bool isChosen,
                           const std::function<void(ViewOptions&)>& change) {
        return {label, isChosen, [this, change] { m_model.changeOptions(row(), "Edit chart", change); }};
    }

    QList<PinChoice> choicesOfOption(const char* name, bool isOffered = true) {
        return listOf(
            isOffered ? picksOf(card().shown.view, optionNamed(name)) : QList<OptionPick>(),
            [this](const OptionPick& pick) { return optionChoice(pick.label, pick.isChosen, pick.choose); });
    }

    QList<PinChoice> labelChoices() {
        static const QList<std::pair<QString, QString>> sets = {{"Automatic", ""},
                                                                {"Nothing", "none"},
                                                                {"Percent", "percent"},
                                                                {"Change", "change"},
                                                                {"Whiskers and change", "whiskers,change"},
                                                                {"Price", "price"}};
        return listOf(sets, [this](const std::pair<QString, QString>& set) {
            return optionChoice(set.first, options().labels == set.second,
                                [labels = set.second](ViewOptions& one) { one.labels = labels; });
        });
    }

    QList<PinChoice> highlightChoices() {
        const QStringList names = QStringList{QString()} + listOf(card().shown.view.runs, &ViewRun::name);
        return listOf(names, [this](const QString& name) {
            return optionChoice(name.isEmpty() ? "None" : name, options().highlightedRuns.value(0) == name,
                                [name](ViewOptions& one) {
                                    one.highlightedRuns = name.isEmpty() ? QStringList() : QStringList{name};
                                });
        });
    }

    QList<PinChoice> canvasChoices() {
        const ExportSettings& settings = card().shown.settings;
        QList<ExportPreset> presets = presetsOf(settings.house);
        if (std::ranges::none_of(presets,
                                 [&](const ExportPreset& one) { return matchesPreset(settings, one); })) {
            presets.prepend({{},
                             QString("%1 px wide").arg(settings.width),
                             settings.width,
                             settings.scale,
                             settings.textScale,
                             settings.height});
        }
        return listOf(presets, [&](const ExportPreset& preset) {
            return PinChoice{preset.title, matchesPreset(settings, preset), [this, preset] {
                                 m_model.changePin(row(), "Set canvas",
                                                   [&](Pin& one) { applyPreset(one.settings, preset); });
                             }};
        });
    }

    QList<PinChoice> themeChoices() {
        static const QStringList labels = {"As the house style", "Dark", "Transparent"};
        return listOf(labels, [this](const QString& label) {
            const auto theme = ExportTheme(labels.indexOf(label));
            return PinChoice{label, pin().settings.theme == theme, [this, theme] {
                                 m_model.changePin(row(), "Set background",
                                                   [&](Pin& one) { one.settings.theme = theme; });
                             }};
        });
    }

    void addLook() {
        m_column->addSpacing(8);
        m_form = newLayout<QFormLayout>(nullptr, {.spacing = 5});
        m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        m_column->addLayout(m_form);
        const auto hasBars = [this] { return std::holds_alternative<BarPlot>(card().spec.plot); };
        const auto ofBars = [hasBars](const QList<PinChoice>& choices) {
            return hasBars() ? choices : QList<PinChoice>();
        };
        addBox("Values as", [=, this] {
            return choicesOfOption("summary", hasBars() && isSummary(card().shown.charts.first()));
        });
        addBox("Beside bars", [=, this] { return ofBars(labelChoices()); });
        addBox("Highlight", [=, this] { return ofBars(highlightChoices()); });
        addBox("Order", [=, this] { return choicesOfOption("sort-runs", hasBars()); });
        addBox("Decimals", [=, this] { return choicesOfOption("decimals", hasBars()); });
        addBox("Numbers", [this] { return choicesOfOption("numbers"); });
        addBox("Style", [this] { return choicesOfOption("style"); });
        addBox("Canvas", [this] { return canvasChoices(); });
        addBox("Background", [this] { return themeChoices(); });
    }

    void addWords() {
        addHeading("Words");
        QBoxLayout& parts = addRow();
        for (const auto& [label, key] : {std::pair{"Title", chart_part::title},
                                         {"Subtitle", chart_part::subtitle},
                                         {"Footnote", chart_part::footnote}}) {
            QPushButton* button =
                addButton(parts, label, label, [this, part = key] { m_canvas.editWords(part); });
            button->setMinimumWidth(1);
            onPin([this, button] { button->setEnabled(isOneChart()); });
        }
        auto* restore = new TextLabel(Tone::Muted, "restoreWords");
        m_column->addWidget(restore);
        const auto withoutTexts = [](const ViewOptions& one) {
            return withWordsOf(one, {.lines = one.lines, .callouts = one.callouts});
        };
        connect(restore, &QLabel::linkActivated, this, [=, this] {
            m_model.changeOptions(row(), "Restore text", [&](ViewOptions& one) { one = withoutTexts(one); });
        });
        onPin([=, this] {
            withoutTexts(options()) == options()
                ? restore->display({})
                : restore->displayWithLink({}, "Restore all generated words");
        });
    }

    void addMarks() {
        addHeading("Marks");
        auto* list = new QWidget;
        auto* marks = newLayout<QVBoxLayout>(list, {.spacing = 2});
        m_column->addWidget(list);
        QBoxLayout& buttons = addRow();
        QPushButton* line =
            addButton(buttons, "Add a line…", "addLine", [this] { addReferenceLine(m_model, row(), this); });
        QPushButton* callout = addButton(buttons, "Add a callout…", "addCallout", [this] {
            addCallout(m_model, row(), options().highlightedRuns.value(0), this);
        });
        onPin([=, this] {
            for (QWidget* old : list->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                old->hide();
                old->deleteLater();
            }
            for (const QString& pair : options().lines + options().callouts) {
                marks->addWidget(markLine(pair));
            }
            line->setEnabled(isOneChart() && takesLines(card().spec));
            callout->setEnabled(line->isEnabled());
        });
    }

    QWidget* markLine(const QString& pair) {
        auto* label = new TextLabel(Tone::Plain, "mark");
        label->displayWithLink(options().lines.contains(pair)
                                   ? "Line at " + valueOfPair(pair).section(':', 0, 0) + '.'
                                   : "Callout on " + keyOfPair(pair) + '.',
                               "Remove");
        connect(label, &QLabel::linkActivated, this, [this, pair] {
            m_model.changeOptions(row(), "Remove mark", [&](ViewOptions& one) {
                one.lines.removeAll(pair);
                one.callouts.removeAll(pair);
            });
        });
        return label;
    }

    void addFile() {
        addHeading("File name");
        auto* name = new QLineEdit;
        name->setObjectName("pinFile");
        name->setAccessibleName("File name");
        name->setToolTip("End it in .svg for a drawing that can be scaled");
        m_column->addWidget(name);
        const auto showName = [this, name] {
            name->setEnabled(!pin().fileName.isEmpty());
            name->setText(name->isEnabled() ? m_model.index(row()).data().toString() : "The usual names");
        };
        connect(name, &QLineEdit::editingFinished, this, [=, this] {
            if (row() >= 0 && name->isModified()) {
                rename(name->text());
                showName();
            }
        });
        onPin(showName);
    }

    void rename(const QString& typed) {
        const qsizetype format = imageFormatWords.indexOf(typed.section('.', -1).toLower());
        m_model.changePin(row(), "Rename image", [&](Pin& one) {
            one.fileName =
                m_model.article().freeFileName(format < 0 ? typed : typed.section('.', 0, -2), row());
            one.settings.format = format < 0 ? one.settings.format : ImageFormat(format);
        });
    }

    ArticleModel& m_model;
    PinCanvas& m_canvas;
    QVBoxLayout* m_column = nullptr;
    QFormLayout* m_form = nullptr;
};

} // namespace

QWidget* makePinPane(ArticleModel& model, PinCanvas& canvas, const std::function<void()>& changeView) {
    return new PinPane(model, canvas, changeView);
}

} // namespace benchloupe
